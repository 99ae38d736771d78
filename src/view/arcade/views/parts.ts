import { html, nothing, type TemplateResult } from "lit";
import { addressOf, type Place } from "../program/address.js";
import type { Copyable, Model, Msg } from "../program/model.js";
import { firstPreset, type GameName } from "../program/presets.js";
import type { Stage } from "../program/stage.js";

/** What every part of the page is drawn from. */
export interface Scene {
  readonly model: Model;
  readonly stage: Stage;
  readonly send: (msg: Msg) => void;
}

export type Part = TemplateResult | typeof nothing;

/** Where a game's tab leads. */
export const freePlay = ({ chosen, isPhone }: Model, game: GameName): Place => ({
  is: "preset",
  preset: chosen[game] ?? firstPreset(game, isPhone),
});

/** A real link, so that it can be copied or opened in a new tab, but followed without a load. */
export const linkTo = (
  { model, send }: Scene,
  place: Place,
  label: TemplateResult | string,
  { look = "", isCurrent = false } = {},
): TemplateResult => {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    send({ type: "go", place });
  };
  const href = addressOf(model.home, place);
  return html`<a class=${look} href=${href} aria-current=${isCurrent} @click=${follow}
    >${label}</a
  >`;
};

/** Says whether a copy worked. */
export const copyStatus = ({ model: { copied } }: Scene, what: Copyable): TemplateResult => {
  const said = copied?.worked ? "Copied." : "Select the text to copy it.";
  return html`<span class="quiet" role="status">${copied?.what === what ? said : ""}</span>`;
};
