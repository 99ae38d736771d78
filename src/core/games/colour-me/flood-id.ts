import { refuse, type Result } from "../../kit.js";
import { decodeSetup, type Setup } from "./setup.js";

// A game ID from Simon Tatham's Flood: width, height, ignored parameters, cells, turns.
const START = /^(\d+)(?:x(\d+))?(?:[cm]\d+){0,2}([:#])/i;
const BOARD = /^(\d*),(-?\d+)$/;

/** The ID is all that follows the "#" in a link to Flood's web version. */
const LINK = /^[^#]*flood\.html#/i;

const ESCAPES: Readonly<Record<string, string>> = { "%23": "#", "%2c": ",", "%3a": ":" };

/** Mail and chat fold long lines, so white space anywhere is ignored; a link may be percent-encoded. */
const unfolded = (text: string): string =>
  text
    .replace(/\s+/g, "")
    .replace(/%\w\w/g, (escape) => ESCAPES[escape.toLowerCase()] ?? escape)
    .replace(LINK, "")
    .replace(/[.)>]{1,3}$/, "");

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
