// A game played on at random, and what its result is worth.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { leadsIn } from "./evaluation.js";
import { isOver, isTimeToYield, turnIn, winnerOf, type SearchContext } from "./search.js";

/** Random play may never end a game, so it is judged where it stands after so many moves. */
const MAX_PLAYOUT_MOVES = 250;

/** A game with `evaluate` is judged much sooner, since its opinion is worth more than random play's. */
const EVALUATED_PLAYOUT_MOVES = 8;

/** A win so many moves away is worth half as much over a draw as a win at once. */
const HALF_WORTH_MOVES = 500;

export function* playedOut<G extends GameTypes>(
  search: SearchContext<G>,
  from: G["state"],
): Work<readonly [end: G["state"], length: number]> {
  const { game, random } = search;
  const most = game.turn && game.evaluate ? EVALUATED_PLAYOUT_MOVES : MAX_PLAYOUT_MOVES;
  let [state, length] = [from, 0];
  for (; length < most && !isOver(search, state); length++) {
    // An evaluation compares all the seats, so the search must meet them before the tree reaches them.
    if (game.evaluate) turnIn(search, state);
    const moves = game.moves(state);
    const event = moves[random.below(moves.length)];
    if (!event) break;
    state = game.update(state, event);
    search.steps++;
    if (isTimeToYield(search)) yield;
  }
  return [state, length];
}

/** What a result is worth to a seat, from 0 to 1. */
export type WorthTo = (seat: number) => number;

/** A quick win is worth more than a slow one, and a slow loss more than a quick one. */
export const worthOfEnding = <G extends GameTypes>(
  { seats }: SearchContext<G>,
  winner: number | undefined,
  length: number,
): WorthTo => {
  const draw = 1 / seats;
  const weight = winner === undefined ? 0 : HALF_WORTH_MOVES / (HALF_WORTH_MOVES + length);
  return (seat) => draw + weight * (Number(seat === winner) - draw);
};

/** A score or an evaluation has no known scale, so this says where one lies among those seen so far, from 0 to 1. */
const relativeScale = (): ((value: number) => number) => {
  let [lowest, highest] = [Infinity, -Infinity];
  return (value) => {
    lowest = Math.min(lowest, value);
    highest = Math.max(highest, value);
    return highest > lowest ? (value - lowest) / (highest - lowest) : 0.5;
  };
};

/**
 * What a playout of so many moves is worth. A lone player's win is worth at least 0.8, and any other
 * result up to 0.5, by its score. An evaluation stays clear of what a real win or loss is worth.
 */
export const worthIn = <G extends GameTypes>(
  search: SearchContext<G>,
): ((end: G["state"], length: number) => WorthTo) => {
  const { game } = search;
  const scaled = relativeScale();
  return (end, length) => {
    const winner = winnerOf(game, end);
    if (!game.turn) {
      const worth = winner === 0 ? 0.8 + 1 / (5 + length) : scaled(game.score?.(end) ?? 0) / 2;
      return () => worth;
    }
    if (!game.evaluate || isOver(search, end)) return worthOfEnding(search, winner, length);
    const leads = leadsIn(search, end);
    return (seat) => 0.1 + 0.8 * scaled(leads(seat));
  };
};
