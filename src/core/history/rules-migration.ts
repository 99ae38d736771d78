// A game that was stored under another `version` of its rules goes through the author's `migrate`,
// one line at a time, as a recording. The result is in the stored form, but only in memory.

import { flatMap, isLeft, left, map, right, traverseArray } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { Game, GameEvent } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { versionToMigrate } from "../game/version.js";
import { catchInWork, type Work } from "../game/work.js";
import { countEvents, eventOf, fromRuns, toRuns, type Run } from "../log/events.js";
import { decodeRecordingInSlices, type Recording } from "../log/recording.js";
import { fieldsNaming } from "../log/seats.js";
import type { LineRecord } from "./records.js";
import { DAMAGED, eventRowsOf, parseObjectRow, parseRuns } from "./stored-game.js";
import { uncheckedRunCodec, type StoredGame } from "./stored-game.js";

export type Runs = readonly Run<GameEvent>[];

/** The events from index `from` up to `to`. */
export const sliceRuns = (runs: Runs, from: number, to: number): Runs => {
  let end = 0;
  return runs.flatMap((run) => {
    const start = Math.max(end, from);
    end += run.times ?? 1;
    const times = Math.min(end, to) - start;
    return times > 0 ? [times > 1 ? { ...run, times } : eventOf(run)] : [];
  });
};

/** A stored line's events, as they were written. */
export const storedRunsOf = (stored: StoredGame, record: LineRecord): Result<Runs> =>
  pipe(
    eventRowsOf(stored, record),
    flatMap(traverseArray(({ text }) => parseRuns(text))),
    map((rows) => rows.flat()),
    flatMap((runs) => (countEvents(runs) === record.length ? right(runs) : left(DAMAGED))),
  );

type MigrateEvents = (runs: Runs) => Work<Result<Recording>>;

const createEventMigrator =
  (game: Game, heading: object, { line: { seed, player, seats } }: LineRecord): MigrateEvents =>
  (runs) => {
    const recording = { ...heading, seed, player, ...fieldsNaming(seats) };
    // Rows may split a run, and `migrate` should see the log as a file has it.
    return catchInWork(
      decodeRecordingInSlices(game, { ...recording, events: toRuns(fromRuns(runs)) }),
      left,
    );
  };

/** Gives the line's new record, with all of its events in its tail, and the text of its new heading. */
function* migrateLine(
  migrate: MigrateEvents,
  old: LineRecord,
  runs: Runs,
): Work<Result<readonly [LineRecord, string]>> {
  const migrated = yield* migrate(runs);
  if (isLeft(migrated)) return migrated;
  const { events } = migrated.right;
  const length = countEvents(events);

  /** A migration may add events or drop them, so an index moves to the end of what the events before it become. */
  function* moved(index: number): Work<number> {
    if (index >= old.length) return length;
    const start = yield* migrate(sliceRuns(runs, 0, index));
    return Math.min(isLeft(start) ? index : countEvents(start.right.events), length);
  }
  // A skipped event becomes whatever it adds to the events before it.
  const skipped: LineRecord["line"]["skipped"][number][] = [];
  for (const { index: place, event } of old.line.skipped) {
    const index = yield* moved(place);
    const restored =
      uncheckedRunCodec.is(event) && (yield* migrate([...sliceRuns(runs, 0, place), event]));
    if (!restored || isLeft(restored)) continue;
    for (const added of [...fromRuns(restored.right.events)].slice(index))
      skipped.push({ index, event: added });
  }
  const { at, head } = old.line;
  const record = {
    ...old,
    length,
    cursor: yield* moved(old.cursor),
    lastRow: old.board,
    tail: JSON.stringify(events),
    line: { ...old.line, skipped, at: at && (yield* moved(at)), head: yield* moved(head) },
    // The checksum is of the old rules, as a file's checks are.
    checksum: undefined,
  };
  const ofThisLine = { seed: undefined, player: undefined, seats: undefined, opponent: undefined };
  return right([record, JSON.stringify({ ...migrated.right, ...ofThisLine, events: [] })]);
}

/**
 * The game as today's version has it. A game that `migrate` declines is given back as it is, like one
 * that needs no migration. One line stops the whole game, unless `mayDrop` says that it can be left out.
 */
export function* migrateIfOldVersion(
  game: Game,
  stored: StoredGame,
  mayDrop: (record: LineRecord) => boolean = () => false,
): Work<Result<StoredGame>> {
  const old = parseObjectRow(stored, stored.board);
  if (!game.migrate || isLeft(old) || versionToMigrate(game, old.right) === undefined)
    return right(stored);
  const lines: LineRecord[] = [];
  const headings = new Set<string>();
  for (const record of stored.lines) {
    const runs = storedRunsOf(stored, record);
    const migrate = createEventMigrator(game, old.right, record);
    const migrated = isLeft(runs) ? runs : yield* migrateLine(migrate, record, runs.right);
    if (isLeft(migrated) && mayDrop(record)) continue;
    if (isLeft(migrated)) return migrated.left.code === "wrong-version" ? right(stored) : migrated;
    lines.push(migrated.right[0]);
    headings.add(migrated.right[1]);
  }
  if (headings.size > 1)
    return refuse("invalid", "migrate gave different setups for two branches of one game.");
  const [text = ""] = headings;
  const { board } = stored;
  return right({ board, lines, rows: new Map(stored.rows).set(board, { id: board, text }) });
}
