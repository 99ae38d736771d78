// Keeps the log in line with the keys and the pointer that the player is holding.

import { sameJson } from "../game/equality.js";
import { isTick, type GameEvent } from "../game/game.js";
import { isLive, isOver, statusOf } from "../log/tree.js";
import {
  hasJumpedToPosition,
  eventsPlayedIn,
  type Action,
  type Change,
} from "../session/actions.js";
import { isSteered } from "../session/plan.js";
import { acceptsPlayersMove } from "../session/seats.js";
import { clockOf, isInPlay, type InPlay, type Session } from "../session/session.js";
import type { Step } from "../session/step.js";
import { isPressOrRelease, unloggedHoldEvents, holdId, type HeldInput } from "./holds.js";

export interface Model {
  readonly keys: readonly HeldInput[];
  readonly pointer: readonly HeldInput[];
  /**
   * The names of the holds that someone else has pressed or released in the log. They are left alone,
   * so a key that a bot has pressed stays down until the player presses or releases a key.
   */
  readonly overridden: readonly string[];
  /** The names of the holds that have been pressed since the last tick. Their releases wait for the next, so that a quick tap counts. */
  readonly awaitingTick: readonly string[];
  /** Whether the log agrees with the holds. It is compared again when they change or the game jumps. */
  readonly isInSync: boolean;
}

export type Msg =
  | {
      readonly type: "held";
      readonly device: "keys" | "pointer";
      readonly holds: readonly HeldInput[];
    }
  /** The event of a press is about to be played, so the release before it can wait no longer. */
  | { readonly type: "pressing"; readonly event: GameEvent };

export const init: Model = {
  keys: [],
  pointer: [],
  overridden: [],
  awaitingTick: [],
  isInSync: false,
};

const isPlayersToPlay = (session: Session): session is InPlay =>
  isInPlay(session) && acceptsPlayersMove(session) && !isSteered(session);

const idsOfHoldsWithEvent = ({ keys, pointer }: Model, event: GameEvent): readonly string[] =>
  [...keys, ...pointer].filter((hold) => isPressOrRelease(hold, event)).map(holdId);

const idsOfHoldsDown = (holds: readonly HeldInput[]): readonly string[] =>
  holds.filter(({ isDown }) => isDown).map(holdId);

const withAwaitingTick = (model: Model, awaitingTick: readonly string[]): Model =>
  awaitingTick.length === model.awaitingTick.length
    ? model
    : { ...model, awaitingTick, isInSync: false };

/**
 * Whether an event that the player did not just ask for can be logged now. A game that has been opened,
 * undone or rewound stays exactly as it is until its clock runs, and a countdown is not cut short.
 */
export const canLogHoldEventNow = (session: Session): boolean => {
  if (!isPlayersToPlay(session)) return false;
  const { clock, move, tree } = session.board;
  const isLogging = clock.is === "running" || (clock.is === "stopped" && move !== undefined);
  return isLogging && isLive(tree) && !isOver(tree);
};

/** Plays the first missing event if it can be played now. Otherwise it plans them all for the next tick. */
const syncLogWithHolds = (model: Model, session: Session): Step<Model, Action> => {
  if (model.isInSync || !isPlayersToPlay(session)) return [model, []];
  const { tree, plan } = session.board;
  const holds = [...model.keys, ...model.pointer]
    .filter((hold) => !model.overridden.includes(holdId(hold)))
    .map((hold) => (model.awaitingTick.includes(holdId(hold)) ? { ...hold, isDown: true } : hold));
  const missing = unloggedHoldEvents(tree, holds);
  // An event that the game ignores for now stays missing, and is tried again after the next change.
  const events = missing
    // Two keys may play the same events.
    .filter((event, place) => missing.findIndex((each) => sameJson(each, event)) === place)
    .filter((event) => tree.timeline.game.update(tree.state, event) !== tree.state);
  const next = missing.length > 0 ? model : { ...model, isInSync: true };
  const [event] = events;
  if (event && canLogHoldEventNow(session)) return [next, [{ type: "play", event, by: "player" }]];
  const planned = statusOf(tree) === "playing" ? events : [];
  const isPlanned = sameJson(planned, plan?.events.slice(plan.played) ?? []);
  return [next, isPlanned ? [] : [{ type: "plan", by: "player", events: planned }]];
};

/** A release waits only while a tick is on its way. */
const endsWaitForTick = (change: Change): boolean => {
  const { action, session } = change;
  return (
    clockOf(session).is !== "running" ||
    hasJumpedToPosition(change) ||
    (action.type === "play" && isTick(session.declaration.game, action.event))
  );
};

const onChange = (before: Model, change: Change): Model => {
  const model = endsWaitForTick(change) ? withAwaitingTick(before, []) : before;
  // Whatever the solver held when it stopped steering is let go.
  if (hasJumpedToPosition(change) || isSteered(change.before))
    return { ...model, overridden: [], isInSync: false };
  if (model.isInSync) return model;
  // This feature's own corrections, which it plays as the player, override nothing.
  const { action } = change;
  const isFromOutside =
    action.type === "input" || (action.type === "play" && action.by !== "player");
  if (!isFromOutside || eventsPlayedIn(change).length === 0) return model;
  const touched = idsOfHoldsWithEvent(model, action.event);
  return { ...model, overridden: [...new Set([...model.overridden, ...touched])] };
};

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, Action> => {
  switch (msg.type) {
    case "held": {
      const wereDown = idsOfHoldsDown(model[msg.device]);
      const isTickDue = clockOf(session).is === "running" && isPlayersToPlay(session);
      const pressed = idsOfHoldsDown(msg.holds).filter((id) => isTickDue && !wereDown.includes(id));
      const awaitingTick = [...model.awaitingTick, ...pressed];
      return syncLogWithHolds(
        { ...model, [msg.device]: msg.holds, overridden: [], awaitingTick, isInSync: false },
        session,
      );
    }
    case "pressing": {
      const again = idsOfHoldsWithEvent(model, msg.event);
      const others = model.awaitingTick.filter((id) => !again.includes(id));
      return syncLogWithHolds(withAwaitingTick(model, others), session);
    }
    case "change": {
      // A log that is full has refused the event, and would refuse it for ever.
      const isRefused = msg.events.some(({ name }) => name === "game-error");
      return isRefused ? [model, []] : syncLogWithHolds(onChange(model, msg), session);
    }
  }
};
