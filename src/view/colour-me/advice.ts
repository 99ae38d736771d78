import { html, type TemplateResult } from "lit";
import { prospectOf } from "../../core/colour-me/advice.js";
import { hintOf, jobOf, parOf, type Model } from "../../core/colour-me/model.js";
import { line } from "../element/parts.js";
import type { ColourMeMessages } from "./messages.js";
import { colourName, type ColourMeProps } from "./props.js";

// What the solver has to say: par and the hint.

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
  const aboutPar =
    par &&
    (prospectOf(par, turns) === "unwinnable" ? say.tooFewTurns(turns) : say.parMeans(par.optimal));
  const hint = hintText(model, say);
  return html`
    <div part="advice">
      ${par && html`<p class="par" .textContent=${(par.optimal ? say.par : say.bestKnown)(par.moves.length)}></p>`}
      ${jobOf(model) ? html`<p class="working">${say.thinking}</p>` : line(hint || aboutPar)}
    </div>
  `;
};
