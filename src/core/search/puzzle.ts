// The solver of a puzzle: a breadth-first search, and then one by novelty.

import type { GameTypes, Solution } from "../game/game.js";
import type { Work } from "../game/work.js";
import { breadthFirst } from "./breadth-first.js";
import { searchByNovelty } from "./novelty.js";
import { newPuzzle, type Position, type Puzzle } from "./positions.js";
import { isOver, isTimeToYield, type SearchContext } from "./search.js";
import { SAMPLES } from "./tactics.js";
import { eventsAlong } from "./trail.js";

/**
 * Whether the events lead to the same result with other generators. A game may draw and not keep the
 * next generator, as in the move that ends it, and then only the result shows that luck had a say.
 */
function* holdsWhateverTheLuck<G extends GameTypes>(
  search: SearchContext<G>,
  events: readonly G["event"][],
  end: Position<G>,
): Work<boolean> {
  const { game } = search;
  if (!search.isUncertain) return true;
  // That no move was worth making may itself have been bad luck.
  if (events.length === 0) return search.listed.length === 0;
  for (let left = SAMPLES; left > 0; left--) {
    let state = search.imagine();
    for (const event of events) {
      if (isOver(search, state)) return false;
      state = game.update(state, event);
      if (isTimeToYield(search)) yield;
    }
    if (game.summary(state).status !== game.summary(end.state).status) return false;
    if ((game.score?.(state) ?? 0) !== end.score) return false;
  }
  return true;
}

/** Runs both searches, and gives the least that a win could cost through a position that neither has tried. */
function* searchInTurn<G extends GameTypes>(puzzle: Puzzle<G>): Work<number> {
  const { open, leftOutAt } = yield* breadthFirst(puzzle);
  if (leftOutAt === Infinity || puzzle.win || puzzle.hasDrawn) return leftOutAt;
  const hasTriedAll = yield* searchByNovelty(puzzle, open);
  // The second search takes no heed of cost, so it can prove that there is no win, but not that one is the shortest.
  return hasTriedAll && !puzzle.win ? Infinity : leftOutAt;
}

/**
 * The shortest win that it finds or, failing that, the route to the best score. It gives up, with
 * `undefined`, as soon as the game draws a chance, since no route can then be relied on.
 */
export function* solvePuzzle<G extends GameTypes>(
  search: SearchContext<G>,
  budget: number,
): Work<Solution<G["event"]> | undefined> {
  const puzzle = newPuzzle(search, budget);
  const leftOutAt = isOver(search, puzzle.start.state) ? Infinity : yield* searchInTurn(puzzle);
  if (puzzle.hasDrawn) return undefined;

  const { win, best } = puzzle;
  const fewestMoves = Math.min(leftOutAt, win?.cost ?? Infinity);
  const isProven = fewestMoves === (win?.cost ?? Infinity);
  const last = win ?? best;
  const events = eventsAlong(last.trail);
  if (!(yield* holdsWhateverTheLuck(search, events, last))) return undefined;
  const route = { events, isProven, fewestMoves: fewestMoves < Infinity ? fewestMoves : undefined };
  // A game may have no end. To make par of a route that stops short, the kit would search it for ever.
  return isProven || isOver(search, last.state) ? route : { ...route, isGuess: true };
}
