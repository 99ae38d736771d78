import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import type * as Shared from "../../core/program/model.js";
import { offers } from "../../core/program/settings.js";
import type { Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { actionButton, offered } from "./actions.js";
import { contextOf } from "./context.js";
import type { Blueprint, Props } from "./definition.js";
import { fileButton } from "./file-button.js";
import type { SharedMessages } from "./messages.js";
import { notice } from "./notice.js";

// What surrounds every board: the title, the toolbar and the lines that are spoken.

export const frame = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
>(
  blueprint: Blueprint<G, Model, Msg, M>,
  props: Props<Model, Msg | Shared.Msg<G>, M>,
  hasView: boolean,
): TemplateResult => {
  const { model, say, act } = props;
  const { settings } = model.shared;
  const title = settings.player ? say.byPlayer(say.name, settings.player) : undefined;
  const context = hasView ? contextOf(props) : undefined;
  const actions = offered(settings, blueprint.actions(model, say));
  const download = { label: say.download, msg: { type: "download" } } as const;
  return html`
    <div part="frame" role="group" aria-label=${title ?? say.name} tabindex="-1">
      ${title ? html`<p part="title">${title}</p>` : nothing}
      ${blueprint.layout(props, context && blueprint.view(context), context)} ${notice(props)}
      <div part="toolbar">
        ${actions.map((action) => actionButton(action, act))}
        ${offers(settings, "files") ? [fileButton(say.open), actionButton(download, act)] : nothing}
      </div>
      ${blueprint.footer?.(props)}
      ${blueprint.announce(model, say).map((text) => html`<p class="spoken" aria-live="polite" aria-atomic="true">${text}</p>`)}
    </div>
  `;
};
