import { html, nothing, type TemplateResult } from "lit";
import { prospectOf, type ReviewedMove } from "../../core/colour-me/advice.js";
import { hintOf, jobOf, parOf, reviewOf, type Model } from "../../core/colour-me/model.js";
import type { ColourMeMessages } from "./messages.js";
import { colourName, symbol, type ColourMeProps } from "./props.js";

// What the solver has to say: par, the hint and the review.

export const hintText = (model: Model, say: ColourMeMessages): string => {
  const hint = model.advice.help === "hint" ? hintOf(model) : undefined;
  const colour = hint?.moves[0];
  const turns = model.shared.playthrough?.state.position.turns ?? 0;
  if (!hint || colour === undefined) return "";
  const prospect = {
    winnable: say.winnable(hint.moves.length),
    unwinnable: say.unwinnable,
    unknown: say.noWinFound,
  }[prospectOf(hint, turns)];
  return `${say.tryColour(colourName(model, say, colour))} ${prospect}`;
};

export const advice = ({ model, say }: ColourMeProps): TemplateResult => {
  const par = parOf(model);
  const turns = model.shared.playthrough?.timeline.setup.turns ?? 0;
  return html`
    <div class="advice" part="advice">
      ${par ? html`<p class="par">${(par.optimal ? say.par : say.bestKnown)(par.moves.length)}</p>` : nothing}
      ${
        par && prospectOf(par, turns) === "unwinnable" && !model.advice.help
          ? html`<p>${say.tooFewTurns(turns)}</p>`
          : nothing
      }
      ${jobOf(model) ? html`<p class="working">${say.thinking}</p>` : html`<p>${hintText(model, say)}</p>`}
    </div>
  `;
};

const chip = (colour: number): TemplateResult =>
  html`<span class="chip" data-colour=${colour}>${symbol(colour)}</span>`;

const reviewedMove = (
  { model, say, act }: ColourMeProps,
  { index, colour, verdict }: ReviewedMove,
  move: number,
): TemplateResult => {
  const name = colourName(model, say, colour);
  const label =
    verdict.is === "costly"
      ? say.costlyMove(move, name, colourName(model, say, verdict.better))
      : (verdict.is === "best" ? say.bestMove : say.unprovenMove)(move, name);
  return html`
    <button
      class=${verdict.is}
      title=${label}
      aria-label=${label}
      aria-current=${model.shared.playthrough?.cursor === index}
      @click=${() => act({ type: "seek", index })}
    >
      ${move}${chip(colour)}${
        verdict.is === "costly"
          ? html`<b>✗</b>${chip(verdict.better)}`
          : html`<b>${verdict.is === "best" ? "✓" : "?"}</b>`
      }
    </button>
  `;
};

export const review = (props: ColourMeProps): TemplateResult | typeof nothing => {
  const moves = reviewOf(props.model);
  if (!moves?.length) return nothing;
  const count = (verdict: string): number =>
    moves.filter((move) => move.verdict.is === verdict).length;
  return html`
    <div class="review" part="review" data-palette=${props.model.settings.palette}>
      <p>${props.say.review(count("costly"), count("unproven"))}</p>
      ${moves.map((move, order) => reviewedMove(props, move, order + 1))}
    </div>
  `;
};
