// The two small things that the history keeps outside IndexedDB: a journal, and each tab's own pointers.

import { getOrElse, isRight, tryCatch } from "fp-ts/Either";
import { object, text } from "../../core/game/codec.js";
import { sameJson } from "../../core/game/equality.js";
import {
  commitCodec,
  lineKey,
  storedListCodec,
  slotCodec,
  type Commit,
  type Slot,
} from "../../core/history/records.js";
import { parseStoredJson } from "../../core/history/restore.js";
import { storageProblem, type TextStorage } from "../storage.js";
import { transact, type Database } from "./database.js";
import { applyCommit, type CommitOutcome } from "./writer.js";

/** Web Storage throws where it is blocked or full. Nothing here is worth troubling the player for. */
export const ignoringStorageErrors = <A>(work: () => A, otherwise: A): A =>
  getOrElse(() => otherwise)(tryCatch(work, storageProblem));

export const keysWithPrefix = (storage: TextStorage, prefix: string): readonly string[] =>
  ignoringStorageErrors(() => storage.keys().filter((key) => key.startsWith(prefix)), []);

const JOURNAL_KEY_PREFIX = "rewind-arcade:journal:";

/** For all the journals of a site together. A character takes two bytes, and an arcade's records have a journal too. */
const MAX_JOURNAL_CHARACTERS = 30_000;

export interface JournalEntry {
  readonly changes: Commit;
  /** The current line from its start, in case another tab has deleted what `changes` adds to. */
  readonly wholeLine?: Commit;
}

const journalCodec = storedListCodec(object({ changes: commitCodec }, { wholeLine: commitCodec }));

/**
 * A page that is closing aborts its transactions, but can still write to `localStorage`. So whatever
 * has not been committed waits there, for the next page. Returns a function that removes the entry.
 */
export const writeJournal = (
  storage: TextStorage,
  name: string,
  entries: readonly JournalEntry[],
): (() => void) => {
  const key = JOURNAL_KEY_PREFIX + name;
  ignoringStorageErrors(() => {
    const taken = keysWithPrefix(storage, JOURNAL_KEY_PREFIX).reduce(
      (sum, each) => sum + each.length + (storage.getItem(each)?.length ?? 0),
      0,
    );
    const fits = (some: readonly JournalEntry[]): boolean =>
      taken + key.length + JSON.stringify(some).length <= MAX_JOURNAL_CHARACTERS;
    // Only the changes of a file that has just been opened are too large, and the player still has that.
    const fitting = fits(entries)
      ? entries
      : entries.reduce(
          (kept: readonly JournalEntry[], { changes }) =>
            fits([...kept, { changes }]) ? [...kept, { changes }] : kept,
          [],
        );
    if (fitting.length > 0) storage.setItem(key, JSON.stringify(fitting));
  }, undefined);
  return () => ignoringStorageErrors(() => storage.removeItem(key), undefined);
};

/** The same commit, with the lines that another tab has played on in as new lines of a new game. */
const forkConflictingLines = (original: Commit, ids: readonly string[]): Commit => {
  const { tree, writer, current = "" } = original;
  const renamed = (id: string): string => (ids.includes(id) ? `${id}:${writer}` : id);
  const rekeyed = (key: string): string => lineKey(tree, renamed(key.slice(tree.length + 1)));
  const gameId = `${writer}_`;
  const lines = original.lines.map((write) => {
    const { data, from, base } = write;
    if (!ids.includes(data.id))
      return { ...write, base: base && { ...base, key: rekeyed(base.key) } };
    const fork = { id: renamed(data.id), gameId, parent: data.id, at: from, isListed: true };
    const help =
      from > 0 && !data.help.includes("undo") ? [...data.help, "undo" as const] : data.help;
    const shared = write.isNew ? base : { key: lineKey(tree, data.id), length: from };
    return { ...write, data: { ...data, ...fork, help }, isNew: true, base: shared };
  });
  const pointers = original.pointers.map((pointer) =>
    pointer.line === rekeyed(pointer.line)
      ? pointer
      : { ...pointer, line: rekeyed(pointer.line), gameId },
  );
  return { ...original, lines, pointers, current: renamed(current) };
};

/** Applies the commits that closing pages left behind. Applying one twice changes nothing. */
export const recoverJournals = async (database: Database, storage: TextStorage): Promise<void> => {
  for (const key of keysWithPrefix(storage, JOURNAL_KEY_PREFIX)) {
    const source = storage.getItem(key);
    const entries = parseStoredJson(journalCodec, source ?? "");
    if (!isRight(entries)) continue;
    await transact(database, async (transaction) => {
      const apply = async (each: Commit): Promise<CommitOutcome> => {
        const outcome = await applyCommit(transaction, each);
        return outcome.is === "conflict"
          ? applyCommit(transaction, forkConflictingLines(each, outcome.ids))
          : outcome;
      };
      for (const { changes, wholeLine } of entries.right) {
        if ((await apply(changes)).is === "missing" && wholeLine) await apply(wholeLine);
      }
    });
    // Its page may be open after all, and may have written a newer one.
    if (storage.getItem(key) === source) storage.removeItem(key);
  }
};

/** A tab needs one for each seed and set of options that it has shown at one place. */
const MAX_TAB_POINTERS = 20;

const tabPointersCodec = storedListCodec(object({ slot: slotCodec, line: text }));

type TabPointer = { readonly slot: Slot; readonly line: string };

const tabPointersKey = (game: string, place: string): string =>
  `rewind-arcade:resume:${game}:${place}`;

/** The lines that this tab has had at a place, the latest first. A tab that has none resumes the latest of any tab. */
export const readTabPointers = (
  storage: TextStorage,
  game: string,
  place: string,
): readonly TabPointer[] =>
  getOrElse((): readonly TabPointer[] => [])(
    parseStoredJson(
      tabPointersCodec,
      ignoringStorageErrors(() => storage.getItem(tabPointersKey(game, place)), null) ?? "",
    ),
  );

export const setTabPointer = (storage: TextStorage, game: string, pointer: TabPointer): void => {
  const key = tabPointersKey(game, pointer.slot.place);
  const others = readTabPointers(storage, game, pointer.slot.place).filter(
    (each) => !sameJson(each.slot, pointer.slot),
  );
  ignoringStorageErrors(() => {
    // If there is no room for the new value, the old one must not stay and resume an older game.
    storage.removeItem(key);
    storage.setItem(key, JSON.stringify([pointer, ...others].slice(0, MAX_TAB_POINTERS)));
  }, undefined);
};
