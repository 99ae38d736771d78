import { flatMap, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { quoted, refuse, type Result } from "../../kit.js";
import { CLASSIC, withTurns } from "./deal.js";
import { init, snapshot, type State } from "./rules.js";
import { decodeSetup, type Setup, type Size } from "./setup.js";

// The save file of the Java ColourMe: four values, then the colour of each cell.

const HEADER_NAMES = ["game has ended", "user has won", "turns remaining", "cells connected"];

/** Spreadsheets may put quotes around a value, and chat messages backticks around the whole. */
const SEPARATORS = /[\s,;"`]+/;

/** A spreadsheet may write 2 as "2.0" or "2E+00". */
const plain = (token: string): string => token.replace(/^(\d+)(?:\.0+)?(?:e[-+]?0+)?$/i, "$1");

/** The first line that starts with two truth values; whatever stands above it is a title. */
const HEADER_START = /^(?:[^\S\r\n\u2028\u2029]|[,;"`])*(?:true|false)[\s,;"]+(?:true|false)\b/im;

/** Far more than any spacing of 200 values needs; it keeps a wrong, huge file from being split. */
export const MAX_SAVE_LENGTH = 100_000;

const headerOf = (state: State): readonly string[] => {
  const { status, turnsRemaining, connected } = snapshot(state);
  return [status !== "playing", status === "won", turnsRemaining, connected].map(String);
};

export const isClassicSave = (text: string): boolean => HEADER_START.test(text);

const isNumber = (token: string): boolean => /^[-+]?\d+$/.test(token);

const CELLS = CLASSIC.rows * CLASSIC.cols;

/** Where the count of cells is wrong: the first value that is not as long as most are, or -1. */
const misfitIn = (cells: readonly string[]): number => {
  if (cells.join("").length === CELLS) return -1;
  const usual = cells.map(({ length }) => length).sort((a, b) => a - b)[cells.length >> 1];
  return cells.findIndex(({ length }) => length !== usual);
};

const readPosition = (header: readonly string[], cells: readonly string[]): Result<Setup> => {
  const notNumber = [2, 3].find((index) => !isNumber(header[index] ?? ""));
  if (notNumber !== undefined) {
    const found = header[notNumber];
    return refuse(
      "invalid",
      `The save's "${HEADER_NAMES[notNumber]}" must be a whole number, but it is ${found ? quoted(found) : "missing"}.`,
    );
  }
  const notColour = cells.findIndex((token) => /\D/.test(token));
  if (notColour >= 0) {
    const before = cells.slice(0, notColour).join("").length;
    return refuse(
      "invalid",
      `The save has ${quoted(cells[notColour] ?? "")}, which is no colour, after ${before} cells.`,
    );
  }
  const misfit = misfitIn(cells);
  if (misfit >= 0) {
    const before = cells.slice(0, misfit).join("").length;
    const place = `row ${Math.floor(before / CLASSIC.cols) + 1}, column ${(before % CLASSIC.cols) + 1}`;
    return refuse(
      "invalid",
      `The save has ${quoted(cells[misfit] ?? "")} at ${place}, which gives it ${cells.join("").length} cells where ${CELLS} are needed.`,
    );
  }
  return decodeSetup({ ...CLASSIC, turns: Number(header[2]), cells: cells.join("") });
};

const checkHeader = (header: readonly string[], position: Setup): Result<Setup> => {
  const actual = headerOf(init(position));
  const stated = header.map((token) => (isNumber(token) ? String(Number(token)) : token));
  const wrong = actual.findIndex((value, index) => value !== stated[index]?.toLowerCase());
  return wrong < 0
    ? right(position)
    : refuse(
        "invalid",
        `The save gives "${HEADER_NAMES[wrong]}" as ${stated[wrong]}, but its board gives ${actual[wrong]}.`,
      );
};

export const parseClassicSave = (text: string, strict: boolean): Result<Setup> => {
  const tokens = text.slice(text.search(HEADER_START)).split(SEPARATORS).filter(Boolean).map(plain);
  const header = tokens.slice(0, HEADER_NAMES.length);
  return pipe(
    readPosition(header, tokens.slice(header.length)),
    flatMap((position) => (strict ? checkHeader(header, position) : right(position))),
  );
};

export const fitsClassicSave = ({ rows, cols, colours }: Size): boolean =>
  rows === CLASSIC.rows && cols === CLASSIC.cols && colours <= CLASSIC.colours;

/** A classic save does not say how many turns led to its position. */
export const mayBeMidGame = (setup: Setup): boolean =>
  fitsClassicSave(setup) && setup.turns < withTurns(CLASSIC).turns;

/** For a position that fits a classic save. */
export const classicSaveOf = (state: State): string =>
  `${headerOf(state).join(" ")}\n${state.position.cells.split("").join(" ")}\n`;

export const formatClassicSave = (state: State): Result<string> => {
  const { rows, cols, colours } = state.position;
  return fitsClassicSave(state.position)
    ? right(classicSaveOf(state))
    : refuse(
        "invalid",
        `A classic save holds 14 × 14 cells in 6 colours, but this board has ${rows} × ${cols} in ${colours}.`,
      );
};
