// Finds what is stored in format 1. The code that moves it into the history is loaded only if there is any.

import { flatMap, isLeft, isRight, tryCatch } from "fp-ts/Either";
import * as t from "io-ts";
import type { Problem } from "../../core/game/problem.js";
import { parseStored, unreadable } from "../../core/history/kept-game.js";
import { decodeFormat } from "../../core/log/recording.js";
import { storageProblem, type TextStorage } from "../storage.js";
import { withoutIndexPage } from "./place.js";

export interface OldValue {
  readonly storage: TextStorage;
  readonly key: string;
  readonly slot: string;
  readonly place: string;
  readonly text: string;
}

/** Format 1 went on to `key#2` when `key` could not be read, but a host's own key may end like that too. */
const startOfChain = (key: string, keys: readonly string[]): string => {
  const [, start = "", link] = /^(.*)#(\d+)$/s.exec(key) ?? [];
  return keys.includes(link === "2" ? start : `${start}#${Number(link) - 1}`) &&
    keys.includes(start)
    ? start
    : key;
};

/** The values of one kind of game, with each chain in its order. */
export const oldValuesIn = (storage: TextStorage, gameName: string): readonly OldValue[] => {
  const prefix = `rewind-arcade:${gameName}:`;
  const found = tryCatch(
    () => storage.keys().filter((key) => key.startsWith(prefix)),
    storageProblem,
  );
  const keys = isRight(found)
    ? found.right.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    : [];
  return keys.flatMap((key) => {
    const [, slot, place] =
      /^(save|autosave|branches):(.*)$/s.exec(startOfChain(key, keys).slice(prefix.length)) ?? [];
    if (slot === undefined || place === undefined) return [];
    return { storage, key, slot, place: withoutIndexPage(place), text: storage.getItem(key) ?? "" };
  });
};

/** Why an old save or autosave at this place cannot be read, if there is such a one. */
export const unreadableSlot = (
  storage: TextStorage,
  gameName: string,
  slot: "save" | "autosave",
  place: string,
): Problem | undefined =>
  oldValuesIn(storage, gameName)
    .filter((value) => value.slot === slot && value.place === place)
    .map(({ text }) => flatMap(parseStored(t.unknown, text), decodeFormat))
    .filter(isLeft)
    .map(({ left }) => unreadable(left))[0];
