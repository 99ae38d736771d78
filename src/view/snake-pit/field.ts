import { html, nothing, type TemplateResult } from "lit";
import { cellOf } from "../../core/snake-pit/field.js";
import type { State } from "../../core/snake-pit/rules.js";
import { afresh } from "../element/parts.js";
import { INKS, STEPS, wallOf } from "./paint.js";

/** A mark at the head, or `ahead` of it. The style sheet knows where the cells are. */
const mark = (kind: string, { pit, direction }: State, ahead = 0): TemplateResult => {
  const [[row, col], [right, down]] = [cellOf(pit.field, pit.snake.head), STEPS[direction]];
  return html`<b
    class=${kind}
    .style=${`--x:${col + right * ahead};--y:${row + down * ahead}`}
  ></b>`;
};

/**
 * The canvas, over a grid and under the marks. Each ink has an empty element whose `color` the style
 * sheet sets, since a canvas cannot read CSS. Without a state, it holds the place of a square field.
 */
export const view = ({
  state,
  eater,
}: {
  readonly state?: State;
  readonly eater?: State;
}): TemplateResult => html`
  <div class="field">
    <canvas></canvas>
    ${INKS.map((ink) => html`<i data-ink=${ink}></i>`)}
    ${eater ? afresh(eater.pit.apples.eaten, mark("pop", eater)) : nothing}
    ${state?.status === "lost" ? mark("crash", state, 0.6) : nothing}
  </div>
`;

/** The field's shape, for the style sheet. */
export const shapeOf = ({
  rows,
  cols,
}: {
  readonly rows: number;
  readonly cols: number;
}): string => {
  const wall = wallOf({ rows, cols });
  return `--wall:${wall};--across:${cols + 2 * wall};--down:${rows + 2 * wall}`;
};
