// Monte Carlo tree search, for two players, luck and secrets. It plays many random games, and steers
// more and more of them through the moves that have done well. A node of its tree stands for a line
// of moves and not for a state, since luck or a secret can take one line to many states.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { MAX_KEPT_BYTES } from "./memory.js";
import { playedOut, worthIn } from "./playout.js";
import { isOver, isTimeToYield, type SearchContext } from "./search.js";

interface Node<G extends GameTypes> {
  readonly event: G["event"];
  /** Who plays the event. */
  readonly side: number;
  /** How often the event was on offer, how often it was chosen, and the total worth of that to its side. */
  offers: number;
  visits: number;
  worth: number;
  /** In a game with no luck or secrets, a line always has the same state and the same moves after it. */
  state: G["state"] | undefined;
  options: readonly Node<G>[] | undefined;
  /** In any other game, it keeps each move that it has met, by its side and its JSON. */
  met: Map<string, Node<G>> | undefined;
}

/** Most nodes are visited only once or twice, and listing their moves would cost more than it tells. */
const VISITS_TO_GROW = 4;

/** A node with its event, and its entry in its parent's `met`. */
const NODE_BYTES = 250;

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

/** The moves to choose from after a node. Once the tree has filled its memory, only those that it has. */
const optionsAfter = <G extends GameTypes>(
  search: SearchContext<G>,
  node: Node<G>,
  state: G["state"],
): readonly Node<G>[] => {
  const { game } = search;
  const hasRoom = search.treeBytes < MAX_KEPT_BYTES;
  if (!hasRoom && !node.met) return [];
  const side = game.turn?.(state) ?? 0;
  const moves = game.moves(state);
  if (!search.isUncertain) {
    search.treeBytes += search.sizeOf(state) + moves.length * NODE_BYTES;
    node.state = state;
    return (node.options = moves.map((event) => nodeFor(event, side)));
  }
  const met = (node.met ??= new Map<string, Node<G>>());
  const options: Node<G>[] = [];
  for (const event of moves) {
    const key = side + JSON.stringify(event);
    if (hasRoom && !met.has(key)) {
      met.set(key, nodeFor(event, side));
      search.treeBytes += NODE_BYTES;
    }
    const child = met.get(key);
    if (child) options.push(child);
  }
  return options;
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
function* descend<G extends GameTypes>(
  search: SearchContext<G>,
  first: readonly Node<G>[],
  line: Node<G>[],
): Work<G["state"]> {
  let state = search.imagine();
  for (let node = mostPromising(search, first); node;) {
    line.push(node);
    search.steps++;
    state = node.state ?? search.game.update(state, node.event);
    if (!node.options) {
      if (isTimeToYield(search)) yield;
      if (node.visits < VISITS_TO_GROW || isOver(search, state)) break;
    }
    node = mostPromising(search, node.options ?? optionsAfter(search, node, state));
  }
  return state;
}

/** The `events`, best first, by how they do in about `budget` steps. */
export function* monteCarlo<G extends GameTypes>(
  search: SearchContext<G>,
  events: readonly G["event"][],
  budget: number,
  isOutOfTime?: () => boolean,
): Work<readonly G["event"][]> {
  const first = events.map((event) => nodeFor<G>(event, search.side));
  const worthOf = worthIn(search);
  const lastStep = search.steps + budget;
  while (first.length > 1 && search.steps < lastStep) {
    const stepsBefore = search.steps;
    const line: Node<G>[] = [];
    const end = yield* playedOut(search, yield* descend(search, first, line));
    const worth = worthOf(end, search.steps - stepsBefore);
    for (const node of line) {
      node.visits++;
      node.worth += node.side === 0 ? worth : 1 - worth;
    }
    if (isOutOfTime?.()) break;
  }
  return first.sort((a, b) => b.visits - a.visits || b.worth - a.worth).map(({ event }) => event);
}
