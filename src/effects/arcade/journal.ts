// A transaction is abandoned if the page closes before it commits. So each change is first written
// to one small `localStorage` entry, the journal, which the next transaction of any tab takes in.

import { isLeft, isRight, right } from "fp-ts/Either";
import { applyChange, formatPlayerData, NO_PLAYER_DATA } from "../../core/arcade/player-data.js";
import { parsePlayerData, withoutRecordings } from "../../core/arcade/player-data.js";
import type { Change, PlayerData } from "../../core/arcade/player-data.js";
import { getLocal, removeLocal, setLocal } from "./local-storage.js";

/** At two bytes a character, this keeps the arcade under 20 kB of the quota that it shares with its host. */
const MAX_LENGTH = 9000;

/** Data that was read from `localStorage`, and is to go into the database. */
export interface LocalData {
  readonly data: PlayerData;
  /** To be called only after the transaction that holds `data` has committed. */
  remove(): void;
}

const journalKey = (storageKey: string): string => `rewind-arcade:records-journal:${storageKey}`;

export const readJournal = (storageKey: string): LocalData | undefined => {
  const key = journalKey(storageKey);
  const text = getLocal(key);
  if (text === undefined) return undefined;
  const parsed = parsePlayerData(text);
  return isRight(parsed) ? { data: parsed.right, remove: () => removeLocal(key, text) } : undefined;
};

/** A long game's recording does not fit, but its result does. A journal that cannot be read is left alone. */
export const addToJournal = (storageKey: string, change: Change): void => {
  // A file can be added again. From the journal, its name and settings would replace the player's own.
  if (change.type === "imported") return;
  const key = journalKey(storageKey);
  const before = getLocal(key);
  const parsed = before === undefined ? right(NO_PLAYER_DATA) : parsePlayerData(before);
  if (isLeft(parsed)) return;
  const data = applyChange(parsed.right, change);
  const text = [data, withoutRecordings(data)]
    .map((each) => formatPlayerData(each))
    .find(({ length }) => key.length + length <= MAX_LENGTH);
  if (text !== undefined) setLocal(key, text);
};
