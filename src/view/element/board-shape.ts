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

const shapeInputOf = ({ session, context }: BoardShapeProps): BoardShapeInput<GameTypes> => {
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
