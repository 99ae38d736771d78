import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";

/** A stretch of the log, with the state before it as a checkpoint. */
interface Page<G extends GameTypes> {
  readonly start: G["state"];
  readonly events: readonly G["event"][];
}

/** A setup and its log, as a persistent value: every change shares the pages that it leaves alone. */
export interface Timeline<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: G["setup"];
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

/** Bounds the events that a seek replays; a million events then need 4,000 checkpoints. */
export const PAGE_SIZE = 256;

export const emptyTimeline = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
): Timeline<G> => {
  const start = game.init(setup);
  return { game, setup, full: [], open: { start, events: [] }, length: 0, end: start };
};

type OnPlayed<G extends GameTypes> = (before: G["state"], after: G["state"]) => void;

const extend = <G extends GameTypes>(
  timeline: Timeline<G>,
  added: Iterable<G["event"]>,
  onPlayed?: OnPlayed<G>,
): Timeline<G> => {
  const { game, setup } = timeline;
  const filled: Page<G>[] = [];
  let { length, end } = timeline;
  let { start } = timeline.open;
  let events = timeline.open.events.slice();
  for (const event of added) {
    const next = game.update(end, event);
    if (onPlayed && next === end) break;
    onPlayed?.(end, next);
    end = next;
    length++;
    if (events.push(event) === PAGE_SIZE) {
      // The copy sheds the spare room that a growing array keeps.
      filled.push({ start, events: events.slice() });
      [start, events] = [end, []];
    }
  }
  if (length === timeline.length) return timeline;
  const full = filled.length > 0 ? timeline.full.concat(filled) : timeline.full;
  return { game, setup, full, open: { start, events }, length, end };
};

/** Logs every event, as a file may. */
export const append = <G extends GameTypes>(
  timeline: Timeline<G>,
  events: Iterable<G["event"]>,
): Timeline<G> => extend(timeline, events);

function* repeat<A>(value: A, times: number): Generator<A> {
  for (let left = times; left > 0; left--) yield value;
}

/** Logs an event for as long as it changes the state, as live play does. */
export const play = <G extends GameTypes>(
  timeline: Timeline<G>,
  event: G["event"],
  times = 1,
  onPlayed: OnPlayed<G> = () => {},
): Timeline<G> => extend(timeline, repeat(event, times), onPlayed);

const pageAt = <G extends GameTypes>(timeline: Timeline<G>, index: number): Page<G> =>
  timeline.full[Math.floor(index / PAGE_SIZE)] ?? timeline.open;

export const eventAt = <G extends GameTypes>(
  timeline: Timeline<G>,
  index: number,
): G["event"] | undefined =>
  index >= 0 && index < timeline.length
    ? pageAt(timeline, index).events[index % PAGE_SIZE]
    : undefined;

export function* eventsOf<G extends GameTypes>(
  timeline: Timeline<G>,
  from = 0,
): Generator<G["event"]> {
  for (let index = from; index < timeline.length; index += PAGE_SIZE - (index % PAGE_SIZE)) {
    yield* pageAt(timeline, index).events.slice(index % PAGE_SIZE);
  }
}

/** The state after the first `index` events. */
export const stateAt = <G extends GameTypes>(timeline: Timeline<G>, index: number): G["state"] => {
  if (index >= timeline.length) return timeline.end;
  const { start, events } = pageAt(timeline, index);
  return events
    .slice(0, index % PAGE_SIZE)
    .reduce<G["state"]>((state, event) => timeline.game.update(state, event), start);
};

/** The first `length` events. */
export const truncate = <G extends GameTypes>(
  timeline: Timeline<G>,
  length: number,
): Timeline<G> => {
  if (length >= timeline.length) return timeline;
  const { start, events } = pageAt(timeline, length);
  return {
    ...timeline,
    full: timeline.full.slice(0, Math.floor(length / PAGE_SIZE)),
    open: { start, events: events.slice(0, length % PAGE_SIZE) },
    length,
    end: stateAt(timeline, length),
  };
};

/** Replaces `removed` events from `index` on, and works out the future again. */
export const splice = <G extends GameTypes>(
  timeline: Timeline<G>,
  index: number,
  removed: number,
  inserted: Iterable<G["event"]>,
): Timeline<G> =>
  append(append(truncate(timeline, index), inserted), eventsOf(timeline, index + removed));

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
    const from = end - 1 - ((end - 1) % PAGE_SIZE);
    const page: Transition<G>[] = [];
    for (const transition of forwards(timeline, from)) {
      if (page.push(transition) === end - from) break;
    }
    yield* page.reverse();
    end = from;
  }
}

/** How many events two logs have in common from the start. Pages that they share are not read. */
export const sharedEvents = <G extends GameTypes>(a: Timeline<G>, b: Timeline<G>): number => {
  for (let page = a.full === b.full ? a.full.length : 0; ; page++) {
    const [ours, theirs] = [(a.full[page] ?? a.open).events, (b.full[page] ?? b.open).events];
    let same = ours === theirs ? ours.length : 0;
    while (same < ours.length && sameJson(ours[same], theirs[same])) same++;
    if (same < PAGE_SIZE) return page * PAGE_SIZE + same;
  }
};
