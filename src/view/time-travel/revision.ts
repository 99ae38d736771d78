// What the last change of the rules has done to the branch on the board.

import { html, nothing, type TemplateResult } from "lit";
import { allBranches } from "../../core/history/branches.js";
import { wholeOf } from "../../core/log/playthrough.js";
import { eventAt } from "../../core/log/timeline.js";
import { wordsFor } from "../../core/log/words.js";
import { breakdownOn, differenceOn, type Difference } from "../../core/time-travel/revision.js";
import { changesIn, treeOf, type Node } from "../../core/time-travel/tree.js";
import { preview } from "../../core/time-travel/values.js";
import { line } from "../element/parts.js";
import { button, type Props } from "./props.js";

/** The table scrolls, but a board whose every cell differs need not be listed whole. */
const MAX_ROWS = 50;
const VALUE_LENGTH = 80;

/** A path as code would write it, such as `snake[0].x`. A stretch is named only if nothing is within it. */
const nameOf = ({ path }: Node): string =>
  path
    .replace(/\/[^/]*–[^/]*(?=\/)/g, "")
    .replace(/\/([\d–]+)(?=\/|$)/g, "[$1]")
    .replaceAll("/", ".")
    .replace(/^\./, "");

const row = (node: Node): TemplateResult => html`
  <tr>
    <th scope="row" .textContent=${nameOf(node)}></th>
    <td><del .textContent=${preview(node.before, VALUE_LENGTH)}></del></td>
    <td><ins .textContent=${preview(node.after, VALUE_LENGTH)}></ins></td>
  </tr>
`;

const table = ({ say }: Props, { before, after }: Difference): TemplateResult => {
  const rows: TemplateResult[] = [];
  for (const node of changesIn(treeOf("", before, after))) {
    if (rows.push(row(node)) < MAX_ROWS) continue;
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

const goThere = (props: Props, index: number): TemplateResult =>
  button(props, props.say.goThere, { type: "reach", index });

const explained = (props: Props, difference: Difference): TemplateResult => {
  const { timeline, cursor } = difference;
  const event = eventAt(timeline, cursor - 1);
  return html`
    <div class="finding">
      <p role="status">
        <b .textContent=${props.say.rulesDiffer(cursor)}></b>
        <span class="aside" .textContent=${event ? wordsFor(timeline.game, event) : ""}></span>
      </p>
      ${goThere(props, cursor)}
    </div>
    ${table(props, difference)}
  `;
};

export const revision = (props: Props): TemplateResult | typeof nothing => {
  const { inspection, say } = props;
  const { differences, explaining, playthrough } = inspection;
  if (!differences && !explaining) return nothing;
  const whole = wholeOf(playthrough);
  const difference = differenceOn(differences, whole);
  const breakdown = breakdownOn(inspection.revision, whole);
  const differsAnywhere = differences?.length || inspection.revision?.breakdowns.length;
  // Once play has gone on, the log is no longer one that was compared.
  const compared = inspection.revision ? allBranches(inspection.revision.playthrough) : [];
  if (!difference && !breakdown && compared.every(({ timeline }) => timeline !== whole))
    return nothing;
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
              ${goThere(props, breakdown.index)}
            </div>`
          : nothing
      }
      ${difference ? explained(props, difference) : nothing}
      ${difference || breakdown ? nothing : html`<p role="status">${otherwise}</p>`}
    </div>
  `;
};
