// The shape of a board, and the units that its canvas and its pointer use.

import type { GameTypes } from "../../core/game/game.js";
import { treeOf } from "../../core/session/session.js";
import type { Canvas, Frame, Shaping, ViewTypes } from "./definition.js";
import type { Props } from "./props.js";

type AnyCanvas = Canvas<GameTypes, ViewTypes>;
type ShapeProps = Pick<Props, "session" | "definition" | "context">;

/** The width and the height of a canvas, in its own units. */
export const extentOf = ({ width, height }: AnyCanvas, board: Shaping<GameTypes>): number[] =>
  [width, height].map((side) => (typeof side === "number" ? side : side(board)));

const shapeInputOf = ({ session, context }: ShapeProps): Shaping<GameTypes> => ({
  setup: context?.setup ?? treeOf(session)?.timeline.setup,
  options: session.options,
});

/** A board without a canvas is 1 by 1. */
export const unitsOf = (props: ShapeProps): number[] =>
  props.definition.canvas ? extentOf(props.definition.canvas, shapeInputOf(props)) : [1, 1];

export const ratioOf = (props: ShapeProps): number =>
  props.definition.aspectRatio?.(shapeInputOf(props)) ?? 1;

/** A surface has exactly its own shape, in the middle of a board that may have had to shrink. */
export const surfaceStyle = (props: ShapeProps): string => {
  const [across, down] =
    props.definition.canvas && props.context ? unitsOf(props) : [ratioOf(props), 1];
  return `--across:${across};--down:${down}`;
};

/** Has the game draw one frame, scaled to fill the canvas. */
export const paint = (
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
