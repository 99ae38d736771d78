import type { Setup } from "../../../core/games/colour-me/setup.js";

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

/** Whether a cell is in a shape. None beyond the board is. */
type Has = (row: number, col: number) => boolean;

/** Draws each longest stretch of a line for which `holds`, so that a large flood is still a short path. */
const stretches = (
  lines: number,
  length: number,
  holds: (line: number, at: number) => boolean,
  draw: (line: number, from: number, span: number) => string,
): string => {
  let path = "";
  for (let line = 0; line <= lines; line++) {
    for (let from = 0, at = 0; at <= length; at++) {
      if (at < length && holds(line, at)) continue;
      if (at > from) path += draw(line, from, at - from);
      from = at + 1;
    }
  }
  return path;
};

const areaOf = ({ rows, cols }: Setup, has: Has): string =>
  stretches(rows, cols, has, (row, col, span) => `M${col} ${row}h${span}v1h-${span}z`);

const edgeOf = ({ rows, cols }: Setup, has: Has): string =>
  stretches(
    rows,
    cols,
    (row, col) => has(row, col) !== has(row - 1, col),
    (row, col, span) => `M${col} ${row}h${span}`,
  ) +
  stretches(
    cols,
    rows,
    (col, row) => has(row, col) !== has(row, col - 1),
    (col, row, span) => `M${col} ${row}v${span}`,
  );

export const shapeOf = (
  setup: Setup,
  cells: readonly number[],
): { readonly area: string; readonly edge: string } => {
  const { rows, cols } = setup;
  // A border of empty cells spares every test for the board's edge.
  const stride = cols + 2;
  const inside = new Uint8Array((rows + 2) * stride);
  for (const cell of cells) inside[(Math.floor(cell / cols) + 1) * stride + (cell % cols) + 1] = 1;
  const has: Has = (row, col) => inside[(row + 1) * stride + col + 1] === 1;
  return { area: areaOf(setup, has), edge: edgeOf(setup, has) };
};

export const dealtIn = (setup: Setup, colour: number): string => {
  const digit = String(colour);
  return areaOf(setup, (row, col) => setup.cells[row * setup.cols + col] === digit);
};

export const symbolsOf = ({ cells, cols }: Setup, colour: number): string => {
  const digit = String(colour);
  let path = "";
  for (let cell = -1; (cell = cells.indexOf(digit, cell + 1)) >= 0;) {
    path += `M${cell % cols}.5 ${Math.floor(cell / cols)}.5${SYMBOLS[colour]}`;
  }
  return path;
};
