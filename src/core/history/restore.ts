// From stored lines back to lines in memory. Each event is replayed once, however many lines have it.

import { flatMap, isLeft, left, right, tryCatch, type Either } from "fp-ts/Either";
import { accepting, anObject, decode, wholeNumber, type Codec } from "../game/codec.js";
import type { Game, GameEvent } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { catchInWork, type Work } from "../game/work.js";
import { byContent, countEvents, decodeRun, fromRuns, type Run } from "../log/events.js";
import type { Line } from "../log/line.js";
import { emptyTimelineOf } from "../log/recording.js";
import { appendInSlices, truncate, type Timeline } from "../log/timeline.js";
import { matchesChecksum } from "./checksum.js";
import { storedListCodec, type LineRecord } from "./records.js";

/** A line with its rows, as the database has them. */
export interface LineWithEventRows {
  readonly record: LineRecord;
  readonly rows: readonly string[];
  readonly notes?: string;
}

/** Some lines of one tree, the oldest first. `bases` has any others whose events they share. */
export interface StoredTree {
  readonly heading: string;
  readonly lines: readonly LineWithEventRows[];
  readonly bases: readonly LineWithEventRows[];
}

/** "outdated" is for a game that today's rules do not replay as it was played. */
export type RestoreFailure = Problem | "outdated";

export interface RestoredLine {
  readonly record: LineRecord;
  readonly line: Either<RestoreFailure, Line>;
}

const repeatCountCodec = wholeNumber(1);

/** An event is checked by its game only when it is replayed, since the rules may have changed. */
export const uncheckedRunCodec = accepting(
  "an event",
  (value): value is Run<GameEvent> =>
    anObject.is(value) &&
    typeof value.type === "string" &&
    (value.times === undefined || repeatCountCodec.is(value.times)),
);

export const uncheckedRunsCodec = storedListCodec(uncheckedRunCodec);

export const asStoredDataProblem = ({ code, message }: Problem): Problem => ({
  code,
  message: `What is stored cannot be read, and has been kept: ${message}`,
});

const DAMAGED_LOG_PROBLEM = asStoredDataProblem({
  code: "unreadable",
  message: "A part of its log is missing or damaged.",
});

/** Stored text is our own, so it is not held to the limits on a stranger's file. */
export const parseStoredJson = <A>(codec: Codec<A>, source: string): Result<A> =>
  flatMap(
    tryCatch(
      (): unknown => JSON.parse(source),
      (): Problem => ({ code: "unreadable", message: "It is not JSON." }),
    ),
    (json) => decode(codec, "", json),
  );

/** The first `length` events of some runs. */
export const truncateRuns = (runs: readonly Run<GameEvent>[], length: number): Run<GameEvent>[] => {
  const taken: Run<GameEvent>[] = [];
  let left = length;
  for (const run of runs) {
    if (left <= 0) break;
    taken.push((run.times ?? 1) <= left ? run : { ...run, times: left });
    left -= run.times ?? 1;
  }
  return taken;
};

/** A line's events, going back through its bases until one that `stopsAt` picks. */
export function* readStoredRuns(
  { lines, bases }: StoredTree,
  last: LineWithEventRows,
  stopsAt: (key: string) => boolean = () => false,
): Work<Result<{ readonly after?: LineRecord["base"]; readonly runs: readonly Run<GameEvent>[] }>> {
  const parts: (readonly Run<GameEvent>[])[] = [];
  for (let [{ record, rows }, end] = [last, last.record.length]; ;) {
    const own: Run<GameEvent>[] = [];
    for (const row of rows) {
      const runs = parseStoredJson(uncheckedRunsCodec, row);
      if (isLeft(runs)) return left(DAMAGED_LOG_PROBLEM);
      own.push(...runs.right);
      yield;
    }
    const start = record.base?.length ?? 0;
    if (start + countEvents(own) !== record.length) return left(DAMAGED_LOG_PROBLEM);
    parts.unshift(truncateRuns(own, end - start));
    end = Math.min(end, start);
    const key = record.base?.key;
    if (key === undefined || stopsAt(key)) {
      return right({
        after: key === undefined ? undefined : { key, length: end },
        runs: parts.flat(),
      });
    }
    const base = [...lines, ...bases].find((each) => each.record.key === key);
    if (!base) return left(DAMAGED_LOG_PROBLEM);
    ({ record, rows } = base);
  }
}

