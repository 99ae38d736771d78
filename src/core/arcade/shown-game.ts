// Reacts to the game that the element shows. The element knows where that game came from and what help
// it had, so the page only has to check that it is on the board that the route asks for.

import type { EarlierGame } from "../element/host-events.js";
import { isEndState } from "../game/game.js";
import type { Tree } from "../log/tree.js";
import { andThen } from "../session/step.js";
import { presetDealsBoard, type SeededBoard } from "./loaded-game.js";
import type { Cmd, Model, UpdateResult, ShownGame } from "./model.js";
import { goToRoute } from "./navigation.js";
import { storeDailyHint } from "./scoring.js";
import { hasFixedBoard, routeOfStorageKey, stageOf, storageKeyOf } from "./stage.js";
import type { DealtStage, Stage } from "./stage.js";

const stageDealsBoard = ({ loaded, preset, seed }: DealtStage, board: SeededBoard): boolean =>
  (seed === undefined || board.seed === seed) && presetDealsBoard(loaded.game, preset, board);

/**
 * Whether a game is on some other board than the stage's, as after a file is opened or a game is
 * brought back.
 */
const isOtherBoard = (stage: Stage, { timeline, line: { seed }, home }: Tree): boolean =>
  home !== undefined ||
  (stage.is === "dealt" && !stageDealsBoard(stage, { setup: timeline.setup, seed }));

/** The commands to run when a new element shows its first game. */
const cmdsOnFirstGame = (model: Model, stage: Stage, { timeline, line }: Tree): Cmd[] => {
  // The chosen game is normally the one that the new element resumes, but not if storage refused to note that.
  const { chosenGameId: id } = model;
  if (id !== undefined && id !== line.gameId) return [{ type: "bringBack", id }];
  // A daily board's address always leads to that board.
  if (model.isOtherBoard && model.route?.is === "daily") return [{ type: "readHistory" }];
  // A player who came by Try again, by Next or to play a link does not want a finished game resumed.
  const wantsToPlay = model.isRetry || (stage.is === "link" && hasFixedBoard(stage));
  if (!wantsToPlay || !isEndState(timeline.game, timeline.end.state)) return [];
  return [{ type: hasFixedBoard(stage) ? "restart" : "deal" }];
};

export const onGameChanged = (model: Model, shown: ShownGame): UpdateResult => {
  const stage = stageOf(model);
  if (!stage || stage.is === "room") return [model, []];
  const { tree } = shown;
  const before = model.shown?.tree;
  // A game that is brought back from another preset or date takes the page there, and counts there.
  const { home } = tree;
  const route = home === undefined ? undefined : routeOfStorageKey(model, stage.listing, home);
  if (route) {
    const [next, commands] = goToRoute(model, { type: "go", route });
    return [{ ...next, chosenGameId: tree.line.gameId }, commands];
  }

  // A link that was copied holds the game as it was then, so it is hidden once the game changes.
  const isStale =
    tree.timeline !== before?.timeline && ["link", "result"].includes(model.copied?.what ?? "");
  const isSameGame = tree.line.gameId === before?.line.gameId && home === before.home;
  const next: Model = {
    ...model,
    shown,
    resultsBeforeEnd: shown.beforeSteps && model.resultsBeforeEnd,
    isOtherBoard: isSameGame ? model.isOtherBoard : isOtherBoard(stage, tree),
    copied: isStale ? undefined : model.copied,
  };
  return andThen(storeDailyHint(next), (noted) => [
    noted,
    before ? [] : cmdsOnFirstGame(noted, stage, tree),
  ]);
};

/**
 * The model that the page is drawn from. A result is stored at once, but nothing on the page gives it
 * away while the board is still showing the move that led to it.
 */
export const modelAsShown = (model: Model): Model => {
  const { shown, playerData, resultsBeforeEnd } = model;
  return shown?.beforeSteps
    ? {
        ...model,
        shown: { ...shown, tree: shown.beforeSteps },
        playerData: { ...playerData, ...resultsBeforeEnd },
      }
    : model;
};

/** Goes back to the last game on the stage's own board, or deals one if the history has none. */
export const returnToStageBoard = (model: Model, games: readonly EarlierGame[]): UpdateResult => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt" || !model.isOtherBoard) return [model, []];
  const own = games.find(
    ({ seed, setup, storageKey }) =>
      storageKey === storageKeyOf(model, stage) && setup && stageDealsBoard(stage, { seed, setup }),
  );
  const { preset, seed } = stage;
  const fresh: Cmd = hasFixedBoard(stage) ? { type: "openBoard", preset, seed } : { type: "deal" };
  return [model, [own ? { type: "bringBack", id: own.id } : fresh, { type: "focus" }]];
};
