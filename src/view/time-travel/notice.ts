import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { busyControlGroup } from "../../core/time-travel/model.js";
import type { Notice, Place } from "../../core/time-travel/notice.js";
import type { Messages } from "./messages.js";
import type { Props } from "./props.js";

const noticeText = ({ key, problem, cursor }: Notice, say: Messages): string => {
  if (problem) return say.problem(problem);
  if (key === "foundSelected") return `${say.notFound} ${say.foundSelected(cursor)}`;
  const text = key ? say[key] : "";
  return typeof text === "string" ? text : text(cursor);
};

const noticeContentView = ({ inspection, say }: Props, place: Place): unknown => {
  const { notice } = inspection;
  if (busyControlGroup(inspection) === place)
    return html`<span class="working">${say.working}</span>`;
  if (notice?.place === place) {
    const classes = notice.problem ? "answer error" : "answer";
    return keyed(notice, html`<span class=${classes}>${noticeText(notice, say)}</span>`);
  }
  return nothing;
};

/**
 * The live region is rendered even when it is empty, since a screen reader announces changes only
 * in regions that already exist.
 */
export const noticeViewAt = (props: Props, place: Place): TemplateResult =>
  html`<p class="notice" part="notice" role="status">${noticeContentView(props, place)}</p>`;
