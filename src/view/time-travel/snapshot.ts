import { html, nothing, type TemplateResult } from "lit";
import { nodesAt, type Node, type Subject } from "../../core/time-travel/nodes.js";
import * as Values from "../../core/time-travel/values.js";
import { line } from "../element/parts.js";
import { icon, type Props } from "./props.js";

/** More than a line can show; the style sheet cuts it to fit. */
const PREVIEW_LENGTH = 80;

const preview = (value: unknown): string => Values.preview(value, PREVIEW_LENGTH);

const nodeContent = (
  { say }: Props,
  { label, before, after, isChanged, children }: Node,
): TemplateResult => {
  const showsBefore = isChanged && before !== undefined && (!children || after === undefined);
  const count = children && Values.countOf(after);
  return html`
    <span class="lead">${children ? icon("twisty") : nothing}</span>
    <span class="key" translate="no" .textContent=${label}></span>
    ${count === undefined ? nothing : html`<span class="times" .textContent=${count}></span>`}
    ${isChanged ? html`<span class="spoken" .textContent=${showsBefore ? `${say.changed}, ${say.was}` : say.changed}></span>` : nothing}
    <span class="values" translate="no">
      ${showsBefore ? html`<del .textContent=${preview(before)}></del>` : nothing}
      ${isChanged ? html`<ins .textContent=${preview(after)}></ins>` : line(preview(after))}
    </span>
  `;
};

const item = (props: Props, node: Node): TemplateResult => {
  const { path, children, isChanged } = node;
  const classes = `node ${isChanged ? "changed" : ""} ${children ? "" : "leaf"}`;
  if (!children) return html`<li><div class=${classes}>${nodeContent(props, node)}</div></li>`;
  const isOpen = props.inspection.openNodes.includes(path);
  return html`
    <li>
      <button
        class=${classes}
        aria-expanded=${isOpen}
        @click=${() => props.act({ type: "toggleNode", path })}
      >
        ${nodeContent(props, node)}
      </button>
      ${isOpen ? nodeList(props, children()) : nothing}
    </li>
  `;
};

const nodeList = (props: Props, nodes: readonly Node[]): TemplateResult =>
  html`<ul>
    ${nodes.map((node) => item(props, node))}
  </ul>`;

const SUBJECTS: readonly Subject[] = ["snapshot", "state"];

const tab = ({ inspection, say, act }: Props, subject: Subject): TemplateResult => html`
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
export const snapshot = (props: Props, fields: readonly Node[]): TemplateResult => {
  const { subject, tree } = props.inspection;
  return html`
    <div class="pane" part="snapshot">
      <div class="caption tabs">${SUBJECTS.map((each) => tab(props, each))}</div>
      <div class="well tree" role="group" aria-label=${props.say[subject]} tabindex="0">
        ${nodeList(props, subject === "state" ? nodesAt(tree, subject) : fields)}
      </div>
    </div>
  `;
};
