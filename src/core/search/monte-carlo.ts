// Monte Carlo tree search, for two players, luck and secrets. It plays many random games, and steers
// more and more of them through the moves that have done well. A node of its tree stands for a line
// of moves and not for a state, since luck or a secret can take one line to many states.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { playedOut, worthIn } from "./playout.js";
import { guessHiddenState, isOver, isTimeToYield, type SearchContext } from "./search.js";

interface Node<G extends GameTypes> {
  readonly event: G["event"];
  /** Who plays the event. */
  readonly side: number;
  /** How often the event was on offer, how often it was chosen, and the total worth of that to its side. */
  offers: number;
  visits: number;
  worth: number;
  /** A line that is free of luck and secrets always has the same state and the same moves after it. */
  state: G["state"] | undefined;
  options: readonly Node<G>[] | undefined;
  /** Any other line keeps each move that it has met, by its side and its JSON. */
  met: Map<string, Node<G>> | undefined;
}

/** Most nodes are visited only once or twice, and listing their moves would cost more than it tells. */
const VISITS_TO_GROW = 4;

/** How strongly the search favours a move that it knows little about. */
const CURIOSITY = 0.6;

const nodeFor = <G extends GameTypes>(event: G["event"], side: number): Node<G> => ({
  event,
  side,
  offers: 0,
  visits: 0,
  worth: 0,
  state: undefined,
  options: undefined,
  met: undefined,
});

const optionsAfter = <G extends GameTypes>(
  { game }: SearchContext<G>,
  node: Node<G>,
  state: G["state"],
): readonly Node<G>[] => {
  const side = game.turn?.(state) ?? 0;
  const moves = game.moves(state);
  if (node.state !== undefined) return (node.options = moves.map((event) => nodeFor(event, side)));
  const met = (node.met ??= new Map<string, Node<G>>());
  return moves.map((event) => {
    const key = side + JSON.stringify(event);
    const child = met.get(key) ?? nodeFor<G>(event, side);
    met.set(key, child);
    return child;
  });
};

/** Chooses by the upper confidence bound (UCB1). Untried moves come first, in a random order. */
const mostPromising = <G extends GameTypes>(
  { random }: SearchContext<G>,
  options: readonly Node<G>[],
): Node<G> | undefined => {
  let best: Node<G> | undefined;
  let highest = -1;
  for (const node of options) {
    // A count of binary digits is logarithm enough, and is quick and exact on every engine.
    const digits = 32 - Math.clz32(++node.offers);
    const bound =
      node.visits > 0
        ? node.worth / node.visits + CURIOSITY * Math.sqrt(digits / node.visits)
        : 10 + random.below(1e6);
    if (bound > highest) {
      highest = bound;
      best = node;
    }
  }
  return best;
};

/** Goes down the tree as far as it has grown, adds each node to `line`, and gives the state there. */
const descend = <G extends GameTypes>(
  search: SearchContext<G>,
  start: G["state"],
  first: readonly Node<G>[],
  line: Node<G>[],
): G["state"] => {
  const { game, draws } = search;
  let state = guessHiddenState(search, start);
  for (let node = mostPromising(search, first); node;) {
    line.push(node);
    search.steps++;
    state = node.state ?? game.update(state, node.event);
    if (!game.guess && search.draws === draws) node.state = state;
    if (!node.options && (node.visits < VISITS_TO_GROW || isOver(search, state))) break;
    node = mostPromising(search, node.options ?? optionsAfter(search, node, state));
  }
  return state;
};

/** The `events`, best first, by how they do in about `budget` steps. */
export function* monteCarlo<G extends GameTypes>(
  search: SearchContext<G>,
  start: G["state"],
  events: readonly G["event"][],
  budget: number,
  isOutOfTime?: () => boolean,
): Work<readonly G["event"][]> {
  const side = search.game.turn?.(start) ?? 0;
  const first = events.map((event) => nodeFor<G>(event, side));
  const worthOf = worthIn(search);
  const lastStep = search.steps + budget;
  while (first.length > 1 && search.steps < lastStep) {
    const stepsBefore = search.steps;
    const line: Node<G>[] = [];
    const end = playedOut(search, descend(search, start, first, line));
    const worth = worthOf(end, search.steps - stepsBefore);
    for (const node of line) {
      node.visits++;
      node.worth += node.side === 0 ? worth : 1 - worth;
    }
    if (!isTimeToYield(search)) continue;
    if (isOutOfTime?.()) break;
    yield;
  }
  return first.sort((a, b) => b.visits - a.visits || b.worth - a.worth).map(({ event }) => event);
}
