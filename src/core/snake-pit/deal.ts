import { flatMap, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, flag, object, oneOf, wholeNumber, type Codec } from "../codec.js";
import { hexHash } from "../hash.js";
import type { Result } from "../problem.js";
import { dice } from "../random.js";
import { cellOf, placeOf, type Cell } from "./field.js";
import { DEFAULT_GROWTH, DEFAULT_TICK_MS, growth, side, tickMs, type Setup } from "./setup.js";

/** The drawings are in levels.ts, which a page loads only when it asks for a level. */
export const LEVEL_NAMES = [
  "pillars",
  "cross",
  "rooms",
  "lanes",
  "rings",
  "spiral",
  "islands",
  "maze",
] as const;

export type LevelName = (typeof LEVEL_NAMES)[number];

export interface Options {
  readonly rows?: number;
  readonly cols?: number;
  readonly apples?: number;
  readonly length?: number;
  readonly growth?: number;
  readonly tickMs?: number;
  readonly wrap?: boolean;
  readonly endless?: boolean;
  /** Fixes the field, the walls and the start, so `rows`, `cols` and `length` do not apply. */
  readonly level?: LevelName;
}

/** A field before its apples are dealt. */
export type Layout = Required<Pick<Setup, "rows" | "cols" | "snake" | "walls">>;

const CLASSIC = { side: 50, length: 10, apples: 20 } as const;

const shape: Codec<Options> = object(
  {},
  {
    rows: side,
    cols: side,
    apples: wholeNumber(1),
    length: wholeNumber(2),
    growth,
    tickMs,
    wrap: flag,
    endless: flag,
    level: oneOf(LEVEL_NAMES),
  },
);

const openLayout = (options: Options): Result<Layout> => {
  const { rows = CLASSIC.side, cols = CLASSIC.side } = options;
  const [headRow, headCol] = [Math.floor(rows / 2), Math.floor(cols / 2)];
  const wanted = options.length ?? Math.min(CLASSIC.length, headCol);
  return pipe(
    decode(wholeNumber(2, headCol + 1), "length", wanted),
    map((length) => {
      const snake = Array.from({ length }, (_, index): Cell => [headRow, headCol - index]);
      return { rows, cols, snake, walls: [] };
    }),
  );
};

const appleCount = ({ rows, cols, snake, walls }: Layout, options: Options): Result<number> => {
  const room = rows * cols - snake.length - walls.length;
  const wanted = options.apples ?? (options.endless ? 1 : Math.min(CLASSIC.apples, room));
  return decode(wholeNumber(1, room), "apples", wanted);
};

/** Whether a level has room for the apples is known only once its drawing is at hand. */
const checkRoom = (options: Options): Result<Options> =>
  options.level
    ? right(options)
    : pipe(
        openLayout(options),
        flatMap((layout) => appleCount(layout, options)),
        map(() => options),
      );

export const decodeOptions = (value: unknown): Result<Options> =>
  pipe(decode(shape, "", value), flatMap(checkRoom));

const dealApples = (seed: string, layout: Layout, count: number): readonly Cell[] => {
  const field = { ...layout, wrap: false };
  const taken = new Set([...layout.snake, ...layout.walls].map((cell) => placeOf(field, cell)));
  const free = [...Array(field.rows * field.cols).keys()].filter((place) => !taken.has(place));
  const roll = dice(seed);
  return Array.from({ length: count }, () => free.splice(roll(free.length), 1))
    .flat()
    .sort((a, b) => a - b)
    .map((place) => cellOf(field, place));
};

export const dealOn = (layout: Layout, seed: string, options: Options): Result<Setup> =>
  pipe(
    appleCount(layout, options),
    map((count) => ({
      rows: layout.rows,
      cols: layout.cols,
      snake: layout.snake,
      apples: dealApples(seed, layout, count),
      growth: options.growth ?? DEFAULT_GROWTH,
      tickMs: options.tickMs ?? DEFAULT_TICK_MS,
      wrap: options.wrap ?? false,
      walls: layout.walls,
      // A seed of its own, or the first new apple would repeat the deal's first draw.
      ...(options.endless ? { respawn: hexHash(seed) } : {}),
    })),
  );

export const dealOpenField = (seed: string, options: Options): Result<Setup> =>
  pipe(
    openLayout(options),
    flatMap((layout) => dealOn(layout, seed, options)),
  );
