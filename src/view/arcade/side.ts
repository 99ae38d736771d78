import { html, nothing, type TemplateResult } from "lit";
import { MAX_PLAYER_NAME_LENGTH } from "../../core/arcade/address.js";
import { line } from "../element/parts.js";
import { courseView } from "./course.js";
import { dailyPanelView } from "./daily.js";
import { embedView } from "./embed.js";
import { playFriendView, roomPanelView } from "./friend.js";
import {
  msgButtonView,
  copyStatusView,
  mutedTextView,
  type PageProps,
  type OptionalTemplate,
} from "./parts.js";
import { recordsView } from "./records.js";
import { settingsView } from "./settings.js";

const howToPlayView = ({ say }: PageProps): OptionalTemplate => {
  const [first, ...others] = (say.rules || say.aim).split("\n\n");
  if (!first) return nothing;
  return html`
    <section>
      <h2>${line(say.howToPlay)}</h2>
      <p .textContent=${first}></p>
      ${others.map(mutedTextView)}
    </section>
  `;
};

const nameView = ({ model, say, send }: PageProps): TemplateResult => {
  const rename = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) send({ type: "nameChanged", name: target.value });
  };
  const finish = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    send({ type: "backToGame" });
  };
  return html`
    <div class="row">
      <label for="player">${line(say.yourName)}</label>
      <input
        id="player"
        autocomplete="nickname"
        enterkeyhint="done"
        maxlength=${MAX_PLAYER_NAME_LENGTH}
        .defaultValue=${model.player}
        @input=${rename}
        @keydown=${finish}
      />
    </div>
  `;
};

const shareView = (props: PageProps): OptionalTemplate => {
  const { model, say, send } = props;
  if (!model.publicHome) return nothing;
  const link = model.copied?.what === "link" && model.copied.text;
  const bySheet = model.hasShareSheet === true;
  return html`
    <section>
      <h2>${line(say.challenge)}</h2>
      ${nameView(props)}
      <div class="row even">
        ${msgButtonView(props, say.sendBoard(bySheet), { type: "share", what: "link", part: "board" })}
        <button
          ?disabled=${!model.shown?.tree.timeline.length}
          @click=${() => send({ type: "share", what: "link", part: "game" })}
        >
          ${line(say.sendReplay(bySheet))}
        </button>
      </div>
      <div class="row">
        ${link ? html`<input readonly aria-label=${say.link} .value=${link} />` : nothing}
        ${copyStatusView(props, "link")}
      </div>
    </section>
  `;
};

const soloSidebarView = (props: PageProps): TemplateResult => html`
  ${playFriendView(props)} ${courseView(props)} ${dailyPanelView(props)} ${howToPlayView(props)}
  ${settingsView(props)} ${shareView(props)}
  <div>${recordsView(props)} ${embedView(props)}</div>
  ${mutedTextView(props.say.privacy)}
`;

export const sidebarView = (props: PageProps): TemplateResult =>
  props.stage.is === "room"
    ? html`${roomPanelView(props, props.stage, nameView(props))} ${howToPlayView(props)}
      ${settingsView(props)}`
    : soloSidebarView(props);
