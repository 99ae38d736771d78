import { defineGame, draw, object, oneOf, seeded, text } from "rewind-arcade/kit";
import { variants, wholeNumber, type Random } from "rewind-arcade/kit";

export const SIZE = 4;
const LINE = [0, 1, 2, 3];
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
const DIRECTIONS = ["left", "right", "up", "down"] as const;
type Direction = (typeof DIRECTIONS)[number];

export interface Tile {
  /** It keeps this as it slides, so that the view can follow it. */
  readonly id: number;
  readonly value: number;
  readonly cell: number;
}

export interface State {
  readonly tiles: readonly Tile[];
  readonly nextId: number;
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

const at = (cell: number, tile: Tile): Tile =>
  tile.cell === cell ? tile : { id: tile.id, value: tile.value, cell };

/** Gives each tile the next cell, and an equal pair one cell between them. So no tile merges twice in a move. */
const pack = (tiles: readonly Tile[], [cell, ...cells]: readonly number[]): readonly Tile[] => {
  const [first, second] = tiles;
  if (!first || cell === undefined) return [];
  return first.value === second?.value
    ? [at(cell, first), at(cell, second), ...pack(tiles.slice(2), cells)]
    : [at(cell, first), ...pack(tiles.slice(1), cells)];
};

/** The first half of a move: every tile has slid, and each pair is about to merge. */
export const slid = ({ tiles }: State, to: Direction): readonly Tile[] =>
  LINE.flatMap((index) => {
    const cells = lane(to, index);
    const found = cells.map((cell) => tiles.find((tile) => tile.cell === cell));
    const inOrder = found.filter((tile) => tile !== undefined);
    return pack(inOrder, cells);
  });

const haveMoved = (tiles: readonly Tile[], before: State): boolean =>
  tiles.some((tile) => !before.tiles.includes(tile));

const valueAt = ({ tiles }: State, cell: number): number =>
  tiles.find((tile) => tile.cell === cell)?.value ?? 0;

const spawn = (state: State): State => {
  const free = CELLS.filter((cell) => valueAt(state, cell) === 0);
  const [place, afterPlace] = draw(state.random, free.length);
  const [luck, random] = draw(afterPlace, 10);
  const tile = { id: state.nextId, value: luck === 0 ? 4 : 2, cell: free[place] ?? 0 };
  return { ...state, tiles: [...state.tiles, tile], nextId: tile.id + 1, random };
};

const status = (state: State): "playing" | "won" | "lost" => {
  if (state.tiles.some(({ value }) => value >= state.goal)) return "won";
  if (state.tiles.length < CELLS.length) return "playing";
  return DIRECTIONS.some((to) => haveMoved(slid(state, to), state)) ? "playing" : "lost";
};

const slide = (state: State, to: Direction): State => {
  const tiles = slid(state, to);
  // Returning the very same state keeps a move that does nothing out of the log.
  if (!haveMoved(tiles, state)) return state;
  const isAbsorbed = (index: number): boolean =>
    index > 0 && tiles[index]?.cell === tiles[index - 1]?.cell;
  const merged = tiles
    .map(({ id, value, cell }, index) => ({
      id,
      value: isAbsorbed(index + 1) ? 2 * value : value,
      cell,
    }))
    .filter((_, index) => !isAbsorbed(index));
  const gain = tiles.reduce(
    (sum, { value }, index) => sum + (isAbsorbed(index) ? 2 * value : 0),
    0,
  );
  return spawn({ ...state, tiles: merged, score: state.score + gain });
};

export const merge = defineGame({
  name: "merge",
  setup: object({ goal: wholeNumber(8, 8192), seed: text }),
  event: variants({ slide: { to: oneOf(DIRECTIONS) } }),
  defaults: { goal: 1024 },
  deal: ({ seed }, { goal }) => ({ goal, seed }),
  init: ({ goal, seed }) =>
    spawn(spawn({ tiles: [], nextId: 0, goal, score: 0, random: seeded(seed) })),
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
  moments: (before, _, after) => (after.score > before.score ? [{ type: "merged" }] : []),
  describe: ({ to }) => `Slide ${to}`,
});
