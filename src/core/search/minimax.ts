// Minimax with alpha-beta pruning: every line of play to a fixed depth. It finds the quickest forced win,
// which random games cannot, and it is the better search for a game with `evaluate`. With more than two
// players it takes all the others for one team, so a win that it finds is sure whatever they do.

import { sameThroughout } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { leadsIn } from "./evaluation.js";
import { positionTable } from "./position-table.js";
import { isOver, isTimeToYield, turnIn, winnerOf, type SearchContext } from "./search.js";

/** A value is as the searching seat sees it. A draw is 0, and so is any open position of a game with no `evaluate`. */
export const WIN = Infinity;
export const LOSS = -Infinity;

/** A range of values, from the lowest to the highest. */
type Range = readonly [low: number, high: number];

/** What a search to some depth found out about a position. */
interface Finding<G extends GameTypes> {
  readonly depth: number;
  readonly range: Range;
  readonly best: G["event"] | undefined;
}

/** A forced ending holds at any greater depth. It is not used at a lesser one, or a slow win would pass for a quick one. */
const holdsAt = <G extends GameTypes>({ depth, range }: Finding<G>, wanted: number): boolean =>
  range[0] === WIN || range[1] === LOSS ? depth <= wanted : depth >= wanted;

/**
 * The value of a move, looking `depth` moves ahead with itself. It is exact only within `window`, and
 * otherwise says on which side it lies. It is `undefined` if `isSpent` cut the search short.
 */
export type ValueOfMove<G extends GameTypes> = (
  from: G["state"],
  event: G["event"],
  depth: number,
  window: Range,
  isSpent?: () => boolean,
) => Work<number | undefined>;

export const minimax = <G extends GameTypes>(search: SearchContext<G>): ValueOfMove<G> => {
  const { game, seat } = search;
  const entryFor = positionTable<G, Finding<G>>(search);
  /** A threat mostly answers many moves alike, so at each depth the last move that refuted one is tried first. */
  const refutations: (G["event"] | undefined)[] = [];

  const inOrder = (state: G["state"], favourite: G["event"] | undefined): readonly G["event"][] => {
    const moves = game.moves(state);
    const first = favourite && moves.find((each) => sameThroughout(each, favourite));
    return first ? [first, ...moves.filter((each) => each !== first)] : moves;
  };

  function* valueOfPosition(
    state: G["state"],
    depth: number,
    [alpha, beta]: Range,
    isSpent?: () => boolean,
  ): Work<number | undefined> {
    // One move from the end of the search, a key would cost about as much as it could save.
    const entry = depth > 1 ? entryFor(state) : undefined;
    const known = entry?.known;
    if (known && holdsAt(known, depth)) {
      const [low, high] = known.range;
      if (low >= beta || low === high) return low;
      if (high <= alpha) return high;
    }
    const isOurs = turnIn(search, state) === seat;
    let best: { readonly event: G["event"]; readonly value: number } | undefined;
    let window: Range = [alpha, beta];
    for (const event of inOrder(state, known?.best ?? refutations[depth])) {
      const value = yield* valueOfMove(state, event, depth, window, isSpent);
      if (value === undefined) return undefined;
      if (best && (isOurs ? value <= best.value : value >= best.value)) continue;
      best = { event, value };
      window = isOurs ? [Math.max(alpha, value), beta] : [alpha, Math.min(beta, value)];
      if (window[0] < window[1]) continue;
      refutations[depth] = event;
      break;
    }
    const value = best?.value ?? 0;
    const range: Range = [value > alpha ? value : LOSS, value < beta ? value : WIN];
    if (entry) entry.known = { depth, range, best: best?.event };
    return value;
  }

  const valueOfMove: ValueOfMove<G> = function* (from, event, depth, window, isSpent) {
    const state = game.update(from, event);
    search.steps++;
    if (isTimeToYield(search)) yield;
    // A game may list moves that change nothing, but nobody can wait by playing one.
    if (state === from) return turnIn(search, from) === seat ? LOSS : WIN;
    if (isOver(search, state)) {
      const winner = winnerOf(game, state);
      return winner === undefined ? 0 : winner === seat ? WIN : LOSS;
    }
    if (depth === 1) return game.evaluate ? leadsIn(search, state)(seat) : 0;
    return isSpent?.() ? undefined : yield* valueOfPosition(state, depth - 1, window, isSpent);
  };

  return valueOfMove;
};
