import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { originalOf } from "../../core/time-travel/branches.js";
import { driftOn, type Absence, type Drift, type Model } from "../../core/time-travel/model.js";
import { treeAt } from "../../core/time-travel/tree.js";
import { fileButton } from "../file-button.js";
import { branches } from "./branches.js";
import { events } from "./events.js";
import { find } from "./find.js";
import type { TimeTravelMessages } from "./messages.js";
import { button, type Scene } from "./scene.js";
import { snapshot } from "./snapshot.js";
import { legend, playButton, scrubber, transport } from "./transport.js";

const noticeOf = ({ session: { notice, job }, say }: Scene): TemplateResult | string => {
  if (job) return html`<span class="working">${say.working}</span>`;
  if (!notice) return "";
  if ("problem" in notice) return html`<span class="error">${say.problem(notice.problem)}</span>`;
  const text = say[notice.said];
  return typeof text === "string" ? text : text(notice.cursor);
};

const driftNotice = (scene: Scene, drift?: Drift): TemplateResult | typeof nothing =>
  drift
    ? html`
        <div class="drifted">
          <p class="error" part="error" role="alert">${scene.say.problem(drift.problem)}</p>
          ${button(scene, scene.say.drifted(drift.from, drift.to), { type: "seek", index: drift.from })}
        </div>
      `
    : nothing;

const full = (scene: Scene, drift?: Drift): TemplateResult => {
  const { session, say } = scene;
  const fields = treeAt(session.line);
  const names = fields.map(({ label }) => label);
  return html`
    ${transport(scene)}
    <div>${scrubber(scene, drift)}${legend(scene)}</div>
    ${driftNotice(scene, drift)}
    <div class="panes">
      ${events(scene)}${snapshot(scene, fields)}${find(scene, names)}${branches(scene)}
    </div>
    <div class="footer">
      <p class="notice" part="notice" role="status">${keyed(session.notice, noticeOf(scene))}</p>
      <div class="tools">
        ${fileButton(say.import)} ${button(scene, say.export, { type: "export" })}
        ${button(scene, say.copyTest, { type: "copyTest" })}
      </div>
    </div>
  `;
};

const compact = (scene: Scene, drift?: Drift): TemplateResult => {
  const { branches } = scene.session;
  const hasForked = originalOf(branches) !== branches.current;
  return html`
    <div class="player">
      ${playButton(scene)}${scrubber(scene, drift)}
      ${hasForked ? button(scene, scene.say.backToOriginal, { type: "backToOriginal" }) : nothing}
    </div>
    ${driftNotice(scene, drift)}
  `;
};

const explain = (absence: Absence, say: TimeTravelMessages): string => {
  switch (absence.is) {
    case "unnamed":
      return say.unnamed;
    case "missing":
      return say.missing(absence.id);
    case "undefined":
      return say.notDefined(absence.tag);
    case "no-game":
      return say.notAGame(absence.tag);
  }
};

export const view = (
  model: Model,
  { say, act }: Omit<Scene, "session">,
  isCompact: boolean,
): TemplateResult => {
  const { absence, session } = model;
  const body =
    session && !absence
      ? (isCompact ? compact : full)({ session, say, act }, driftOn(model))
      : html`<p class="notice" part="notice" role="status">
          ${absence ? explain(absence, say) : say.loading}
        </p>`;
  return html`
    <div
      class="frame ${isCompact ? "compact" : ""}"
      part="frame"
      role="group"
      aria-label=${say.name}
    >
      ${body}
    </div>
  `;
};
