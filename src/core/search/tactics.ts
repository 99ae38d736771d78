// A look two moves ahead. Random playouts can overlook a win in one or a forced block, and this cannot.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { imagined, isOver, isTimeToPause, winnerOf, type Search } from "./search.js";

/** Where luck or a secret has a say, a move must turn out the same so many times to count as sure. */
const SAMPLES = 32;

/** 1 if `side` has won, -1 if the other side has won or can win at once, and otherwise 0. */
function* judging<G extends GameTypes>(
  search: Search<G>,
  state: G["state"],
  side: number,
): Work<number> {
  const { game } = search;
  search.steps++;
  if (isTimeToPause(search)) yield;
  if (isOver(search, state)) {
    const winner = winnerOf(game, state);
    return winner === side ? 1 : winner === 1 - side ? -1 : 0;
  }
  if (game.turn?.(state) !== 1 - side) return 0;
  for (const event of game.moves(state)) {
    if (winnerOf(game, game.update(state, event)) === 1 - side) return -1;
    search.steps++;
    if (isTimeToPause(search)) yield;
  }
  return 0;
}

/** The moves that win at once, or else those that do not lose at once, or else all of them. */
export function* soundest<G extends GameTypes>(
  search: Search<G>,
  state: G["state"],
  events: readonly G["event"][],
): Work<readonly G["event"][]> {
  const { game } = search;
  const side = game.turn?.(state) ?? 0;
  const verdicts: number[] = [];
  for (const event of events) {
    const { draws } = search;
    const sample = (): Work<number> =>
      judging(search, game.update(imagined(search, state), event), side);
    let verdict = yield* sample();
    const samples = game.guess || search.draws > draws ? SAMPLES : 1;
    for (let count = 1; count < samples && verdict !== 0; count++) {
      if ((yield* sample()) !== verdict) verdict = 0;
    }
    verdicts.push(verdict);
  }
  const best = [1, 0, -1].find((verdict) => verdicts.includes(verdict));
  return events.filter((_, index) => verdicts[index] === best);
}
