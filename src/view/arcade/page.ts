import { html, nothing, type TemplateResult } from "lit";
import { dayOf } from "../../core/arcade/days.js";
import type { Model, Msg } from "../../core/arcade/model.js";
import { GAMES, type GameName } from "../../core/arcade/presets.js";
import { playerOn, stageOf } from "../../core/arcade/stage.js";
import { debuggerView, gameView } from "./game.js";
import { headingView } from "./heading.js";
import { chosenPreset, linkTo, type Part, type PageProps } from "./parts.js";
import { sideView } from "./side.js";
import { NAMES } from "./words.js";

const SITE = "Rewind Arcade";

export const titleOf = (model: Model): string => {
  const stage = stageOf(model);
  if (!stage) return SITE;
  const player = playerOn(model, stage);
  return player ? `${NAMES[stage.game]} by ${player}` : `${NAMES[stage.game]} · ${SITE}`;
};

const header = (props: PageProps): TemplateResult => {
  const { model, stage, send } = props;
  const tab = (game: GameName): TemplateResult =>
    linkTo(props, { is: "preset", preset: chosenPreset(model, game) }, NAMES[game], {
      isCurrent: game === stage.game,
    });
  const { game } = stage;
  const { today, memory } = model;
  const isToday = stage.is === "dealt" && stage.date === today;
  const look = dayOf(memory.days, game, today) ? "button daily" : "button daily unplayed";
  return html`
    <header>
      <h1><img src="icon.svg" alt="" width="36" height="36" /><span>${SITE}</span></h1>
      <nav class="tabs" aria-label="Games">${GAMES.map(tab)}</nav>
      ${linkTo(props, { is: "daily", game, date: today }, "Daily", { look, isCurrent: isToday })}
      <button
        class="switch"
        role="switch"
        aria-checked=${model.isDebugging}
        @click=${() => send({ type: "toggleDebugger" })}
      >
        <span>Time travel</span>
      </button>
    </header>
  `;
};

const opening = (share: number): TemplateResult => html`
  <label class="opening">Opening the link… <progress value=${share || nothing}></progress></label>
`;

/** The page is not drawn until the game is known, so nothing has to move to make room for it. */
export const page = (model: Model, send: (msg: Msg) => void): Part => {
  const stage = stageOf(model);
  if (!stage) return model.progress === undefined ? nothing : opening(model.progress);
  const props = { model, stage, send };
  // The debugger comes first, so that Tab leads from its switch straight to its scrubber.
  return html`
    ${header(props)}
    <main class=${stage.game}>
      ${debuggerView(props)}
      <div class="screen">
        <div class="choice">
          ${model.trouble ? html`<p class="trouble" role="alert" .textContent=${model.trouble}></p>` : nothing}
          ${headingView(props)}
        </div>
        ${gameView(props)}
      </div>
      <div class="side">${sideView(props)}</div>
    </main>
  `;
};
