import { html, nothing, type TemplateResult } from "lit";
import { addressOf, MAX_NAME } from "../../core/arcade/address.js";
import type { GameName } from "../../core/arcade/presets.js";
import { bestsOf, dailyResult, recentOf, type Entry } from "../../core/arcade/records.js";
import { embedView } from "./embed.js";
import { copyStatus, linkTo, type Part, type PageProps } from "./parts.js";
import { boardText, dateText, entryText, NAMES } from "./words.js";

const RULES: Readonly<Record<GameName, TemplateResult>> = {
  "colour-me": html`
    <p>
      Your flood starts in the top-left corner. Pick a colour, and it takes in every touching cell
      of that colour. Fill the board before the turns run out.
    </p>
    <p class="quiet">
      Tap a colour or a cell, or press its number. Small, Medium and Large can always be won:
      Relaxed gives five turns over par, Fair two, and Perfect none.
    </p>
  `,
  "snake-pit": html`
    <p>Eat every apple, and hit neither a wall nor yourself. Each apple makes you longer.</p>
    <p class="quiet">
      Steer with the arrow keys, WASD, a swipe or the pad; Space pauses. In Wrap the edges are open,
      and in Endless the apples keep coming.
    </p>
  `,
};

const rulesView = ({ stage }: PageProps): TemplateResult => html`
  <section>
    <h2>How to play</h2>
    ${RULES[stage.game]}
  </section>
`;

const dailyView = (props: PageProps): TemplateResult => {
  const { model, stage, send } = props;
  const { game } = stage;
  const onStage = stage.is === "dealt" ? stage.date : undefined;
  const date = onStage ?? model.today;
  const result = dailyResult(model.memory.games, game, date);
  const address = addressOf(model.home, { is: "daily", game, date });
  const text = result && `${NAMES[game]} daily ${date}\n${entryText(result)}\n${address}`;
  const label = text && !onStage ? "Try again" : "Play today’s board";
  const play = linkTo(props, { is: "daily", game, date: model.today }, label, {
    look: text ? "button" : "button main",
  });
  const copy = (copied: string): TemplateResult => html`
    <button class="main" @click=${() => send({ type: "copy", what: "daily", text: copied })}>
      Copy result
    </button>
  `;
  const watch = result
    ? linkTo(props, { is: "link", packed: result.packed }, "Watch", { look: "button" })
    : nothing;
  const invitation = onStage
    ? "Finish it for a result to share."
    : "The same for everyone, all day.";
  const isUncopied = model.copied?.what === "daily" && !model.copied.worked;
  return html`
    <section class="ticket">
      <time datetime=${date}>${dateText(date)}</time>
      <div>
        <h2>Daily board</h2>
        <p>${result ? entryText(result) : invitation}</p>
        ${isUncopied ? html`<pre>${text}</pre>` : nothing}
        <div class="row">
          ${text ? copy(text) : nothing} ${watch} ${onStage === model.today ? nothing : play}
          ${copyStatus(props, "daily")}
        </div>
      </div>
    </section>
  `;
};

const shareView = (props: PageProps): TemplateResult => {
  const { model, send } = props;
  const rename = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) send({ type: "named", name: target.value });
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
          maxlength=${MAX_NAME}
          .defaultValue=${model.player}
          @input=${rename}
        />
      </div>
      <div class="row even">
        <button @click=${() => send({ type: "share", part: "board" })}>Copy board link</button>
        <button
          ?disabled=${!model.position?.eventCount}
          @click=${() => send({ type: "share", part: "game" })}
        >
          Copy replay link
        </button>
      </div>
      <div class="row">
        ${link ? html`<input readonly aria-label="Link" .value=${link} />` : nothing}
        ${copyStatus(props, "link")}
      </div>
    </section>
  `;
};

const entryList = (props: PageProps, title: string, entries: readonly Entry[]): TemplateResult => {
  const label = (entry: Entry): TemplateResult =>
    html`<b>${entryText(entry)}</b> <span>${boardText(entry)}</span>`;
  const item = (entry: Entry): TemplateResult =>
    html`<li>${linkTo(props, { is: "link", packed: entry.packed }, label(entry))}</li>`;
  return html`
    <details>
      <summary>${title} <span class="count">${entries.length}</span></summary>
      ${
        entries.length > 0
          ? html`<ul class="entries" aria-label=${title}>
              ${entries.map(item)}
            </ul>`
          : html`<p class="quiet">Finish a game, and you can watch it again from here.</p>`
      }
    </details>
  `;
};

const recordsView = (props: PageProps): Part => {
  const { memory, storageTrouble } = props.model;
  return html`
    ${storageTrouble ? html`<p class="trouble" role="status">${storageTrouble}</p>` : nothing}
    ${entryList(props, "Personal bests", bestsOf(memory.games, props.stage.game))}
    ${entryList(props, "Recent games", recentOf(memory.games, props.stage.game))}
  `;
};

export const sideView = (props: PageProps): TemplateResult => html`
  ${dailyView(props)} ${rulesView(props)} ${shareView(props)}
  <div>${recordsView(props)} ${embedView(props)}</div>
  <p class="quiet">No tracking: your games stay in this browser.</p>
`;
