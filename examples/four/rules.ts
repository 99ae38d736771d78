import { defineGame, object, variants, wholeNumber, type Side } from "rewind-arcade/kit";

export const COLUMNS = 7;
export const ROWS = 6;
export const DROPS = [0, 1, 2, 3, 4, 5, 6].map((column) => ({ type: "drop", column }) as const);

export interface State {
  /** "won" and "lost" are as side 0 sees them. The kit goes by `winner`, so the player may have either side. */
  readonly status: "playing" | "won" | "lost" | "drawn";
  /** Column by column, each from the bottom up. */
  readonly cells: readonly (Side | null)[];
  readonly turn: Side;
}

/** Whether the disc in this cell is one of four in a row. */
export const isInFour = (cells: State["cells"], cell: number): boolean => {
  const run = (across: number, up: number): number => {
    for (let count = 1; ; count++) {
      const [next, row] = [cell + count * (across * ROWS + up), (cell % ROWS) + count * up];
      const isOnBoard = next >= 0 && next < cells.length && row >= 0 && row < ROWS;
      if (!isOnBoard || cells[next] !== cells[cell]) return count - 1;
    }
  };
  const isFour = (across: number, up: number) => run(across, up) + run(-across, -up) >= 3;
  return cells[cell] !== null && (isFour(1, 0) || isFour(0, 1) || isFour(1, 1) || isFour(1, -1));
};

const EMPTY = Array.from({ length: COLUMNS * ROWS }, () => null);
export const start: State = { status: "playing", cells: EMPTY, turn: 0 };

const isOpen = ({ cells }: State, column: number) => cells[column * ROWS + ROWS - 1] === null;

export const drop = (state: State, column: number): State => {
  if (!isOpen(state, column)) return state;
  const cell = state.cells.indexOf(null, column * ROWS);
  const cells = [...state.cells];
  cells[cell] = state.turn;
  const turn = state.turn === 0 ? 1 : 0;
  if (isInFour(cells, cell)) return { status: state.turn === 0 ? "won" : "lost", cells, turn };
  return { status: cells.includes(null) ? "playing" : "drawn", cells, turn };
};

export const moves = (state: State) => DROPS.filter(({ column }) => isOpen(state, column));

export const winner = ({ status }: State): Side | undefined =>
  status === "won" ? 0 : status === "lost" ? 1 : undefined;

export const four = defineGame({
  name: "four",
  setup: object({}),
  event: variants({ drop: { column: wholeNumber(0, COLUMNS - 1) } }),
  deal: () => ({}),
  init: () => start,
  update: (state, { column }) => drop(state, column),
  moves,
  turn: ({ turn }) => turn,
  winner,
  moments: () => [{ type: "dropped" }],
  describe: ({ column }) => `Drop in column ${column + 1}`,
});
