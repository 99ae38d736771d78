import { html, nothing, type TemplateResult } from "lit";
import type { Drift } from "../../core/log/checks.js";
import { originalOf } from "../../core/time-travel/branches.js";
import { driftOn, type WhyNoGame, type Model } from "../../core/time-travel/model.js";
import { nodesAt } from "../../core/time-travel/nodes.js";
import { fileButton } from "../element/file-button.js";
import { line } from "../element/parts.js";
import { branches } from "./branches.js";
import { events } from "./events.js";
import { find } from "./find.js";
import type { Messages } from "./messages.js";
import { noticeAt } from "./notice.js";
import { button, type Props } from "./props.js";
import { revision } from "./revision.js";
import { snapshot } from "./snapshot.js";
import { legend, playButton, scrubber, transport } from "./transport.js";

const driftNotice = (props: Props, drift?: Drift): TemplateResult | typeof nothing =>
  drift
    ? html`
        <div class="drifted">
          <p
            class="error"
            part="error"
            role="alert"
            .textContent=${props.say.problem(drift.problem)}
          ></p>
          ${button(props, props.say.drifted(drift.from, drift.to), { type: "seek", index: drift.from })}
        </div>
      `
    : nothing;

const full = (props: Props, drift?: Drift): TemplateResult => {
  const { inspection, say } = props;
  const fields = nodesAt(inspection.tree);
  const names = fields.map(({ label }) => label);
  return html`
    <div class="pane">
      <div>${scrubber(props, drift)}${legend(props)}</div>
      ${transport(props)}${noticeAt(props, "transport")}
    </div>
    ${driftNotice(props, drift)}${revision(props)}
    <div class="panes">
      ${events(props)}${snapshot(props, fields)}${find(props, names)}${branches(props)}
    </div>
    <div class="footer">
      ${noticeAt(props, "files")}
      <div class="tools">
        ${fileButton(say.import)} ${button(props, say.export, { type: "export" })}
        ${button(props, say.copyTest, { type: "copyTest" })}
      </div>
    </div>
  `;
};

const compact = (props: Props, drift?: Drift): TemplateResult => {
  const { tree } = props.inspection;
  const hasForked = originalOf(tree).id !== tree.line.id;
  return html`
    <div class="player">
      ${playButton(props)}${scrubber(props, drift)}
      ${hasForked ? button(props, props.say.backToOriginal, { type: "backToOriginal" }) : nothing}
    </div>
    ${driftNotice(props, drift)}
  `;
};

const explain = (absence: WhyNoGame, say: Messages): string => {
  switch (absence.is) {
    case "loading":
      return say.loading;
    case "unnamed":
      return say.unnamed;
    case "missing":
      return say.missing(absence.id);
    case "undefined":
      return say.notDefined(absence.tag);
    case "broken":
      return say.problem(absence.problem);
    case "no-game":
      return say.notAGame(absence.tag);
  }
};

export const view = (
  model: Model,
  { say, act }: Omit<Props, "inspection">,
  isCompact: boolean,
): TemplateResult => {
  const { absence, inspection } = model;
  const body =
    inspection && !absence
      ? (isCompact ? compact : full)({ inspection, say, act }, driftOn(model))
      : html`<p class="notice" part="notice" role="status">
          ${line(absence ? explain(absence, say) : say.loading)}
        </p>`;
  // Safari gives a clicked button no focus. The frame takes it instead, and so hears Escape.
  return html`
    <div
      class=${isCompact ? "frame compact" : "frame"}
      part="frame"
      role="group"
      aria-label=${say.name}
      tabindex="-1"
    >
      ${body}
    </div>
  `;
};
