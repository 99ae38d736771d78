import type { GameTypes } from "../game/game.js";
import type { Branch as BranchOf } from "../log/branch.js";
import type { Playthrough as PlaythroughOf } from "../log/playthrough.js";

import * as T from "../log/timeline.js";
import type { Work } from "../game/work.js";

// The debugger serves any game, so it sees each through the types that all of them share.
export type Timeline = T.Timeline<GameTypes>;
export type Playthrough = PlaythroughOf<GameTypes>;
export type Branch = BranchOf<GameTypes>;
export type GameEvent = GameTypes["event"];

/** As many events as take about a millisecond to replay. */
export const REPLAY_SLICE = 1024;

export const sharedEvents = T.sharedEvents<GameTypes>;

/** The state after the first `index` events, if the timeline has it without a replay. */
export const checkpointAt = (timeline: Timeline, index: number): unknown => {
  if (index === timeline.length) return timeline.end.state;
  const { from, start } = T.pageAt(timeline, index);
  return from === index ? start.state : undefined;
};

/** How many events two logs that grew from one deal or one file have in common from the start. */
export const sharedLength = (a: Timeline, b: Timeline): number =>
  a.setup === b.setup ? sharedEvents(a, b) : 0;

/** Replaces `removed` events from `index` on, and works out the future again. */
export function* splicing(
  timeline: Timeline,
  index: number,
  removed: number,
  inserted: Iterable<GameEvent>,
  future: Iterable<GameEvent> = T.eventsOf(timeline, index + removed),
): Work<Timeline> {
  const edited = yield* T.appending(T.truncate(timeline, index), inserted);
  return yield* T.appending(edited, future);
}

export const fieldOf = (value: object, name: string): unknown => Reflect.get(value, name);
