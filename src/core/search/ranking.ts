// Ranks moves with both searches. Random games tell which moves are promising, but they overlook a
// narrow forced line, and minimax sees only such lines unless the game has `evaluate`.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { deepening } from "./deepening.js";
import { monteCarlo } from "./monte-carlo.js";
import type { SearchContext } from "./search.js";

/** The searches take turns, twice as long each time, so both have had a say if time runs out. */
const FIRST_TURN_STEPS = 256;

/**
 * Each move further ahead costs minimax several times as much, so longer turns would gain it little. Its
 * steps are also slower than a playout's, since it looks positions up in a table. With half this limit,
 * `normal` no longer always takes the shortest way in the pawn race of the `strength` benchmark.
 */
const MAX_MINIMAX_TURN_STEPS = 4096;

/** The moves, best first, after so many steps or once `isOutOfTime` says so. */
export function* ranking<G extends GameTypes>(
  search: SearchContext<G>,
  given: readonly G["event"][],
  budget: number,
  isOutOfTime?: () => boolean,
): Work<readonly G["event"][]> {
  const start = search.steps;
  const until = (steps: number) => (): boolean =>
    search.steps - start >= Math.min(steps, budget) || isOutOfTime?.() === true;
  const isSpent = until(budget);
  const byPlayouts = monteCarlo(search);
  let events = given;
  if (search.game.turn && !search.isUncertain) {
    const byMinimax = deepening(search);
    for (let steps = FIRST_TURN_STEPS; steps < budget && !isSpent(); steps *= 2) {
      const played = yield* byPlayouts(events, until(steps));
      const end = search.steps - start + Math.min(steps / 2, MAX_MINIMAX_TURN_STEPS);
      // With more than two seats minimax takes the others for a team, and so plays too timidly.
      const isMinimaxBetter = search.game.evaluate !== undefined && search.seats === 2;
      const looked = yield* byMinimax(played.events, isMinimaxBetter ? isSpent : until(end));
      if (looked.isSettled || isMinimaxBetter) return looked.events;
      events = looked.events;
    }
  }
  return (yield* byPlayouts(events, isSpent)).events;
}
