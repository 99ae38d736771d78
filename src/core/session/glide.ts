// The way from one tick to the next, for a view that draws the frames between them.

import type { GameTypes } from "../game/game.js";
import { isManual } from "./clock.js";
import { moveOf, playthroughOf, type Model } from "./model.js";

export interface Glide<State> {
  /** The ticks that have been played or, without a clock, the moves. */
  readonly steps?: number;
  /** The state before the last of them, if that has just been played live. */
  readonly previous?: State;
  readonly startsAt: number;
  /** 0 where nothing glides. */
  readonly ms: number;
}

export const AT_REST: Glide<never> = { startsAt: 0, ms: 0 };

/** A timer is late by a different amount each time. To follow all of that would show as a judder. */
const LATENESS_FOLLOWED = 0.1;

/** The glide after a change of the model at the time `now`. Moves and pauses do not interrupt one. */
export const glideAfter = <G extends GameTypes>(
  last: Glide<G["state"]>,
  model: Model<G>,
  now: number,
): Glide<G["state"]> => {
  const [playthrough, move] = [playthroughOf(model), moveOf(model)];
  const steps = playthrough?.tally.steps;
  if (steps === last.steps && (move || last.previous === undefined)) return last;
  if (!playthrough || !move || steps !== (last.steps ?? NaN) + 1) return { ...AT_REST, steps };
  const { game, setup } = playthrough.timeline;
  const ms = isManual(model) ? 0 : (game.clock?.tickMs(setup) ?? 0);
  const late = now - last.startsAt - last.ms;
  const startsAt = late > 0 && late < ms / 2 ? now - late * (1 - LATENESS_FOLLOWED) : now;
  return { steps, previous: move.before, startsAt, ms };
};

export const fractionAt = ({ startsAt, ms }: Glide<unknown>, time: number): number =>
  ms > 0 ? Math.max(0, Math.min((time - startsAt) / ms, 1)) : 1;
