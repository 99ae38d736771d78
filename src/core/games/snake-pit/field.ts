export const DIRECTIONS = ["up", "right", "down", "left"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** `[row, col]`, as files and snapshots have it. */
export type Cell = readonly [row: number, col: number];

/** A cell's index, counted row by row: the form that the rules work in. */
export type Place = number;

export interface Field {
  readonly rows: number;
  readonly cols: number;
  readonly wrap: boolean;
}

/** What lies beyond the edge of a field that does not wrap. */
export const OUTSIDE: Place = -1;

export const placeOf = ({ cols }: Field, [row, col]: Cell): Place => row * cols + col;

export const cellOf = ({ cols }: Field, place: Place): Cell => [
  Math.floor(place / cols),
  place % cols,
];

const OPPOSITE = { up: "down", right: "left", down: "up", left: "right" } as const;

export const opposite = (direction: Direction): Direction => OPPOSITE[direction];

export const neighbour = (field: Field, place: Place, direction: Direction): Place => {
  const { rows, cols, wrap } = field;
  const lastRow = (rows - 1) * cols;
  switch (direction) {
    case "up":
      return place >= cols ? place - cols : wrap ? place + lastRow : OUTSIDE;
    case "down":
      return place < lastRow ? place + cols : wrap ? place - lastRow : OUTSIDE;
    case "left":
      return place % cols > 0 ? place - 1 : wrap ? place + cols - 1 : OUTSIDE;
    case "right":
      return place % cols < cols - 1 ? place + 1 : wrap ? place - cols + 1 : OUTSIDE;
  }
};

/** The way from one place to the next, or `undefined` where the two are not neighbours. */
export const directionTo = (field: Field, from: Place, to: Place): Direction | undefined =>
  DIRECTIONS.find((direction) => neighbour(field, from, direction) === to);
