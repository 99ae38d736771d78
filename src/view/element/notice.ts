// The line under the board: what was just done, what is wrong, and the way back from each.

import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../../core/game/problem.js";
import { isLive } from "../../core/log/tree.js";
import { clockCommandAction } from "../../core/session/actions.js";
import { finishedLineLeftBehind } from "../../core/session/navigation.js";
import { clockOf, treeOf } from "../../core/session/session.js";
import type { OptionalButtons } from "./buttons.js";
import type { FeatureSlots } from "./feature.js";
import { line, NO_BREAK_SPACE } from "./parts.js";
import type { Props } from "./props.js";
import { buttonView } from "./toolbar.js";

const noticeMessageView = ({ session, say }: Props): unknown => {
  const { notice: { key = "", problem } = {}, warning, board } = session;
  const error = (shown: Problem): TemplateResult =>
    html`<span part="error" .textContent=${say.problem(shown)}></span>`;
  if (problem) return error(problem);
  if (board.is === "loading") return line(say.loading);
  return [line(Reflect.get(say, key)), warning ? [" ", error(warning)] : nothing];
};

export const noticeView = (
  props: Props,
  { remark, noticeButtons = [] }: FeatureSlots,
): TemplateResult => {
  const { session, say, act } = props;
  const { board, settings } = session;
  const tree = treeOf(session);
  const clock = clockOf(session).is;
  const isPast = tree && !isLive(tree) && !settings.readonly && clock !== "rewinding";
  const progress = board.is === "loading" ? board.progress : undefined;
  const buttons: OptionalButtons = [
    (isPast || (tree && finishedLineLeftBehind(tree))) && {
      label: say.toEnd,
      intent: { type: "toEnd" },
    },
    clock === "suspended" && !isPast && { label: say.playOn, intent: clockCommandAction("resume") },
    ...noticeButtons,
  ];
  return html`
    <p part="notice">
      <span role="status"
        >${noticeMessageView(props)}${line(remark && ` ${remark}`)}${line(session.notice?.again && NO_BREAK_SPACE)}</span
      >
      ${progress === undefined ? nothing : html`<progress aria-label=${say.loading} value=${progress || nothing}></progress>`}
      ${isPast ? line(say.reviewing(tree.cursor, tree.timeline.length)) : nothing}
      ${buttons.map((button) => (button && !settings.readonly ? buttonView(button, act) : nothing))}
    </p>
  `;
};
