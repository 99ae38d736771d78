// Earlier releases kept the records in `localStorage`: one main value, a successor (`#2`, `#3`, …)
// for each value that they could not read, and a copy of each tab's results. All have one format.

import { isLeft } from "fp-ts/Either";
import { mergePlayerData, NO_PLAYER_DATA, parsePlayerData } from "../../core/arcade/player-data.js";
import type { LocalData } from "./journal.js";
import { getLocal, removeLocal } from "./local-storage.js";

/** Merges the values under these keys. One that cannot be read is skipped, and so is never removed. */
export const readOldRecords = (keys: readonly string[]): LocalData | undefined => {
  // The main value sorts first, so its name and settings win.
  const values = keys.toSorted().flatMap((key) => {
    const text = getLocal(key) ?? "";
    const parsed = parsePlayerData(text);
    return isLeft(parsed) ? [] : [{ key, text, data: parsed.right }];
  });
  if (values.length === 0) return undefined;
  return {
    data: values.reduce((all, { data }) => mergePlayerData(all, data), NO_PLAYER_DATA),
    remove: () => values.forEach(({ key, text }) => removeLocal(key, text)),
  };
};
