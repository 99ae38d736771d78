// Ranks moves by minimax, one move deeper each time, so that it has an answer whenever it is stopped.

import type { GameTypes } from "../game/game.js";
import { LOSS, minimax, WIN } from "./minimax.js";
import type { Ranker } from "./monte-carlo.js";
import type { SearchContext } from "./search.js";

/** Each move of a line nests two generators, so a search much deeper than this could overflow the stack. */
const MAX_DEPTH = 64;

/** It drops the moves that lose by force, unless all do. Then it keeps those that last longest. */
export const deepening = <G extends GameTypes>(search: SearchContext<G>): Ranker<G> => {
  const valueOf = minimax(search);
  const state = search.imagine();
  let depth = 1;
  let isLost = false;
  return function* (given, isSpent) {
    let events = given;
    for (; !isLost && depth <= MAX_DEPTH && events.length > 1; depth++) {
      const before = events;
      let best = LOSS;
      for (const event of before) {
        // Without `evaluate` nothing ranks the moves, so each has to be proven lost or not.
        const window = [search.game.evaluate ? best : LOSS, WIN] as const;
        const value = yield* valueOf(state, event, depth, window, isSpent);
        if (value === undefined) return { events, isSettled: false };
        if (value === WIN) return { events: [event], isSettled: true };
        const others = events.filter((each) => each !== event);
        if (value === LOSS) events = others;
        else if (value > best) [best, events] = [value, [event, ...others]];
      }
      // The others may not see their win, so random games still choose among the slowest losses.
      isLost = events.length === 0;
      if (isLost) return { events: before, isSettled: false };
    }
    return { events, isSettled: events.length < 2 };
  };
};
