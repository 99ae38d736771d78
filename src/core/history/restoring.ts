// From a game's stored form back to a game for the board. Each event is replayed once, however many
// branches have it.

import { isLeft, left, map, mapLeft, right, type Either } from "fp-ts/Either";
import { anObject } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import { isSameSetup, type Game, type GameTypes } from "../game/game.js";
import { faultOf, refuse, type Problem, type Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import type { Branch, Skipped } from "../log/branch.js";
import { byContent, countEvents, decodeRun, fromRuns, type Run } from "../log/events.js";
import { atEnd, opening, seek, type Playthrough } from "../log/playthrough.js";
import { decodingRecording, MAX_EVENTS, TOO_MANY_EVENTS } from "../log/recording.js";
import { appending, eventsOf, truncate, type Timeline } from "../log/timeline.js";
import { chunkOf, closed, type AnyRun, type Chain, type Chunk, type StoredLog } from "./chain.js";
import { parseStored, storedLog, unreadable, type KeptBranch, type KeptGame } from "./kept-game.js";
import type { Chains } from "./packing.js";
import { agreesWith } from "./witness.js";

/** Gives the text of one of a game's chunks. */
export type ReadChunk = (name: string) => string | undefined;

/** "outdated" is for a game that today's rules do not replay as it was played. */
export type Failure = Problem | "outdated";

export interface Restored<G extends GameTypes> {
  readonly playthrough: Playthrough<G>;
  readonly chains: Chains<G>;
}

export interface Terms<G extends GameTypes> {
  /** Whether to open the game even if today's rules make something else of it. */
  readonly isUnderTodaysRules?: boolean;
  /** A timeline that may have the same start, which is then not replayed. */
  readonly base?: Timeline<G>;
}

const DAMAGED = refuse("unreadable", "A part of its log is missing or damaged.");
const STEPS_PER_PAUSE = 64;

/** A chunk that has been read, and its events. The first chunk of a chain has none. */
type Read = Map<string, { readonly chunk: Chunk; readonly events: readonly AnyRun[] }>;

/** Reads a log's chunks into `read`, from the last back to one that is already there. */
function* readingChain(log: StoredLog, readChunk: ReadChunk, read: Read): Work<Result<Chain>> {
  const unread: { text: string; name: string; events: readonly AnyRun[] }[] = [];
  let name: string | undefined = log.after;
  while (name !== undefined && !read.has(name)) {
    const text = readChunk(name);
    // A name holds a hash of its chunk, so damage shows, and no chain can run in a circle.
    if (text === undefined || chunkOf(text, parseInt(name)).name !== name) return DAMAGED;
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
  return last ? right({ last, tail: log.events }) : DAMAGED;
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
const replayer = <G extends GameTypes>(
  first: Timeline<G>,
  read: Read,
): ((chain: Chain) => Work<Result<Timeline<G>>>) => {
  const holders = new Map<string, Timeline<G>>();
  return function* ({ last, tail }) {
    const fresh: Chunk[] = [];
    let shared = last;
    for (; shared.earlier && !holders.has(shared.name); shared = shared.earlier) fresh.push(shared);
    const stored = fresh.toReversed().flatMap(({ name }) => read.get(name)?.events ?? []);
    if (last.end + countEvents(tail) > MAX_EVENTS) return TOO_MANY_EVENTS;
    try {
      const runs = yield* decodingRuns(first.game, [...stored, ...tail]);
      if (isLeft(runs)) return runs;
      const timeline = yield* continuing(holders.get(shared.name) ?? first, shared.end, runs.right);
      for (const { name } of [...fresh, shared])
        if (!holders.has(name)) holders.set(name, timeline);
      return right(timeline);
    } catch (error) {
      return left(faultOf(error));
    }
  };
};

const branchOf = <G extends GameTypes>(
  { id, cause, at, from, help, rewinds, skipped }: KeptBranch,
  timeline: Timeline<G>,
): Branch<G> => {
  const restorable = skipped.flatMap(({ index, event }): Skipped<G["event"]>[] => {
    const decoded = timeline.game.decodeEvent(event, "event");
    return isLeft(decoded) || index > timeline.length ? [] : [{ index, event: decoded.right }];
  });
  return { id, cause, at, from, help, rewinds, skipped: restorable, timeline };
};

/** The game's board, with nothing played on it. */
function* dealing<G extends GameTypes>(
  game: Game<G>,
  text: string | undefined,
  { isUnderTodaysRules }: Terms<G>,
): Work<Result<Playthrough<G>>> {
  const heading = parseStored(anObject, text ?? "");
  if (isLeft(heading)) return heading;
  const json = isUnderTodaysRules
    ? { ...heading.right, version: game.version, edition: undefined }
    : heading.right;
  try {
    return yield* opening(game, decodingRecording(game, json));
  } catch (error) {
    return left(faultOf(error));
  }
}

export function* restoring<G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  readChunk: ReadChunk,
  terms: Terms<G> = {},
): Work<Either<Failure, Restored<G>>> {
  const { isUnderTodaysRules, base } = terms;
  // A game with a witness was once replayed by this code, so only new rules can refuse it.
  const refused = mapLeft((problem: Problem): Failure => {
    if (isUnderTodaysRules) return problem;
    return kept.witness || problem.code === "wrong-version" ? "outdated" : unreadable(problem);
  });

  const read: Read = new Map();
  const chain = yield* readingChain(kept.current.log, readChunk, read);
  if (isLeft(chain)) return left(unreadable(chain.left));
  const dealt = yield* dealing(game, readChunk(kept.heading), terms);
  if (isLeft(dealt)) return refused(dealt);
  const empty = dealt.right.timeline;
  const isShared = base?.game === empty.game && isSameSetup(game, base.setup, empty.setup);
  const replaying = replayer(isShared ? base : empty, read);

  const whole = yield* replaying(chain.right);
  if (isLeft(whole)) return refused(whole);
  const { witness } = kept;
  if (
    witness &&
    !isUnderTodaysRules &&
    !agreesWith(witness, empty.game.snapshot(whole.right.end.state))
  )
    return left("outdated");

  const others = new Map<Timeline<G>, Chain>();
  function* other(log: StoredLog): Work<Either<Failure, Timeline<G>>> {
    const found = yield* readingChain(log, readChunk, read);
    if (isLeft(found)) return left(unreadable(found.left));
    const timeline = yield* replaying(found.right);
    if (!isLeft(timeline)) others.set(timeline.right, closed(found.right));
    return refused(timeline);
  }
  const branches: Branch<G>[] = [];
  for (const each of kept.branches) {
    const branch = map((timeline: Timeline<G>) => branchOf(each, timeline))(yield* other(each.log));
    if (!isLeft(branch)) branches.push(branch.right);
    else if (!isUnderTodaysRules) return branch;
  }
  const rival = kept.rival && (yield* other(kept.rival));

  const { timeline, help, rewinds, ...label } = branchOf(kept.current, whole.right);
  const undone = kept.eventCount < timeline.length ? timeline : undefined;
  const playthrough: Playthrough<G> = {
    ...seek(atEnd(dealt.right, truncate(timeline, kept.eventCount), undone), kept.cursor),
    ...{ id: kept.id, origin: { is: kept.origin }, seed: kept.seed, player: kept.player },
    ...{ label, branches, help, rewinds, isMovedIn: kept.isMovedIn },
    rival: rival && !isLeft(rival) ? rival.right : undefined,
  };
  // Under new rules the first chunk is another, so the chains must be worked out afresh.
  const chains = isUnderTodaysRules
    ? { others: new Map<Timeline<G>, Chain>() }
    : { current: { timeline, chain: chain.right }, others };
  return right({ playthrough, chains });
}

/** The setup of a stored game, if today's rules can read it. */
export function* readingSetup<G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  readChunk: ReadChunk,
): Work<G["setup"] | undefined> {
  const dealt = yield* dealing(game, readChunk(kept.heading), { isUnderTodaysRules: true });
  return isLeft(dealt) ? undefined : dealt.right.timeline.setup;
}
