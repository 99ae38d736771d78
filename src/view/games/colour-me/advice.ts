// What the solver has to say: par and the hint.

import type { Solution } from "../../../core/kit.js";
import { html, nothing } from "../../kit.js";
import { colourName, type Context } from "./context.js";

/** Whether a position can be won in so many turns, as far as the solver has proven. */
export const prospectOf = (
  { events, fewestMoves = 0 }: Solution<unknown>,
  turns: number,
): "winnable" | "unwinnable" | "unknown" =>
  events.length <= turns ? "winnable" : fewestMoves > turns ? "unwinnable" : "unknown";

export const hintText = (context: Context): string => {
  const { hint, state, messages } = context;
  const move = hint?.events[0];
  if (!hint || !move) return "";
  const prospect = {
    winnable: messages.winnable(hint.events.length),
    unwinnable: messages.unwinnable,
    unknown: messages.noWinFound,
  }[prospectOf(hint, state.position.turns)];
  return `${messages.tryColour(colourName(context, move.colour))} ${prospect}`;
};

const aboutPar = ({ par, setup, messages }: Context): string => {
  if (!par) return "";
  const isTooFew = prospectOf(par, setup.turns) === "unwinnable";
  return isTooFew ? messages.tooFewTurns(setup.turns) : messages.parMeans(par.isProven);
};

export const advice = (context: Context): unknown => {
  const { par, isThinking, messages } = context;
  const parText = par && (par.isProven ? messages.par : messages.bestKnown)(par.events.length);
  return html`
    ${parText ? html`<p class="par" .textContent=${parText}></p>` : nothing}
    ${
      isThinking
        ? html`<p class="working">${messages.thinking}</p>`
        : html`<p .textContent=${hintText(context) || aboutPar(context)}></p>`
    }
  `;
};
