import { rights } from "fp-ts/ReadonlyArray";
import { sameJson } from "../game/equality.js";
import { parseRecording, type Recording } from "../index.js";
import type { Cmd, Model, Next } from "./model.js";
import { outcomeOf, signed } from "./outcome.js";
import { isOneBoard, stageOf } from "./stage.js";

// On the daily board and on a link's, one try follows another, and each is judged on its own.

export const isHinted = ({ memory }: Model, seed: string | undefined): boolean =>
  seed !== undefined && memory.hinted.includes(seed);

/** A player who came by "Try again" or "Next" does not want the finished game that was resumed. */
export const retry = (model: Model, recording: Recording): readonly Cmd[] => {
  const isArrival = !model.position;
  if (!isArrival || !model.isRetry || outcomeOf(recording).status === "unfinished") return [];
  return [{ type: isOneBoard(stageOf(model)) ? "restart" : "deal" }];
};

/** An element puts a game that it is given before its autosave, so the page gives it the autosave. */
export const resumeLink = (model: Model, autosaves: readonly string[]): Next => {
  const stage = stageOf(model);
  if (stage?.is !== "link") return [model, []];
  const saved = rights(autosaves.map((text) => parseRecording(text))).find(({ setup }) =>
    sameJson(setup, stage.board.setup),
  );
  const isUnderWay = saved?.events[0] && outcomeOf(saved).status === "unfinished";
  return [{ ...model, opening: isUnderWay ? signed(saved, "") : stage.board }, [{ type: "focus" }]];
};
