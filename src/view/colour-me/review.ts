import { html, nothing, type TemplateResult } from "lit";
import type { ReviewedMove } from "../../core/colour-me/advice.js";
import { chosenMove, reviewOf } from "../../core/colour-me/model.js";
import { gainOf } from "../../core/colour-me/rules.js";
import { colourName, type ColourMeProps } from "./props.js";

// A finished game as a chart: a column for each move, as high as the turns lost against par by then.

const isCostly = ({ verdict }: ReviewedMove): boolean => verdict.is === "costly";

const labelOf = (
  { model, say }: ColourMeProps,
  { colour, verdict }: ReviewedMove,
  order: number,
): string => {
  const name = colourName(model, say, colour);
  return verdict.is === "costly"
    ? say.costlyMove(order + 1, name, colourName(model, say, verdict.better))
    : (verdict.is === "best" ? say.bestMove : say.unprovenMove)(order + 1, name);
};

const captionOf = (props: ColourMeProps, moves: readonly ReviewedMove[]): string => {
  const { model, say } = props;
  const [move, state] = [chosenMove(model), model.shared.playthrough?.state];
  if (!move || !state) {
    return say.review(
      moves.filter(isCostly).length,
      moves.filter(({ verdict }) => verdict.is === "unproven").length,
    );
  }
  const better =
    move.verdict.is === "costly" ? gainOf(state, move.verdict.better).length : undefined;
  return `${labelOf(props, move, moves.indexOf(move))}. ${say.gains(gainOf(state, move.colour).length, better)}`;
};

export const review = (props: ColourMeProps): TemplateResult | typeof nothing => {
  const { model, act } = props;
  const moves = reviewOf(model);
  if (!moves?.length) return nothing;
  const lostBy = (order: number): number => moves.slice(0, order + 1).filter(isCostly).length;
  const fullBar = Math.max(lostBy(moves.length), 3);
  const column = (move: ReviewedMove, order: number): TemplateResult => {
    const label = labelOf(props, move, order);
    return html`<button
      class=${move.verdict.is}
      data-colour=${move.colour}
      title=${label}
      aria-label=${label}
      aria-current=${move === chosenMove(model)}
      .style=${`--lost: ${lostBy(order) / fullBar}`}
      @click=${() => act({ type: "seek", index: move.index })}
    ></button>`;
  };
  // Columns are narrower than a finger, so one can be slid along them.
  const slide = ({ buttons, clientX, currentTarget: chart }: PointerEvent): void => {
    if (buttons !== 1 || !(chart instanceof Element)) return;
    const { left, width } = chart.getBoundingClientRect();
    const move = moves[Math.floor(((clientX - left) / width) * moves.length)];
    if (move) act({ type: "seek", index: move.index });
  };
  return html`
    <div part="review">
      <div class="chart" @pointermove=${slide}>${moves.map(column)}</div>
      <p role="status" .textContent=${captionOf(props, moves)}></p>
    </div>
  `;
};
