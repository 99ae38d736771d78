// Helpers on timelines that only the debugger needs.

import type { GameEvent } from "../game/game.js";
import type { Work } from "../game/work.js";
import * as T from "../log/timeline.js";
import type { Timeline } from "../log/timeline.js";

/** As many events as take about a millisecond to replay. */
export const EVENTS_PER_REPLAY_SLICE = 1024;

/** The state after the first `index` events, if the timeline has it without a replay. */
export const checkpointStateAt = (timeline: Timeline, index: number): unknown => {
  if (index === timeline.length) return timeline.end.state;
  const { from, start } = T.pageAt(timeline, index);
  return from === index ? start.state : undefined;
};

/** How many events two logs have in common from the start. Logs of different trees share none. */
export const commonPrefixLength = (a: Timeline, b: Timeline): number =>
  a.setup === b.setup ? T.countSharedEvents(a, b) : 0;

/** Replaces `removed` events from `index` on, and replays the events that follow them. */
export function* spliceLog(
  timeline: Timeline,
  index: number,
  removed: number,
  inserted: Iterable<GameEvent>,
  future: Iterable<GameEvent> = T.eventsOf(timeline, index + removed),
): Work<Timeline> {
  const edited = yield* T.appendInSlices(T.truncate(timeline, index), inserted);
  return yield* T.appendInSlices(edited, future);
}

export const fieldOf = (value: object, name: string): unknown => Reflect.get(value, name);
