import type { Cell } from "../../core/snake-pit/field.js";
import type { Snapshot } from "../../core/snake-pit/rules.js";
import type { Setup } from "../../core/snake-pit/setup.js";

export type Ink = "panel" | "wall" | "snake" | "head" | "apple" | "leaf" | "ghost";

/** A snake now and, if it is to glide from there, one tick ago. */
export interface Runner {
  readonly now: Snapshot;
  readonly before?: Snapshot;
}

export interface Picture {
  readonly setup: Setup;
  readonly player: Runner;
  readonly ghost?: Runner;
}

type Pen = CanvasRenderingContext2D;

/** The wall's share of the picture's longer side: 10 px of 520 at the natural size. */
const WALL_SHARE = 1 / 52;

/** The picture's width over its height. */
export const aspectOf = ({ rows, cols }: Pick<Setup, "rows" | "cols">): number => {
  const walls = (2 * WALL_SHARE * Math.max(rows, cols)) / (1 - 2 * WALL_SHARE);
  return (cols + walls) / (rows + walls);
};

const disc = (pen: Pen, ink: string, x: number, y: number, radius: number): void => {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
};

const apple = (pen: Pen, inks: Record<Ink, string>, [row, col]: Cell, size: number): void => {
  for (const side of [-0.13, 0.13])
    disc(pen, inks.apple, col + side * size, row + 0.1 * size, 0.37 * size);
  pen.fillStyle = inks.leaf;
  pen.beginPath();
  pen.ellipse(col + 0.14 * size, row - 0.34 * size, 0.22 * size, 0.11 * size, -0.6, 0, 2 * Math.PI);
  pen.fill();
};

/** One step along an axis. A jump across the field is a step over a wrapping edge. */
const stepTo = (from: number, to: number): number =>
  Math.abs(to - from) > 1 ? Math.sign(from - to) : to - from;

/** The point that is `share` of the way from one cell to its neighbour. */
const towards = ([row, col]: Cell, [toRow, toCol]: Cell, share: number): Cell => [
  row + stepTo(row, toRow) * share,
  col + stepTo(col, toCol) * share,
];

const body = (pen: Pen, ink: string, { now, before }: Runner, progress: number): void => {
  const vacated = before?.snake.length === now.snake.length ? before.snake.slice(-1) : [];
  const cells = [...now.snake, ...vacated];
  const segment = ([fromRow, fromCol]: Cell, [toRow, toCol]: Cell): void => {
    pen.moveTo(fromCol, fromRow);
    pen.lineTo(toCol, toRow);
  };
  pen.beginPath();
  cells.slice(1).forEach((behind, index) => {
    const ahead = cells[index] ?? behind;
    const from = index === now.snake.length - 1 ? progress : 0;
    const to = index === 0 && before ? progress : 1;
    segment(towards(behind, ahead, from), towards(behind, ahead, to));
    const wraps = Math.abs(ahead[0] - behind[0]) + Math.abs(ahead[1] - behind[1]) > 1;
    if (wraps) segment(towards(ahead, behind, 1 - from), towards(ahead, behind, 1 - to));
  });
  Object.assign(pen, { strokeStyle: ink, lineWidth: 0.84, lineCap: "round" }).stroke();
};

const head = (
  pen: Pen,
  inks: Record<Ink, string>,
  { now, before }: Runner,
  progress: number,
): void => {
  const [front = [0, 0], neck = front] = now.snake;
  const [row, col] = towards(front, neck, before ? 1 - progress : 0);
  const [down, right] = [stepTo(neck[0], front[0]), stepTo(neck[1], front[1])];
  disc(pen, now.status === "lost" ? inks.apple : inks.head, col, row, 0.6);
  for (const side of [-0.27, 0.27]) {
    disc(pen, inks.panel, col + right * 0.16 + down * side, row + down * 0.16 + right * side, 0.15);
  }
};

/** Paints the whole canvas. `progress`, from 0 to 1, is how far the snakes have glided. */
export const paint = (
  pen: Pen,
  inks: Record<Ink, string>,
  { setup, player, ghost }: Picture,
  progress: number,
): void => {
  const { width, height } = pen.canvas;
  const wall = Math.round(Math.max(width, height) * WALL_SHARE);
  const [cellWidth, cellHeight] = [
    (width - 2 * wall) / setup.cols,
    (height - 2 * wall) / setup.rows,
  ];
  pen.reset();

  // Walls are laid on whole device pixels, so that they are sharp at any size.
  Object.assign(pen, { strokeStyle: inks.wall, fillStyle: inks.wall, lineWidth: wall });
  if (setup.wrap) pen.setLineDash([wall, 2 * wall]);
  pen.strokeRect(wall / 2, wall / 2, width - wall, height - wall);
  pen.setLineDash([]);
  for (const [row, col] of setup.walls ?? []) {
    const [left, top] = [Math.round(col * cellWidth), Math.round(row * cellHeight)];
    const [right, bottom] = [Math.round((col + 1) * cellWidth), Math.round((row + 1) * cellHeight)];
    pen.fillRect(wall + left, wall + top, right - left, bottom - top);
  }

  // From here on, a unit is a cell and whole numbers are cells' centres.
  pen.beginPath();
  pen.rect(wall, wall, width - 2 * wall, height - 2 * wall);
  pen.clip();
  pen.setTransform(cellWidth, 0, 0, cellHeight, wall + cellWidth / 2, wall + cellHeight / 2);

  if (ghost) {
    pen.globalAlpha = 0.45;
    body(pen, inks.ghost, ghost, progress);
    head(pen, { ...inks, head: inks.ghost }, ghost, progress);
    pen.globalAlpha = 1;
  }
  for (const cell of player.now.apples) apple(pen, inks, cell, 1);
  const [mouth] = player.now.snake;
  const isEating = player.before && player.before.applesEaten < player.now.applesEaten;
  if (mouth && isEating) apple(pen, inks, mouth, 1 - progress);
  body(pen, inks.snake, player, progress);
  head(pen, inks, player, progress);
};
