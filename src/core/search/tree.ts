// The tree of a Monte Carlo search. A node stands for a line of moves and not for a state, since luck
// or a secret can take one line to many states. Where neither has a say, each line has one position,
// and there the tree can share positions between lines and prove how they end.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { positionTable } from "./position-table.js";
import { hasRoom, isOver, isTimeToYield, turnIn, winnerOf } from "./search.js";
import type { SearchContext } from "./search.js";

/** How the game ends from a position if everyone plays their best, and after how many moves at most. */
export interface Proof {
  readonly winner: number | undefined;
  readonly length: number;
}

export interface Position<G extends GameTypes> {
  /** A proven position is never played on from, so one at which the game has ended keeps no state. */
  readonly state: G["state"] | undefined;
  readonly options: readonly Node<G>[];
  proof: Proof | undefined;
}

export interface Node<G extends GameTypes> {
  readonly event: G["event"];
  /** Who plays the event. */
  readonly seat: number;
  /** How often the event was on offer, how often it was chosen, and the total worth of that to its seat. */
  offers: number;
  visits: number;
  worth: number;
  /** In a game with no luck or secrets, where the move leads, once the tree has grown that far. */
  after: Position<G> | undefined;
  /** In any other game, each move that has been met after this one, by its seat and its JSON. */
  met: Map<string, Node<G>> | undefined;
}

/** A node with its event, and its place in its parent. */
const NODE_BYTES = 200;

export const nodeFor = <G extends GameTypes>(event: G["event"], seat: number): Node<G> => ({
  event,
  seat,
  offers: 0,
  visits: 0,
  worth: 0,
  after: undefined,
  met: undefined,
});

/** The moves to choose from where luck or a secret has a say. Once memory is full, only those met before. */
export const optionsMet = <G extends GameTypes>(
  search: SearchContext<G>,
  node: Node<G>,
  state: G["state"],
): readonly Node<G>[] => {
  const canGrow = hasRoom(search);
  if (!canGrow && !node.met) return [];
  const seat = turnIn(search, state);
  const met = (node.met ??= new Map<string, Node<G>>());
  const options: Node<G>[] = [];
  for (const event of search.game.moves(state)) {
    const key = seat + JSON.stringify(event);
    if (canGrow && !met.has(key)) {
      met.set(key, nodeFor(event, seat));
      search.keptBytes += NODE_BYTES;
    }
    const child = met.get(key);
    if (child) options.push(child);
  }
  return options;
};

export const endingAt = <G extends GameTypes>(
  { game }: SearchContext<G>,
  state: G["state"],
): Position<G> => ({
  state: undefined,
  options: [],
  proof: { winner: winnerOf(game, state), length: 0 },
});

/** Above 0 for a move that is proven to win for its player, and below 0 for one proven to lose. A quick ending counts for more. */
export const provenWorth = <G extends GameTypes>({ after, seat }: Node<G>): number =>
  after?.proof?.winner === undefined
    ? 0
    : (after.proof.winner === seat ? 1 : -1) / (1 + after.proof.length);

/** A position is proven when its player has a move that wins, or when all of their moves are proven. */
export const proofFrom = <G extends GameTypes>(options: readonly Node<G>[]): Proof | undefined => {
  let best = options[0];
  if (!best) return undefined;
  for (const node of options) if (provenWorth(node) > provenWorth(best)) best = node;
  const proof = best.after?.proof;
  if (!proof) return undefined;
  // A player who loses whatever they do may still choose who wins, and then nothing is sure.
  const isNoBetter = ({ after }: Node<G>): boolean =>
    after?.proof !== undefined &&
    (proof.winner === undefined || after.proof.winner === proof.winner);
  const isSure = proof.winner === best.seat || options.every(isNoBetter);
  return isSure ? { winner: proof.winner, length: proof.length + 1 } : undefined;
};

/** Gives the position that a state is, so many moves from the start. */
export type Grow<G extends GameTypes> = (state: G["state"], depth: number) => Work<Position<G>>;

/**
 * A new position's moves are each tried at once, since random play would be slow to find the one that ends the game.
 * Those that change nothing are left out.
 */
export const grower = <G extends GameTypes>(search: SearchContext<G>): Grow<G> => {
  const { game } = search;
  const entryFor = positionTable<G, Position<G>>(search);
  return function* (state, depth) {
    // Only lines of one length share a position, so pieces that step back make no loop in the tree.
    const entry = entryFor(state, depth);
    if (entry.known) return entry.known;
    const seat = turnIn(search, state);
    const options: Node<G>[] = [];
    for (const event of game.moves(state)) {
      const after = game.update(state, event);
      search.steps++;
      if (isTimeToYield(search)) yield;
      if (after === state) continue;
      const node = nodeFor<G>(event, seat);
      if (isOver(search, after)) node.after = endingAt(search, after);
      options.push(node);
    }
    search.keptBytes += options.length * NODE_BYTES;
    return (entry.known = { state, options, proof: proofFrom(options) });
  };
};
