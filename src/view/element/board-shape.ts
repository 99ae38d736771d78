// The shape of a board, and the units that its canvas and its pointer use.

import type { GameTypes } from "../../core/game/game.js";
import { treeOf } from "../../core/session/session.js";
import type { CanvasDefinition, Frame, BoardShapeInput, ViewTypes } from "./definition.js";
import type { Props } from "./props.js";

type AnyCanvas = CanvasDefinition<GameTypes, ViewTypes>;
type BoardShapeProps = Pick<Props, "session" | "definition" | "context">;

/** The width and the height of a canvas, in its own units. */
export const canvasSizeOf = (
  { width, height }: AnyCanvas,
  board: BoardShapeInput<GameTypes>,
): number[] => [width, height].map((side) => (typeof side === "number" ? side : side(board)));

export const shapeInputOf = ({ session, context }: BoardShapeProps): BoardShapeInput<GameTypes> => {
  const { options, declaration } = session;
  if (declaration.game.playerView) return { options };
  return {
    options,
    setup: context && "setup" in context ? context.setup : treeOf(session)?.timeline.setup,
  };
};

/** A board without a canvas is 1 by 1. */
export const boardSizeInUnits = (props: BoardShapeProps): number[] =>
  props.definition.canvas ? canvasSizeOf(props.definition.canvas, shapeInputOf(props)) : [1, 1];

export const aspectRatioOf = (props: BoardShapeProps): number =>
  props.definition.aspectRatio?.(shapeInputOf(props)) ?? 1;

/** A surface has exactly its own shape, in the middle of a board that may have had to shrink. */
export const surfaceSizeStyle = (props: BoardShapeProps): string => {
  const [across, down] =
    props.definition.canvas && props.context ? boardSizeInUnits(props) : [aspectRatioOf(props), 1];
  return `--across:${across};--down:${down}`;
};

/**
 * An edge that falls inside a pixel is blended, which leaves a hairline between two tiles. So a unit
 * gets a whole number of pixels, or a half, a quarter and so on, and the browser shrinks the whole picture.
 */
const seamlessScale = (least: number): number =>
  least > 0.5 ? Math.ceil(least) : seamlessScale(least * 2) / 2;

/** Gives a canvas enough pixels for its size on the screen. Says if that cleared it. */
export const resizeCanvas = (
  canvas: HTMLCanvasElement,
  [across = 1, down = 1]: readonly number[],
  [shownWidth = 0, shownHeight = 0]: readonly number[],
): boolean => {
  const least = Math.min(shownWidth / across, shownHeight / down);
  // A hidden canvas keeps its size. If it were shown again within the frame, no observer would hear of that.
  if (!(least > 0)) return false;
  // Sides that are not whole are no grid of tiles, so there the screen's own pixels are sharper.
  const [width, height] = [across, down].every(Number.isInteger)
    ? [across, down].map((side) => Math.ceil(side * seamlessScale(least)))
    : [shownWidth, shownHeight];
  const isResized = width !== canvas.width || height !== canvas.height;
  if (isResized) Object.assign(canvas, { width, height });
  return isResized;
};

/** Has the game draw one frame, scaled to fill the canvas. */
export const paintCanvasFrame = (
  pen: CanvasRenderingContext2D,
  { draw, clears = true }: AnyCanvas,
  [across = 1, down = 1]: readonly number[] = [],
  frame: Frame<GameTypes>,
  isBlank: boolean,
): void => {
  if (clears || isBlank) pen.reset();
  pen.setTransform(pen.canvas.width / across, 0, 0, pen.canvas.height / down, 0, 0);
  draw(pen, Object.assign(frame, { isBlank: clears || isBlank }));
};
