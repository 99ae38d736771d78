import { right } from "fp-ts/Either";
import {
  accepting,
  checked,
  flag,
  list,
  object,
  text,
  wholeNumber,
  type Codec,
} from "../../kit.js";
import { refuse, type Result } from "../../kit.js";
import { directionTo, placeOf, type Cell, type Field, type Place } from "./field.js";

export interface Setup {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly cols: number;
  /** The snake's cells, head first. */
  readonly snake: readonly Cell[];
  /** The apples' cells. */
  readonly apples: readonly Cell[];
  /** The cells that an apple adds to the snake. */
  readonly growth?: number;
  /** Milliseconds between ticks. */
  readonly tickMs?: number;
  /** Whether a snake that leaves by one edge comes back at the opposite edge. */
  readonly wrap?: boolean;
  /** The cells that are walls. */
  readonly walls?: readonly Cell[];
  /** The seed from which eaten apples are replaced. Without it, they are not. */
  readonly respawn?: string;
}

export const DEFAULT_GROWTH = 2;
export const DEFAULT_TICK_MS = 100;

const MAX_SIDE = 100;

export const side: Codec<number> = wholeNumber(5, MAX_SIDE);
export const growth: Codec<number> = wholeNumber(0, 100);
export const tickMs: Codec<number> = wholeNumber(10, 2000);

export const fieldOf = ({ rows, cols, wrap = false }: Setup): Field => ({ rows, cols, wrap });

const cell: Codec<Cell> = accepting<Cell>(
  "two whole numbers, [row, col]",
  (value): value is Cell =>
    Array.isArray(value) &&
    value.length === 2 &&
    Array.from<unknown>(value).every(Number.isSafeInteger),
  ([row, col]) => [row, col],
);

const cells = (min: number): Codec<readonly Cell[]> => list(cell, min, MAX_SIDE * MAX_SIDE);

const shape: Codec<Setup> = object(
  { rows: side, cols: side, snake: cells(2), apples: cells(1) },
  { growth, tickMs, wrap: flag, walls: cells(0), respawn: text },
);

const named = (part: string, index: number, [row, col]: Cell): string =>
  `setup.${part}[${index}] at [${row}, ${col}]`;

const checkPlaces = (setup: Setup): Result<Setup> => {
  const { rows, cols } = setup;
  const field = fieldOf(setup);
  const taken = new Map<Place, string>();
  for (const part of ["snake", "walls", "apples"] as const) {
    for (const [index, [row, col]] of (setup[part] ?? []).entries()) {
      const name = named(part, index, [row, col]);
      if (row < 0 || row >= rows || col < 0 || col >= cols) {
        return refuse("invalid", `${name} is outside the ${rows} × ${cols} field.`);
      }
      const place = placeOf(field, [row, col]);
      const other = taken.get(place);
      if (other) return refuse("invalid", `${name} shares its cell with ${other}.`);
      taken.set(place, `setup.${part}[${index}]`);
    }
  }
  return right(setup);
};

const checkSnake = (setup: Setup): Result<Setup> => {
  const field = fieldOf(setup);
  for (const [index, here] of setup.snake.entries()) {
    const before = setup.snake[index - 1];
    if (before && !directionTo(field, placeOf(field, here), placeOf(field, before))) {
      return refuse(
        "invalid",
        `${named("snake", index, here)} is not adjacent to ${named("snake", index - 1, before)}.`,
      );
    }
  }
  return right(setup);
};

export const setup: Codec<Setup> = checked(checked(shape, checkPlaces), checkSnake);

/** Defaults are written out, and apples and walls sorted, since their order means nothing. */
export const setupKey = (setup: Setup): string => {
  const field = fieldOf(setup);
  const sorted = (unordered: readonly Cell[] = []): readonly Place[] =>
    unordered.map((each) => placeOf(field, each)).sort((a, b) => a - b);
  return JSON.stringify([
    field,
    setup.snake,
    sorted(setup.apples),
    sorted(setup.walls),
    setup.growth ?? DEFAULT_GROWTH,
    setup.tickMs ?? DEFAULT_TICK_MS,
    setup.respawn,
  ]);
};
