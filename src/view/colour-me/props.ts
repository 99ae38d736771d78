import { html, nothing, type TemplateResult } from "lit";
import type { Model, Msg } from "../../core/colour-me/model.js";
import type { Props } from "../element/definition.js";
import type { ColourMeMessages } from "./messages.js";
import { SYMBOLS } from "./shapes.js";

export type ColourMeProps = Props<Model, Msg, ColourMeMessages>;

export const pick = (colour: number): Msg => ({ type: "input", event: { type: "pick", colour } });

export const colourName = (model: Model, say: ColourMeMessages, colour: number): string =>
  say.colour(colour, model.settings.palette);

export const symbol = (colour: number): TemplateResult => html`
  <svg viewBox="-.3 -.3 .6 .6" aria-hidden="true">
    <path class="symbol" d="M0 0${SYMBOLS[colour] ?? nothing}" />
  </svg>
`;
