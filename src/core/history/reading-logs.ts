// Reads a stored game's logs from their chunks, and replays each event once, however many logs have it.

import { isLeft, left, right } from "fp-ts/Either";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { faultOf, type Problem, type Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { byContent, countEvents, decodeRun, fromRuns, type Run } from "../log/events.js";
import { MAX_EVENTS, TOO_MANY_EVENTS } from "../log/recording.js";
import { appending, eventsOf, truncate, type Timeline } from "../log/timeline.js";
import { chunkOf, type AnyRun, type Chain, type Chunk, type StoredLog } from "./chain.js";
import { parseStored, storedLog } from "./kept-game.js";

/** Gives the text of one of a game's chunks. */
export type ReadChunk = (name: string) => string | undefined;

export const DAMAGED: Problem = {
  code: "unreadable",
  message: "A part of its log is missing or damaged.",
};
const STEPS_PER_PAUSE = 64;

/** A chunk that has been read, and its events. The first chunk of a chain has none. */
export type Read = Map<string, { readonly chunk: Chunk; readonly events: readonly AnyRun[] }>;

/** Reads a log's chunks into `read`, from the last back to one that is already there. */
export function* readingChain(
  log: StoredLog,
  readChunk: ReadChunk,
  read: Read,
): Work<Result<Chain>> {
  const unread: { text: string; name: string; events: readonly AnyRun[] }[] = [];
  let name: string | undefined = log.after;
  while (name !== undefined && !read.has(name)) {
    const text = readChunk(name);
    // A name holds a hash of its chunk, so damage shows, and no chain can run in a circle.
    if (text === undefined || chunkOf(text, parseInt(name)).name !== name) return left(DAMAGED);
    const inner: Result<StoredLog> | undefined = name.startsWith("0.")
      ? undefined
      : parseStored(storedLog, text);
    if (inner && isLeft(inner)) return inner;
    unread.push({ text, name, events: inner?.right.events ?? [] });
    name = inner?.right.after;
    yield;
  }
  let last = read.get(name ?? "")?.chunk;
  for (const { text, name, events } of unread.reverse()) {
    last = {
      name,
      text,
      end: (last?.end ?? 0) + countEvents(events),
      earlier: last,
      first: last?.first ?? name,
    };
    read.set(name, { chunk: last, events });
  }
  return last ? right({ last, tail: log.events }) : left(DAMAGED);
}

function* decodingRuns<G extends GameTypes>(
  game: Game<G>,
  stored: readonly AnyRun[],
): Work<Result<readonly Run<G["event"]>[]>> {
  const decodeOnce = byContent<Result<Run<G["event"]>>>();
  const runs: Run<G["event"]>[] = [];
  for (const value of stored) {
    const run = decodeOnce(value, () => decodeRun(game, value, "event"));
    if (isLeft(run)) return run;
    if (runs.push(run.right) % STEPS_PER_PAUSE === 0) yield;
  }
  return right(runs);
}

/** The first `from` events of `base` and then `runs`. Those that `base` has too are not replayed. */
function* continuing<G extends GameTypes>(
  base: Timeline<G>,
  from: number,
  runs: readonly Run<G["event"]>[],
): Work<Timeline<G>> {
  const total = from + countEvents(runs);
  const [events, known] = [fromRuns<G["event"]>(runs), eventsOf(base, from)];
  for (let shared = from; ; shared++) {
    const next = events.next();
    if (next.done) return truncate(base, shared);
    if (!sameJson(next.value, known.next().value)) {
      const parted = yield* appending(truncate(base, shared), [next.value]);
      return yield* appending(parted, events, total);
    }
    if (shared % STEPS_PER_PAUSE === 0) yield shared / total;
  }
}

/** Returns a function that replays the logs of one game, and remembers which timeline has which chunk. */
export const replayer = <G extends GameTypes>(
  first: Timeline<G>,
  read: Read,
): ((chain: Chain) => Work<Result<Timeline<G>>>) => {
  const timelineWith = new Map<string, Timeline<G>>();
  return function* ({ last, tail }) {
    const fresh: Chunk[] = [];
    let shared = last;
    for (; shared.earlier && !timelineWith.has(shared.name); shared = shared.earlier)
      fresh.push(shared);
    const stored = fresh.toReversed().flatMap(({ name }) => read.get(name)?.events ?? []);
    if (last.end + countEvents(tail) > MAX_EVENTS) return TOO_MANY_EVENTS;
    try {
      const runs = yield* decodingRuns(first.game, [...stored, ...tail]);
      if (isLeft(runs)) return runs;
      const timeline = yield* continuing(
        timelineWith.get(shared.name) ?? first,
        shared.end,
        runs.right,
      );
      for (const { name } of [...fresh, shared])
        if (!timelineWith.has(name)) timelineWith.set(name, timeline);
      return right(timeline);
    } catch (error) {
      return left(faultOf(error));
    }
  };
};
