import { html, nothing, type TemplateResult } from "lit";
import type { Drift } from "../../core/log/checks.js";
import { originalLineOf } from "../../core/time-travel/branches.js";
import { driftOfCurrentLog, type WhyNoGame, type Model } from "../../core/time-travel/model.js";
import { outlineAtCursor } from "../../core/time-travel/nodes.js";
import { fileButton } from "../element/file-button.js";
import { line } from "../element/parts.js";
import { branchesPaneView } from "./branches.js";
import { eventsPaneView } from "./events.js";
import { find } from "./find.js";
import type { Messages } from "./messages.js";
import { noticeViewAt } from "./notice.js";
import { msgButtonView, type Props } from "./props.js";
import { rulesChangeView } from "./revision.js";
import { snapshotPaneView } from "./snapshot.js";
import {
  positionAndLegendView,
  playButton,
  scrubberView,
  playbackControlsView,
} from "./transport.js";

const driftNoticeView = (props: Props, drift?: Drift): TemplateResult | typeof nothing =>
  drift
    ? html`
        <div class="drifted">
          <p
            class="error"
            part="error"
            role="alert"
            .textContent=${props.say.problem(drift.problem)}
          ></p>
          ${msgButtonView(props, props.say.drifted(drift.from, drift.to), { type: "seek", index: drift.from })}
        </div>
      `
    : nothing;

const fullDebuggerView = (props: Props, drift?: Drift): TemplateResult => {
  const { inspection, say } = props;
  const fields = outlineAtCursor(inspection.tree);
  const names = fields.map(({ label }) => label);
  return html`
    <div class="pane">
      <div>${scrubberView(props, drift)}${positionAndLegendView(props)}</div>
      ${playbackControlsView(props)}${noticeViewAt(props, "transport")}
    </div>
    ${driftNoticeView(props, drift)}${rulesChangeView(props)}
    <div class="panes">
      ${eventsPaneView(props)}${snapshotPaneView(props, fields)}${find(props, names)}${branchesPaneView(props)}
    </div>
    <div class="footer">
      ${noticeViewAt(props, "files")}
      <div class="tools">
        ${fileButton(say.import)}
        <button type="button" part="button" class="paste">${line(say.paste)}</button>
        ${msgButtonView(props, say.export, { type: "export" })}
        ${msgButtonView(props, say.copyTest, { type: "copyTest" })}
      </div>
    </div>
  `;
};

const compactPlayerView = (props: Props, drift?: Drift): TemplateResult => {
  const { tree } = props.inspection;
  const hasForked = originalLineOf(tree).id !== tree.line.id;
  return html`
    <div class="player">
      ${playButton(props)}${scrubberView(props, drift)}
      ${hasForked ? msgButtonView(props, props.say.backToOriginal, { type: "backToOriginal" }) : nothing}
    </div>
    ${driftNoticeView(props, drift)}
  `;
};

const whyNoGameText = (absence: WhyNoGame, say: Messages): string => {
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
      ? (isCompact ? compactPlayerView : fullDebuggerView)(
          { inspection, say, act },
          driftOfCurrentLog(model),
        )
      : html`<p class="notice" part="notice" role="status">
          ${line(absence ? whyNoGameText(absence, say) : say.loading)}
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
