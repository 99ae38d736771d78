import type { Recording } from "../index.js";
import type { Cmd, Model } from "./model.js";
import { outcomeOf } from "./outcome.js";
import { isOneBoard, stageOf } from "./stage.js";

// On the daily board and on a link's, one try follows another, and each is judged on its own.

export const isHinted = ({ memory }: Model, seed: string | undefined): boolean =>
  seed !== undefined && memory.hinted.includes(seed);

/** A player who came by "Try again", by "Next" or to play a link does not want a finished game resumed. */
export const retry = (model: Model, recording: Recording): readonly Cmd[] => {
  const stage = stageOf(model);
  const wantsToPlay = model.isRetry || (stage?.is === "link" && isOneBoard(stage));
  const isArrival = !model.position;
  if (!isArrival || !wantsToPlay || outcomeOf(recording).status === "unfinished") return [];
  return [{ type: isOneBoard(stage) ? "restart" : "deal" }];
};
