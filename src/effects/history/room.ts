// Writing to storage that may be full, and making room in it.

import { groupBy } from "fp-ts/ReadonlyNonEmptyArray";
import { inOrderOfLeaving } from "../../core/history/eviction.js";
import { isFull, type TextStorage } from "../storage.js";
import { gameOf, IS_VERSION, keysUnder, PREFIX, versionAt, type Version } from "./versions.js";

export type Entry = readonly [key: string, text: string];

/** In characters, which is how browsers count a quota. */
const storedSize = (storage: TextStorage, keys: readonly string[]): number =>
  keys.reduce((size, key) => {
    const text = storage.getItem(key);
    return text === null ? size : size + key.length + text.length;
  }, 0);

/** Removes a version, and its game's chunks if no other version is left. Returns what that has freed. */
export const remove = (storage: TextStorage, key: string): number => {
  const others = keysUnder(storage, gameOf(key) ?? key).filter((other) => other !== key);
  const gone = others.some((other) => IS_VERSION.test(other)) ? [key] : [key, ...others];
  const freed = storedSize(storage, gone);
  gone.forEach((each) => storage.removeItem(each));
  return freed;
};

/** Writes all of the entries, or none. All but the last must be new. */
export const putAll = (storage: TextStorage, entries: readonly Entry[]): void => {
  const written: string[] = [];
  try {
    for (const [key, text] of entries) {
      storage.setItem(key, text);
      written.push(key);
    }
  } catch (error) {
    written.reverse().forEach((key) => storage.removeItem(key));
    throw error;
  }
};

const kindOf = ({ key, id }: Version): string => key.slice(0, key.lastIndexOf(`:${id}:`));

/** The versions that may go, in order, or none if to remove them all would free less than is needed. */
const removable = (storage: TextStorage, entries: readonly Entry[], needed: number): Version[] => {
  const spared = new Set(entries.map(([key]) => gameOf(key)));
  const keys = keysUnder(storage, PREFIX).filter((key) => !spared.has(gameOf(key)));
  const versionKeys = keys.filter((key) => IS_VERSION.test(key));
  const versions = versionKeys.flatMap((key) => versionAt(storage, key));
  const leaving = inOrderOfLeaving(Object.values(groupBy(kindOf)(versions)));
  const leavingKeys = new Set(leaving.map(({ key }) => key));
  const staying = new Set(versionKeys.filter((key) => !leavingKeys.has(key)).map(gameOf));
  const freeable = keys.filter((key) => leavingKeys.has(key) || !staying.has(gameOf(key)));
  return storedSize(storage, freeable) >= needed ? [...leaving] : [];
};

/** Writes the entries. If storage is full, games of any kind are removed until the entries fit. */
export const putMakingRoom = (storage: TextStorage, entries: readonly Entry[]): void => {
  let shortage: { readonly leaving: Version[]; needed: number } | undefined;
  for (;;) {
    try {
      return putAll(storage, entries);
    } catch (error) {
      if (!isFull(error)) throw error;
      if (!shortage) {
        const size = entries.reduce((sum, [key, text]) => sum + key.length + text.length, 0);
        const needed =
          size -
          storedSize(
            storage,
            entries.map(([key]) => key),
          );
        shortage = { leaving: removable(storage, entries, needed), needed };
      }
      const next = shortage.leaving.shift();
      if (!next || shortage.needed <= 0) throw error;
      shortage.needed -= remove(storage, next.key);
    }
  }
};
