import { map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, object, type Codec } from "../codec.js";
import type { Result } from "../problem.js";
import { dice } from "../random.js";
import { colourCount, side, turnCount, type Setup } from "./setup.js";

export interface Options {
  readonly rows?: number;
  readonly cols?: number;
  readonly colours?: number;
  readonly turns?: number;
}

export const CLASSIC = { rows: 14, cols: 14, colours: 6 } as const;

const shape: Codec<Options> = object(
  {},
  { rows: side, cols: side, colours: colourCount, turns: turnCount },
);

export const decodeOptions = (value: unknown): Result<Options> => decode(shape, "", value);

/** The classic game's 25 turns, scaled by the board's sides and its colours. */
const defaultTurns = (rows: number, cols: number, colours: number): number =>
  Math.max(colours, Math.floor((25 * (rows + cols) * colours) / 168));

const dealCells = (seed: string, count: number, colours: number): string => {
  const roll = dice(seed);
  for (;;) {
    const cells = Array.from({ length: count }, () => roll(colours));
    if (cells.some((colour) => colour !== cells[0])) return cells.join("");
  }
};

export const deal = (seed: string, options: Options = {}): Result<Setup> =>
  pipe(
    decodeOptions(options),
    map(({ rows = CLASSIC.rows, cols = CLASSIC.cols, colours = CLASSIC.colours, turns }) => ({
      rows,
      cols,
      colours,
      turns: turns ?? defaultTurns(rows, cols, colours),
      cells: dealCells(seed, rows * cols, colours),
    })),
  );
