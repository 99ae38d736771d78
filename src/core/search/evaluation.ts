// What a game's `evaluate` says about a position.

import type { GameTypes } from "../game/game.js";
import type { SearchContext } from "./search.js";

/**
 * How far each seat is ahead of its best rival. An author may count only a seat's own pieces, and the
 * search then still sees that to take a rival's piece is a gain.
 */
export const leadsIn = <G extends GameTypes>(
  { game, seats }: SearchContext<G>,
  state: G["state"],
): ((seat: number) => number) => {
  const values: number[] = [];
  for (let seat = 0; seat < seats; seat++) values.push(game.evaluate?.(state, seat) ?? 0);
  return (seat) => (values[seat] ?? 0) - Math.max(...values.toSpliced(seat, 1));
};
