// The solver of a puzzle. It visits every position that is one move away, then two, and so on, so
// the first win that it meets is a shortest. When the positions outgrow its budget, it goes on
// with only those that score best: a beam search.

import type { GameTypes, Solution } from "../game/game.js";
import type { Work } from "../game/work.js";
import { isOver, isTimeToYield, winnerOf, type SearchContext } from "./search.js";

/** A route, from its last event back. It holds no state, so that earlier layers can be freed. */
interface Trail<Event> {
  readonly event: Event;
  readonly before?: Trail<Event>;
}

interface Position<G extends GameTypes> {
  readonly state: G["state"];
  readonly score: number;
  /** The moves that lead here. An event that `isMove` leaves out is free, as it is in par. */
  readonly cost: number;
  readonly trail?: Trail<G["event"]>;
}

/** A proof may take this share of the budget. The rest is kept for the beam. */
const PROOF_SHARE = 0.7;
/** A layer that would take more than this share shows that a proof is out of reach. */
const LAYER_SHARE = 0.1;
/** Each layer of the beam takes this share of what is left, since nobody knows how deep a win lies. */
const BEAM_SHARE = 1 / 200;
/** Keeping a key costs a step for each so many characters, which bounds the memory of a large game. */
const CHARACTERS_PER_STEP = 256;

const eventsTo = <G extends GameTypes>(position: Position<G>): G["event"][] => {
  const events: G["event"][] = [];
  for (let trail = position.trail; trail; trail = trail.before) events.push(trail.event);
  return events.reverse();
};

/**
 * The shortest win that it finds or, failing that, the route to the best score. It gives up, with
 * `undefined`, as soon as the game draws a chance, since no route can then be relied on.
 */
export function* breadthFirst<G extends GameTypes>(
  search: SearchContext<G>,
  state: G["state"],
  budget: number,
): Work<Solution<G["event"]> | undefined> {
  const { game } = search;
  const { positionKey = (each) => JSON.stringify(game.snapshot(each)), score = () => 0 } = game;
  const start: Position<G> = { state, score: score(state), cost: 0 };
  const costs = new Map([[positionKey(state), 0]]);
  let layer = isOver(search, state) ? [] : [start];
  let best = start;
  let win: Position<G> | undefined;
  /** Set once a position has been left out, to the least that a win could then still cost. */
  let fewestMoves: number | undefined;

  for (let depth = 0; layer.length > 0 && !win; depth++) {
    const next: Position<G>[] = [];
    const stepsBefore = search.steps;
    for (const from of layer) {
      if (search.steps >= budget) {
        fewestMoves ??= depth;
        break;
      }
      for (const event of game.moves(from.state)) {
        const state = game.update(from.state, event);
        if (search.draws > 0) return undefined;
        if (state === from.state) continue;
        search.steps++;
        if (isTimeToYield(search)) yield;
        const key = positionKey(state);
        const cost = game.isMove(event) ? depth + 1 : depth;
        if ((costs.get(key) ?? Infinity) <= cost) continue;
        costs.set(key, cost);
        search.steps += Math.floor(key.length / CHARACTERS_PER_STEP);
        const position = { state, score: score(state), cost, trail: { event, before: from.trail } };
        if (!isOver(search, state)) (cost > depth ? next : layer).push(position);
        else if (winnerOf(game, state) === 0) win = win && win.cost <= cost ? win : position;
        // A move that loses and gains nothing is no advice, so the route stops short of it.
        else if (position.score > best.score) best = position.score > from.score ? position : from;
      }
    }
    const stepsEach = (search.steps - stepsBefore) / layer.length;
    const widthFor = (steps: number): number => Math.ceil(Math.max(steps / stepsEach, 1));
    const forProof = Math.min(budget * LAYER_SHARE, budget * PROOF_SHARE - search.steps);
    if (!win && next.length > widthFor(forProof)) fewestMoves ??= depth + 1;
    layer = next;
    if (fewestMoves === undefined) continue;
    layer = next
      .sort((a, b) => b.score - a.score)
      .slice(0, widthFor((budget - search.steps) * BEAM_SHARE));
    if (search.steps < budget) continue;
    if (layer[0] && layer[0].score > best.score) best = layer[0];
    break;
  }
  const isProven = fewestMoves === undefined;
  const last = win ?? best;
  const route = { events: eventsTo(last), isProven, fewestMoves: fewestMoves ?? win?.cost };
  // A game may have no end. To make par of a route that stops short, the kit would search it for ever.
  return isProven || isOver(search, last.state) ? route : { ...route, isGuess: true };
}
