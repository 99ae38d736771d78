// The game's own element, and the debugger beside it.

import { html, nothing } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { dayOf } from "../../core/arcade/days.js";
import { levelOf } from "../../core/arcade/loaded-game.js";
import type { Values } from "../../core/arcade/presets.js";
import { dailyDateOf, isDayHinted } from "../../core/arcade/scoring.js";
import {
  hasFixedBoard,
  isWatching,
  stageKeyOf,
  playerNameOn,
  storageKeyOf,
} from "../../core/arcade/stage.js";
import type { DealtStage, LinkStage, Stage } from "../../core/arcade/stage.js";
import { emptyRecording } from "../../core/log/recording.js";
import { button, type PageProps } from "./parts.js";
import { settingsOf } from "./settings.js";
import { dynamicElement } from "./dynamic-element.js";
import { placeText, solverHelp } from "./words.js";

/** The controls for a fixed board. They leave out New game, saves and files, which would replace it. */
const SAME_BOARD = "restart undo hint autopilot sound";

/** A link also leaves out races and the history, because the heading names its author as the rival. */
const controlsOf = (stage: Stage): string => {
  if (stage.is === "link") return SAME_BOARD;
  return hasFixedBoard(stage) ? `${SAME_BOARD} race history` : "all";
};

/** A hint on a daily board counts against every later try on it, so the first press warns. */
const hintWarning = (props: PageProps): string => {
  const { model, stage, say } = props;
  const tree = model.shown?.tree;
  const date = tree && dailyDateOf(model, tree);
  if (!tree || !date || isDayHinted(model, date, tree)) return "";
  const hasResult = dayOf(model.playerData.days, stage.listing.name, date) !== undefined;
  return say.beforeHint(solverHelp(props), hasResult);
};

/** The element's messages. On a link they call the ghost a rival, since it is another person's game. */
const messagesOf = (props: PageProps): object => {
  const { stage, say, siteGame } = props;
  const { raceWon, raceTied, raceLost, nothingSaved } = say;
  const tries = { playAgain: say.tryAgain, replaced: say.freshTry };
  const own =
    stage.is === "link"
      ? { ...tries, raceWon, raceTied, raceLost }
      : hasFixedBoard(stage)
        ? tries
        : { nothingSaved };
  const earlierPlace = (key: string): string => placeText(props, key);
  return { earlierPlace, ...siteGame.elementMessages, ...own, beforeHint: hintWarning(props) };
};

const linkProperties = ({ mode, url, recording, board }: LinkStage): Values => {
  if (mode === "watch") return url ? { src: url } : { recording };
  const ghost = mode === "race" ? (url ?? recording) : undefined;
  const { opponent } = recording;
  return { recording: board, ...(ghost && { ghost }), ...(opponent && { opponent }) };
};

const presetProperties = ({ preset, seed, loaded }: DealtStage): Values => {
  if (!levelOf(loaded.game, preset)) return { ...preset.values, seed };
  const { setup, ...values } = preset.values;
  return { ...values, seed, recording: { ...emptyRecording(loaded.game, {}), setup, seed } };
};

const element = (props: PageProps): unknown => {
  const { model, stage, siteGame } = props;
  const attributes = {
    id: "game",
    autosave: "",
    readonly: isWatching(stage) ? "" : undefined,
    "storage-key": storageKeyOf(model, stage),
    "data-namespace": model.storageKey,
    controls: controlsOf(stage),
  };
  const board = stage.is === "link" ? linkProperties(stage) : presetProperties(stage);
  const changing = {
    ...settingsOf(props),
    messages: messagesOf(props),
    player: playerNameOn(model, stage),
  };
  return dynamicElement(siteGame.tag, attributes, board, changing);
};

/** The game, with a play button and a scrubber if it is being watched. */
export const gameView = (props: PageProps): unknown => {
  const { model, stage, siteGame, say } = props;
  const hasScrubber = isWatching(stage) && !model.isDebugging;
  return keyed(
    stageKeyOf(stage),
    html`
      <div class="stage" data-dealing=${say.dealing}>
        ${hasScrubber ? html`<time-travel for="game" compact .messages=${siteGame.debuggerMessages}></time-travel>` : nothing}
        ${element(props)}
      </div>
    `,
  );
};

/**
 * The debugger. When it is switched off it is disconnected from the game, but `cache` keeps its state
 * for next time.
 */
export const debuggerView = (props: PageProps): unknown => {
  const { model, stage, siteGame, say } = props;
  const docked = html`
    <time-travel class="debugger" for="game" .messages=${siteGame.debuggerMessages}></time-travel>
    ${button(props, say.close, { type: "toggleDebugger" }, "undock")}
  `;
  return keyed(stageKeyOf(stage), html`${cache(model.isDebugging ? docked : nothing)}`);
};
