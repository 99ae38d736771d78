import { html, nothing, type TemplateResult } from "lit";
import type { Model, Msg } from "../../core/arcade/model.js";
import { GAMES, type GameName } from "../../core/arcade/presets.js";
import { playerOn, stageOf } from "../../core/arcade/stage.js";
import { choiceView } from "./choice.js";
import { debuggerSwitch, embedView } from "./developers.js";
import { gameView } from "./game.js";
import { freePlay, linkTo, type Part, type PageProps } from "./parts.js";
import { dailyView, recordsView, rulesView, shareView } from "./players.js";
import { NAMES } from "./words.js";

const SITE = "Rewind Arcade";

export const titleOf = (model: Model): string => {
  const stage = stageOf(model);
  if (!stage) return SITE;
  const player = playerOn(model, stage);
  return player ? `${NAMES[stage.game]} by ${player}` : `${NAMES[stage.game]} · ${SITE}`;
};

const header = (props: PageProps): TemplateResult => {
  const tab = (game: GameName): TemplateResult =>
    linkTo(props, freePlay(props.model, game), NAMES[game], {
      isCurrent: game === props.stage.game,
    });
  return html`
    <header>
      <h1><img src="icon.svg" alt="" width="36" height="36" /><span>${SITE}</span></h1>
      <nav class="tabs" aria-label="Games">${GAMES.map(tab)}</nav>
      ${debuggerSwitch(props)}
    </header>
  `;
};

/** Nothing is drawn until the game is known, so nothing has to move to make room for it. */
export const page = (model: Model, send: (msg: Msg) => void): Part => {
  const stage = stageOf(model);
  if (!stage) return nothing;
  const props = { model, stage, send };
  return html`
    ${header(props)}
    <main class=${stage.game}>
      ${model.trouble ? html`<p class="trouble" role="alert">${model.trouble}</p>` : nothing}
      <div class="choice">${choiceView(props)}</div>
      ${gameView(props)}
      <div class="side">
        ${dailyView(props)} ${rulesView(props)} ${shareView(props)}
        <div>${recordsView(props)} ${embedView(props)}</div>
        <p class="quiet">No tracking: your games stay in this browser.</p>
      </div>
    </main>
  `;
};
