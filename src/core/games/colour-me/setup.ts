import { right } from "fp-ts/Either";
import { checked, decode, object, text, wholeNumber, type Codec } from "../../kit.js";
import { quoted, refuse, type Result } from "../../kit.js";

export interface Setup {
  /**
   * The number of rows.
   * @example
   * rows: 10
   */
  readonly rows: number;
  /**
   * The number of columns.
   * @example
   * cols: 10
   */
  readonly cols: number;
  /**
   * The number of colours.
   * @example
   * colours: 4
   */
  readonly colours: number;
  /**
   * The turns allowed.
   * @example
   * turns: 20
   */
  readonly turns: number;
  /** One digit for each cell, row by row. */
  readonly cells: string;
}

export const MAX_TURNS = 1000;

export type Size = Pick<Setup, "rows" | "cols" | "colours">;

export const side: Codec<number> = wholeNumber(2, 100);
export const colourCount: Codec<number> = wholeNumber(2, 10);
export const turnCount: Codec<number> = wholeNumber(0, MAX_TURNS);

const checkCells = (setup: Setup): Result<Setup> => {
  const { rows, cols, colours, cells } = setup;
  if (cells.length !== rows * cols) {
    return refuse(
      "invalid",
      `The board has ${cells.length} cells where ${rows * cols} are needed.`,
    );
  }
  const stray = cells.search(new RegExp(`[^0-${colours - 1}]`));
  if (stray < 0) return right(setup);
  const found = cells.charAt(stray);
  return refuse(
    "invalid",
    `The board has ${/\d/.test(found) ? `colour ${found}` : quoted(found)} at ` +
      `[${Math.floor(stray / cols)}, ${stray % cols}] (row and column, from 0), ` +
      `but its colours are 0 to ${colours - 1}.`,
  );
};

export const setup: Codec<Setup> = checked(
  object({ rows: side, cols: side, colours: colourCount, turns: turnCount, cells: text }),
  checkCells,
);

export const decodeSetup = (value: unknown): Result<Setup> => decode(setup, "", value);
