import { exists, isRight } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { EarlierGame } from "../history/requests.js";
import { colourMe, parseRecording, snakePit, type Recording } from "../index.js";
import { FORMAT } from "../log/recording.js";
import type { Cmd, Model, Next } from "./model.js";
import { go } from "./navigation.js";
import { fits } from "./outcome.js";
import type { Preset } from "./presets.js";
import { routeOfKey, stageOf, storageKeyOf } from "./stage.js";

// A file can be opened over the board that the stage deals, and the element then autosaves that.

export const isOffBoard = (model: Model, recording: Recording): boolean => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt") return false;
  return (
    (stage.seed !== undefined && recording.seed !== stage.seed) || !fits(stage.preset, recording)
  );
};

const dealt = ({ game, options }: Preset, seed: string): Recording | undefined => {
  const unplayed = { format: FORMAT, events: [], seed } as const;
  if (game === "colour-me") {
    const setup = colourMe.deal(seed, options);
    return isRight(setup) ? { ...unplayed, game, setup: setup.right } : undefined;
  }
  const setup = snakePit.deal(seed, options);
  return isRight(setup) ? { ...unplayed, game, setup: setup.right } : undefined;
};

/** Goes back to the last game on the stage's own board, or deals one if the history has none. */
export const backToBoard = (model: Model, games: readonly EarlierGame[]): Next => {
  const stage = stageOf(model);
  if (stage?.is !== "dealt" || !model.isOffBoard) return [model, []];
  const isOwn = ({ seed, setup, storageKey }: EarlierGame): boolean =>
    storageKey === storageKeyOf(stage) &&
    pipe(
      parseRecording(JSON.stringify({ format: FORMAT, game: stage.game, seed, setup, events: [] })),
      exists((board) => !isOffBoard(model, board)),
    );
  const id = games.find(isOwn)?.id;
  const daily = stage.seed && dealt(stage.preset, stage.seed);
  const fresh: Cmd = daily ? { type: "open", recording: daily } : { type: "deal" };
  return [model, [id ? { type: "bringBack", id } : fresh, { type: "focus" }]];
};

/**
 * The player has brought back a game from Earlier games. If it was begun on another of the page's
 * boards, the page goes there, so that it counts for that board. One from anywhere else counts for none.
 */
export const followGame = (model: Model, shown?: EarlierGame): Next => {
  const stage = stageOf(model);
  if (!stage || !shown?.storageKey || shown.storageKey === storageKeyOf(stage)) return [model, []];
  const route = routeOfKey(stage.game, shown.storageKey);
  return route ? go(model, { type: "go", route }) : [{ ...model, isOffBoard: true }, []];
};
