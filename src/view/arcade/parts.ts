import { html, nothing, type TemplateResult } from "lit";
import { addressOf, type Route } from "../../core/arcade/address.js";
import { MAX_STARS } from "../../core/arcade/course.js";
import type { Copyable, Model, Msg } from "../../core/arcade/model.js";
import { firstPreset, type GameName, type Preset } from "../../core/arcade/presets.js";
import type { Stage } from "../../core/arcade/stage.js";
import { line } from "../element/parts.js";
import { starsText } from "./words.js";

// Text that can change is set as a property or with `line`, so that it outlives a page translator.

/** What every part of the page is drawn from. */
export interface PageProps {
  readonly model: Model;
  readonly stage: Stage;
  readonly send: (msg: Msg) => void;
}

export type Part = TemplateResult | typeof nothing;

/** Where a game's tab leads. */
export const chosenPreset = ({ chosen, isPhone }: Model, game: GameName): Preset =>
  chosen[game] ?? firstPreset(game, isPhone);

/** A real link, so that it can be copied or opened in a new tab, but followed without a load. */
export const linkTo = (
  { model, send }: PageProps,
  route: Route,
  label: TemplateResult | string,
  { look = "", isCurrent = false, isRetry = false } = {},
): TemplateResult => {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    send({ type: "go", route, isRetry });
  };
  const href = addressOf(model.home, route);
  return html`<a class=${look} href=${href} aria-current=${isCurrent} @click=${follow}
    >${typeof label === "string" ? line(label) : label}</a
  >`;
};

/** Says whether a copy worked. */
export const copyStatus = ({ model: { copied } }: PageProps, what: Copyable): TemplateResult => {
  const said = copied?.worked ? "Copied." : "Select the text to copy it.";
  return html`<span
    class="quiet"
    role="status"
    .textContent=${copied?.what === what ? said : ""}
  ></span>`;
};

/** What could not be copied, for the player to select. */
export const uncopied = ({ model: { copied } }: PageProps, what: Copyable): Part =>
  copied?.what === what && !copied.worked ? html`<pre .textContent=${copied.text}></pre>` : nothing;

/** The first word of a button that sends something to a friend. */
export const sendVerb = ({ hasShareSheet }: Model): string => (hasShareSheet ? "Share" : "Copy");

export const starsView = (stars: number): TemplateResult =>
  html`<span
    class="stars"
    role="img"
    aria-label="${stars} of ${MAX_STARS} stars"
    .textContent=${starsText(stars)}
  ></span>`;
