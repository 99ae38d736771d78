// From stored lines back to a tree in memory, under whichever rules the game has today.

import { flatMap, getOrElseW, isLeft, left, right, traverseArray } from "fp-ts/Either";
import type { Either } from "fp-ts/Either";
import type { Game, GameEvent } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { catchInWork, ifRightThenWork, type Work } from "../game/work.js";
import { byContent, decodeRun, fromRuns, type Run } from "../log/events.js";
import type { Line } from "../log/line.js";
import { emptyTimelineOf } from "../log/recording.js";
import { appendInSlices, type Timeline } from "../log/timeline.js";
import { seek, withCurrentLine, type Tree } from "../log/tree.js";
import { matchesChecksum } from "./checksum.js";
import type { LineRecord } from "./records.js";
import { migrateIfOldVersion } from "./rules-migration.js";
import { DAMAGED, eventRowsOf, parseObjectRow, parseRuns, type StoredGame } from "./stored-game.js";

/** "outdated" is for a game that today's rules do not replay as it was played. */
export type RestoreFailure = Problem | "outdated";

/** The board with nothing played on it. `claims` are laid over the heading's own fields. */
const restoreBoard = (game: Game, stored: StoredGame, claims?: object): Work<Result<Timeline>> =>
  catchInWork(
    ifRightThenWork(parseObjectRow(stored, stored.board), (heading) =>
      emptyTimelineOf(game, { ...heading, ...claims }),
    ),
    left,
  );

/** The setup of a stored game, if today's rules can read it. */
export function* restoreSetup(game: Game, found: StoredGame): Work<object | undefined> {
  const stored = getOrElseW(() => found)(yield* migrateIfOldVersion(game, found));
  const empty = yield* restoreBoard(game, stored, { version: game.version });
  return isLeft(empty) ? undefined : empty.right.setup;
}

const lineWithLog = (stored: StoredGame, record: LineRecord, log: Timeline): Line => ({
  ...record.line,
  log,
  // Stored lines come before any that are made from now on.
  number: record.createdOrder - Number.MAX_SAFE_INTEGER,
  notes: getOrElseW(() => undefined)(parseObjectRow(stored, record.notesRow)),
  skipped: record.line.skipped.flatMap(({ index, event }) => {
    const decoded = log.game.decodeEvent(event, "event");
    return isLeft(decoded) || index > log.length ? [] : [{ index, event: decoded.right }];
  }),
});

/** Gives a function that replays a line from `empty`. A row is replayed once, however many lines have it. */
export const createLineRestorer = (
  stored: StoredGame,
  empty: Timeline,
): ((record: LineRecord) => Work<Either<RestoreFailure, Line>>) => {
  const logs = new Map<string, Timeline>();
  const decodeOnce = byContent<Result<Run<GameEvent>>>();
  const decodeRuns = traverseArray((run: unknown) =>
    decodeOnce(run, () => decodeRun(empty.game, run, "event")),
  );
  function* restore(record: LineRecord): Work<Either<RestoreFailure, Line>> {
    const rows = eventRowsOf(stored, record);
    if (isLeft(rows)) return rows;
    let log = empty;
    for (const { id, text } of rows.right) {
      const runs = logs.has(id) ? right([]) : flatMap(parseRuns(text), decodeRuns);
      if (isLeft(runs)) return runs;
      log = logs.get(id) ?? (yield* appendInSlices(log, fromRuns(runs.right), record.length));
      logs.set(id, log);
    }
    if (log.length !== record.length) return left(DAMAGED);
    const { checksum } = record;
    return checksum && !matchesChecksum(checksum, log.game.snapshot(log.end.state))
      ? left("outdated")
      : right(lineWithLog(stored, record, log));
  }
  return (record) => catchInWork(restore(record), left);
};

export const asStoredDataProblem = ({ code, message }: Problem): Problem => ({
  code,
  message: `What is stored cannot be read, and has been kept: ${message}`,
});

/** A line with a checksum was once replayed by this code, so only new rules can refuse it. */
const explain = (failure: RestoreFailure, { lines }: StoredGame): RestoreFailure => {
  if (failure === "outdated" || failure.code === "wrong-version") return "outdated";
  if (failure !== DAMAGED && lines.some(({ checksum }) => checksum)) return "outdated";
  return asStoredDataProblem(failure);
};

export interface RestoredGame {
  readonly tree: Tree;
  /** Whether it has been through the game's `migrate`, so that it is no longer what is stored. */
  readonly isMigrated: boolean;
}

/**
 * Makes a tree of a game, with the line `key` on the board. With `isForced`, that is done even if today's
 * rules make something else of it, and without any other line that they cannot play.
 */
export function* restoreGame(
  game: Game,
  treeId: string,
  found: StoredGame,
  key: string,
  isForced = false,
): Work<Either<RestoreFailure, RestoredGame>> {
  const mayDrop = (record: LineRecord): boolean => isForced && record.key !== key;
  const migrated = yield* migrateIfOldVersion(game, found, mayDrop);
  if (isLeft(migrated)) return migrated;
  const stored = migrated.right;
  const empty = yield* restoreBoard(game, stored, isForced ? { version: game.version } : {});
  const fail = (failure: RestoreFailure): Either<RestoreFailure, never> =>
    left(isForced ? failure : explain(failure, stored));
  if (isLeft(empty)) return fail(empty.left);

  const restore = createLineRestorer(stored, empty.right);
  const others: Line[] = [];
  let shown: { readonly line: Line; readonly cursor: number } | undefined;
  for (const record of stored.lines) {
    const line = yield* restore(isForced ? { ...record, checksum: undefined } : record);
    if (isLeft(line) && mayDrop(record)) continue;
    if (isLeft(line)) return fail(line.left);
    if (record.key === key) shown = { line: line.right, cursor: record.cursor };
    else others.push(line.right);
  }
  if (!shown) return left(DAMAGED);
  const tree = seek(withCurrentLine({ id: treeId, count: 1, others }, shown.line), shown.cursor);
  return right({ tree, isMigrated: stored !== found });
}
