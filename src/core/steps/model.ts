// The queue of frames that the board has yet to show. The game itself never waits for it.

import { right, isLeft } from "fp-ts/Either";
import { catching } from "../game/problem.js";
import { eventsPlayedIn, hasJumpedToPosition } from "../session/actions.js";
import type { Action, Change } from "../session/actions.js";
import type { Session, ShownStep } from "../session/session.js";
import { failed, type Step } from "../session/step.js";
import { framesOf } from "./frames.js";

export interface Model {
  /** False until the player is known to have nothing against motion. */
  readonly isEnabled: boolean;
  /** The first is on the board. The last is the real position, so the queue is empty once it gets there. */
  readonly queue: readonly ShownStep[];
  /** How many at the front are hurried, because a later move is waiting behind them. */
  readonly hurried: number;
}

export type Msg =
  { readonly type: "motion"; readonly isEnabled: boolean } | { readonly type: "elapsed" };

export const init: Model = { isEnabled: false, queue: [], hurried: 0 };

const DEFAULT_STEP_MS = 200;

/** About two frames of a screen. */
const HURRIED_STEP_MS = 30;

/** However fast the moves come, the board catches up with the last in under half a second. */
const MAX_HURRIED = 12;

/** The frame that is on the board, and how long it stays. */
export const currentFrame = (
  { queue: [frame], hurried }: Model,
  { declaration: { stepMs = DEFAULT_STEP_MS } }: Session,
): { readonly frame: ShownStep; readonly ms: number } | undefined =>
  frame && { frame, ms: hurried > 0 ? Math.min(stepMs, HURRIED_STEP_MS) : stepMs };

const withQueue = (
  model: Model,
  frames: readonly ShownStep[],
  hurried = 0,
): Step<Model, Action> => {
  const dropped = Math.max(0, hurried - MAX_HURRIED);
  const queue = frames.length - dropped > 1 ? frames.slice(dropped) : [];
  const [step] = queue;
  return [
    { ...model, queue, hurried: Math.max(0, hurried - dropped) },
    step === model.queue[0] ? [] : [{ type: "show", step }],
  ];
};

/** Whether a change has played or taken back more than ticks. */
const hasCrossedMove = (change: Change): boolean =>
  hasJumpedToPosition(change) ||
  eventsPlayedIn(change).some(change.session.declaration.game.isMove);

const onChange = (model: Model, change: Change): Step<Model, Action> => {
  const { before, session } = change;
  const isIdle = model.queue.length === 0;
  const mustJump =
    !model.isEnabled ||
    before.declaration !== session.declaration ||
    before.seats !== session.seats;
  const found = mustJump ? right(undefined) : catching(() => right(framesOf(change)));
  if (isLeft(found)) {
    const [next, actions] = withQueue(model, []);
    return [next, [...actions, failed(found.left)]];
  }
  if (!found.right) return isIdle ? [model, []] : withQueue(model, []);
  const latest = found.right.at(-1);
  if (!latest) {
    return isIdle || !hasCrossedMove(change)
      ? [model, []]
      : withQueue(model, model.queue, model.queue.length);
  }
  const frames = [...model.queue, ...found.right.flat()];
  return withQueue(model, frames, frames.length - latest.length);
};

export const update = (model: Model, msg: Msg | Change): Step<Model, Action> => {
  switch (msg.type) {
    case "change":
      return onChange(model, msg);
    case "motion":
      return withQueue({ ...model, isEnabled: msg.isEnabled }, []);
    case "elapsed":
      return withQueue(model, model.queue.slice(1), model.hurried - 1);
  }
};
