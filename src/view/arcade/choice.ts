import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { counted } from "../element/messages.js";
import type { Way } from "../../core/arcade/address.js";
import { connectedAfter } from "../../core/arcade/link.js";
import { betterFirst } from "../../core/arcade/outcome.js";
import { DIALS, turned, type Dial, type Preset } from "../../core/arcade/presets.js";
import { bestsOf, dailyResult, type Entry } from "../../core/arcade/records.js";
import { authorOf, type LinkStage } from "../../core/arcade/stage.js";
import { freePlay, linkTo, type Part, type PageProps } from "./parts.js";
import { capital, dateText, entryText, outcomeText } from "./words.js";

// What heads the game: the dials of a preset, the date of a daily board, or what a link holds.

const dialView = (
  { send }: PageProps,
  preset: Preset,
  dial: Dial,
  word?: string,
): TemplateResult => {
  const choose = ({ target }: Event): void => {
    if (!(target instanceof HTMLSelectElement)) return;
    const route = { is: "preset", preset: turned(preset, dial, target.value) } as const;
    send({ type: "go", route, keepsFocus: true });
  };
  const option = (each: string): TemplateResult =>
    html`<option value=${each} .selected=${live(each === word)}>${capital(each)}</option>`;
  return html`
    <div>
      <label for=${dial.name}>${capital(dial.name)}</label>
      <select id=${dial.name} ?disabled=${!word} @change=${choose}>
        ${word ? dial.words.map(option) : html`<option>25 turns</option>`}
      </select>
    </div>
  `;
};

const whyNoRecord = ({ aid, preset, daily }: Entry): string | undefined => {
  if (aid === "assisted") return "Assisted games set no record.";
  if (aid === "opened") return "Opened or loaded games set no record.";
  return preset || daily ? undefined : "Not this preset’s board, so no record.";
};

const standing = ({ model: { finished } }: PageProps, best: Entry | undefined): TemplateResult => {
  const isNew = best && !best.aid && best.at === finished?.at;
  const record = best ? `${isNew ? "New best!" : "Best:"} ${entryText(best)}` : "No best yet.";
  return html`<p class="standing ${isNew ? "new" : ""}" role="status">
    ${(finished && whyNoRecord(finished)) ?? record}
  </p>`;
};

const presetChoice = (props: PageProps, preset: Preset): TemplateResult => {
  const bests = bestsOf(props.model.memory.games, preset.game);
  const best = bests.find((entry) => entry.preset === preset.id);
  return html`
    <div class="dials">
      ${DIALS[preset.game].map((dial, index) => dialView(props, preset, dial, preset.words[index]))}
    </div>
    ${standing(props, best)}
  `;
};

const heading = (props: PageProps, text: string): TemplateResult => html`
  <div class="spread">
    <h2>${text}</h2>
    ${linkTo(props, freePlay(props.model, props.stage.game), "Free play")}
  </div>
`;

const verdict = (order: number): string => {
  if (order === 0) return "You tied with your rival.";
  return order < 0 ? "You beat your rival!" : "Your rival did better.";
};

/** ColourMe has no ghost to draw, so its race is the rival's flood after as many turns. */
const pace = ({ model }: PageProps, stage: LinkStage): Part => {
  const { recording, way, outcome } = stage;
  if (way !== "race" || recording.game !== "colour-me") return nothing;
  const allowed = recording.setup.turns;
  const turns = Math.max(0, allowed - (model.position?.turnsRemaining ?? allowed));
  const cells = counted(connectedAfter(stage, turns), "cell");
  const text = model.finished
    ? verdict(betterFirst(model.finished, outcome))
    : `Your rival had ${cells} after ${counted(turns, "turn")}.`;
  return html`<p class="standing" role="status">${text}</p>`;
};

const linkChoice = (props: PageProps, stage: LinkStage): TemplateResult => {
  const { game, packed, recording, outcome } = stage;
  const author = authorOf(stage);
  const owner = author ? `${author}’s` : "A recorded";
  if (recording.events.length === 0) return heading(props, `${author ? owner : "A shared"} board`);
  const wayLink = (way: Way, label: string): TemplateResult =>
    linkTo(props, { is: "link", packed, way }, label, { isCurrent: way === stage.way });
  return html`
    ${heading(props, `${owner} game`)}
    <nav class="tabs" aria-label="This game">
      ${wayLink("watch", "Watch")}${wayLink("play", "Play it")}${wayLink("race", "Race it")}
    </nav>
    <p class="standing">${outcomeText(game, outcome)}${recording.assisted ? " (assisted)" : ""}</p>
    ${pace(props, stage)}
  `;
};

const wayBack = ({ send }: PageProps, name: string): TemplateResult => html`
  <div class="row">
    <p class="standing" role="status">This is another board.</p>
    <button @click=${() => send({ type: "backToBoard" })}>Back to ${name}</button>
  </div>
`;

export const choiceView = (props: PageProps): TemplateResult => {
  const { model, stage } = props;
  if (stage.is === "link") return linkChoice(props, stage);
  if (!stage.date) {
    const name = capital(stage.preset.words.join(", "));
    return model.isOffBoard ? wayBack(props, name) : presetChoice(props, stage.preset);
  }
  return html`
    ${heading(props, `Daily board, ${dateText(stage.date)}`)}
    ${model.isOffBoard ? wayBack(props, "the daily board") : standing(props, dailyResult(model.memory.games, stage.game, stage.date))}
  `;
};
