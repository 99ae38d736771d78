// The solver's verdict on each move of a finished game.

import type { GameTypes, Solution, Solve } from "../game/game.js";
import type { Work } from "../game/work.js";
import type { Timeline } from "../log/timeline.js";
import { transitionsBackwards } from "../log/transitions.js";
import { solveFromState } from "./solving.js";

/** A move of a finished game, with the solver's answers for the positions on each side of it. */
export interface ReviewedMove<Event> {
  /** The move's index in the log: seeking there gives the position in which it was made. */
  readonly index: number;
  readonly event: Event;
  /** Each is absent where the position was too hard for the solver to prove. */
  readonly before?: Solution<Event>;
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
