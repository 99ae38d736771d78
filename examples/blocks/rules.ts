import { defineGame, draw, object, seeded, text, variants, type Random } from "rewind-arcade/kit";

export const COLS = 10;
export const ROWS = 18;
const EMPTY_ROW = ".".repeat(COLS);
const POINTS = [0, 100, 300, 500, 800];
/** The sideways steps that a turn tries, so that a piece can turn beside a wall. */
const KICKS = [0, -1, 1, -2, 2];
/** Each is drawn in the square that it turns in. A letter is a block, and a dot is a gap. */
const SHAPES = [
  ["....", "IIII", "....", "...."],
  ["J..", "JJJ", "..."],
  ["..L", "LLL", "..."],
  ["OO", "OO"],
  [".SS", "SS.", "..."],
  [".T.", "TTT", "..."],
  ["ZZ.", ".ZZ", "..."],
];

export type Grid = readonly string[];
export type Piece = Readonly<{ shape: Grid; x: number; y: number }>;

export interface State {
  readonly well: Grid;
  readonly piece: Piece;
  readonly next: Grid;
  readonly score: number;
  readonly lines: number;
  /** Ticks since the piece last fell. The clock never speeds up: a level waits fewer ticks. */
  readonly waited: number;
  readonly random: Random;
}

export const blocksOf = ({ shape, x, y }: Piece) =>
  shape.flatMap((row, dy) =>
    [...row].flatMap((kind, dx) => (kind === "." ? [] : [{ kind, x: x + dx, y: y + dy }])),
  );

const fits = (well: Grid, piece: Piece): boolean =>
  blocksOf(piece).every(({ x, y }) => well[y]?.[x] === ".");

const lowered = (piece: Piece): Piece => ({ ...piece, y: piece.y + 1 });

export const landing = (well: Grid, piece: Piece): Piece =>
  fits(well, lowered(piece)) ? landing(well, lowered(piece)) : piece;

const level = ({ lines }: State): number => 1 + Math.floor(lines / 8);
const ticksPerRow = (state: State): number => Math.max(2, 18 - 2 * level(state));
const isLost = ({ well, piece }: State): boolean => !fits(well, piece);
const entering = (shape: Grid): Piece => ({
  shape,
  x: Math.floor((COLS - shape.length) / 2),
  y: 0,
});

const drawShape = (random: Random): Pick<State, "next" | "random"> => {
  const [index, after] = draw(random, SHAPES.length);
  return { next: SHAPES[index] ?? [], random: after };
};

const init = (seed: string): State => {
  const { next, random } = drawShape(seeded(seed));
  const well = Array.from({ length: ROWS }, () => EMPTY_ROW);
  return { well, piece: entering(next), score: 0, lines: 0, waited: 0, ...drawShape(random) };
};

/** Sets the piece where it lands, clears the full rows, and brings on the next piece. */
const drop = (state: State): State => {
  const landed = landing(state.well, state.piece);
  const stamp = (row: string, y: number): string =>
    row.replace(/\./g, (gap, x: number) => landed.shape[y - landed.y]?.[x - landed.x] ?? gap);
  const kept = state.well.map(stamp).filter((row) => row.includes("."));
  const cleared = ROWS - kept.length;
  return {
    well: [...Array.from({ length: cleared }, () => EMPTY_ROW), ...kept],
    piece: entering(state.next),
    score: state.score + (POINTS[cleared] ?? 0) * level(state) + landed.y - state.piece.y,
    lines: state.lines + cleared,
    waited: 0,
    ...drawShape(state.random),
  };
};

/** It never sets the piece, so a held key leaves time to slide it under a ledge. */
const down = (state: State): State => {
  const piece = lowered(state.piece);
  return fits(state.well, piece) ? { ...state, piece, waited: 0 } : state;
};

const tick = (state: State): State => {
  if (state.waited + 1 < ticksPerRow(state)) return { ...state, waited: state.waited + 1 };
  return fits(state.well, lowered(state.piece)) ? down(state) : drop(state);
};

/** Takes the first step that fits. If none does, the very same state keeps it out of the log. */
const shift = (state: State, shape: Grid, steps: readonly number[]): State => {
  const tries = steps.map((step) => ({ shape, x: state.piece.x + step, y: state.piece.y }));
  const piece = tries.find((each) => fits(state.well, each));
  return piece ? { ...state, piece } : state;
};

const turned = (shape: Grid): Grid =>
  shape.map((_, x) => shape.reduce((column, row) => row.charAt(x) + column, ""));

const REDUCERS = {
  tick,
  left: (state: State) => shift(state, state.piece.shape, [-1]),
  right: (state: State) => shift(state, state.piece.shape, [1]),
  turn: (state: State) => shift(state, turned(state.piece.shape), KICKS),
  down,
  drop,
};

export const blocks = defineGame({
  name: "blocks",
  setup: object({ seed: text }),
  event: variants({ tick: {}, left: {}, right: {}, turn: {}, down: {}, drop: {} }),
  deal: ({ seed }) => ({ seed }),
  init: ({ seed }) => init(seed),
  update: (state, { type }) => (isLost(state) ? state : REDUCERS[type](state)),
  snapshot: (state) => {
    const { score, lines, piece, next, well } = state;
    const status = isLost(state) ? "lost" : "playing";
    return { status, score, lines, level: level(state), piece, next, well };
  },
  tickMs: () => 50,
  score: (state) => state.score,
});
