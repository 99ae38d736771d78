// A glide is the smooth movement from one tick to the next, for a view that draws the frames between them.

import { hasManualClock } from "../session/clock.js";
import { justPlayedMove, treeOf, type Session } from "../session/session.js";

export interface Glide {
  /** The ticks that have been played or, without a clock, the moves. */
  readonly steps?: number;
  /** The state before the last of them, if that has just been played live. */
  readonly previous?: unknown;
  readonly startsAt: number;
  /** 0 where nothing glides. */
  readonly ms: number;
}

export const NO_GLIDE: Glide = { startsAt: 0, ms: 0 };

/** A timer is late by a different amount each time. To follow all of that would show as a judder. */
const TIMER_LAG_SMOOTHING = 0.1;

/** The glide after a change of the session at the time `now`. Moves and pauses do not interrupt one. */
export const nextGlide = (last: Glide, session: Session, now: number): Glide => {
  const [tree, move] = [treeOf(session), justPlayedMove(session)];
  const steps = tree?.tally.steps;
  if (steps === last.steps && (move || last.previous === undefined)) return last;
  if (!tree || !move || steps !== (last.steps ?? NaN) + 1) return { ...NO_GLIDE, steps };
  const { game, setup } = tree.timeline;
  const ms = hasManualClock(session) ? 0 : (game.clock?.tickMs(setup) ?? 0);
  const late = now - last.startsAt - last.ms;
  const startsAt = late > 0 && late < ms / 2 ? now - late * (1 - TIMER_LAG_SMOOTHING) : now;
  return { steps, previous: move.before, startsAt, ms };
};

export const glideProgressAt = ({ startsAt, ms }: Glide, time: number): number =>
  ms > 0 ? Math.max(0, Math.min((time - startsAt) / ms, 1)) : 1;
