import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Session } from "../../core/time-travel/model.js";
import { list } from "./list.js";
import { button, detailsOf, valueOf, type Scene } from "./scene.js";

const editor = (scene: Scene, draft: NonNullable<Session["draft"]>): TemplateResult => {
  const { say, act } = scene;
  const submit = (event: Event): void => {
    event.preventDefault();
    act({ type: "apply" });
  };
  return html`
    <form class="editor" @submit=${submit}>
      <label for="draft">${say.draft(draft.index + 1)}</label>
      <input
        id="draft"
        data-focus="draft"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${draft.problem !== undefined}
        aria-describedby="refusal"
        .value=${live(draft.text)}
        @input=${(event: Event) => act({ type: "typed", text: valueOf(event) })}
      />
      <p id="refusal" class="error" role="alert">${draft.problem && say.problem(draft.problem)}</p>
      <div class="tools">
        <button part="button" class="main">${say.apply}</button>
        ${button(scene, say.cancel, { type: "cancel" })}
      </div>
    </form>
  `;
};

const tools = (scene: Scene): TemplateResult => {
  const { session, say } = scene;
  const isAtSetup = session.line.cursor === 0;
  return html`
    <div class="tools">
      ${button(scene, say.skip, { type: "remove", cause: "skip" }, isAtSetup)}
      ${button(scene, say.edit, { type: "draft", cause: "edit" }, isAtSetup)}
      ${button(scene, say.insert, { type: "draft", cause: "insert" })}
      ${button(scene, say.delete, { type: "remove", cause: "delete" }, isAtSetup)}
    </div>
  `;
};

const skipped = (scene: Scene): readonly TemplateResult[] =>
  scene.session.branches.current.skipped.map(({ index, event }, place) => {
    const label = scene.say.restore(`${event.type} ${detailsOf(event)}`.trim(), index + 1);
    return html`<div class="skipped">${button(scene, label, { type: "restore", place })}</div>`;
  });

/** The list, with the tools that change the selected event. */
export const events = (scene: Scene): TemplateResult => {
  const { session, say } = scene;
  return html`
    <div class="pane" part="events">
      <p class="caption" aria-hidden="true">${say.events}</p>
      ${list(scene)}${tools(scene)}${session.draft ? editor(scene, session.draft) : nothing}
      ${skipped(scene)}
    </div>
  `;
};
