// Which of the kept games an element resumes, loads, brings back or lists.

import { exists } from "fp-ts/Either";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Help } from "../log/help.js";
import { hasMoves, currentLogOf, type KeptGame, type SaveMark, type Visit } from "./kept-game.js";

/** Where an element is, and what its host has asked it for. */
export type Whereabouts = SaveMark & Pick<Visit, "given" | "seed"> & { readonly options: object };

export const newestFirst = <A extends { readonly order: number }>(a: A, b: A): number =>
  b.order - a.order;

/** The place of an element in a shadow root goes on with this, and the ids of its hosts. */
export const WITHIN = " in ";

/** Format 1, whose games have no witness, gave one place to an element whatever its hosts were. */
const isPlaceOf = ({ current: { witness } }: KeptGame, stored: string, place: string): boolean =>
  stored === place || (!witness && place.startsWith(stored + WITHIN));

/** Stored options are decoded afresh, so one that was left out matches its default. */
const hasOptions = <G extends GameTypes>(game: Game<G>, stored: object, options: object): boolean =>
  sameJson(stored, options) ||
  exists((decoded) => sameJson(decoded, options))(game.decodeOptions(stored));

/** The games that an element here may resume, with the one that was here last first. */
export const resumable = <G extends GameTypes, Kept extends KeptGame>(
  game: Game<G>,
  games: readonly Kept[],
  { place, seed, options, given }: Whereabouts,
): readonly Kept[] =>
  games
    .flatMap((kept) => kept.visits.map((visit) => ({ ...visit, kept })))
    .filter(
      (visit) =>
        isPlaceOf(visit.kept, visit.place, place) &&
        visit.seed === seed &&
        (given === undefined || visit.given === given) &&
        visit.options !== undefined &&
        hasOptions(game, visit.options, options),
    )
    .sort(newestFirst)
    .map(({ kept }) => kept);

/**
 * A game that is brought back from another place moves here if it was played under the same
 * attributes, as when a site has moved to another folder. Otherwise it only visits, and this returns
 * the place where it will go on being resumed.
 */
export const homeOf = <G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  here: Whereabouts,
): Visit | undefined => {
  const [last] = kept.visits;
  if (!last?.options || kept.visits.some(({ place }) => isPlaceOf(kept, place, here.place)))
    return undefined;
  const isAlike =
    last.seed === here.seed &&
    last.given === here.given &&
    hasOptions(game, last.options, here.options);
  return isAlike ? undefined : last;
};

/**
 * Pages that differ only in their query string share their saves, unless they also name different
 * boards. So `?puzzle=2` has a save of its own, and `?from=newsletter` does not.
 */
const isSavedAt = (kept: KeptGame, here: SaveMark): boolean => {
  const { save } = kept;
  if (!save || !isPlaceOf(kept, save.place, here.place)) return false;
  return save.query === undefined || save.query === here.query || save.asked === here.asked;
};

/** The newest first. Load opens that one, and the others have been replaced by it. */
export const savesAt = <Kept extends KeptGame>(
  games: readonly Kept[],
  here: SaveMark,
): readonly Kept[] => games.filter((kept) => isSavedAt(kept, here)).sort(newestFirst);

/** Whether Load would open this game anywhere. */
export const isStandingSave = (games: readonly KeptGame[], { save, order }: KeptGame): boolean =>
  save !== undefined &&
  !games.some(
    (later) =>
      later.order > order && later.save?.place === save.place && later.save.query === save.query,
  );

/** A save has the id of the game that it was made from. If that game is kept too, the list shows the game. */
const playedOnFirst = (a: KeptGame, b: KeptGame): number =>
  Number(a.save !== undefined) - Number(b.save !== undefined) || newestFirst(a, b);

/**
 * Each game that has a move, once, with the newest first. A file or a save that was opened and not
 * played on is left out if another game has the same moves.
 */
export const listed = <Kept extends KeptGame>(games: readonly Kept[]): readonly Kept[] => {
  const byId = new Map<string, Kept>();
  for (const kept of games.toSorted(playedOnFirst)) {
    if (hasMoves(kept) && !byId.has(kept.id)) byId.set(kept.id, kept);
  }
  const all = [...byId.values()].sort(newestFirst);
  const isCopy = ({ isMovedIn, branches }: KeptGame): boolean =>
    !isMovedIn && branches.length === 0;
  const lines = new Set(all.filter((kept) => !isCopy(kept)).map(currentLogOf));
  return all.filter((kept) => {
    const isHidden = isCopy(kept) && lines.has(currentLogOf(kept));
    lines.add(currentLogOf(kept));
    return !isHidden;
  });
};

/**
 * The game that "Bring back the last game" means: the last that the player moved in or, failing
 * that, the last with moves. `held` has the ids of the games that this very element has had, which
 * come before those that another tab has had at its place.
 */
export const lastGame = <Kept extends KeptGame>(
  games: readonly Kept[],
  place: string,
  held: ReadonlySet<string>,
  shownId?: string,
): Kept | undefined => {
  const rank = ({ id, isMovedIn }: KeptGame): number =>
    (isMovedIn ? 2 : 0) + (held.has(id) ? 1 : 0);
  const isHere = (kept: KeptGame): boolean =>
    held.has(kept.id) || kept.visits.some((visit) => isPlaceOf(kept, visit.place, place));
  const others = games.filter((kept) => kept.id !== shownId && isHere(kept));
  return listed(others).toSorted((a, b) => rank(b) - rank(a))[0];
};

/**
 * The help that a player has when they go back to a game. They cannot forget a hint that they had on
 * its board. And if they have played something else on that board since, to go back undoes that.
 * `boards` has the hashes that its board is stored under.
 */
export const helpOnReturn = (
  earlier: KeptGame,
  games: readonly KeptGame[],
  boards: readonly string[],
): readonly Help[] =>
  games
    .filter(({ board }) => boards.includes(board))
    .flatMap((other): readonly Help[] => {
      const isLater = (other.playedOrder ?? 0) > earlier.order;
      const differs =
        currentLogOf(other) !== currentLogOf(earlier) ||
        other.branches.length > earlier.branches.length;
      return [...(other.learnt ?? []), ...(isLater && differs ? (["undo"] as const) : [])];
    });
