// After a reload a tab resumes its own game, so each has its own pointers in `sessionStorage`.

import { getOrElseW } from "fp-ts/Either";
import { object, text } from "../../core/game/codec.js";
import { sameJson } from "../../core/game/equality.js";
import { listOf, parseStoredJson, slotCodec, type Pointer } from "../../core/history/records.js";
import type { TextStorage } from "../storage.js";

export interface TabPointer extends Pick<Pointer, "slot" | "line"> {
  /** Where the tab's last moves will be instead, if it closes before it learns that they had a conflict. */
  readonly fork?: string;
}

/** A tab needs one for each seed and set of options that it has shown at one place. */
const MAX_POINTERS = 20;

const pointersCodec = listOf(object({ slot: slotCodec, line: text }, { fork: text }));

const keyFor = (game: string, place: string): string => `rewind-arcade:resume:${game}:${place}`;

/** The latest first. */
export const readTabPointers = (
  tab: TextStorage,
  game: string,
  place: string,
): readonly TabPointer[] =>
  getOrElseW(() => [])(parseStoredJson(pointersCodec, tab.get(keyFor(game, place)) ?? ""));

export const setTabPointer = (tab: TextStorage, game: string, pointer: TabPointer): void => {
  const key = keyFor(game, pointer.slot.place);
  const others = readTabPointers(tab, game, pointer.slot.place).filter(
    ({ slot }) => !sameJson(slot, pointer.slot),
  );
  // If there is no room for the new value, the old one must not stay and resume an older game.
  if (!tab.set(key, JSON.stringify([pointer, ...others].slice(0, MAX_POINTERS)))) tab.remove(key);
};
