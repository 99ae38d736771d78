import { bind, bindTo, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { accepting, checked, decode, flag, object, oneOf, wholeNumber } from "../../kit.js";
import type { Codec, Dice, Result } from "../../kit.js";
import { cellOf, placeOf, type Cell } from "./field.js";
import { LEVEL_NAMES, levelLayout, type Layout, type LevelName } from "./levels.js";
import { DEFAULT_GROWTH, DEFAULT_TICK_MS, growth, side, tickMs, type Setup } from "./setup.js";

const CLASSIC = { side: 50, length: 10, apples: 20 } as const;

/** The options, as a host writes them. */
export interface Chosen {
  /**
   * The number of rows.
   * @example
   * rows: 20
   */
  readonly rows: number;
  /**
   * The number of columns.
   * @example
   * cols: 30
   */
  readonly cols: number;
  /**
   * How many apples, up to the number of free cells; by default 20, or 1 with `endless`.
   * @example
   * apples: 5
   */
  readonly apples?: number;
  /**
   * The snake's length at the start, up to half of `cols` plus 1; by default 10, or less on a
   * narrow field.
   * @example
   * length: 3
   */
  readonly length?: number;
  /**
   * The cells that an apple adds to the snake.
   * @example
   * growth: 5
   */
  readonly growth: number;
  /**
   * Milliseconds between ticks.
   * @example
   * tickMs: 150
   */
  readonly tickMs: number;
  /**
   * Whether a snake that leaves by one edge comes back at the opposite edge.
   * @example
   * wrap: true
   */
  readonly wrap: boolean;
  /**
   * Whether each eaten apple is replaced. Filling the field then wins.
   * @example
   * endless: true
   */
  readonly endless: boolean;
  /**
   * A named layout of walls. It fixes the field and the start, so `rows`, `cols` and `length` do
   * not apply.
   * @example
   * level: "pillars"
   */
  readonly level?: LevelName;
}

export const defaults: Chosen = {
  rows: CLASSIC.side,
  cols: CLASSIC.side,
  apples: undefined,
  length: undefined,
  growth: DEFAULT_GROWTH,
  tickMs: DEFAULT_TICK_MS,
  wrap: false,
  endless: false,
  level: undefined,
};

const levelName = oneOf(LEVEL_NAMES);

/** Like any keyword in HTML, a level's name may be in either letter case. */
const anyCaseLevel = checked(
  accepting(levelName.name, (value): value is string => typeof value === "string"),
  (name) => decode(levelName, "level", name.trim().toLowerCase()),
);

const filledIn = { rows: side, cols: side, growth, tickMs, wrap: flag, endless: flag };
const optional = { apples: wholeNumber(1), length: wholeNumber(2), level: anyCaseLevel };

export const ranges = { ...filledIn, ...optional };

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

export const options: Codec<Options> = checked(object(filledIn, optional), (chosen) =>
  pipe(
    fittingLayout(chosen),
    bindTo("layout"),
    bind("apples", ({ layout }) => fittingApples(layout, chosen)),
    map(({ layout: { rows, cols, snake }, apples }): Options => {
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
