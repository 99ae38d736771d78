import { html, nothing, type TemplateResult } from "lit";
import type { Wrapping } from "../core/program.js";
import { isLive } from "../core/program/line.js";
import type { Dealable, Model as Shared, Msg as SharedMsg } from "../core/program/model.js";
import { offers } from "../core/program/settings.js";
import { actionButton, offered } from "./actions.js";
import { fileButton } from "./file-button.js";
import type { SharedMessages } from "./messages.js";
import type { Scene, Screen } from "./screen.js";

// What surrounds every board: the title, the toolbar and the lines that are spoken.

/** A screen reader repeats a notice only if its text has changed, however invisibly. */
const NO_BREAK_SPACE = "\u00a0";

const noticeOf = <G extends Dealable>(
  { notice, pending }: Shared<G>,
  say: SharedMessages,
): TemplateResult | string => {
  if (notice && "problem" in notice) {
    return html`<span part="error" class="error">${say.problem(notice.problem)}</span>`;
  }
  return pending ? say.loading : notice ? say[notice.said] : "";
};

export const frame = <G extends Dealable, Model extends Wrapping<G>, Msg, M extends SharedMessages>(
  screen: Screen<G, Model, Msg, M>,
  scene: Scene<Model, Msg | SharedMsg<G>, M>,
): TemplateResult => {
  const { model, say, act } = scene;
  const { settings, notice, line } = model.shared;
  const title = settings.player ? say.byPlayer(say.name, settings.player) : undefined;
  const actions = offered(settings, screen.actions(model, say));
  const isPast = line && !isLive(line) && !settings.readonly;
  return html`
    <div class="frame" part="frame" role="group" aria-label=${title ?? say.name} tabindex="-1">
      ${title ? html`<p class="title" part="title">${title}</p>` : nothing} ${screen.render(scene)}
      <p class="notice" part="notice">
        <span role="status"
          >${noticeOf(model.shared, say)}${notice?.again ? NO_BREAK_SPACE : nothing}</span
        >
        ${isPast ? say.reviewing(line.cursor, line.timeline.length) : nothing}
      </p>
      <div class="toolbar" part="toolbar">
        ${actions.map((action) => actionButton(action, act))}
        ${
          offers(settings, "files")
            ? html`
                ${fileButton(say.open)}
                ${actionButton({ control: "files", label: say.download, msg: { type: "download" } }, act)}
              `
            : nothing
        }
      </div>
      ${screen.footer?.(scene)}
      ${screen.announce(model, say).map((text) => html`<p class="spoken" aria-live="polite" aria-atomic="true">${text}</p>`)}
    </div>
  `;
};
