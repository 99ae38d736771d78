// Which stored game an element resumes or loads.

import { exists } from "fp-ts/Either";
import { seatsFromSettings, SHADOW_HOST_SEPARATOR } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import type { Game } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Work } from "../game/work.js";
import type { Seats } from "../log/seats.js";
import type { Timeline } from "../log/timeline.js";
import type { Session } from "../session/session.js";
import type { Pointer, Slot } from "./records.js";
import { rowsOf } from "./serialise.js";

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
): Slot => ({ place, seed: settings.seed, options: { ...options }, hostGame });

/** Whether two slots have the same seed and options. Stored options are decoded afresh, so one that was left out matches its default. */
export const isAlike = (game: Game, stored: Slot, { seed, options }: Slot): boolean =>
  stored.seed === seed &&
  stored.options !== undefined &&
  (sameJson(stored.options, options) ||
    exists((decoded) => sameJson(decoded, options))(game.decodeOptions(stored.options)));

/** The places whose pointers may be this element's. */
export const placesToLookUp = (place: string): readonly string[] => [
  ...new Set([place, place.split(SHADOW_HOST_SEPARATOR)[0] ?? place]),
];

export const isPointerAtPlace = ({ slot, isForAnyHost }: Pointer, place: string): boolean =>
  slot.place === place ||
  (isForAnyHost === true && place.startsWith(slot.place + SHADOW_HOST_SEPARATOR));

/** The start of every `hostGame` on this board. */
export const boardHash = ({ game, setup }: Timeline): string => hexHash(game.setupKey(setup));

/** Names a game that the host has given, so that play which went on from it can be found again. */
export function* hashHostGame(timeline: Timeline): Work<string> {
  const [, tail] = yield* rowsOf(timeline);
  return `${boardHash(timeline)}.${tail.id}`;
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
  saves: readonly Pointer[],
  { query }: StorageLocation,
  requestedBoard: string,
): Pointer | undefined =>
  saves.find(
    (save) => [undefined, query].includes(save.query) || save.requestedBoard === requestedBoard,
  );

/**
 * A game from another place moves here if it was played with the same attributes, as when a site has
 * moved to another folder. Otherwise it only visits, and goes on being resumed where it came from.
 */
export const isVisitor = (
  { settings, declaration }: Session,
  here: Slot,
  home: Slot,
  seats: Seats,
): boolean =>
  home.place !== here.place &&
  home.options !== undefined &&
  !(
    isAlike(declaration.game, home, here) &&
    sameJson([home.hostGame, seats], [here.hostGame, seatsFromSettings(settings)])
  );
