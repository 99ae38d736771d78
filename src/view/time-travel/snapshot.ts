import { html, nothing, type TemplateResult } from "lit";
import {
  outlineAtCursor,
  type OutlineNode,
  type SnapshotOrState,
} from "../../core/time-travel/nodes.js";
import * as Values from "../../core/time-travel/values.js";
import { line } from "../element/parts.js";
import { iconView, type Props } from "./props.js";

/** More than a line can show; the style sheet cuts it to fit. */
const MAX_PREVIEW_CHARS = 80;

const preview = (value: unknown): string => Values.previewText(value, MAX_PREVIEW_CHARS);

const nodeContentView = (
  { say }: Props,
  { label, before, after, isChanged, children }: OutlineNode,
): TemplateResult => {
  const showsBefore = isChanged && before !== undefined && (!children || after === undefined);
  const count = children && Values.collectionSize(after);
  return html`
    <span class="lead">${children ? iconView("twisty") : nothing}</span>
    <span class="key" translate="no" .textContent=${label}></span>
    ${count === undefined ? nothing : html`<span class="times" .textContent=${count}></span>`}
    ${isChanged ? html`<span class="spoken" .textContent=${showsBefore ? `${say.changed}, ${say.was}` : say.changed}></span>` : nothing}
    <span class="values" translate="no">
      ${showsBefore ? html`<del .textContent=${preview(before)}></del>` : nothing}
      ${isChanged ? html`<ins .textContent=${preview(after)}></ins>` : line(preview(after))}
    </span>
  `;
};

const nodeItemView = (props: Props, node: OutlineNode): TemplateResult => {
  const { path, children, isChanged } = node;
  const classes = `node ${isChanged ? "changed" : ""} ${children ? "" : "leaf"}`;
  if (!children) return html`<li><div class=${classes}>${nodeContentView(props, node)}</div></li>`;
  const isOpen = props.inspection.openNodes.includes(path);
  return html`
    <li>
      <button
        class=${classes}
        aria-expanded=${isOpen}
        @click=${() => props.act({ type: "toggleNode", path })}
      >
        ${nodeContentView(props, node)}
      </button>
      ${isOpen ? nodeListView(props, children()) : nothing}
    </li>
  `;
};

const nodeListView = (props: Props, nodes: readonly OutlineNode[]): TemplateResult =>
  html`<ul>
    ${nodes.map((node) => nodeItemView(props, node))}
  </ul>`;

const TAB_SUBJECTS: readonly SnapshotOrState[] = ["snapshot", "state"];

const subjectTabView = (
  { inspection, say, act }: Props,
  subject: SnapshotOrState,
): TemplateResult => html`
  <button
    aria-current=${subject === inspection.subject}
    @click=${() => act({ type: "choose", choices: { subject } })}
  >
    ${line(say[subject])}
  </button>
`;

/**
 * The pane that shows the snapshot or the state. `fields` are the snapshot's nodes, which the Find
 * pane needs too.
 */
export const snapshotPaneView = (props: Props, fields: readonly OutlineNode[]): TemplateResult => {
  const { subject, tree } = props.inspection;
  return html`
    <div class="pane" part="snapshot">
      <div class="caption tabs">${TAB_SUBJECTS.map((each) => subjectTabView(props, each))}</div>
      <div class="well tree" role="group" aria-label=${props.say[subject]} tabindex="0">
        ${nodeListView(props, subject === "state" ? outlineAtCursor(tree, subject) : fields)}
      </div>
    </div>
  `;
};
