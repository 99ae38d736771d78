import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Line } from "../../core/log/line.js";
import { isOfCurrentGame, listedBranches } from "../../core/time-travel/branches.js";
import { firstUnplayableEvent, rulesDifferenceOnLog } from "../../core/time-travel/revision.js";
import { noticeViewAt } from "./notice.js";
import { msgButtonView, iconView, ignoreHeldEnter, type Props } from "./props.js";

interface NamedBranch extends Line {
  readonly name: string;
}

/** The second branch to have a name, and each after it, gets a number. */
const branchesWithNames = ({ inspection, say }: Props): readonly NamedBranch[] => {
  const counts = new Map<string, number>();
  return listedBranches(inspection.tree).map((branch) => {
    const name = say.branch(branch.cause, branch.at);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { ...branch, name: count > 1 ? say.namesake(name, count) : name };
  });
};

const compareButton = ({ say, act }: Props, id: string): TemplateResult => html`
  <button
    part="button"
    aria-describedby="branch-${id}"
    @click=${() => act({ type: "compare", id })}
  >
    ${say.compare}
  </button>
`;

/** The second click of a double click would land on the next branch, and remove that too. */
const removeButton = ({ say, act }: Props, id: string): TemplateResult => html`
  <button
    part="button"
    aria-label=${say.removeBranch}
    title=${say.removeBranch}
    aria-describedby="branch-${id}"
    @click=${({ detail }: UIEvent) => detail > 1 || act({ type: "removeBranch", id })}
  >
    ${iconView("remove")}
  </button>
`;

const branchItemView = (props: Props, branch: NamedBranch): TemplateResult => {
  const { id, log: timeline, name } = branch;
  const { inspection, say, act } = props;
  const isCurrent = id === inspection.tree.line.id;
  const isOwn = isOfCurrentGame(inspection.tree, branch);
  const { status } = timeline.game.summary(timeline.end.state);
  const difference = rulesDifferenceOnLog(inspection.differences, timeline);
  const breakdown = firstUnplayableEvent(inspection.tree, timeline);
  return html`
    <li>
      <button
        id="branch-${id}"
        class="branch"
        data-focus=${isCurrent ? "branch" : nothing}
        aria-current=${isCurrent}
        @click=${() => act({ type: "switch", id })}
      >
        <b .textContent=${name}></b>
        <small .textContent=${`${say.eventCount(timeline.length)} · ${status}`}></small>
        ${difference ? html`<small class="differs" .textContent=${say.differsAt(difference.cursor)}></small>` : nothing}
        ${breakdown ? html`<small class="error" .textContent=${say.failsAt(breakdown.index + 1)}></small>` : nothing}
      </button>
      ${isCurrent ? nothing : [compareButton(props, id), isOwn ? removeButton(props, id) : nothing]}
    </li>
  `;
};

/** Unlike a notice, this stays until the game has been stored. */
const storageWarningView = ({ inspection, say }: Props): TemplateResult | typeof nothing => {
  const { storageProblem } = inspection;
  const text = storageProblem && `${say.notStored} ${say.problem(storageProblem)}`;
  return text ? html`<p class="error" role="alert" .textContent=${text}></p>` : nothing;
};

export const branchesPaneView = (props: Props): TemplateResult => {
  const { inspection, say } = props;
  return html`
    <div class="pane" part="branches" @keydown=${ignoreHeldEnter}>
      <p class="caption" aria-hidden="true">${say.branches}</p>
      <ul class="branches" aria-label=${say.branches}>
        ${repeat(
          branchesWithNames(props),
          ({ id }) => id,
          (branch) => branchItemView(props, branch),
        )}
      </ul>
      <div class="outcome">
        ${noticeViewAt(props, "branches")}
        ${inspection.notice?.removed ? msgButtonView(props, say.putBranchBack, { type: "putBranchBack" }) : nothing}
      </div>
      ${storageWarningView(props)}
    </div>
  `;
};
