// A game played on at random, and what its result is worth.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { isOver, isTimeToYield, winnerOf, type SearchContext } from "./search.js";

/** Random play may never end a game, so it is judged where it stands after so many moves. */
const MAX_PLAYOUT_MOVES = 250;

export function* playedOut<G extends GameTypes>(
  search: SearchContext<G>,
  from: G["state"],
): Work<G["state"]> {
  const { game, random } = search;
  let state = from;
  for (let left = MAX_PLAYOUT_MOVES; left > 0 && !isOver(search, state); left--) {
    const moves = game.moves(state);
    const event = moves[random.below(moves.length)];
    if (!event) break;
    state = game.update(state, event);
    search.steps++;
    if (isTimeToYield(search)) yield;
  }
  return state;
}

/** What a playout of so many moves is worth to side 0, from 0 to 1. Side 1 has the rest. */
export type Worth<G extends GameTypes> = (end: G["state"], length: number) => number;

/**
 * A lone player's win is worth at least 0.8, and more the sooner it comes. Anything else is worth
 * up to 0.5, by where its score lies among those seen so far, since a score has no known scale.
 */
export const worthIn = <G extends GameTypes>({ game }: SearchContext<G>): Worth<G> => {
  let [lowest, highest] = [Infinity, -Infinity];
  return (end, length) => {
    const winner = winnerOf(game, end);
    if (game.turn) return winner === 0 ? 1 : winner === 1 ? 0 : 0.5;
    if (winner === 0) return 0.8 + 1 / (5 + length);
    const score = game.score?.(end) ?? 0;
    lowest = Math.min(lowest, score);
    highest = Math.max(highest, score);
    return highest > lowest ? (0.5 * (score - lowest)) / (highest - lowest) : 0.25;
  };
};
