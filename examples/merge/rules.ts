import { defineGame, draw, object, oneOf, seeded, text } from "rewind-arcade/kit";
import { variants, wholeNumber, type Random } from "rewind-arcade/kit";

export const SIZE = 4;
const LINE = [0, 1, 2, 3];
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const DIRECTIONS = ["left", "right", "up", "down"] as const;
type Direction = (typeof DIRECTIONS)[number];

export interface Tile {
  readonly value: number;
  readonly cell: number;
  /** The cells it came from, for the view to animate: none if it is new, and two if it merged. */
  readonly from: readonly number[];
}

export interface State {
  readonly tiles: readonly Tile[];
  readonly goal: number;
  readonly score: number;
  /** Chance is part of the state, so undo takes a draw back and a replay draws the same. */
  readonly random: Random;
}

/** The cells of one row or column, starting at the wall that its tiles slide to. */
const lane = (to: Direction, index: number): readonly number[] => {
  const isRow = to === "left" || to === "right";
  const cells = LINE.map((step) => (isRow ? index * SIZE + step : step * SIZE + index));
  return to === "left" || to === "up" ? cells : cells.toReversed();
};

/** A pair is used up as it merges, so no tile merges twice in a move. */
const pack = (tiles: readonly Tile[], [cell, ...cells]: readonly number[]): readonly Tile[] => {
  const [first, second] = tiles;
  if (!first || cell === undefined) return [];
  const from = first.value === second?.value ? [first.cell, second.cell] : [first.cell];
  const tile = { value: first.value * from.length, cell, from };
  return [tile, ...pack(tiles.slice(from.length), cells)];
};

const slid = ({ tiles }: State, to: Direction): readonly Tile[] =>
  LINE.flatMap((index) => {
    const cells = lane(to, index);
    const found = cells.map((cell) => tiles.find((tile) => tile.cell === cell));
    const inOrder = found.filter((tile) => tile !== undefined);
    return pack(inOrder, cells);
  });

const hasMoved = ({ cell, from }: Tile): boolean => from.some((origin) => origin !== cell);

const valueAt = ({ tiles }: State, cell: number): number =>
  tiles.find((tile) => tile.cell === cell)?.value ?? 0;

const spawn = (state: State): State => {
  const free = CELLS.filter((cell) => valueAt(state, cell) === 0);
  const [place, afterPlace] = draw(state.random, free.length);
  const [luck, random] = draw(afterPlace, 10);
  const tile = { value: luck === 0 ? 4 : 2, cell: free[place] ?? 0, from: [] };
  return { ...state, tiles: [...state.tiles, tile], random };
};

const status = (state: State): "playing" | "won" | "lost" => {
  if (state.tiles.some(({ value }) => value >= state.goal)) return "won";
  if (state.tiles.length < CELLS.length) return "playing";
  return DIRECTIONS.some((to) => slid(state, to).some(hasMoved)) ? "playing" : "lost";
};

const slide = (state: State, to: Direction): State => {
  const tiles = slid(state, to);
  // Returning the very same state keeps a move that does nothing out of the log.
  if (!tiles.some(hasMoved)) return state;
  const gain = tiles.reduce((sum, { value, from }) => sum + (from.length > 1 ? value : 0), 0);
  return spawn({ ...state, tiles, score: state.score + gain });
};

export const merge = defineGame({
  name: "merge",
  setup: object({ goal: wholeNumber(8, 8192), seed: text }),
  event: variants({ slide: { to: oneOf(DIRECTIONS) } }),
  defaults: { goal: 1024 },
  deal: ({ seed }, { goal }) => ({ goal, seed }),
  init: ({ goal, seed }) => spawn(spawn({ tiles: [], goal, score: 0, random: seeded(seed) })),
  update: (state, { to }) => slide(state, to),
  snapshot: (state) => ({
    status: status(state),
    score: state.score,
    rows: LINE.map((row) => lane("left", row).map((cell) => valueAt(state, cell))),
  }),
  summary: (state) => ({ status: status(state), score: state.score }),
  moves: () => DIRECTIONS.map((to) => ({ type: "slide", to }) as const),
  score: (state) => state.score,
  // A longer game merges more tiles on its way to the goal, so its higher score is no merit.
  rankWinsBy: "cost",
  // A game of chance has no par. A move adds 2.2 on average, so the goal takes about this many.
  stars: ({ hasWon, cost, setup }) =>
    hasWon ? 1 + [20, 50].filter((spare) => cost <= setup.goal / 2.2 + spare).length : undefined,
  describe: ({ to }) => `Slide ${to}`,
});
