// The game's own element, and the debugger beside it.

import { html, nothing } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { handMadeSetupOf } from "../../core/arcade/loaded-game.js";
import type { ElementProperties } from "../../core/arcade/presets.js";
import { dailyDateOf, dailyResultOn, isDayHinted } from "../../core/arcade/scoring.js";
import {
  hasFixedBoard,
  isWatchingLink,
  stageKeyOf,
  displayedPlayerName,
  storageKeyOf,
} from "../../core/arcade/stage.js";
import type { DealtStage, LinkStage, RoomStage, Stage } from "../../core/arcade/stage.js";
import { seatsFromSettings } from "../../core/element/settings.js";
import { emptyRecording } from "../../core/log/recording.js";
import { seatsNamedIn } from "../../core/log/seats.js";
import { msgButtonView, type PageProps } from "./parts.js";
import { currentSettingsOf } from "./settings.js";
import { dynamicElement } from "./dynamic-element.js";
import { wherePlayedText, solverHelpText } from "./words.js";

/** The controls for a fixed board. They leave out New game, saves and files, which would replace it. */
const FIXED_BOARD_CONTROLS = "restart undo hint autopilot sound report";

/** A link also leaves out races and the history, because the heading names its author as the rival. */
const controlsAttributeOf = (stage: Stage): string => {
  if (stage.is === "link") return FIXED_BOARD_CONTROLS;
  return hasFixedBoard(stage) ? `${FIXED_BOARD_CONTROLS} race history` : "all";
};

/** A hint on a daily board counts against every later try on it, so the first press warns. */
const dailyHintWarningText = (props: PageProps): string => {
  const { model, stage, say } = props;
  const tree = model.shown?.tree;
  const date = tree && dailyDateOf(model, tree);
  if (!tree || !date || isDayHinted(model, date, tree)) return "";
  const hasResult = dailyResultOn(model, stage.listing.name, date) !== undefined;
  return say.beforeHint(solverHelpText(props), hasResult);
};

/** The element's messages. On a link they call the ghost a rival, since it is another person's game. */
const elementMessagesOf = (props: PageProps): object => {
  const { stage, say, siteGame } = props;
  const { raceWon, raceTied, raceLost, nothingSaved } = say;
  const tries = { playAgain: say.tryAgain, replaced: say.freshTry };
  const own =
    stage.is === "link"
      ? { ...tries, raceWon, raceTied, raceLost }
      : hasFixedBoard(stage)
        ? tries
        : { nothingSaved };
  const earlierPlace = (key: string): string => wherePlayedText(props, key);
  return {
    earlierPlace,
    ...siteGame.elementMessages,
    ...own,
    beforeHint: dailyHintWarningText(props),
  };
};

const elementPropsForLink = ({ mode, url, recording, board }: LinkStage): ElementProperties => {
  if (mode === "watch") return url ? { src: url } : { recording };
  const ghost = mode === "race" ? (url ?? recording) : undefined;
  // The board brings its own seats, but Restart takes the element's.
  const seats = seatsNamedIn(recording).join(" ");
  return { recording: board, ...(ghost && { ghost }), ...(seats && { seats }) };
};

const elementPropsForPreset = ({
  preset,
  seed,
  loaded,
}: Pick<DealtStage, "preset" | "seed" | "loaded">): ElementProperties => {
  if (!handMadeSetupOf(loaded.game, preset)) return { ...preset.values, seed };
  const { setup, ...values } = preset.values;
  return { ...values, seed, recording: { ...emptyRecording(loaded.game, {}), setup, seed } };
};

/** The seats that the preset gives to the computer are kept for friends. */
const elementPropsForRoom = (stage: RoomStage): ElementProperties => {
  const { values } = stage.preset;
  const seats = seatsFromSettings(values).map(() => "human");
  return {
    ...elementPropsForPreset(stage),
    seed: values.seed,
    ...(seats.length > 0 && { seats: seats.join(" "), opponent: undefined }),
  };
};

const elementPropsForBoard = (stage: Stage): ElementProperties => {
  if (stage.is === "room") return elementPropsForRoom(stage);
  return stage.is === "link" ? elementPropsForLink(stage) : elementPropsForPreset(stage);
};

const gameElementView = (props: PageProps): unknown => {
  const { model, stage, siteGame } = props;
  const attributes = {
    id: "game",
    autosave: "",
    readonly: isWatchingLink(stage) ? "" : undefined,
    "storage-key": storageKeyOf(model, stage),
    "data-namespace": model.storageKey,
    controls: controlsAttributeOf(stage),
    room: stage.is === "room" ? `${model.rooms}/${stage.code}` : undefined,
  };
  const changing = {
    ...currentSettingsOf(props),
    messages: elementMessagesOf(props),
    player: displayedPlayerName(model, stage),
  };
  return dynamicElement(siteGame.tag, attributes, elementPropsForBoard(stage), changing);
};

/** The game, with a play button and a scrubber if it is being watched. */
export const gameView = (props: PageProps): unknown => {
  const { model, stage, siteGame, say } = props;
  const hasScrubber = isWatchingLink(stage) && !model.isDebugging;
  return keyed(
    stageKeyOf(stage),
    html`
      <div class="stage" data-dealing=${say.dealing}>
        ${hasScrubber ? html`<time-travel for="game" compact .messages=${siteGame.debuggerMessages}></time-travel>` : nothing}
        ${gameElementView(props)}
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
    ${msgButtonView(props, say.close, { type: "toggleDebugger" }, "undock")}
  `;
  return keyed(stageKeyOf(stage), html`${cache(model.isDebugging ? docked : nothing)}`);
};
