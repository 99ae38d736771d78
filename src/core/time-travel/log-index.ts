import { sameJson } from "../game/equality.js";
import { isRepeat } from "../log/events.js";
import { eventAt, EVENTS_PER_YIELD, eventsOf, stateAt, type Timeline } from "../log/timeline.js";
import type { Work } from "../game/work.js";
import {
  indexesBelow,
  firstIndexAtLeast,
  NO_INDEXES,
  nthIndex,
  appendIndexes,
  type SortedIndexes,
} from "./indexes.js";
import { checkpointStateAt, fieldOf } from "./log.js";

/** What the list and the scrubber need to know of a log's first `length` events, as event indexes. */
export interface LogIndex {
  readonly length: number;
  /**
   * The state after those events, if known. It lets the index be extended during live play without
   * a replay.
   */
  readonly end?: unknown;
  /** The first of each run of equal events. */
  readonly runs: SortedIndexes;
  /** The events that changed the score, in a game that has one. */
  readonly score: SortedIndexes;
  /** The events that changed the status. */
  readonly status: SortedIndexes;
}

export const MARK_KINDS = ["score", "status"] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

export const EMPTY_LOG_INDEX: LogIndex = {
  length: 0,
  runs: NO_INDEXES,
  score: NO_INDEXES,
  status: NO_INDEXES,
};

/** Cuts an index down to the first `kept` events. */
export const truncateIndex = (logIndex: LogIndex, kept: number): LogIndex => {
  const length = Math.min(kept, logIndex.length);
  return {
    length,
    runs: indexesBelow(logIndex.runs, length),
    score: indexesBelow(logIndex.score, length),
    status: indexesBelow(logIndex.status, length),
  };
};

/** Extends an index to the end of the log. */
export function* extendLogIndex(logIndex: LogIndex, timeline: Timeline): Work<LogIndex> {
  const { game } = timeline;
  const added: Record<"runs" | MarkKind, number[]> = { runs: [], score: [], status: [] };
  let previous = eventAt(timeline, logIndex.length - 1);
  let { length: index, end = stateAt(timeline, index) } = logIndex;
  let was = game.summary(end);
  for (const event of eventsOf(timeline, index)) {
    end = checkpointStateAt(timeline, index + 1) ?? game.update(end, event);
    const now = game.summary(end);
    if (!isRepeat(event, previous)) added.runs.push(index);
    if (!sameJson(fieldOf(now, "score"), fieldOf(was, "score"))) added.score.push(index);
    if (now.status !== was.status) added.status.push(index);
    [previous, was] = [event, now];
    if (++index % EVENTS_PER_YIELD === 0) yield;
  }
  return {
    length: timeline.length,
    end,
    runs: appendIndexes(logIndex.runs, added.runs),
    score: appendIndexes(logIndex.score, added.score),
    status: appendIndexes(logIndex.status, added.status),
  };
}

/** Whether any event from `from` up to `to` has this mark. */
export const hasMarkInRange = (
  logIndex: LogIndex,
  mark: MarkKind,
  from: number,
  to: number,
): boolean => (firstIndexAtLeast(logIndex[mark], from) ?? Infinity) < to;

/** Where the marks fall on a log of this length, in whole steps from 0 to `steps`, each place once. */
export const scrubberMarkPositions = (
  marks: SortedIndexes,
  length: number,
  steps: number,
): number[] => {
  const places: number[] = [];
  for (let index = nthIndex(marks, 0); index !== undefined;) {
    const place = Math.floor(((index + 1) * steps) / length);
    places.push(place);
    index = firstIndexAtLeast(marks, Math.ceil(((place + 1) * length) / steps) - 1);
  }
  return places;
};
