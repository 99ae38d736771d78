// What the last change of the rules has done to the branch on the board.

import { html, nothing, type TemplateResult } from "lit";

import { eventAt } from "../../core/log/timeline.js";
import { wordsFor } from "../../core/log/words.js";
import { breakdownOn, differenceOn, type Difference } from "../../core/time-travel/revision.js";
import { changesIn, nodesOf, type Node } from "../../core/time-travel/nodes.js";
import { preview } from "../../core/time-travel/values.js";
import { line } from "../element/parts.js";
import { button, type Props } from "./props.js";

/** The table scrolls, but a board whose every cell differs need not be listed whole. */
const MAX_ROWS = 50;
const VALUE_LENGTH = 80;

/**
 * A path as code would write it, such as `snake[0].x`. A range of items, such as `100–199`, is kept
 * only at the end of a path.
 */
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
  for (const node of changesIn(nodesOf("", before, after))) {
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

const jumpButton = (props: Props, index: number): TemplateResult =>
  button(props, props.say.goThere, { type: "reach", index });

const differenceText = (props: Props, difference: Difference): TemplateResult => {
  const { timeline, cursor } = difference;
  const event = eventAt(timeline, cursor - 1);
  return html`
    <div class="finding">
      <p role="status">
        <b .textContent=${props.say.rulesDiffer(cursor)}></b>
        <span class="aside" .textContent=${event ? wordsFor(timeline.game, event) : ""}></span>
      </p>
      ${jumpButton(props, cursor)}
    </div>
    ${table(props, difference)}
  `;
};

export const revision = (props: Props): TemplateResult | typeof nothing => {
  const { inspection, say } = props;
  const { differences, explaining, tree } = inspection;
  const { log } = tree.line;
  const difference = differenceOn(differences, log);
  const breakdown = breakdownOn(tree, log);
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
              ${jumpButton(props, breakdown.index)}
            </div>`
          : nothing
      }
      ${difference ? differenceText(props, difference) : nothing}
      ${difference || breakdown ? nothing : html`<p role="status">${otherwise}</p>`}
    </div>
  `;
};
