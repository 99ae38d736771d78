import { html, nothing, type TemplateResult } from "lit";
import { isRight } from "fp-ts/Either";
import { grouped } from "../../core/game/problem.js";
import { eventOf } from "../../core/log/events.js";
import { editable, parseTyped } from "../../core/time-travel/edits.js";
import { live } from "lit/directives/live.js";
import { wordsFor } from "../../core/log/words.js";
import type { Inspection } from "../../core/time-travel/model.js";
import { list } from "./list.js";
import { noticeAt } from "./notice.js";
import { button, ignoreHeldEnter, valueOf, type Props } from "./props.js";

type Draft = NonNullable<Inspection["draft"]>;

/** A game's words may count from 1 where its JSON counts from 0, so the two are shown together. */
const wordsOf = ({ inspection }: Props, { text }: Draft): string => {
  const { timeline } = inspection.tree;
  const run = parseTyped(timeline, text);
  if (!isRight(run)) return "";
  const { times = 1 } = run.right;
  return wordsFor(timeline.game, eventOf(run.right)) + (times > 1 ? ` ×${grouped(times)}` : "");
};

const suggestionsView = ({ say, act }: Props, draft: Draft): TemplateResult => html`
  <select
    aria-label=${say.offers}
    @change=${(event: Event) => act({ type: "typed", text: valueOf(event) })}
  >
    <option disabled .selected=${live(draft.offers.every(({ text }) => text !== draft.text))}>
      ${say.offers}
    </option>
    ${draft.offers.map(
      ({ text, words }) =>
        html`<option
          value=${text}
          .selected=${live(text === draft.text)}
          .textContent=${words}
        ></option>`,
    )}
  </select>
`;

const editor = (props: Props, draft: Draft): TemplateResult => {
  const { say, act } = props;
  const submit = (event: Event): void => {
    event.preventDefault();
    act({ type: "apply" });
  };
  return html`
    <form class="editor" @submit=${submit}>
      ${draft.offers.length > 0 ? suggestionsView(props, draft) : nothing}
      <label for="draft" .textContent=${say.draft(draft.index + 1)}></label>
      <input
        id="draft"
        data-focus="draft"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${draft.problem !== undefined}
        aria-describedby="words refusal"
        .value=${live(draft.text)}
        @input=${(event: Event) => act({ type: "typed", text: valueOf(event) })}
      />
      <p id="words" class="words" aria-live="polite" .textContent=${wordsOf(props, draft)}></p>
      <p
        id="refusal"
        class="error"
        role="alert"
        .textContent=${draft.problem ? say.problem(draft.problem) : ""}
      ></p>
      <div class="tools">
        <button part="button" class="main">${say.apply}</button>
        ${button(props, say.cancel, { type: "cancel" })}
      </div>
    </form>
  `;
};

const tools = (props: Props): TemplateResult => {
  const { inspection, say } = props;
  const isAtSetup = inspection.tree.cursor === 0;
  return html`
    <div class="tools">
      ${button(props, say.skip, { type: "remove", cause: "skip" }, isAtSetup)}
      ${button(props, say.edit, { type: "draft", cause: "edit" }, isAtSetup)}
      ${button(props, say.insert, { type: "draft", cause: "insert" })}
      ${button(props, say.delete, { type: "remove", cause: "delete" }, isAtSetup)}
    </div>
  `;
};

const skipped = (props: Props): readonly TemplateResult[] =>
  editable(props.inspection.tree).skipped.map(({ index, event }, place) => {
    const label = props.say.restore(
      wordsFor(props.inspection.tree.timeline.game, event),
      index + 1,
    );
    return html`<div class="skipped">${button(props, label, { type: "restore", place })}</div>`;
  });

/** The list, with the tools that change the selected event. */
export const events = (props: Props): TemplateResult => {
  const { inspection, say } = props;
  return html`
    <div class="pane" part="events" @keydown=${ignoreHeldEnter}>
      <p class="caption" aria-hidden="true">${say.events}</p>
      ${list(props)}${tools(props)}${inspection.draft ? editor(props, inspection.draft) : nothing}
      ${noticeAt(props, "events")}${skipped(props)}
    </div>
  `;
};
