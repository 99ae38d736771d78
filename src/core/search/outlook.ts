// What a solver's answer says about winning, and where a game that cannot be won went wrong.

import type { Game, GameTypes, Solution, Solve } from "../game/game.js";
import type { Work } from "../game/work.js";
import { EVENTS_PER_YIELD, stateAt, type Timeline } from "../log/timeline.js";
import { solveFromState } from "./solving.js";

/**
 * With "lost" it is proven that there is no win, and with "gaveUp" a search for one ran out of budget.
 * "open" is for advice that makes no claim, as in a game of chance.
 */
export type Outlook = "win" | "open" | "lost" | "gaveUp";

export function* outlookOf<G extends GameTypes>(
  game: Game<G>,
  from: G["state"],
  { events, isProven, isGuess, fewestMoves }: Solution<G["event"]>,
): Work<Outlook> {
  const isWon = (state: G["state"]): boolean => game.summary(state).status === "won";
  if (game.clock || isWon(from)) return "open";
  let [state, count] = [from, 0];
  for (const event of events) {
    state = game.update(state, event);
    if (isWon(state)) return "win";
    if (++count % EVENTS_PER_YIELD === 0) yield;
  }
  if (isProven && !isGuess) return "lost";
  // `fewestMoves` shows that the solver searched for a whole win. One that plans only a few moves ahead leaves it out.
  return fewestMoves === undefined ? "open" : "gaveUp";
}

export interface WayBack {
  readonly index: number;
  /** Whether a win has been found from there. Otherwise the position was only too large to prove lost. */
  readonly hasWin: boolean;
}

/**
 * The last position before `lostAt` that is not proven lost, if there is one. Every position after a
 * lost one is lost too, so this goes back in strides that double, and then halves the last of them.
 */
export function* lastPositionNotLost<G extends GameTypes>(
  timeline: Timeline<G>,
  solve: Solve<G>,
  lostAt: number,
): Work<WayBack | "none"> {
  const { game } = timeline;
  let [lost, notLost, hasWin] = [lostAt, -1, false];
  for (let stride = 1; lost - notLost > 1; stride *= 2) {
    const index = notLost < 0 ? Math.max(lost - stride, 0) : Math.floor((lost + notLost) / 2);
    const state = stateAt(timeline, index);
    const outlook = yield* outlookOf(game, state, yield* solveFromState(game, solve, state));
    if (outlook === "lost") lost = index;
    else [notLost, hasWin] = [index, outlook === "win"];
  }
  return notLost < 0 ? "none" : { index: notLost, hasWin };
}
