import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { finish, type Work } from "../game/work.js";
import { compacted, densityFor, emptyPage, eventIn, isFull, withEvent, type Page } from "./page.js";

/** A setup and its log, as a persistent value: every change shares the pages that it leaves alone. */
export interface Timeline<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: G["setup"];
  /** How closely checkpoints are placed; see `isFull`. */
  readonly density: number;
  readonly full: readonly Page<G>[];
  /** The page that is being filled. It stands apart so that an append copies nothing else. */
  readonly open: Page<G>;
  readonly length: number;
  /** The state after the last event. */
  readonly end: G["state"];
}

/** One event, with the states around it. It is the log's event number `index`, from 0. */
export interface Transition<G extends GameTypes> {
  readonly index: number;
  readonly event: G["event"];
  readonly before: G["state"];
  readonly after: G["state"];
}

export const emptyTimeline = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
): Timeline<G> => {
  const end = game.init(setup);
  const density = densityFor(game.snapshot(end));
  return { game, setup, density, full: [], open: emptyPage(0, end), length: 0, end };
};

/** Logs one event, which has led to the state `end`. */
const logged = <G extends GameTypes>(
  { game, setup, density, full, open, length }: Timeline<G>,
  event: G["event"],
  end: G["state"],
): Timeline<G> => {
  open = withEvent(open, event);
  length++;
  if (isFull(open, density)) {
    full = full.concat(compacted(open));
    open = emptyPage(length, end);
  }
  return { game, setup, density, full, open, length, end };
};

/** A game's reducer may be slow, but a pause after every event would double the time of a quick one. */
export const EVENTS_PER_STEP = 16;

/** Logs every event, as a file may. It reports its progress towards a log of `total` events. */
export function* appending<G extends GameTypes>(
  timeline: Timeline<G>,
  events: Iterable<G["event"]>,
  total = Infinity,
): Work<Timeline<G>> {
  for (const event of events) {
    timeline = logged(timeline, event, timeline.game.update(timeline.end, event));
    if (timeline.open.codes.length % EVENTS_PER_STEP === 0) yield timeline.length / total;
  }
  return timeline;
}

export const append = <G extends GameTypes>(
  timeline: Timeline<G>,
  events: Iterable<G["event"]>,
): Timeline<G> => finish(appending(timeline, events));

/** Logs an event for as long as it changes the state, as live play does. */
export const play = <G extends GameTypes>(
  timeline: Timeline<G>,
  event: G["event"],
  times = 1,
  onPlayed?: (before: G["state"], after: G["state"]) => void,
): Timeline<G> => {
  for (let left = times; left > 0; left--) {
    const next = timeline.game.update(timeline.end, event);
    if (next === timeline.end) break;
    onPlayed?.(timeline.end, next);
    timeline = logged(timeline, event, next);
  }
  return timeline;
};

export const pageAt = <G extends GameTypes>(
  { full, open }: Timeline<G>,
  index: number,
): Page<G> => {
  if (index >= open.from) return open;
  let [low, high] = [0, full.length];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((full[middle] ?? open).from > index) high = middle - 1;
    else low = middle;
  }
  return full[low] ?? open;
};

export const eventAt = <G extends GameTypes>(
  timeline: Timeline<G>,
  index: number,
): G["event"] | undefined => eventIn(pageAt(timeline, index), index);

export function* eventsOf<G extends GameTypes>(
  timeline: Timeline<G>,
  from = 0,
  to = timeline.length,
): Generator<G["event"]> {
  let page = timeline.open;
  for (let index = from; index < to; index++) {
    const event = eventIn(page, index) ?? eventIn((page = pageAt(timeline, index)), index);
    if (event) yield event;
  }
}

/** The state after the first `index` events. */
export const stateAt = <G extends GameTypes>(timeline: Timeline<G>, index: number): G["state"] => {
  if (index >= timeline.length) return timeline.end;
  const page = pageAt(timeline, index);
  let state = page.start;
  for (let at = page.from, event; at < index && (event = eventIn(page, at)); at++) {
    state = timeline.game.update(state, event);
  }
  return state;
};

/** The first `length` events. */
export const truncate = <G extends GameTypes>(
  timeline: Timeline<G>,
  length: number,
): Timeline<G> => {
  if (length >= timeline.length) return timeline;
  const { from, start } = pageAt(timeline, length);
  const full = timeline.full.filter((page) => page.from < from);
  const atCheckpoint = {
    ...timeline,
    full,
    open: emptyPage<G>(from, start),
    length: from,
    end: start,
  };
  return append(atCheckpoint, eventsOf(timeline, from, length));
};

/** The transitions from event `from` to the end. */
export function* forwards<G extends GameTypes>(
  timeline: Timeline<G>,
  from: number,
): Generator<Transition<G>> {
  let index = from;
  let before = stateAt(timeline, from);
  for (const event of eventsOf(timeline, from)) {
    const after = timeline.game.update(before, event);
    yield { index: index++, event, before, after };
    before = after;
  }
}

/** The transitions before event `to`, the latest first. Each page is replayed once. */
export function* backwards<G extends GameTypes>(
  timeline: Timeline<G>,
  to: number,
): Generator<Transition<G>> {
  for (let end = Math.min(to, timeline.length); end > 0;) {
    const { from } = pageAt(timeline, end - 1);
    const page: Transition<G>[] = [];
    for (const transition of forwards(timeline, from)) {
      if (page.push(transition) === end - from) break;
    }
    yield* page.reverse();
    end = from;
  }
}

/** How many events two logs have in common from the start, given that they have the first `known`. */
export const sharedEvents = <G extends GameTypes>(
  a: Timeline<G>,
  b: Timeline<G>,
  known = 0,
): number => {
  let same = known;
  const theirs = eventsOf(b, same);
  for (const event of eventsOf(a, same)) {
    if (!sameJson(event, theirs.next().value)) break;
    same++;
  }
  return same;
};
