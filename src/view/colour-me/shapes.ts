import type { Setup } from "../../core/colour-me/setup.js";

// The board is a few SVG paths, one unit to a cell, so that 10,000 cells need no more DOM than 196.

/** One for each colour, drawn from a cell's centre. */
export const SYMBOLS = [
  "m-.2 0a.2.2 0 1 0 .4 0a.2.2 0 1 0-.4 0",
  "m0-.22l.23.4h-.46z",
  "m-.17-.17h.34v.34h-.34z",
  "m0-.25l.22.25l-.22.25l-.22-.25z",
  "m-.07-.22h.14v.15h.15v.14h-.15v.15h-.14v-.15h-.15v-.14h.15z",
  "m0-.25l.07.17l.18.01l-.14.12l.05.18l-.16-.1l-.16.1l.05-.18l-.14-.12l.18-.01z",
  "m-.23-.07h.46v.14h-.46z",
  "m-.2-.2h.4l-.4.4h.4z",
  "m-.23-.1a.23.27 0 0 0 .46 0z",
  "m-.07-.23h.14v.46h-.14z",
] as const;

export interface Shape {
  readonly area: string;
  readonly edge: string;
}

/** Calls `found` for each longest stretch of 0 to `length` − 1 for which `holds`. */
const stretches = (
  length: number,
  holds: (at: number) => boolean,
  found: (from: number, span: number) => void,
): void => {
  for (let from = 0, at = 0; at <= length; at++) {
    if (at < length && holds(at)) continue;
    if (at > from) found(from, at - from);
    from = at + 1;
  }
};

/** Whole stretches of cells are drawn at once, so a large flood is still a short path. */
export const shapeOf = ({ rows, cols }: Setup, cells: readonly number[]): Shape => {
  // A border of empty cells spares every test for the board's edge.
  const stride = cols + 2;
  const inside = new Uint8Array((rows + 2) * stride);
  for (const cell of cells) inside[(Math.floor(cell / cols) + 1) * stride + (cell % cols) + 1] = 1;
  const has = (row: number, col: number): boolean => inside[(row + 1) * stride + col + 1] === 1;
  let [area, edge] = ["", ""];
  for (let row = 0; row <= rows; row++) {
    stretches(
      cols,
      (col) => has(row, col),
      (col, span) => (area += `M${col} ${row}h${span}v1h-${span}z`),
    );
    stretches(
      cols,
      (col) => has(row, col) !== has(row - 1, col),
      (col, span) => (edge += `M${col} ${row}h${span}`),
    );
  }
  for (let col = 0; col <= cols; col++) {
    stretches(
      rows,
      (row) => has(row, col) !== has(row, col - 1),
      (row, span) => (edge += `M${col} ${row}v${span}`),
    );
  }
  return { area, edge };
};

export const cellsOf = ({ cells }: Setup, colour: number): number[] =>
  [...Array(cells.length).keys()].filter((cell) => Number(cells[cell]) === colour);

export const symbolsOf = ({ cols }: Setup, cells: readonly number[], colour: number): string =>
  cells
    .map((cell) => `M${(cell % cols) + 0.5} ${Math.floor(cell / cols) + 0.5}${SYMBOLS[colour]}`)
    .join("");
