import { bind, bindTo, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { flagAttribute, keywordAttribute, numberAttribute } from "../game/attributes.js";
import type { Decoded } from "../game/attributes.js";
import { checked, decode, object, oneOf, wholeNumber, type Codec } from "../game/codec.js";
import type { Result } from "../game/problem.js";
import type { Dice } from "../game/random.js";
import { cellOf, placeOf, type Cell } from "./field.js";
import { LEVEL_NAMES, levelLayout, type Layout } from "./levels.js";
import { DEFAULT_GROWTH, DEFAULT_TICK_MS, growth, side, tickMs, type Setup } from "./setup.js";

const CLASSIC = { side: 50, length: 10, apples: 20 } as const;

export const attributes = {
  rows: numberAttribute(side, CLASSIC.side),
  cols: numberAttribute(side, CLASSIC.side),
  /** How many apples, up to the number of free cells; by default 20, or 1 with `endless`. */
  apples: numberAttribute(wholeNumber(1)),
  /** The snake's length at the start, up to half of `cols` plus 1; by default 10, or less on a narrow field. */
  length: numberAttribute(wholeNumber(2)),
  /** The cells that an apple adds. */
  growth: numberAttribute(growth, DEFAULT_GROWTH),
  /** Milliseconds between ticks. */
  tickMs: numberAttribute(tickMs, DEFAULT_TICK_MS),
  /** Off one edge is on at the other. */
  wrap: flagAttribute,
  /** Each eaten apple is replaced; filling the field wins. */
  endless: flagAttribute,
  /** A named layout of walls. It fixes the field and the start, so `rows`, `cols` and `length` do not apply. */
  level: keywordAttribute(oneOf(LEVEL_NAMES)),
};

type Chosen = Decoded<typeof attributes>;

export type Options = Readonly<Chosen & { apples: number; length: number }>;

const layoutOf = ({ rows, cols, level }: Chosen, length: number): Layout => {
  if (level) return levelLayout(level);
  const [headRow, headCol] = [Math.floor(rows / 2), Math.floor(cols / 2)];
  const snake = Array.from({ length }, (_, index): Cell => [headRow, headCol - index]);
  return { rows, cols, snake, walls: [] };
};

const fittingLayout = (chosen: Chosen): Result<Layout> => {
  const headCol = Math.floor(chosen.cols / 2);
  const wanted = chosen.length ?? Math.min(CLASSIC.length, headCol);
  const length = chosen.level ? right(0) : decode(wholeNumber(2, headCol + 1), "length", wanted);
  return map((fitting: number) => layoutOf(chosen, fitting))(length);
};

const fittingApples = ({ rows, cols, snake, walls }: Layout, chosen: Chosen): Result<number> => {
  const room = rows * cols - snake.length - walls.length;
  const wanted = chosen.apples ?? (chosen.endless ? 1 : Math.min(CLASSIC.apples, room));
  return decode(wholeNumber(1, room), "apples", wanted);
};

export const options: Codec<Options> = checked(object(attributes), (chosen) =>
  pipe(
    fittingLayout(chosen),
    bindTo("layout"),
    bind("apples", ({ layout }) => fittingApples(layout, chosen)),
    map(({ layout: { rows, cols, snake }, apples }) => {
      const { growth, tickMs, wrap, endless, level } = chosen;
      return { rows, cols, apples, length: snake.length, growth, tickMs, wrap, endless, level };
    }),
  ),
);

const dealApples = (random: Dice, layout: Layout, count: number): readonly Cell[] => {
  const field = { ...layout, wrap: false };
  const taken = new Set([...layout.snake, ...layout.walls].map((cell) => placeOf(field, cell)));
  const free = [...Array(field.rows * field.cols).keys()].filter((place) => !taken.has(place));
  return Array.from({ length: count }, () => free.splice(random.below(free.length), 1))
    .flat()
    .sort((a, b) => a - b)
    .map((place) => cellOf(field, place));
};

export const deal = (random: Dice, chosen: Options): Setup => {
  const { growth, tickMs, wrap, endless } = chosen;
  const layout = layoutOf(chosen, chosen.length);
  const apples = dealApples(random, layout, chosen.apples);
  return { ...layout, apples, growth, tickMs, wrap, respawn: endless ? random.seed : undefined };
};
