import { html, nothing, type TemplateResult } from "lit";
import type { Model, Msg } from "../program/model.js";
import { GAMES, type GameName } from "../program/presets.js";
import { playerOn, stageOf } from "../program/stage.js";
import { choiceView } from "./choice.js";
import { debuggerSwitch, embedView } from "./developers.js";
import { gameView } from "./game.js";
import { freePlay, linkTo, type Part, type Scene } from "./parts.js";
import { dailyView, recordsView, rulesView, shareView } from "./players.js";
import { NAMES } from "./words.js";

const SITE = "Rewind Arcade";

export const titleOf = (model: Model): string => {
  const stage = stageOf(model);
  if (!stage) return SITE;
  const player = playerOn(model, stage);
  return player ? `${NAMES[stage.game]} by ${player}` : `${NAMES[stage.game]} · ${SITE}`;
};

const header = (scene: Scene): TemplateResult => {
  const tab = (game: GameName): TemplateResult =>
    linkTo(scene, freePlay(scene.model, game), NAMES[game], {
      isCurrent: game === scene.stage.game,
    });
  return html`
    <header>
      <h1><img src="icon.svg" alt="" width="36" height="36" /><span>${SITE}</span></h1>
      <nav class="tabs" aria-label="Games">${GAMES.map(tab)}</nav>
      ${debuggerSwitch(scene)}
    </header>
  `;
};

/** Nothing is drawn until the game is known, so nothing has to move to make room for it. */
export const page = (model: Model, send: (msg: Msg) => void): Part => {
  const stage = stageOf(model);
  if (!stage) return nothing;
  const scene = { model, stage, send };
  return html`
    ${header(scene)}
    <main class=${stage.game}>
      ${model.trouble ? html`<p class="trouble" role="alert">${model.trouble}</p>` : nothing}
      <div class="choice">${choiceView(scene)}</div>
      ${gameView(scene)}
      <div class="side">
        ${dailyView(scene)} ${rulesView(scene)} ${shareView(scene)}
        <div>${recordsView(scene)} ${embedView(scene)}</div>
        <p class="quiet">No tracking: your games stay in this browser.</p>
      </div>
    </main>
  `;
};
