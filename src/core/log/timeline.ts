import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { runToCompletion, type Work } from "../game/work.js";
import { sizeOfSetup, sizeWith, type Size } from "./size.js";
import { advanceCheckpoint, firstCheckpoint, type Checkpoint } from "./tally.js";

/** A stretch of a log. A seek replays only from the start of the page that it lands in. */
export interface Page<G extends GameTypes> {
  /** The index in the log of its first event. */
  readonly from: number;
  readonly start: Checkpoint<G>;
  /** The size of the log's file, up to this page. */
  readonly sizeBefore: Size;
  readonly events: readonly G["event"][];
}

/** A setup and its log, as a persistent value: every change shares the pages that it leaves alone. */
export interface Timeline<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  readonly setup: G["setup"];
  /** A page holds one part in `density` of the events before it; see `pageSize`. */
  readonly density: number;
  readonly full: readonly Page<G>[];
  /** The page that is being filled. It stands apart so that an append copies nothing else. */
  readonly open: Page<G>;
  readonly length: number;
  readonly size: Size;
  /** Where the last event has led. */
  readonly end: Checkpoint<G>;
}

/** Bounds the events that a seek replays, however long the log. */
const MAX_EVENTS_PER_PAGE = 640;

/**
 * Pages grow with the log. Whatever a game's events cost, a seek then costs a fixed share of a
 * replay, and the checkpoints grow only with the logarithm of the length.
 */
const pageSize = (from: number, density: number): number =>
  Math.min(from / density, MAX_EVENTS_PER_PAGE);

/** Large states get fewer checkpoints. Below 16, a file's 64 checks would cost more than a replay. */
const checkpointDensityFor = (snapshot: object): number =>
  Math.max(16, Math.min(2_000_000 / JSON.stringify(snapshot).length, 128));

export const emptyTimeline = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
): Timeline<G> => {
  const end = firstCheckpoint(game, setup);
  const density = checkpointDensityFor(game.snapshot(end.state));
  const size = sizeOfSetup(setup);
  return {
    game,
    setup,
    density,
    full: [],
    open: { from: 0, start: end, sizeBefore: size, events: [] },
    length: 0,
    size,
    end,
  };
};

/** Logs some events, which have led to `end`. */
const appendPlayedEvents = <G extends GameTypes>(
  timeline: Timeline<G>,
  events: readonly G["event"][],
  end: Checkpoint<G>,
): Timeline<G> => {
  const page = { ...timeline.open, events: timeline.open.events.concat(events) };
  const length = page.from + page.events.length;
  const size = sizeWith(timeline.size, events);
  if (page.events.length < pageSize(page.from, timeline.density)) {
    return { ...timeline, open: page, length, size, end };
  }
  const open = { from: length, start: end, sizeBefore: size, events: [] };
  return { ...timeline, full: [...timeline.full, page], open, length, size, end };
};

/** A game's reducer may be slow, but a pause after every event would double the time of a quick one. */
export const EVENTS_PER_YIELD = 16;

/**
 * Logs every event, as a file may. It reports its progress towards a log of `total` events, and
 * `onEach` hears where each event has led.
 */
export function* appendInSlices<G extends GameTypes>(
  timeline: Timeline<G>,
  events: Iterable<G["event"]>,
  total = Infinity,
  onEach?: (state: G["state"], length: number) => void,
): Work<Timeline<G>> {
  let [grown, end] = [timeline, timeline.end];
  // A page is filled in one go, so that it is not copied for each of its events.
  let batch: G["event"][] = [];
  for (const event of events) {
    end = advanceCheckpoint(timeline.game, end, event);
    const length = grown.length + batch.push(event);
    onEach?.(end.state, length);
    if (length - grown.open.from >= pageSize(grown.open.from, grown.density)) {
      [grown, batch] = [appendPlayedEvents(grown, batch, end), []];
    }
    if (length % EVENTS_PER_YIELD === 0) yield length / total;
  }
  return batch.length > 0 ? appendPlayedEvents(grown, batch, end) : grown;
}

export const append = <G extends GameTypes>(
  timeline: Timeline<G>,
  events: Iterable<G["event"]>,
): Timeline<G> => runToCompletion(appendInSlices(timeline, events));

