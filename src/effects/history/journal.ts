// A page that is closing aborts its transactions, but can still write to `localStorage`. So whatever
// has not been committed waits there, for the next page.

import { getOrElseW, isLeft } from "fp-ts/Either";
import type { Result } from "../../core/game/problem.js";
import { listOf, parseStoredJson, writeCodec, type Write } from "../../core/history/records.js";
import { EVENTS_PER_ROW } from "../../core/history/serialise.js";
import type { TextStorage } from "../storage.js";
import type { Database } from "./database.js";
import { commit, type Eviction } from "./writer.js";

const KEY_PREFIX = "rewind-arcade:journal:";

/** For all the journals of a site together. A character takes two bytes, and an arcade's records have a journal too. */
const MAX_CHARACTERS = 30_000;

/** Leaves out the rows that should be stored already. */
const withNewRowsOnly = (write: Write): Write => {
  const { rows, record, from } = write;
  const added = rows.slice(1 + Math.floor(from / EVENTS_PER_ROW));
  return { ...write, rows: added.filter(({ id }) => id !== record.notesRow) };
};

/** Stores as many writes as there is room for, the newest first. Returns a function that removes them. */
export const writeJournal = (
  storage: TextStorage,
  name: string,
  writes: readonly Write[],
): (() => void) => {
  const key = KEY_PREFIX + name;
  const taken = storage.keys(KEY_PREFIX).map((each) => each + storage.get(each));
  const room = MAX_CHARACTERS - (key + taken.join("")).length;
  // The rows are measured first, so that a long log is not written out only to be refused.
  const fits = (some: readonly Write[]): boolean =>
    some.flatMap(({ rows }) => rows).reduce((size, { text }) => size + text.length, 0) <= room &&
    JSON.stringify(some).length <= room;
  const brief = writes.map(withNewRowsOnly);
  const kept = fits(writes)
    ? writes
    : brief.reduceRight(
        (later: readonly Write[], write) => (fits([write, ...later]) ? [write, ...later] : later),
        [],
      );
  if (kept.length > 0) storage.set(key, JSON.stringify(kept));
  return () => storage.remove(key);
};

const parseJournal = (text = ""): Result<readonly Write[]> =>
  parseStoredJson(listOf(writeCodec), text);

/** What every journal holds, for a reader that commits nothing. */
export const journalledWrites = (storage: TextStorage): readonly Write[] =>
  storage.keys(KEY_PREFIX).flatMap((key) => getOrElseW(() => [])(parseJournal(storage.get(key))));

/**
 * Whether the database has each row of events that a write has left out. It has not, if the write was of a
 * large file that had just been opened. A line can do without its notes.
 */
const isComplete = async (database: Database, { record, rows }: Write): Promise<boolean> => {
  const needed = [record.lastRow, ...rows.map(({ previous }) => previous)];
  const absent = needed.flatMap((id) => (!id || rows.some((row) => row.id === id) ? [] : [id]));
  return !(await Promise.all(absent.map((id) => database.getKey("rows", id)))).includes(undefined);
};

/** Commits every journal but the one with this name, whose element is still here to do that itself. */
export const recoverJournals = async (
  database: Database,
  storage: TextStorage,
  name: string,
  eviction: Eviction,
): Promise<void> => {
  for (const key of storage.keys(KEY_PREFIX).filter((each) => each !== KEY_PREFIX + name)) {
    const text = storage.get(key) ?? "";
    const writes = parseJournal(text);
    if (isLeft(writes)) continue;
    const complete = await Promise.all(writes.right.map((write) => isComplete(database, write)));
    await commit(
      database,
      writes.right.filter((_, place) => complete[place]),
      eviction,
    );
    // Its page may be open after all, and may have written a newer one.
    storage.remove(key, text);
  }
};
