// The solver's verdict on each move of a finished game.

import type { GameTypes, Solution, Solve } from "../game/game.js";
import type { Work } from "../game/work.js";
import type { Timeline } from "../log/timeline.js";
import { transitionsBackwards } from "../log/transitions.js";
import { solveFromState } from "./solving.js";

/**
 * A move of a finished game, with the solver's answers for the positions on each side of it.
 * @example
 * const mistakes = review.filter(({ before, after }) => before && after && after.events.length >= before.events.length);
 */
export interface ReviewedMove<Event> {
  /** The move's index in the log: seeking there gives the position in which it was made. */
  readonly index: number;
  /** The move. */
  readonly event: Event;
  /** The solution before the move. It is absent if the solver could not prove one. */
  readonly before?: Solution<Event>;
  /** The solution after the move. It is absent if the solver could not prove one. */
  readonly after?: Solution<Event>;
}

/**
 * Works back from the end. Earlier positions are harder, so once one is not proven the rest are
 * not tried, and a huge board costs one failed search instead of hundreds.
 */
export function* reviewMoves<G extends GameTypes>(
  timeline: Timeline<G>,
  solve: Solve<G>,
): Work<readonly ReviewedMove<G["event"]>[]> {
  function* proven(state: G["state"]): Work<Solution<G["event"]> | undefined> {
    const solution = yield* solveFromState(timeline.game, solve, state);
    return solution.isProven ? solution : undefined;
  }
  const moves: ReviewedMove<G["event"]>[] = [];
  let after = yield* proven(timeline.end.state);
  for (const { index, event, ...states } of transitionsBackwards(timeline, timeline.length)) {
    yield;
    if (states.before === states.after) continue;
    const before = after && (yield* proven(states.before));
    moves.push({ index, event, before, after });
    after = before;
  }
  return moves.reverse();
}
