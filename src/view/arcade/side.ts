import { html, nothing, type TemplateResult } from "lit";
import { MAX_NAME } from "../../core/arcade/address.js";
import type { GameName } from "../../core/arcade/presets.js";
import { courseView } from "./course.js";
import { ticketView } from "./daily.js";
import { embedView } from "./embed.js";
import { copyStatus, sendVerb, type PageProps } from "./parts.js";
import { recordsView } from "./records.js";
import { settingsView } from "./settings.js";

const RULES: Readonly<Record<GameName, TemplateResult>> = {
  "colour-me": html`
    <p>
      Your flood starts in the top-left corner. Pick a colour, and it takes in every touching cell
      of that colour. Fill the board before the turns run out.
    </p>
    <p class="quiet">
      Tap a colour or a cell, or press its number. Small, Medium and Large can always be won.
    </p>
  `,
  "snake-pit": html`
    <p>Eat every apple, and hit neither a wall nor yourself. Each apple makes you longer.</p>
    <p class="quiet">
      Steer with the arrow keys, WASD, a swipe or the pad; Space pauses, and B rewinds. In Wrap the
      edges are open, and in Endless the apples keep coming.
    </p>
  `,
};

const rulesView = ({ stage }: PageProps): TemplateResult => html`
  <section>
    <h2>How to play</h2>
    ${RULES[stage.game]}
  </section>
`;

const shareView = (props: PageProps): TemplateResult => {
  const { model, send } = props;
  const rename = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) send({ type: "named", name: target.value });
  };
  const finish = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    send({ type: "backToGame" });
  };
  const link = model.copied?.what === "link" && model.copied.text;
  return html`
    <section>
      <h2>Challenge a friend</h2>
      <div class="row">
        <label for="player">Your name</label>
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
        <button @click=${() => send({ type: "share", what: "link", part: "board" })}>
          ${sendVerb(model)} board link
        </button>
        <button
          ?disabled=${!model.position?.eventCount}
          @click=${() => send({ type: "share", what: "link", part: "game" })}
        >
          ${sendVerb(model)} replay link
        </button>
      </div>
      <div class="row">
        ${link ? html`<input readonly aria-label="Link" .value=${link} />` : nothing}
        ${copyStatus(props, "link")}
      </div>
    </section>
  `;
};

export const sideView = (props: PageProps): TemplateResult => html`
  ${courseView(props)} ${ticketView(props)} ${rulesView(props)} ${settingsView(props)}
  ${shareView(props)}
  <div>${recordsView(props)} ${embedView(props)}</div>
  <p class="quiet">No tracking: your games stay in this browser.</p>
`;
