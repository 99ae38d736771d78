// A plan is a list of events that someone means to play. In a game with a clock, each tick first
// plays the events that the plan has for it. The player's plan is what must be logged before the
// next tick, such as the release of a key. Anyone else's plan steers the game, ticks and all, so
// when it runs out the ticks wait until there is more.

import type { HostEvent } from "../element/host-events.js";
import { isTick, type GameEvent } from "../game/game.js";
import type { Actor } from "../log/help.js";
import { isLive, statusOf } from "../log/tree.js";
import { playOnFromCursor } from "./clock.js";
import { play } from "./play.js";
import { acceptsPlayersMove } from "./seats.js";
import { planOf, withBoard, type InPlay, type SessionStep, type Session } from "./session.js";
import { andThen } from "./step.js";

/** The player's plan has no event for a time at which the player may not move. */
export const nextPlannedEvent = (session: Session): GameEvent | undefined => {
  const plan = planOf(session);
  return plan?.by === "player" && !acceptsPlayersMove(session)
    ? undefined
    : plan?.events[plan.played];
};

/** Whether someone other than the player is choosing the moves of a game with a clock. */
export const isSteered = (session: Session): boolean =>
  session.declaration.game.clock !== undefined && (planOf(session)?.by ?? "player") !== "player";

/** Whether the game stands still until whoever is steering it has planned further. */
export const isAwaitingPlan = (session: Session): boolean =>
  isSteered(session) && !nextPlannedEvent(session);

const tickThroughPlan = (
  start: InPlay,
  tick: GameEvent,
  by: Actor,
  times: number,
): SessionStep<InPlay> => {
  const events: HostEvent[] = [];
  let session = start;
  for (let left = times; left > 0 && statusOf(session.board.tree) === "playing";) {
    const { plan } = session.board;
    const event = nextPlannedEvent(session);
    if (plan && isAwaitingPlan(session)) {
      return [withBoard(session, { plan: { ...plan, waitingTicks: left } }), events];
    }
    if (!plan || !event) return andThen([session, events], (at) => play(at, tick, by, left));
    const [next, more] = play(session, event, plan.by);
    events.push(...more);
    session = next;
    // Only a full log ends a plan in the middle.
    if (!next.board.plan) break;
    if (isTick(session.declaration.game, event)) left--;
  }
  return [session, events];
};

/** Plays an event. If it is a tick, the plan's events go first. */
export const playWithPlan = (
  session: InPlay,
  event: GameEvent,
  by: Actor,
  times = 1,
): SessionStep<InPlay> => {
  const { plan, tree } = session.board;
  if (!plan || !isTick(session.declaration.game, event) || statusOf(tree) !== "playing") {
    return play(session, event, by, times);
  }
  // A plan that steers is made for a live game, so a tick in the past forks the line first.
  const isInThePast = isSteered(session) && !isLive(tree);
  return andThen(isInThePast ? playOnFromCursor(session) : [session, []], (live) =>
    tickThroughPlan(live, event, by, times),
  );
};

/** An actor can withdraw only its own plan, and the player's never replaces one that is steering. */
export const setPlan = (
  session: InPlay,
  by: Actor,
  events?: readonly GameEvent[],
): SessionStep<InPlay> => {
  const { plan } = session.board;
  const isAnothers = plan !== undefined && plan.by !== by;
  if (isAnothers && (!events || by === "player")) return [session, []];
  const next = withBoard(session, { plan: events && { by, events, played: 0 } });
  const tick = session.declaration.game.clock?.tick;
  return tick && plan?.waitingTicks
    ? playWithPlan(next, tick, "host", plan.waitingTicks)
    : [next, []];
};
