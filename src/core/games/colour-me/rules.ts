import type { Setup } from "./setup.js";

export interface Event {
  readonly type: "pick";
  readonly colour: number;
}

export interface Snapshot {
  /** Whether the game goes on, or how it ended. */
  readonly status: "playing" | "won" | "lost";
  /** The turns that are left. */
  readonly turnsRemaining: number;
  /** The number of cells in the flood. */
  readonly connected: number;
  /** One digit for each cell's colour, row by row. */
  readonly cells: string;
}

export interface State {
  /** The board and the turns as they stand: a position in mid-game is a setup too. */
  readonly position: Setup;
  /** The indexes of the flood's cells. */
  readonly flood: readonly number[];
}

/** The list of cells found is also the queue of cells to visit, so no board is too deep. */
const floodOf = ({ cells, cols }: Setup): readonly number[] => {
  const colour = cells.charCodeAt(0);
  const isFound = new Uint8Array(cells.length);
  const found: number[] = [];
  const reach = (cell: number): void => {
    if (isFound[cell] === 1 || cells.charCodeAt(cell) !== colour) return;
    isFound[cell] = 1;
    found.push(cell);
  };
  reach(0);
  for (const cell of found) {
    if (cell >= cols) reach(cell - cols);
    if (cell + cols < cells.length) reach(cell + cols);
    if (cell % cols > 0) reach(cell - 1);
    if (cell % cols < cols - 1) reach(cell + 1);
  }
  return found;
};

export const init = (position: Setup): State => ({ position, flood: floodOf(position) });

export const floodColour = ({ position }: State): number => Number(position.cells[0]);

export const status = ({ position, flood }: State): Snapshot["status"] =>
  flood.length === position.cells.length ? "won" : position.turns === 0 ? "lost" : "playing";

const isOffered = ({ position }: State, colour: number): boolean =>
  Number.isInteger(colour) && colour >= 0 && colour < position.colours;

export const canPick = (state: State, colour: number): boolean =>
  status(state) === "playing" && isOffered(state, colour) && colour !== floodColour(state);

const repaint = ({ position, flood }: State, colour: number): Setup => {
  const digits = position.cells.split("");
  const digit = String(colour);
  for (const cell of flood) digits[cell] = digit;
  return { ...position, cells: digits.join("") };
};

const spendTurn = (position: Setup): Setup => ({ ...position, turns: position.turns - 1 });

export const update = (state: State, { type, colour }: Event): State =>
  type === "pick" && canPick(state, colour) ? init(spendTurn(repaint(state, colour))) : state;

export const snapshot = (state: State): Snapshot => ({
  status: status(state),
  turnsRemaining: state.position.turns,
  connected: state.flood.length,
  cells: state.position.cells,
});

/** The cells that a pick would take in. */
export const gainOf = (state: State, colour: number): readonly number[] => {
  const flooded = new Set(state.flood);
  return update(state, { type: "pick", colour }).flood.filter((cell) => !flooded.has(cell));
};
