// What the last change of the rules has done to the branch on the board.

import { html, nothing, type TemplateResult } from "lit";

import { eventAt } from "../../core/log/timeline.js";
import { wordsFor } from "../../core/log/words.js";
import {
  firstUnplayableEvent,
  rulesDifferenceOnLog,
  type RulesDifference,
} from "../../core/time-travel/revision.js";
import { changedLeafNodes, diffNodes, type OutlineNode } from "../../core/time-travel/nodes.js";
import { previewText } from "../../core/time-travel/values.js";
import { line } from "../element/parts.js";
import { msgButtonView, type Props } from "./props.js";

/** The table scrolls, but a board whose every cell differs need not be listed whole. */
const MAX_DIFF_ROWS = 50;
const MAX_PREVIEW_CHARS = 80;

/**
 * A path as code would write it, such as `snake[0].x`. A range of items, such as `100–199`, is kept
 * only at the end of a path.
 */
const nodePathText = ({ path }: OutlineNode): string =>
  path
    .replace(/\/[^/]*–[^/]*(?=\/)/g, "")
    .replace(/\/([\d–]+)(?=\/|$)/g, "[$1]")
    .replaceAll("/", ".")
    .replace(/^\./, "");

const diffRowView = (node: OutlineNode): TemplateResult => html`
  <tr>
    <th scope="row" .textContent=${nodePathText(node)}></th>
    <td><del .textContent=${previewText(node.before, MAX_PREVIEW_CHARS)}></del></td>
    <td><ins .textContent=${previewText(node.after, MAX_PREVIEW_CHARS)}></ins></td>
  </tr>
`;

const diffTableView = ({ say }: Props, { before, after }: RulesDifference): TemplateResult => {
  const rows: TemplateResult[] = [];
  for (const node of changedLeafNodes(diffNodes("", before, after))) {
    if (rows.push(diffRowView(node)) < MAX_DIFF_ROWS) continue;
    rows.push(
      html`<tr>
        <td colspan="3">…</td>
      </tr>`,
    );
    break;
  }
  return html`
    <div class="sides" tabindex="0" role="group" aria-label=${say.compare}>
      <table>
        <thead>
          <tr>
            ${[say.field, say.oldRules, say.newRules].map((name) => html`<th scope="col" .textContent=${name}></th>`)}
          </tr>
        </thead>
        <tbody translate="no">
          ${rows}
        </tbody>
      </table>
    </div>
  `;
};

const goToEventButton = (props: Props, index: number): TemplateResult =>
  msgButtonView(props, props.say.goThere, { type: "reach", index });

const firstDifferenceView = (props: Props, difference: RulesDifference): TemplateResult => {
  const { timeline, cursor } = difference;
  const event = eventAt(timeline, cursor - 1);
  return html`
    <div class="finding">
      <p role="status">
        <b .textContent=${props.say.rulesDiffer(cursor)}></b>
        <span class="aside" .textContent=${event ? wordsFor(timeline.game, event) : ""}></span>
      </p>
      ${goToEventButton(props, cursor)}
    </div>
    ${diffTableView(props, difference)}
  `;
};

export const rulesChangeView = (props: Props): TemplateResult | typeof nothing => {
  const { inspection, say } = props;
  const { differences, explaining, tree } = inspection;
  const { log } = tree.line;
  const difference = rulesDifferenceOnLog(differences, log);
  const breakdown = firstUnplayableEvent(tree, log);
  const differsAnywhere = differences?.length || inspection.revision?.isBroken;
  // Once play has gone on, the log is no longer one that was compared.
  const isCompared = (differences ?? explaining) && inspection.revision?.logs.includes(log);
  if (!difference && !breakdown && !isCompared) return nothing;
  const otherwise = explaining
    ? html`<span class="working">${say.working}</span>`
    : line(differsAnywhere ? say.rulesAlikeHere : say.rulesAlike);
  return html`
    <div class="revision" part="revision">
      ${
        breakdown
          ? html`<div class="finding">
              <p
                class="error"
                part="error"
                role="alert"
                .textContent=${say.problem(breakdown.problem)}
              ></p>
              ${goToEventButton(props, breakdown.index)}
            </div>`
          : nothing
      }
      ${difference ? firstDifferenceView(props, difference) : nothing}
      ${difference || breakdown ? nothing : html`<p role="status">${otherwise}</p>`}
    </div>
  `;
};
