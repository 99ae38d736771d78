import type { GameTypes } from "../game/game.js";
import type { Playthrough as PlaythroughOf } from "../log/playthrough.js";
import type { Page } from "../log/page.js";
import * as T from "../log/timeline.js";
import type { Work } from "../game/work.js";

// The debugger serves any game, so it sees each through the types that all of them share.
export type Timeline = T.Timeline<GameTypes>;
export type Playthrough = PlaythroughOf<GameTypes>;
export type GameEvent = GameTypes["event"];

/** As many events as take about a millisecond to replay. */
export const REPLAY_SLICE = 1024;

/** Whether one page is another with events added, as after live play. */
const grewFrom = (later: Page<GameTypes>, earlier: Page<GameTypes>): boolean =>
  later.from === earlier.from &&
  later.codes.slice(0, earlier.codes.length) === earlier.codes &&
  earlier.distinct.every((event, code) => event === later.distinct[code]);

/** This is asked after every move, so it reads no page that the logs share or that has only grown. */
export const sharedEvents = (a: Timeline, b: Timeline): number => {
  if (a.length > b.length) return sharedEvents(b, a);
  const unshared = a.full === b.full ? undefined : a.full.find((page, at) => page !== b.full[at]);
  const page = unshared ?? a.open;
  const known = page.from + (grewFrom(T.pageAt(b, page.from), page) ? page.codes.length : 0);
  return known === a.length ? known : T.sharedEvents(a, b, known);
};

/** The state after the first `index` events, if the timeline has it without a replay. */
export const checkpointAt = (timeline: Timeline, index: number): unknown => {
  if (index === timeline.length) return timeline.end;
  const { from, start } = T.pageAt(timeline, index);
  return from === index ? start : undefined;
};

/** How many events two logs that grew from one deal or one file have in common from the start. */
export const sharedLength = (a: Timeline, b: Timeline): number =>
  a.setup === b.setup ? sharedEvents(a, b) : 0;

export const hasSameEvents = (a: Timeline, b: Timeline): boolean =>
  a.length === b.length && sharedEvents(a, b) === a.length;

export const startsWith = (whole: Timeline, start: Timeline): boolean =>
  whole.setup === start.setup &&
  whole.length >= start.length &&
  sharedLength(whole, start) === start.length;

/** Replaces `removed` events from `index` on, and works out the future again. */
export function* splicing(
  timeline: Timeline,
  index: number,
  removed: number,
  inserted: Iterable<GameEvent>,
): Work<Timeline> {
  const edited = yield* T.appending(T.truncate(timeline, index), inserted);
  return yield* T.appending(edited, T.eventsOf(timeline, index + removed));
}

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export const fieldOf = (value: object, name: string): unknown => Reflect.get(value, name);
