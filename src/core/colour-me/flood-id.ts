import { refuse, type Result } from "../game/problem.js";
import { decodeSetup, type Setup } from "./setup.js";

// A game ID from Simon Tatham's Flood: width, height, ignored parameters, cells, turns.
const START = /^(\d+)(?:x(\d+))?(?:[cm]\d+){0,2}([:#])/i;
const BOARD = /^(\d*),(-?\d+)$/;

/** Mail and chat fold long lines, so white space anywhere in an ID is ignored. */
const unfolded = (text: string): string => text.replace(/\s+/g, "");

export const isFloodId = (text: string): boolean => START.test(unfolded(text));

export const parseFloodId = (text: string): Result<Setup> => {
  const id = unfolded(text);
  const [start = "", width, height = width, separator] = START.exec(id) ?? [];
  if (separator === "#") {
    return refuse(
      "unreadable",
      'This is a Flood random seed, which only Flood can deal: only the full game ID, with ":" and the cells, can be read.',
    );
  }
  const [, cells, turns] = BOARD.exec(id.slice(start.length)) ?? [];
  if (cells === undefined) {
    return refuse(
      "unreadable",
      'After its ":", a Flood game ID must have only the cells as digits, a comma and the turns.',
    );
  }
  const highest = [9, 8, 7, 6, 5, 4, 3, 2].find((colour) => cells.includes(String(colour))) ?? 1;
  const size = { rows: Number(height), cols: Number(width), colours: highest + 1 };
  return decodeSetup({ ...size, turns: Number(turns), cells });
};
