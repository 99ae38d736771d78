// Which games make way, once there are too many or storage is full.

import { isStandingSave } from "./choosing.js";
import { hasMoves, type KeptGame } from "./kept-game.js";

/** For each kind of game. It is more than the arcade page has boards, each with a game in progress. */
export const MAX_GAMES = 200;

/** Games with no moves are the least loss, and then those that are finished. */
const worthOf = (kept: KeptGame): number => (!hasMoves(kept) ? 0 : kept.isOver ? 1 : 2);

/**
 * The stored games that may be removed, in the order in which they go. They are given as a list for
 * each kind of game. A save that Load would open is never among them.
 */
export const inOrderOfLeaving = <Kept extends KeptGame>(
  kinds: readonly (readonly Kept[])[],
): readonly Kept[] =>
  kinds
    .flatMap((games) => games.filter((kept) => !isStandingSave(games, kept)))
    .sort((a, b) => worthOf(a) - worthOf(b) || a.order - b.order);

/** Of the stored games of one kind, those that are past the bound. `sparedId` is being played. */
export const pastTheBound = <Kept extends KeptGame>(
  games: readonly Kept[],
  sparedId: string,
): readonly Kept[] => {
  const removable = inOrderOfLeaving([games]);
  const excess = Math.max(removable.length - MAX_GAMES, 0);
  return removable.filter(({ id }) => id !== sparedId).slice(0, excess);
};
