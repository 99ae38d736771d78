// Walks along a timeline in either direction, with the states on each side of every event.

import type { GameTypes } from "../game/game.js";
import { eventsOf, pageAt, stateAt, type Timeline } from "./timeline.js";

/** One event, with the states around it. It is the log's event number `index`, from 0. */
export interface Transition<G extends GameTypes = GameTypes> {
  readonly index: number;
  readonly event: G["event"];
  readonly before: G["state"];
  readonly after: G["state"];
}

/** The transitions from event `from` up to event `to`. */
export function* transitionsForwards<G extends GameTypes>(
  timeline: Timeline<G>,
  from: number,
  to = timeline.length,
): Generator<Transition<G>> {
  let index = from;
  let before = stateAt(timeline, from);
  for (const event of eventsOf(timeline, from, to)) {
    const after = timeline.game.update(before, event);
    yield { index: index++, event, before, after };
    before = after;
  }
}

/** The transitions before event `to`, the latest first. Each page is replayed once. */
export function* transitionsBackwards<G extends GameTypes>(
  timeline: Timeline<G>,
  to: number,
): Generator<Transition<G>> {
  for (let end = Math.min(to, timeline.length); end > 0;) {
    const { from } = pageAt(timeline, end - 1);
    yield* [...transitionsForwards(timeline, from, end)].reverse();
    end = from;
  }
}
