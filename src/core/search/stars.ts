import type { Game, GameTypes, Rated } from "../game/game.js";

/** A win earns one star, and one more for each of these multiples of par that it keeps within. */
const ALLOWANCES = [1.1, 1.5];

const starsByPar = ({ hasWon, cost, par }: Rated<unknown>): number | undefined =>
  hasWon && par < Infinity
    ? 1 + ALLOWANCES.filter((times) => cost <= par * times).length
    : undefined;

/** Stands for a par that there was no time to find. No win beats it, so a win gets the least that it can have earned. */
export const UNKNOWN_PAR = 0;

export const MAX_STARS = 3;

/** By the game's own thresholds, or else by the kit's. A stored result must hold a whole number from 0 to 3. */
export const starsFor = <G extends GameTypes>(
  game: Game<G>,
  finished: Rated<G["setup"]>,
): number | undefined => {
  const stars = (game.stars ?? starsByPar)(finished);
  return stars === undefined ? undefined : Math.max(0, Math.min(Math.floor(stars) || 0, MAX_STARS));
};
