import { rights } from "fp-ts/ReadonlyArray";
import { sameJson } from "../game/equality.js";
import { parseRecording, type Recording } from "../index.js";
import type { Cmd, Model, Next, Position } from "./model.js";
import { boardOf, outcomeOf, signed } from "./outcome.js";
import { isOneBoard, stageOf } from "./stage.js";

// On the daily board and on a link's, one try follows another, and each is judged on its own.

export const isHinted = ({ memory }: Model, seed: string | undefined): boolean =>
  seed !== undefined && memory.hinted.includes(seed);

/** Not an undo, since a fresh board would leave nothing to redo. */
const BACK_AT_THE_START: readonly Position["cause"][] = ["restart", "resume"];

/**
 * An element that restarts goes on calling its game assisted, so it is given the board afresh.
 * That is not so after a hint, which the player still knows.
 */
export const freshTry = (
  model: Model,
  position: Position,
  recording: Recording,
): readonly Cmd[] => {
  const isOne = isOneBoard(stageOf(model));
  const isArrival = !model.position;
  if (isArrival && model.isRetry && outcomeOf(recording).status !== "unfinished") {
    return [{ type: isOne ? "restart" : "deal" }];
  }
  const isAtStart = position.eventCount === 0 && BACK_AT_THE_START.includes(position.cause);
  return isOne && isAtStart && recording.assisted && !isHinted(model, recording.seed)
    ? [{ type: "open", recording: boardOf(recording) }]
    : [];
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
