// Monte Carlo tree search, for several players, luck and secrets. It plays many random games, and steers
// more and more of them through the moves that have done well.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { playedOut, worthIn, worthOfEnding, type WorthTo } from "./playout.js";
import { hasRoom, isOver, isTimeToYield, type SearchContext } from "./search.js";
import { endingAt, grower, nodeFor, optionsMet, proofFrom, provenWorth } from "./tree.js";
import type { Node } from "./tree.js";

/** How much a move that has had few visits is favoured over one that has done well. */
type Exploration = (offers: number, visits: number) => number;

/** The usual bonus (UCB1). A count of binary digits is logarithm enough, and is quick and exact on every engine. */
const inTheTree: Exploration = (offers, visits) =>
  0.4 * Math.sqrt((32 - Math.clz32(offers)) / visits);

/** Only the first move will be played, so a long search can afford to keep trying the doubtful ones there. */
const atTheRoot: Exploration = (offers, visits) => 0.7 * Math.sqrt(Math.sqrt(offers) / visits);

/** The tree grows past a move only after so many playouts from it, since most moves are soon dropped. */
const VISITS_BEFORE_GROWING = 4;

/** Chooses by the upper confidence bound. Untried moves come first, in a random order, and proven losses last. */
const mostPromising = <G extends GameTypes>(
  { random }: SearchContext<G>,
  options: readonly Node<G>[],
  bonus = inTheTree,
): Node<G> | undefined => {
  let best: Node<G> | undefined;
  let highest = -Infinity;
  for (const node of options) {
    node.offers++;
    const bound =
      provenWorth(node) < 0
        ? -node.visits
        : node.visits > 0
          ? node.worth / node.visits + bonus(node.offers, node.visits)
          : 10 + random.below(1e6);
    if (bound > highest) {
      highest = bound;
      best = node;
    }
  }
  return best;
};

export interface Ranking<G extends GameTypes> {
  /** Best first. */
  readonly events: readonly G["event"][];
  /** Whether more search could not find a better move. */
  readonly isSettled: boolean;
}

/** Searches some of the `listed` moves until `isSpent` says so. It keeps what it has learned, so each call carries on from the last. */
export type Ranker<G extends GameTypes> = (
  events: readonly G["event"][],
  isSpent: () => boolean,
) => Work<Ranking<G>>;

export const monteCarlo = <G extends GameTypes>(search: SearchContext<G>): Ranker<G> => {
  const { game } = search;
  const roots = search.listed.map((event) => nodeFor<G>(event, search.seat));
  const [worthOf, grow] = [worthIn(search), grower(search)];

  /** Goes down the tree as far as it has grown, adds each node to `line`, and plays on from there. */
  function* playOnce(first: readonly Node<G>[], line: Node<G>[]): Work<WorthTo> {
    let state = search.imagine();
    for (let node = mostPromising(search, first, atTheRoot); node;) {
      line.push(node);
      search.steps++;
      if (!node.after) {
        state = game.update(state, node.event);
        if (isTimeToYield(search)) yield;
        const isEnd = isOver(search, state);
        if (search.isUncertain) {
          if (isEnd || node.visits < VISITS_BEFORE_GROWING) break;
          node = mostPromising(search, optionsMet(search, node, state));
          continue;
        }
        if (isEnd) node.after = endingAt(search, state);
        else if (node.visits < VISITS_BEFORE_GROWING || !hasRoom(search)) break;
        else node.after = yield* grow(state, line.length);
      }
      const { proof } = node.after;
      if (proof) return worthOfEnding(search, proof.winner, line.length + proof.length);
      state = node.after.state;
      node = mostPromising(search, node.after.options);
    }
    const [end, length] = yield* playedOut(search, state);
    return worthOf(end, line.length + length);
  }

  return function* (events, isSpent) {
    const wanted = new Set(events);
    const first = roots.filter(({ event }) => wanted.has(event));
    let isSettled = first.length < 2;
    while (!isSettled && !isSpent()) {
      const line: Node<G>[] = [];
      const worthTo = yield* playOnce(first, line);
      // A position can gain a proof only if the one after it has one.
      let isProven = true;
      for (const node of line.reverse()) {
        node.visits++;
        node.worth += worthTo(node.seat);
        if (isProven && node.after) node.after.proof ??= proofFrom(node.after.options);
        isProven &&= node.after?.proof !== undefined;
      }
      if (isProven) isSettled = proofFrom(first) !== undefined;
      if (isTimeToYield(search)) yield;
    }
    first.sort(
      (a, b) => provenWorth(b) - provenWorth(a) || b.visits - a.visits || b.worth - a.worth,
    );
    return { events: first.map(({ event }) => event), isSettled };
  };
};
