import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import type * as Shared from "../../core/program/model.js";
import type { Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { offered, startAction, type Action } from "./actions.js";
import { contextOf } from "./context.js";
import type { Blueprint, Props } from "./definition.js";
import type { SharedMessages } from "./messages.js";
import { notice } from "./notice.js";
import { line } from "./parts.js";
import { actionButton, toolbar } from "./toolbar.js";

// What surrounds every board: the title, the buttons and the lines that are spoken.

export const actionsOf = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
>(
  blueprint: Blueprint<G, Model, Msg, M>,
  { model, say }: Props<Model, never, M>,
): readonly Action<Msg | Shared.Msg<G>>[] => {
  const { settings } = model.shared;
  return offered(settings, [
    ...blueprint.actions(model, say),
    blueprint.sounds && {
      control: "sound",
      label: say.sound,
      msg: { type: "toggleSound" },
      pressed: settings.sound,
    },
  ]);
};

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
  const { player } = model.shared.settings;
  const title = player && say.byPlayer(say.name, player);
  const context = hasView ? contextOf(props) : undefined;
  const start = startAction(model.shared, say, blueprint.game.clock !== undefined);
  return html`
    <div part="frame" role="group" aria-label=${title ?? say.name}>
      ${title ? html`<p part="title" .textContent=${title}></p>` : nothing}
      ${blueprint.layout(props, context && blueprint.view(context), context)} ${notice(props)}
      <div class="actions">
        ${start && actionButton({ ...start, place: "main" }, act, "button start")}
        ${toolbar(actionsOf(blueprint, props), say, act, () => act({ type: "away" }))}
        <slot name="actions"></slot>
      </div>
      ${blueprint.announce(model, say).map((text) => html`<p class="spoken" aria-live="polite" aria-atomic="true">${line(text)}</p>`)}
    </div>
  `;
};
