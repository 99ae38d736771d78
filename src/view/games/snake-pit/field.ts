import { cellOf } from "../../../core/games/snake-pit/field.js";
import type { State } from "../../../core/games/snake-pit/rules.js";
import { html, keyed, nothing } from "../../kit.js";
import type { Context } from "./context.js";
import { INKS, STEPS, wallOf } from "./paint.js";

interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Board {
  readonly setup?: Size;
  readonly options: Size;
}

/** A mark at the head, or `ahead` of it. The style sheet knows where the cells are. */
const mark = (kind: string, { pit, direction }: State, ahead = 0): unknown => {
  const [[row, col], [right, down]] = [cellOf(pit.field, pit.snake.head), STEPS[direction]];
  return html`<b
    class=${kind}
    .style=${`--x:${col + right * ahead};--y:${row + down * ahead}`}
  ></b>`;
};

/** The field with its wall, in cells. */
const extentOf = (size: Size): { wall: number; across: number; down: number } => {
  const wall = wallOf(size);
  return { wall, across: size.cols + 2 * wall, down: size.rows + 2 * wall };
};

export const width = ({ setup, options }: Board): number => extentOf(setup ?? options).across;
export const height = ({ setup, options }: Board): number => extentOf(setup ?? options).down;

/** A tall field stands in a square, so that the card does not grow with it. */
export const aspectRatio = (board: Board): number => Math.max(1, width(board) / height(board));

/**
 * A grid under the canvas, and marks over it. Each ink has an empty element whose `color` the style
 * sheet sets, since a canvas cannot read CSS.
 */
export const view = ({ state, setup, local: { lastMeal } }: Context): unknown => {
  const { wall, across, down } = extentOf(setup);
  return html`
    <div class="field" .style=${`--wall:${wall};--across:${across};--down:${down}`}>
      ${INKS.map((ink) => html`<i data-ink=${ink}></i>`)}
      ${lastMeal ? keyed(lastMeal, mark("pop", lastMeal)) : nothing}
      ${state.status === "lost" ? mark("crash", state, 0.6) : nothing}
    </div>
  `;
};
