// A game that was stored under another `version` of its rules goes through the author's `migrate`,
// one line at a time, as a recording. The result is in the stored form, but only in memory.

import { isLeft, isRight, left, right } from "fp-ts/Either";
import { anObject } from "../game/codec.js";
import type { Game, GameEvent } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { versionToMigrate } from "../game/version.js";
import { catchInWork, type Work } from "../game/work.js";
import { countEvents, fromRuns, toRuns, type Run } from "../log/events.js";
import { computerOpponentIn } from "../log/line.js";
import { decodeRecordingInSlices, type Recording } from "../log/recording.js";
import { treeHeadingJson, type LineRecord } from "./records.js";
import { uncheckedRunCodec, truncateRuns, parseStoredJson, readStoredRuns } from "./restore.js";
import type { LineWithEventRows, StoredTree } from "./restore.js";

/** The tree's heading, if it is of a version that the game's `migrate` should be asked about. */
export const parseHeadingIfOldVersion = (game: Game, heading: string): object | undefined => {
  const json = game.migrate && parseStoredJson(anObject, heading);
  return json && isRight(json) && versionToMigrate(game, json.right) !== undefined
    ? json.right
    : undefined;
};

type MigrateEvents = (events: readonly Run<GameEvent>[]) => Work<Result<Recording>>;

export const createEventMigrator =
  (game: Game, heading: object, { edition, seed, player, seats }: LineRecord): MigrateEvents =>
  (runs) => {
    const recording = { ...heading, edition, seed, player, opponent: computerOpponentIn(seats) };
    // Rows may split a run, and `migrate` should see the log as a file has it.
    return catchInWork(
      decodeRecordingInSlices(game, { ...recording, events: toRuns(fromRuns(runs)) }),
      left,
    );
  };

function* migrateLine(
  migrate: MigrateEvents,
  stored: StoredTree,
  old: LineWithEventRows,
): Work<Result<{ readonly setup: object; readonly line: LineWithEventRows }>> {
  const read = yield* readStoredRuns(stored, old);
  if (isLeft(read)) return read;
  const { runs } = read.right;
  const migrated = yield* migrate(runs);
  if (isLeft(migrated)) return migrated;
  const { setup, events } = migrated.right;
  const length = countEvents(events);

  /** A migration may add events or drop them, so an index moves to the end of what the events before it become. */
  function* moved(index: number): Work<number> {
    if (index >= old.record.length) return length;
    const start = yield* migrate(truncateRuns(runs, index));
    return Math.min(isLeft(start) ? index : countEvents(start.right.events), length);
  }
  // A skipped event becomes whatever it adds to the events before it.
  const skipped: LineRecord["skipped"][number][] = [];
  for (const { index: place, event } of old.record.skipped) {
    const index = yield* moved(place);
    const restored =
      uncheckedRunCodec.is(event) && (yield* migrate([...truncateRuns(runs, place), event]));
    if (!restored || isLeft(restored)) continue;
    for (const added of [...fromRuns(restored.right.events)].slice(index))
      skipped.push({ index, event: added });
  }
  const { at, head, cursor } = old.record;
  const record = {
    ...old.record,
    ...{
      length,
      skipped,
      at: at && (yield* moved(at)),
      head: yield* moved(head),
      cursor: yield* moved(cursor),
    },
    // The checksum is of the old rules, as a file's checks are.
    ...{ base: undefined, checksum: undefined },
  };
  return right({
    setup,
    line: { ...old, record, rows: events.map((run) => JSON.stringify([run])) },
  });
}

/** A line that cannot be migrated stops the whole game, unless `mayDrop` says that it can be left out. */
export function* migrateTree(
  game: Game,
  heading: object,
  stored: StoredTree,
  mayDrop: (record: LineRecord) => boolean,
): Work<Result<StoredTree>> {
  const lines: LineWithEventRows[] = [];
  const headings = new Set<string>();
  for (const old of stored.lines) {
    const migrated = yield* migrateLine(
      createEventMigrator(game, heading, old.record),
      stored,
      old,
    );
    if (isLeft(migrated) && !mayDrop(old.record)) return migrated;
    if (isLeft(migrated)) continue;
    headings.add(treeHeadingJson(game, migrated.right.setup));
    lines.push(migrated.right.line);
  }
  const [only = ""] = headings;
  return headings.size > 1
    ? refuse("invalid", "migrate gave different setups for two branches of one game.")
    : right({ heading: only, lines, bases: [] });
}
