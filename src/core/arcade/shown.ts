// Following the game on the stage. Its element knows where that game came from and what help it
// had, so the page only has to tell whether it is on the board that the stage asks for.

import type { EarlierGame } from "../element/host-events.js";
import { isEnd } from "../game/game.js";
import type { Tree } from "../log/tree.js";
import { andThen } from "../session/step.js";
import { fits, type Board } from "./loaded.js";
import type { Cmd, Model, Next, Shown } from "./model.js";
import { go } from "./navigation.js";
import { noteHint } from "./scoring.js";
import { isOneBoard, routeOfKey, stageOf, storageKeyOf } from "./stage.js";
import type { DealtStage, Stage } from "./stage.js";

const isOwnBoard = ({ loaded, preset, seed }: DealtStage, board: Board): boolean =>
  (seed === undefined || board.seed === seed) && fits(loaded.game, preset, board);

/** A file can be opened over the board that the stage deals, and a game can be brought back from anywhere. */
const isOffBoard = (stage: Stage, { timeline, line: { seed }, home }: Tree): boolean =>
  home !== undefined ||
  (stage.is === "dealt" && !isOwnBoard(stage, { setup: timeline.setup, seed }));

/** What to do about the first game that a stage's element shows. */
const onArrival = (model: Model, stage: Stage, { timeline }: Tree): Cmd[] => {
  // A daily board's address always leads to that board.
  if (model.isOffBoard && model.route?.is === "daily") return [{ type: "readHistory" }];
  // A player who came by Try again, by Next or to play a link does not want a finished game resumed.
  const wantsToPlay = model.isRetry || (stage.is === "link" && isOneBoard(stage));
  if (!wantsToPlay || !isEnd(timeline.game, timeline.end.state)) return [];
  return [{ type: isOneBoard(stage) ? "restart" : "deal" }];
};

export const observed = (model: Model, shown: Shown): Next => {
  const stage = stageOf(model);
  if (!stage) return [model, []];
  const { tree } = shown;
  const before = model.shown?.tree;
  // A game that is brought back from another of the page's boards takes the page there, and counts there.
  const home = tree.home;
  const route = home !== undefined && routeOfKey(model, stage.listing, home);
  if (route) return go(model, { type: "go", route });

  // A link that is on show is of the game as it was.
  const isStale =
    tree.timeline !== before?.timeline && ["link", "result"].includes(model.copied?.what ?? "");
  const isSameGame = tree.line.gameId === before?.line.gameId && home === before.home;
  const next: Model = {
    ...model,
    shown,
    isOffBoard: isSameGame ? model.isOffBoard : isOffBoard(stage, tree),
    copied: isStale ? undefined : model.copied,
  };
  return andThen(noteHint(next), (noted) => [noted, before ? [] : onArrival(noted, stage, tree)]);
};

/** Goes back to the last game on the stage's own board, or deals one if the history has none. */
export const backToBoard = (model: Model, games: readonly EarlierGame[]): Next => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt" || !model.isOffBoard) return [model, []];
  const own = games.find(
    ({ seed, setup, storageKey }) =>
      storageKey === storageKeyOf(model, stage) && setup && isOwnBoard(stage, { seed, setup }),
  );
  const { preset, seed } = stage;
  const fresh: Cmd = isOneBoard(stage) ? { type: "openBoard", preset, seed } : { type: "deal" };
  return [model, [own ? { type: "bringBack", id: own.id } : fresh, { type: "focus" }]];
};
