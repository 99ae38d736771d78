import { html, nothing, type TemplateResult } from "lit";
import { isRight } from "fp-ts/Either";
import { grouped } from "../../core/game/problem.js";
import { eventOf } from "../../core/log/events.js";
import { editableBranchOf, parseEventText } from "../../core/time-travel/edits.js";
import { live } from "lit/directives/live.js";
import { wordsFor } from "../../core/log/words.js";
import type { InspectionState } from "../../core/time-travel/model.js";
import { eventListView } from "./list.js";
import { noticeViewAt } from "./notice.js";
import { msgButtonView, ignoreHeldEnter, inputValueOf, type Props } from "./props.js";

type EventDraft = NonNullable<InspectionState["draft"]>;

/** A game's words may count from 1 where its JSON counts from 0, so the two are shown together. */
const draftInWordsText = ({ inspection }: Props, { text }: EventDraft): string => {
  const { timeline } = inspection.tree;
  const run = parseEventText(timeline, text);
  if (!isRight(run)) return "";
  const { times = 1 } = run.right;
  return wordsFor(timeline.game, eventOf(run.right)) + (times > 1 ? ` ×${grouped(times)}` : "");
};

const eventSuggestionsView = ({ say, act }: Props, draft: EventDraft): TemplateResult => html`
  <select
    aria-label=${say.offers}
    @change=${(event: Event) => act({ type: "typed", text: inputValueOf(event) })}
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

const eventEditorView = (props: Props, draft: EventDraft): TemplateResult => {
  const { say, act } = props;
  const submit = (event: Event): void => {
    event.preventDefault();
    act({ type: "apply" });
  };
  return html`
    <form class="editor" @submit=${submit}>
      ${draft.offers.length > 0 ? eventSuggestionsView(props, draft) : nothing}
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
        @input=${(event: Event) => act({ type: "typed", text: inputValueOf(event) })}
      />
      <p
        id="words"
        class="words"
        aria-live="polite"
        .textContent=${draftInWordsText(props, draft)}
      ></p>
      <p
        id="refusal"
        class="error"
        role="alert"
        .textContent=${draft.problem ? say.problem(draft.problem) : ""}
      ></p>
      <div class="tools">
        <button part="button" class="main">${say.apply}</button>
        ${msgButtonView(props, say.cancel, { type: "cancel" })}
      </div>
    </form>
  `;
};

const editButtonsView = (props: Props): TemplateResult => {
  const { inspection, say } = props;
  const isAtSetup = inspection.tree.cursor === 0;
  return html`
    <div class="tools">
      ${msgButtonView(props, say.skip, { type: "remove", cause: "skip" }, isAtSetup)}
      ${msgButtonView(props, say.edit, { type: "draft", cause: "edit" }, isAtSetup)}
      ${msgButtonView(props, say.insert, { type: "draft", cause: "insert" })}
      ${msgButtonView(props, say.delete, { type: "remove", cause: "delete" }, isAtSetup)}
    </div>
  `;
};

const restoreSkippedButtons = (props: Props): readonly TemplateResult[] =>
  editableBranchOf(props.inspection.tree).skipped.map(({ index, event }, place) => {
    const label = props.say.restore(
      wordsFor(props.inspection.tree.timeline.game, event),
      index + 1,
    );
    return html`<div class="skipped">
      ${msgButtonView(props, label, { type: "restore", place })}
    </div>`;
  });

/** The list, with the tools that change the selected event. */
export const eventsPaneView = (props: Props): TemplateResult => {
  const { inspection, say } = props;
  return html`
    <div class="pane" part="events" @keydown=${ignoreHeldEnter}>
      <p class="caption" aria-hidden="true">${say.events}</p>
      ${eventListView(props)}${editButtonsView(props)}${inspection.draft ? eventEditorView(props, inspection.draft) : nothing}
      ${noticeViewAt(props, "events")}${restoreSkippedButtons(props)}
    </div>
  `;
};
