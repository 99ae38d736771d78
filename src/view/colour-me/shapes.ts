import type { State } from "../../core/colour-me/rules.js";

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

export interface Layer {
  readonly colour: number;
  readonly cells: string;
  readonly symbols: string;
}

export interface Shapes {
  readonly layers: readonly Layer[];
  readonly flood: Layer;
  readonly edge: string;
}

export const shapesOf = ({ position: { cols, colours, cells }, flood }: State): Shapes => {
  const flooded = new Set(flood);
  const corner = (cell: number, right = 0, down = 0): string =>
    `M${(cell % cols) + right} ${Math.floor(cell / cols) + down}`;
  const layerOf = (colour: number, members: readonly number[]): Layer => ({
    colour,
    cells: members.map((cell) => `${corner(cell)}h1v1h-1z`).join(""),
    symbols: members.map((cell) => corner(cell, 0.5, 0.5) + (SYMBOLS[colour] ?? "")).join(""),
  });
  const sidesOf = (cell: number): string =>
    (flooded.has(cell - cols) ? "" : `${corner(cell)}h1`) +
    (flooded.has(cell + cols) ? "" : `${corner(cell, 0, 1)}h1`) +
    (cell % cols > 0 && flooded.has(cell - 1) ? "" : `${corner(cell)}v1`) +
    ((cell + 1) % cols > 0 && flooded.has(cell + 1) ? "" : `${corner(cell, 1)}v1`);

  const dry = [...Array(cells.length).keys()].filter((cell) => !flooded.has(cell));
  return {
    layers: Array.from({ length: colours }, (_, colour) =>
      layerOf(
        colour,
        dry.filter((cell) => Number(cells[cell]) === colour),
      ),
    ),
    flood: layerOf(Number(cells[0]), flood),
    edge: flood.map(sidesOf).join(""),
  };
};