const RUNS_PER_YIELD = 64;

function* replayRuns(start: Timeline, stored: readonly Run<GameEvent>[]): Work<Result<Timeline>> {
  const decodeOnce = byContent<Result<Run<GameEvent>>>();
  const runs: Run<GameEvent>[] = [];
  for (const value of stored) {
    const run = decodeOnce(value, () => decodeRun(start.game, value, "event"));
    if (isLeft(run)) return run;
    if (runs.push(run.right) % RUNS_PER_YIELD === 0) yield;
  }
  return right(yield* appendInSlices(start, fromRuns(runs), start.length + countEvents(runs)));
}

const lineFromStored = ({ record, notes }: LineWithEventRows, log: Timeline): Line => {
  const { id, gameId, parent, cause, at, head, help, helpAtEnd, rewinds, seats } = record;
  const { seed, player, isFromFile, hasLocalMoves } = record;
  const skipped = record.skipped.flatMap(({ index, event }) => {
    const decoded = log.game.decodeEvent(event, "event");
    return isLeft(decoded) || index > log.length ? [] : [{ index, event: decoded.right }];
  });
  const noted = notes === undefined ? undefined : parseStoredJson(anObject, notes);
  return {
    ...{
      id,
      gameId,
      parent,
      number: 0,
      cause,
      at,
      skipped,
      log,
      head,
      help,
      helpAtEnd,
      rewinds,
      seats,
    },
    ...{ seed, player, isFromFile, hasLocalMoves },
    notes: noted && !isLeft(noted) ? noted.right : undefined,
  };
};

/** The tree's board, with nothing played on it. `claims` are laid over the heading's own fields. */
export function* emptyTimelineFromHeading(
  game: Game,
  heading: string,
  claims: object,
): Work<Result<Timeline>> {
  const json = parseStoredJson(anObject, heading);
  if (isLeft(json)) return left(DAMAGED_LOG_PROBLEM);
  return yield* emptyTimelineOf(game, { ...json.right, events: [], ...claims });
}

/** Replays each line from `empty`. With `isLenient`, a line may end in another position than it did. */
export function* restoreLines(
  stored: StoredTree,
  empty: Timeline,
  isLenient?: boolean,
): Work<readonly RestoredLine[]> {
  const logs = new Map<string, Timeline>();
  function* restoring(each: LineWithEventRows): Work<Either<RestoreFailure, Line>> {
    const { key, checksum } = each.record;
    const read = yield* readStoredRuns(stored, each, (base) => logs.has(base));
    if (isLeft(read)) return read;
    const { after, runs } = read.right;
    const start = after ? truncate(logs.get(after.key) ?? empty, after.length) : empty;
    const log = yield* catchInWork(replayRuns(start, runs), left);
    // A line with a checksum was once replayed by this code, so only new rules can refuse it.
    if (isLeft(log))
      return left(isLenient ? log.left : checksum ? "outdated" : asStoredDataProblem(log.left));
    logs.set(key, log.right);
    const isAsPlayed =
      !checksum || matchesChecksum(checksum, empty.game.snapshot(log.right.end.state));
    return isAsPlayed || isLenient ? right(lineFromStored(each, log.right)) : left("outdated");
  }
  const restored: RestoredLine[] = [];
  for (const each of stored.lines)
    restored.push({ record: each.record, line: yield* restoring(each) });
  return restored;
}
