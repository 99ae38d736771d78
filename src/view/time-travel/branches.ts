import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { listed, type Branch } from "../../core/time-travel/branches.js";
import type { Props } from "./props.js";

const item = (
  { session, say, act }: Props,
  { id, timeline, cause, at }: Branch,
): TemplateResult => {
  const isCurrent = id === session.branches.current.id;
  const { status } = timeline.game.summary(timeline.end);
  return html`
    <li>
      <button
        id="branch-${id}"
        class="branch"
        aria-current=${isCurrent}
        @click=${() => act({ type: "switch", id })}
      >
        <b>${say.branch(cause, at)}</b>
        <small>${say.eventCount(timeline.length)} · ${status}</small>
      </button>
      ${
        isCurrent
          ? nothing
          : html`
              <button
                part="button"
                aria-describedby="branch-${id}"
                @click=${() => act({ type: "compare", id })}
              >
                ${say.compare}
              </button>
            `
      }
    </li>
  `;
};

export const branches = (props: Props): TemplateResult => html`
  <div class="pane" part="branches">
    <p class="caption" aria-hidden="true">${props.say.branches}</p>
    <ul class="branches" aria-label=${props.say.branches}>
      ${repeat(
        listed(props.session.branches),
        ({ id }) => id,
        (branch) => item(props, branch),
      )}
    </ul>
  </div>
`;
