import { html, svg, type TemplateResult } from "lit";
import type { Artwork, Model, Msg } from "../../core/colour-me/model.js";
import type { Props } from "../element/definition.js";
import type { ColourMeMessages } from "./messages.js";
import { SYMBOLS } from "./shapes.js";

export type ColourMeProps = Props<Model, Msg, ColourMeMessages>;

export const pick = (colour: number): Msg => ({ type: "input", event: { type: "pick", colour } });

export const colourName = (model: Model, say: ColourMeMessages, colour: number): string =>
  say.colour(colour, model.settings.palette);

/** It fills the unit square. */
export const artwork = (art: Artwork): TemplateResult =>
  "url" in art
    ? svg`<image class="art" href=${art.url} x=".1" y=".1" width=".8" height=".8" />`
    : svg`<text class="art" transform="translate(.5 .52) scale(.05)">${art.text}</text>`;

export const symbol = ({ artwork: all }: Model, colour: number): TemplateResult => html`
  <svg viewBox=".1 .1 .8 .8" aria-hidden="true">
    ${all[colour] ? artwork(all[colour]) : svg`<path class="symbol" d="M.5 .5${SYMBOLS[colour]}" />`}
  </svg>
`;
