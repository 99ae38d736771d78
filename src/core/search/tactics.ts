// A look two moves ahead. Random playouts can overlook a win in one or a forced block, and this cannot.

import { sameJson } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { isOver, isTimeToYield, winnerOf, type SearchContext } from "./search.js";

/** Where luck or a secret has a say, a move must turn out the same so many times to count as sure. */
export const SAMPLES = 32;

type Test<G extends GameTypes> = (after: G["state"]) => Work<boolean>;

/** Whether the position after a move passes the test, however luck and the secrets fall. */
function* isSure<G extends GameTypes>(
  search: SearchContext<G>,
  event: G["event"],
  test: Test<G>,
): Work<boolean> {
  for (let left = search.isUncertain ? SAMPLES : 1; left > 0; left--) {
    if (!(yield* test(search.game.update(search.imagine(), event)))) return false;
  }
  return true;
}

const hasWon = <G extends GameTypes>(search: SearchContext<G>, side: number): Test<G> =>
  function* (after) {
    search.steps++;
    if (isTimeToYield(search)) yield;
    return isOver(search, after) && winnerOf(search.game, after) === side;
  };

/** A threat mostly answers many moves alike, so the last winning answer is tried first. */
const winsAtOnce = <G extends GameTypes>(search: SearchContext<G>, side: number): Test<G> => {
  const { game } = search;
  const isWin = hasWon(search, side);
  let threat: G["event"] | undefined;
  return function* (after) {
    if (isOver(search, after) || game.turn?.(after) !== side) return yield* isWin(after);
    const answers = game.moves(after);
    const known = answers.find((each) => sameJson(each, threat));
    for (const answer of known ? [known, ...answers] : answers) {
      if (!(yield* isWin(game.update(after, answer)))) continue;
      threat = answer;
      return true;
    }
    return false;
  };
};

/**
 * A move that wins at once, or else the best of the `ranked` ones that does not lose at once. Only as
 * many are checked as it takes, so a game with hundreds of moves does not pay for every pair of them.
 */
export function* soundest<G extends GameTypes>(
  search: SearchContext<G>,
  events: readonly G["event"][],
  ranked: Work<readonly G["event"][]>,
): Work<G["event"] | undefined> {
  const { side } = search;
  const [isWin, isLoss] = [hasWon(search, side), winsAtOnce(search, 1 - side)];
  for (const event of events) if (yield* isSure(search, event, isWin)) return event;
  const best = yield* ranked;
  for (const event of best) if (!(yield* isSure(search, event, isLoss))) return event;
  return best[0];
}
