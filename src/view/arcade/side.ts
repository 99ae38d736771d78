import { html, nothing, type TemplateResult } from "lit";
import { MAX_NAME } from "../../core/arcade/address.js";
import { line } from "../element/parts.js";
import { courseView } from "./course.js";
import { dailyPanel } from "./daily.js";
import { embedView } from "./embed.js";
import { button, copyStatus, mutedText, type PageProps, type Part } from "./parts.js";
import { recordsView } from "./records.js";
import { settingsView } from "./settings.js";

const rulesView = ({ say }: PageProps): Part => {
  const [first, ...others] = (say.rules || say.aim).split("\n\n");
  if (!first) return nothing;
  return html`
    <section>
      <h2>${line(say.howToPlay)}</h2>
      <p .textContent=${first}></p>
      ${others.map(mutedText)}
    </section>
  `;
};

const shareView = (props: PageProps): Part => {
  const { model, say, send } = props;
  if (!model.publicHome) return nothing;
  const rename = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) send({ type: "nameChanged", name: target.value });
  };
  const finish = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    send({ type: "backToGame" });
  };
  const link = model.copied?.what === "link" && model.copied.text;
  const bySheet = model.hasShareSheet === true;
  return html`
    <section>
      <h2>${line(say.challenge)}</h2>
      <div class="row">
        <label for="player">${line(say.yourName)}</label>
        <input
          id="player"
          autocomplete="nickname"
          enterkeyhint="done"
          maxlength=${MAX_NAME}
          .defaultValue=${model.player}
          @input=${rename}
          @keydown=${finish}
        />
      </div>
      <div class="row even">
        ${button(props, say.sendBoard(bySheet), { type: "share", what: "link", part: "board" })}
        <button
          ?disabled=${!model.shown?.tree.timeline.length}
          @click=${() => send({ type: "share", what: "link", part: "game" })}
        >
          ${line(say.sendReplay(bySheet))}
        </button>
      </div>
      <div class="row">
        ${link ? html`<input readonly aria-label=${say.link} .value=${link} />` : nothing}
        ${copyStatus(props, "link")}
      </div>
    </section>
  `;
};

export const sideView = (props: PageProps): TemplateResult => html`
  ${courseView(props)} ${dailyPanel(props)} ${rulesView(props)} ${settingsView(props)}
  ${shareView(props)}
  <div>${recordsView(props)} ${embedView(props)}</div>
  ${mutedText(props.say.privacy)}
`;
