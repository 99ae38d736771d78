// Which stored game an element resumes or loads.

import { exists } from "fp-ts/Either";
import { SHADOW_HOST_SEPARATOR } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import type { Game } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Work } from "../game/work.js";
import { toRuns } from "../log/events.js";
import { eventsOf, type Timeline } from "../log/timeline.js";
import type { Session } from "../session/session.js";
import { EVENTS_PER_STORED_ROW, type LinePointer, type Slot } from "./records.js";

/** Where an element is: its `storage-key` or the name that stands in for one, and its page's query string in that case. */
export interface StorageLocation {
  readonly place: string;
  readonly query?: string;
  /** An arcade gives its games a namespace, so that two arcades on one site keep their histories apart. */
  readonly namespace: string;
}

export const slotOf = (
  { settings, options }: Session,
  { place }: StorageLocation,
  hostGame?: string,
): Slot => ({
  place,
  seed: settings.seed,
  options: { ...options },
  hostGame,
});

/** Stored options are decoded afresh, so one that was left out matches its default. */
export const hasSameOptions = (game: Game, stored: Slot, { options }: Slot): boolean =>
  stored.options !== undefined &&
  (sameJson(stored.options, options) ||
    exists((decoded) => sameJson(decoded, options))(game.decodeOptions(stored.options)));

/** The places whose pointers may be this element's. */
export const placesToLookUp = (place: string): readonly string[] => [
  ...new Set([place, place.split(SHADOW_HOST_SEPARATOR)[0] ?? place]),
];

export const isPointerAtPlace = ({ slot, isForAnyHost }: LinePointer, place: string): boolean =>
  slot.place === place ||
  (isForAnyHost === true && place.startsWith(slot.place + SHADOW_HOST_SEPARATOR));

export const newestFirst = <A extends { readonly order: number }>(a: A, b: A): number =>
  b.order - a.order;

/** The start of every `hostGame` on this board. */
export const boardHash = ({ game, setup }: Timeline): string => hexHash(game.setupKey(setup));

/** Names a game that the host has given, so that play which went on from it can be found again. */
export function* hashHostGame(timeline: Timeline): Work<string> {
  let hash = "";
  for (let from = 0; from < timeline.length; from += EVENTS_PER_STORED_ROW) {
    hash = `.${hexHash(hash + JSON.stringify(toRuns(eventsOf(timeline, from, from + EVENTS_PER_STORED_ROW))))}`;
    yield;
  }
  return boardHash(timeline) + hash;
}

/** A hash of the board that the element's attributes ask for. */
export const requestedBoardHash = ({ settings, options, attributes }: Session): string => {
  const setup: unknown = Reflect.get(Object(attributes?.recording), "setup");
  return hexHash(JSON.stringify([settings.seed, options, settings.src ?? setup]));
};

/**
 * The save that Load opens. Pages that differ only in their query string share their saves, unless they
 * also ask for different boards. So `?puzzle=2` has a save of its own, and `?from=newsletter` does not.
 */
export const findSaveToLoad = (
  saves: readonly LinePointer[],
  { place, query }: StorageLocation,
  requestedBoard: string,
): LinePointer | undefined =>
  saves
    .filter(
      (save) =>
        isPointerAtPlace(save, place) &&
        (save.query === undefined ||
          save.query === query ||
          save.requestedBoard === requestedBoard),
    )
    .sort(newestFirst)[0];
