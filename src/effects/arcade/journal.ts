// A transaction is abandoned if the page closes before it commits. So each page also keeps its
// uncommitted changes in a small `localStorage` entry, its journal. The next transaction of any tab
// copies all the journals into the database, and then removes them.

import { isRight } from "fp-ts/Either";
import {
  applyPlayerDataChange,
  formatPlayerData,
  EMPTY_PLAYER_DATA,
} from "../../core/arcade/player-data.js";
import {
  mergePlayerData,
  parsePlayerData,
  withoutRecordings,
} from "../../core/arcade/player-data.js";
import type { PlayerDataChange, PlayerData } from "../../core/arcade/player-data.js";
import { freshName } from "../entropy.js";
import { local } from "../storage.js";

/** For all of an arcade's journals together. At two bytes a character, it is 18 kB. */
const MAX_ALL_JOURNALS_CHARS = 9000;

/** One page may take only half, so that it leaves room for a tab that writes at the same moment. */
const MAX_JOURNAL_CHARS = MAX_ALL_JOURNALS_CHARS / 2;

/** The prefix, a unique name that starts with the time of writing, and the arcade's `storageKey`. */
const JOURNAL_KEY_PATTERN = /^rewind-arcade:records-journal:[^:]+:(.*)$/s;

const newJournalKey = (storageKey: string): string =>
  `rewind-arcade:records-journal:${freshName()}:${storageKey}`;

/** Data that was read from `localStorage`, and is to go into the database. */
export interface UncommittedPlayerData {
  readonly data: PlayerData;
  /** To be called only after the transaction that holds `data` has committed. */
  remove(): void;
}

interface LocalStorageEntry {
  readonly key: string;
  readonly text: string;
}

/** Merges entries of `localStorage`, and the first one's name and settings win. One that cannot be read is skipped, and so is never removed. */
export const readUncommittedData = (keys: readonly string[]): UncommittedPlayerData | undefined => {
  const entries = keys.flatMap((key) => {
    const text = local.get(key) ?? "";
    const parsed = parsePlayerData(text);
    return isRight(parsed) ? [{ key, text, data: parsed.right }] : [];
  });
  if (entries.length === 0) return undefined;
  return {
    data: entries.reduce((all, { data }) => mergePlayerData(all, data), EMPTY_PLAYER_DATA),
    remove: () => entries.forEach(({ key, text }) => local.remove(key, text)),
  };
};

/** The newest first. */
const journalKeys = (storageKey: string): readonly string[] =>
  local
    .keys()
    .filter((key) => JOURNAL_KEY_PATTERN.exec(key)?.[1] === storageKey)
    .sort()
    .reverse();

export const readJournals = (storageKey: string): UncommittedPlayerData | undefined =>
  readUncommittedData(journalKeys(storageKey));

/**
 * Returns a function that replaces this page's journal with one that holds these changes. Each version
 * has a new key, so a tab that removes the version that it has committed cannot remove a later one.
 */
export const journalWriter = (
  storageKey: string,
): ((changes: readonly PlayerDataChange[]) => void) => {
  let own: LocalStorageEntry | undefined;
  return (changes) => {
    // A file can be added again. From a journal, its name and settings would replace the player's own.
    const wanted = changes.filter(({ type }) => type !== "imported");
    if (wanted.length === 0) return;
    const data = wanted.reduce(applyPlayerDataChange, EMPTY_PLAYER_DATA);
    const usedByOthers = journalKeys(storageKey)
      .filter((key) => key !== own?.key)
      .reduce((sum, key) => sum + key.length + (local.get(key)?.length ?? 0), 0);
    const key = newJournalKey(storageKey);
    const room = Math.min(MAX_JOURNAL_CHARS, MAX_ALL_JOURNALS_CHARS - usedByOthers) - key.length;
    // A long game's recording does not fit, but its result does.
    const text = [data, withoutRecordings(data)]
      .map((each) => formatPlayerData(each))
      .find(({ length }) => length <= room);
    if (text === undefined || !local.set(key, text)) return;
    if (own) local.remove(own.key, own.text);
    own = { key, text };
  };
};