/** Logs an event for as long as it changes the state, as live play does. */
export const playAndLogEvent = <G extends GameTypes>(
  timeline: Timeline<G>,
  event: G["event"],
  times = 1,
  onPlayed?: (before: G["state"], after: G["state"]) => void,
): Timeline<G> => {
  let grown = timeline;
  for (let left = times; left > 0; left--) {
    const next = advanceCheckpoint(grown.game, grown.end, event);
    if (next === grown.end) break;
    onPlayed?.(grown.end.state, next.state);
    grown = appendPlayedEvents(grown, [event], next);
  }
  return grown;
};

/** The last page that passes a test, which must pass for all the pages before it too. */
const findLastPage = <G extends GameTypes>(
  { full, open }: Timeline<G>,
  passes: (page: Page<G>) => boolean,
): Page<G> => {
  if (passes(open)) return open;
  let [low, high] = [0, full.length];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (passes(full[middle] ?? open)) low = middle;
    else high = middle - 1;
  }
  return full[low] ?? open;
};

export const pageAt = <G extends GameTypes>(timeline: Timeline<G>, index: number): Page<G> =>
  findLastPage(timeline, ({ from }) => from <= index);

export const eventAt = <G extends GameTypes>(
  timeline: Timeline<G>,
  index: number,
): G["event"] | undefined => {
  const { from, events } = pageAt(timeline, index);
  return events[index - from];
};

export function* eventsOf<G extends GameTypes>(
  timeline: Timeline<G>,
  from = 0,
  to = timeline.length,
): Generator<G["event"]> {
  for (let index = from; index < Math.min(to, timeline.length);) {
    const page = pageAt(timeline, index);
    yield* page.events.slice(index - page.from, to - page.from);
    index = page.from + page.events.length;
  }
}

/** Where the first `index` events lead. */
export const checkpointAt = <G extends GameTypes>(
  timeline: Timeline<G>,
  index: number,
): Checkpoint<G> => {
  if (index >= timeline.length) return timeline.end;
  const { from, start, events } = pageAt(timeline, index);
  return events
    .slice(0, Math.max(index - from, 0))
    .reduce((checkpoint, event) => advanceCheckpoint(timeline.game, checkpoint, event), start);
};

export const stateAt = <G extends GameTypes>(timeline: Timeline<G>, index: number): G["state"] =>
  checkpointAt(timeline, index).state;

/** Where the log stands once it has taken so many steps, or at its end if it takes fewer. */
export const checkpointAfterSteps = <G extends GameTypes>(
  timeline: Timeline<G>,
  steps: number,
): Checkpoint<G> => {
  const page = findLastPage(timeline, ({ start }) => start.tally.steps < steps);
  let checkpoint = page.start;
  for (const event of page.events) {
    if (checkpoint.tally.steps >= steps) break;
    checkpoint = advanceCheckpoint(timeline.game, checkpoint, event);
  }
  return checkpoint;
};

/** The first `length` events. */
export const truncate = <G extends GameTypes>(
  timeline: Timeline<G>,
  length: number,
): Timeline<G> => {
  if (length >= timeline.length) return timeline;
  const page = pageAt(timeline, length);
  const events = page.events.slice(0, length - page.from);
  return {
    ...timeline,
    full: timeline.full.filter(({ from }) => from < page.from),
    open: { ...page, events },
    length,
    size: sizeWith(page.sizeBefore, events),
    end: checkpointAt(timeline, length),
  };
};

/**
 * How many events two logs have in common from the start. This is asked after every move, so it
 * reads no page that the two share.
 */
export const countSharedEvents = <G extends GameTypes>(a: Timeline<G>, b: Timeline<G>): number => {
  if (a.length > b.length) return countSharedEvents(b, a);
  const unshared = a.full === b.full ? undefined : a.full.find((page, at) => page !== b.full[at]);
  for (let same = (unshared ?? a.open).from; ;) {
    const [ours, theirs] = [pageAt(a, same), pageAt(b, same)];
    const end = Math.min(ours.from + ours.events.length, theirs.from + theirs.events.length);
    if (same >= end) return same;
    for (; same < end; same++) {
      if (!sameJson(ours.events[same - ours.from], theirs.events[same - theirs.from])) return same;
    }
  }
};
