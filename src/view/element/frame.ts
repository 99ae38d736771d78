import { html, nothing, type TemplateResult } from "lit";
import type { GameTypes } from "../../core/game/game.js";
import { isLive } from "../../core/log/playthrough.js";
import * as Shared from "../../core/program/model.js";
import { offers } from "../../core/program/settings.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { actionButton, offered } from "./actions.js";
import { contextOf } from "./context.js";
import type { Blueprint, Props } from "./definition.js";
import { fileButton } from "./file-button.js";
import type { SharedMessages } from "./messages.js";

// What surrounds every board: the title, the toolbar and the lines that are spoken.

/** A screen reader repeats a notice only if its text has changed, however invisibly. */
const NO_BREAK_SPACE = "\u00a0";

const noticeOf = <G extends GameTypes>(model: Shared.Model<G>, say: SharedMessages): unknown => {
  const { key, problem } = model.notice ?? {};
  if (problem) return html`<span part="error">${say.problem(problem)}</span>`;
  return Shared.pendingSource(model) ? say.loading : key && say[key];
};

export const frame = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg,
  M extends SharedMessages,
>(
  blueprint: Blueprint<G, Model, Msg, M>,
  props: Props<Model, Msg | Shared.Msg<G>, M>,
  hasView: boolean,
): TemplateResult => {
  const { model, say, act } = props;
  const { settings, notice, playthrough } = model.shared;
  const title = settings.player ? say.byPlayer(say.name, settings.player) : undefined;
  const context = hasView ? contextOf(props) : undefined;
  const actions = offered(settings, blueprint.actions(model, say));
  const download = { control: "files", label: say.download, msg: { type: "download" } } as const;
  const isWorthReporting =
    notice?.problem?.code === "fault" && playthrough && offers(settings, "save");
  const isPast = playthrough && !isLive(playthrough) && !settings.readonly;
  return html`
    <div part="frame" role="group" aria-label=${title ?? say.name} tabindex="-1">
      ${title ? html`<p part="title">${title}</p>` : nothing}
      ${blueprint.layout(props, context && blueprint.view(context), context)}
      <p part="notice">
        <span role="status"
          >${noticeOf(model.shared, say)}${notice?.again ? NO_BREAK_SPACE : nothing}</span
        >
        ${isPast ? say.reviewing(playthrough.cursor, playthrough.timeline.length) : nothing}
      </p>
      <div part="toolbar">
        ${actions.map((action) => actionButton(action, act))}
        ${offers(settings, "files") ? fileButton(say.open) : nothing}
        ${offers(settings, "files") || isWorthReporting ? actionButton(download, act) : nothing}
      </div>
      ${blueprint.footer?.(props)}
      ${blueprint.announce(model, say).map((text) => html`<p class="spoken" aria-live="polite" aria-atomic="true">${text}</p>`)}
    </div>
  `;
};
