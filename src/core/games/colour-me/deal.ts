import { right } from "fp-ts/Either";
import {
  accepting,
  checked,
  object,
  wholeNumber,
  type Codec,
  type Dice,
  type Result,
} from "../../kit.js";
import { colourCount, MAX_TURNS, side, turnCount, type Setup, type Size } from "./setup.js";

export const CLASSIC: Size = { rows: 14, cols: 14, colours: 6 };

export type ParTurns = "par" | `par+${number}`;

/** A "+" in a URL's query arrives as a space, so either joins par to its number. */
const PAR = /^\s*par(?:[\s+]+(\d{1,3}))?\s*$/i;

const turnsOrPar = accepting(
  `${turnCount.name}, "par" or "par+N"`,
  (value): value is number | ParTurns =>
    typeof value === "string" ? PAR.test(value) : turnCount.is(value),
);

/** The options, as a host writes them. */
export interface Chosen extends Size {
  /**
   * The turns allowed: by default 25, scaled to the board. With par, the board can always be won.
   * @example
   * turns: "par+2"
   */
  readonly turns?: number | ParTurns;
}

export const defaults = { ...CLASSIC, turns: undefined };

export const ranges = { rows: side, cols: side, colours: colourCount, turns: turnsOrPar };

export interface Options extends Omit<Setup, "cells"> {
  /** With this, a board has par and that many more turns, in place of `turns`. */
  readonly overPar?: number;
}

/** The classic game's 25 turns, scaled by the board's sides and its colours. */
const defaultTurns = ({ rows, cols, colours }: Size): number =>
  Math.max(colours, Math.floor((25 * (rows + cols) * colours) / 168));

export const withTurns = ({ rows, cols, colours }: Size, turns?: number): Options => ({
  rows,
  cols,
  colours,
  turns: turns ?? defaultTurns({ rows, cols, colours }),
});

const { turns: givenTurns, ...sizeRanges } = ranges;

export const options: Codec<Options> = checked(
  object(sizeRanges, { turns: givenTurns, overPar: wholeNumber(0) }),
  ({ turns, overPar, ...size }): Result<Options> =>
    right(
      typeof turns === "string"
        ? { ...withTurns(size), overPar: Number(PAR.exec(turns)?.[1] ?? 0) }
        : { ...withTurns(size, turns), overPar },
    ),
);

export const atPar = ({ overPar }: Options): ((setup: Setup, par: number) => Setup) | undefined =>
  overPar === undefined
    ? undefined
    : (setup, par) => ({ ...setup, turns: Math.min(par + overPar, MAX_TURNS) });

/** A board that is to be fitted to its par is dealt with turns enough for the solver to win it. */
export const deal = (random: Dice, { rows, cols, colours, overPar, ...chosen }: Options): Setup => {
  const turns = overPar === undefined ? chosen.turns : MAX_TURNS;
  for (;;) {
    const cells = Array.from({ length: rows * cols }, () => random.below(colours));
    if (cells.some((colour) => colour !== cells[0])) {
      return { rows, cols, colours, turns, cells: cells.join("") };
    }
  }
};
