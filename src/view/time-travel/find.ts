import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FieldCondition } from "../../core/time-travel/search.js";
import { noticeViewAt } from "./notice.js";
import { msgButtonView, inputValueOf, type Props } from "./props.js";

/** One condition serves both to search the log and to stop live play. */
export const find = (props: Props, fields: readonly string[]): TemplateResult => {
  const { inspection, say, act } = props;
  const { condition, stops } = inspection;
  const revise = (part: keyof FieldCondition) => (event: Event) =>
    act({ type: "choose", choices: { condition: { ...condition, [part]: inputValueOf(event) } } });
  const submit = (event: Event): void => {
    event.preventDefault();
    act({ type: "find", direction: "next" });
  };
  return html`
    <div class="pane" part="find" role="group" aria-label=${say.find}>
      <p class="caption" aria-hidden="true">${say.find}</p>
      <form class="find" @submit=${submit}>
        <select translate="no" aria-label=${say.field} @change=${revise("field")}>
          ${fields.map((field) => html`<option value=${field} .selected=${field === condition.field}>${field}</option>`)}
        </select>
        <input
          aria-label=${say.value}
          placeholder=${say.anyChange}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(condition.value)}
          @input=${revise("value")}
        />
        ${msgButtonView(props, say.previous, { type: "find", direction: "previous" })}
        <button part="button">${say.next}</button>
      </form>
      ${noticeViewAt(props, "find")}
      <label class="check">
        <input
          type="checkbox"
          .checked=${live(stops)}
          @change=${() => act({ type: "choose", choices: { stops: !stops } })}
        />
        ${say.stops}
      </label>
    </div>
  `;
};
