// A look two moves ahead. Random playouts can overlook a win in one or a forced block, and this cannot.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { LOSS, minimax, WIN } from "./minimax.js";
import type { SearchContext } from "./search.js";

/** Where luck or a secret has a say, a move must turn out the same so many times to count as sure. */
export const SAMPLES = 32;

/** A move that wins at once, or else the best of `ranked` that lets nobody else win at once. */
export function* soundest<G extends GameTypes>(
  search: SearchContext<G>,
  events: readonly G["event"][],
  ranked: Work<readonly G["event"][]>,
): Work<G["event"] | undefined> {
  const valueOf = minimax(search);
  function* isSure(event: G["event"], depth: number, result: number): Work<boolean> {
    for (let left = search.isUncertain ? SAMPLES : 1; left > 0; left--) {
      if ((yield* valueOf(search.imagine(), event, depth, [LOSS, WIN])) !== result) return false;
    }
    return true;
  }
  for (const event of events) if (yield* isSure(event, 1, WIN)) return event;
  const best = yield* ranked;
  for (const event of best) if (!(yield* isSure(event, 2, LOSS))) return event;
  return best[0];
}
