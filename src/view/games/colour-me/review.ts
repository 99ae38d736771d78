// A finished game as a chart: a column for each move, as high as the turns lost against par by then.

import { gainOf } from "../../../core/games/colour-me/rules.js";
import { html, nothing } from "../../kit.js";
import { colourName, type Context } from "./context.js";

/** A pick never loses ground, so it either shortens the shortest win or costs exactly one turn. */
export type Judged = { readonly index: number; readonly colour: number } & (
  { readonly is: "best" | "unproven" } | { readonly is: "costly"; readonly better: number }
);

export const judged = (review: Context["review"] = []): readonly Judged[] =>
  review.map(({ index, event: { colour }, before, after }): Judged => {
    const better = before?.events[0];
    if (!before || !after || !better) return { index, colour, is: "unproven" };
    return after.events.length < before.events.length
      ? { index, colour, is: "best" }
      : { index, colour, is: "costly", better: better.colour };
  });

/** The move of the review that was made in the position on show. */
export const chosenMove = ({ review, cursor }: Context): Judged | undefined =>
  judged(review).find(({ index }) => index === cursor);

const countOf = (moves: readonly Judged[], verdict: Judged["is"]): number =>
  moves.filter(({ is }) => is === verdict).length;

const labelOf = (context: Context, move: Judged, order: number): string => {
  const { messages } = context;
  const name = colourName(context, move.colour);
  return move.is === "costly"
    ? messages.costlyMove(order + 1, name, colourName(context, move.better))
    : (move.is === "best" ? messages.bestMove : messages.unprovenMove)(order + 1, name);
};

const captionOf = (context: Context, moves: readonly Judged[]): string => {
  const { state, cursor, messages } = context;
  const order = moves.findIndex(({ index }) => index === cursor);
  const move = moves[order];
  if (!move) return messages.review(countOf(moves, "costly"), countOf(moves, "unproven"));
  const better = move.is === "costly" ? gainOf(state, move.better).length : undefined;
  return `${labelOf(context, move, order)}. ${messages.gains(gainOf(state, move.colour).length, better)}`;
};

export const review = (context: Context): unknown => {
  const moves = judged(context.review);
  if (moves.length === 0) return nothing;
  const fullBar = Math.max(countOf(moves, "costly"), 3);
  const column = (move: Judged, order: number): unknown => {
    const label = labelOf(context, move, order);
    return html`<button
      class=${move.is}
      data-colour=${move.colour}
      title=${label}
      aria-label=${label}
      aria-current=${move.index === context.cursor}
      .style=${`--lost: ${countOf(moves.slice(0, order + 1), "costly") / fullBar}`}
      @click=${() => context.seek(move.index)}
    ></button>`;
  };
  // Columns are narrower than a finger, so one can be slid along them.
  const slide = ({
    buttons,
    clientX,
    currentTarget: chart,
  }: PointerEvent & { currentTarget: Element }): void => {
    if (buttons !== 1) return;
    const { left, width } = chart.getBoundingClientRect();
    const move = moves[Math.floor(((clientX - left) / width) * moves.length)];
    if (move) context.seek(move.index);
  };
  return html`
    <div part="review">
      <div class="chart" @pointermove=${slide}>${moves.map(column)}</div>
      <p role="status" .textContent=${captionOf(context, moves)}></p>
    </div>
  `;
};
