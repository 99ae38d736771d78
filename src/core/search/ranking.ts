// Ranks moves with both searches. Random games tell which moves are promising, but they overlook a
// narrow forced line, and minimax sees only such lines unless the game has `evaluate`.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { deepening } from "./deepening.js";
import { monteCarlo } from "./monte-carlo.js";
import type { SearchContext } from "./search.js";

/**
 * The searches take turns, twice as long each time, so both have had a say if time runs out. Each
 * move further ahead costs minimax several times as much, so after the last turn it would gain little.
 */
const FIRST_TURN_STEPS = 256;
const LAST_TURN_STEPS = 32_768;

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
    for (let steps = FIRST_TURN_STEPS; steps <= LAST_TURN_STEPS && !isSpent(); steps *= 2) {
      const played = yield* byPlayouts(events, until(steps));
      // With more than two seats minimax takes the others for a team, and so plays too timidly.
      const isMinimaxBetter = search.game.evaluate !== undefined && search.seats === 2;
      const looked = yield* byMinimax(
        played.events,
        isMinimaxBetter ? isSpent : until(1.5 * steps),
      );
      if (looked.isSettled || isMinimaxBetter) return looked.events;
      events = looked.events;
    }
  }
  return (yield* byPlayouts(events, isSpent)).events;
}
