import {
  cellOf,
  placeOf,
  type Direction,
  type Place,
} from "../../../core/games/snake-pit/field.js";
import { hasApple, isWall, pointingAt } from "../../../core/games/snake-pit/pit.js";
import type { State } from "../../../core/games/snake-pit/rules.js";
import type { Setup } from "../../../core/games/snake-pit/setup.js";
import type { Artwork } from "../artwork.js";

// Nothing is drawn outside its own cell but on its way to the next, so any cell can be painted
// again from itself and its neighbours. A frame then costs the same at any length of snake.

export const INKS = ["panel", "wall", "snake", "head", "apple", "leaf", "ghost"] as const;

type Ink = (typeof INKS)[number];

export interface Style {
  readonly ink: (name: Ink) => string;
  readonly apple?: Artwork;
  readonly head?: Artwork;
}

/** A snake now and, if it is to glide from there, one tick ago. */
export interface Runner {
  readonly now: State;
  readonly before?: State;
}

/** The cells from one corner to the opposite one. */
export type Patch = readonly [Place, Place];

export interface Picture {
  readonly setup: Setup;
  readonly player: Runner;
  readonly ghosts: readonly Runner[];
  /** Beside the ends that glide, all that differs from the picture before, if that is known. */
  readonly changed?: readonly Patch[];
}

type Pen = CanvasRenderingContext2D;

/** A cell to draw, at its centre. Across a wrapping edge, that is outside the field. */
type Spot = readonly [place: Place, x: number, y: number];

/** The wall's share of the picture's longer side: 10 px of 520 at the natural size. */
const WALL_SHARE = 1 / 52;

export const STEPS: Record<Direction, readonly [x: number, y: number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

/** The wall's thickness, in cells. */
export const wallOf = ({ rows, cols }: Pick<Setup, "rows" | "cols">): number =>
  (WALL_SHARE * Math.max(rows, cols)) / (1 - 2 * WALL_SHARE);

const disc = (pen: Pen, ink: string, x: number, y: number, radius: number): void => {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fill();
};

const artwork = (pen: Pen, art: NonNullable<Artwork>, x: number, y: number): void => {
  if (typeof art !== "string") return pen.drawImage(art, x - 0.5, y - 0.5, 1, 1);
  // A font cannot be as small as one unit.
  pen.save();
  pen.transform(0.08, 0, 0, 0.08, x, y);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" }).fillText(art, 0, 0.5, 12);
  pen.restore();
};

const apple = (pen: Pen, { ink, apple: art }: Style, x: number, y: number): void => {
  pen.fillStyle = ink("apple");
  if (art) return artwork(pen, art, x, y);
  for (const side of [-0.12, 0.12]) disc(pen, ink("apple"), x + side, y + 0.1, 0.37);
  disc(pen, ink("leaf"), x + 0.12, y - 0.33, 0.15);
};

const snake = (
  pen: Pen,
  [bodyInk, headInk, eyeInk]: readonly [string, string, string],
  art: Artwork,
  { now, before }: Runner,
  progress: number,
  spots: readonly Spot[],
): void => {
  const [ends, was] = [now.pit.snake, before?.pit.snake];
  pen.beginPath();
  for (const [place, x, y] of spots) {
    const isVacated = before && place === was?.tail && place !== ends.tail;
    const direction = pointingAt((isVacated ? before : now).pit, place);
    if (!direction) continue;
    const [right, down] = STEPS[direction];
    const [from, to] = [isVacated ? progress : 0, place === was?.head ? progress : 1];
    pen.moveTo(x + right * from, y + down * from);
    pen.lineTo(x + right * to, y + down * to);
  }
  Object.assign(pen, {
    strokeStyle: bodyInk,
    fillStyle: headInk,
    lineWidth: 0.8,
    lineCap: "round",
  }).stroke();

  const [right, down] = STEPS[now.direction];
  const behind = before ? 1 - progress : 0;
  for (const [, col, row] of spots.filter(([place]) => place === ends.head)) {
    const [x, y] = [col - right * behind, row - down * behind];
    if (art) {
      artwork(pen, art, x, y);
      continue;
    }
    disc(pen, headInk, x, y, 0.5);
    for (const side of [-0.22, 0.22])
      disc(pen, eyeInk, x + right * 0.14 + down * side, y + down * 0.14 + right * side, 0.12);
  }
};

/** `progress`, from 0 to 1, is how far the snakes have glided. Without `patches`, all is painted. */
export const paint = (
  pen: Pen,
  style: Style,
  { player, ghosts }: Picture,
  progress: number,
  patches?: readonly Patch[],
): void => {
  const { pit, status } = player.now;
  const { rows, cols, wrap } = pit.field;
  const { ink } = style;
  const { width, height } = pen.canvas;
  const wall = Math.round(Math.max(width, height) * WALL_SHARE);
  const [cellWidth, cellHeight] = [(width - 2 * wall) / cols, (height - 2 * wall) / rows];
  /** Cells are laid on whole device pixels, so that walls are sharp at any size. */
  const box = (
    col: number,
    row: number,
    across = 1,
    down = 1,
  ): [number, number, number, number] => {
    const [left, top] = [Math.round(col * cellWidth), Math.round(row * cellHeight)];
    return [
      wall + left,
      wall + top,
      Math.round((col + across) * cellWidth) - left,
      Math.round((row + down) * cellHeight) - top,
    ];
  };

  const paintPatch = ([from, to]: Patch): void => {
    const [[row1, col1], [row2, col2]] = [cellOf(pit.field, from), cellOf(pit.field, to)];
    const [top, left] = [Math.min(row1, row2), Math.min(col1, col2)];
    const [down, across] = [Math.abs(row1 - row2) + 1, Math.abs(col1 - col2) + 1];
    const spots: Spot[] = [];
    pen.save();
    pen.beginPath();
    pen.rect(...box(left, top, across, down));
    pen.clip();
    pen.clearRect(...box(left, top, across, down));
    pen.fillStyle = ink("wall");
    for (let row = top - 1; row <= top + down; row++) {
      for (let col = left - 1; col <= left + across; col++) {
        if (!wrap && (row < 0 || col < 0 || row >= rows || col >= cols)) continue;
        const place = placeOf(pit.field, [(row + rows) % rows, (col + cols) % cols]);
        if (isWall(pit, place)) pen.fillRect(...box(col, row));
        else spots.push([place, col, row]);
      }
    }
    // From here on, a unit is a cell and whole numbers are cells' centres.
    pen.setTransform(cellWidth, 0, 0, cellHeight, wall + cellWidth / 2, wall + cellHeight / 2);
    pen.globalAlpha = 0.45;
    for (const ghost of ghosts)
      snake(pen, [ink("ghost"), ink("ghost"), ink("panel")], undefined, ghost, progress, spots);
    pen.globalAlpha = 1;
    for (const [place, x, y] of spots) if (hasApple(pit, place)) apple(pen, style, x, y);
    const headInk = ink(status === "lost" ? "apple" : "head");
    snake(pen, [ink("snake"), headInk, ink("panel")], style.head, player, progress, spots);
    pen.restore();
  };

  if (patches) return patches.forEach(paintPatch);
  pen.reset();
  Object.assign(pen, { strokeStyle: ink("wall"), lineWidth: wall });
  if (wrap) pen.setLineDash([wall, 2 * wall]);
  pen.strokeRect(wall / 2, wall / 2, width - wall, height - wall);
  pen.setLineDash([]);
  paintPatch([0, rows * cols - 1]);
};
