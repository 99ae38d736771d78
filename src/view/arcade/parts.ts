import { html, nothing, type TemplateResult } from "lit";
import { addressOf, type Route } from "../../core/arcade/address.js";
import type { Copyable, Model, Msg } from "../../core/arcade/model.js";
import { firstPreset, type GameName } from "../../core/arcade/presets.js";
import type { Stage } from "../../core/arcade/stage.js";

/** What every part of the page is drawn from. */
export interface PageProps {
  readonly model: Model;
  readonly stage: Stage;
  readonly send: (msg: Msg) => void;
}

export type Part = TemplateResult | typeof nothing;

/** Where a game's tab leads. */
export const freePlay = ({ chosen, isPhone }: Model, game: GameName): Route => ({
  is: "preset",
  preset: chosen[game] ?? firstPreset(game, isPhone),
});

/** A real link, so that it can be copied or opened in a new tab, but followed without a load. */
export const linkTo = (
  { model, send }: PageProps,
  route: Route,
  label: TemplateResult | string,
  { look = "", isCurrent = false } = {},
): TemplateResult => {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    send({ type: "go", route });
  };
  const href = addressOf(model.home, route);
  return html`<a class=${look} href=${href} aria-current=${isCurrent} @click=${follow}
    >${label}</a
  >`;
};

/** Says whether a copy worked. */
export const copyStatus = ({ model: { copied } }: PageProps, what: Copyable): TemplateResult => {
  const said = copied?.worked ? "Copied." : "Select the text to copy it.";
  return html`<span class="quiet" role="status">${copied?.what === what ? said : ""}</span>`;
};
