// The solver of a puzzle. It visits every position that is one move away, then two, and so on, so
// the first win that it meets is a shortest. When the positions outgrow its budget, it goes on
// with only those that score best: a beam search.

import type { GameTypes, Solution } from "../game/game.js";
import type { Work } from "../game/work.js";
import { hasDrawn } from "./luck.js";
import { MAX_KEPT_BYTES } from "./memory.js";
import { CHARACTERS_PER_STEP, isOver, isTimeToYield, positionKeyOf, winnerOf } from "./search.js";
import type { SearchContext } from "./search.js";
import { SAMPLES } from "./tactics.js";
import { visitedPositions } from "./visited.js";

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
/** A move that changes nothing is mostly quick, so the budget allows this many of them for each step. */
const IDLE_TRIES_PER_STEP = 4;
/** A position with its trail and its event, apart from its state. */
const POSITION_BYTES = 150;

const eventsTo = <G extends GameTypes>(position: Position<G>): G["event"][] => {
  const events: G["event"][] = [];
  for (let trail = position.trail; trail; trail = trail.before) events.push(trail.event);
  return events.reverse();
};

const highestScoring = <G extends GameTypes>(
  positions: Position<G>[],
  count: number,
): Position<G>[] => positions.sort((a, b) => b.score - a.score).slice(0, count);

/**
 * Whether the events lead to the same result with other generators. A game may draw and not keep the
 * next generator, as in the move that ends it, and then only the result shows that luck had a say.
 */
function* holdsWhateverTheLuck<G extends GameTypes>(
  search: SearchContext<G>,
  events: readonly G["event"][],
  end: Position<G>,
): Work<boolean> {
  const { game } = search;
  if (!search.isUncertain) return true;
  // That no move was worth making may itself have been bad luck.
  if (events.length === 0) return search.listed.length === 0;
  for (let left = SAMPLES; left > 0; left--) {
    let state = search.imagine();
    for (const event of events) {
      if (isOver(search, state)) return false;
      state = game.update(state, event);
      if (isTimeToYield(search)) yield;
    }
    if (game.summary(state).status !== game.summary(end.state).status) return false;
    if ((game.score?.(state) ?? 0) !== end.score) return false;
  }
  return true;
}

/**
 * The shortest win that it finds or, failing that, the route to the best score. It gives up, with
 * `undefined`, as soon as the game draws a chance, since no route can then be relied on.
 */
export function* breadthFirst<G extends GameTypes>(
  search: SearchContext<G>,
  budget: number,
): Work<Solution<G["event"]> | undefined> {
  const { game } = search;
  const { score = () => 0 } = game;
  const state = search.imagine();
  const start: Position<G> = { state, score: score(state), cost: 0 };
  const visit = visitedPositions();
  visit(positionKeyOf(game, state), 0);
  let layer = isOver(search, state) ? [] : [start];
  let best = start;
  let win: Position<G> | undefined;
  /** Once a position has been left out, the least that a win through it could cost. */
  let leftOutAt = Infinity;
  let idleTries = 0;
  const spent = (): number => Math.max(search.steps, idleTries / IDLE_TRIES_PER_STEP);

  for (let depth = 0; layer.length > 0 && !win; depth++) {
    let next: Position<G>[] = [];
    const spentBefore = spent();
    for (const from of layer) {
      if (spent() >= budget) {
        leftOutAt = Math.min(leftOutAt, depth);
        break;
      }
      for (const event of game.moves(from.state)) {
        const state = game.update(from.state, event);
        if (isTimeToYield(search)) yield;
        if (state === from.state) {
          idleTries++;
          continue;
        }
        if (hasDrawn(search.generators, from.state, state)) return undefined;
        search.steps++;
        const key = positionKeyOf(game, state);
        const cost = game.isMove(event) ? depth + 1 : depth;
        if (!visit(key, cost)) continue;
        search.steps += Math.floor(key.length / CHARACTERS_PER_STEP);
        const position = { state, score: score(state), cost, trail: { event, before: from.trail } };
        if (isOver(search, state)) {
          if (winnerOf(game, state) === 0) win = win && win.cost <= cost ? win : position;
          // A move that loses and gains nothing is no advice, so the route stops short of it.
          else if (position.score > best.score)
            best = position.score > from.score ? position : from;
          continue;
        }
        // This layer and the next have half of the memory each.
        const room = MAX_KEPT_BYTES / 2 / (POSITION_BYTES + search.sizeOf(state));
        const joined = cost > depth ? next : layer;
        if (joined.length >= room) {
          leftOutAt = Math.min(leftOutAt, cost);
          if (joined === next) next = highestScoring([...next, position], Math.ceil(room / 2));
        } else joined.push(position);
      }
    }
    const stepsEach = (spent() - spentBefore) / layer.length;
    const widthFor = (steps: number): number => Math.ceil(Math.max(steps / stepsEach, 1));
    const forProof = Math.min(budget * LAYER_SHARE, budget * PROOF_SHARE - spent());
    if (next.length > widthFor(forProof)) leftOutAt = Math.min(leftOutAt, depth + 1);
    layer = next;
    if (win || leftOutAt === Infinity) continue;
    layer = highestScoring(next, widthFor((budget - spent()) * BEAM_SHARE));
    if (spent() < budget) continue;
    if (layer[0] && layer[0].score > best.score) best = layer[0];
    break;
  }
  const fewestMoves = Math.min(leftOutAt, win?.cost ?? Infinity);
  const isProven = fewestMoves === (win?.cost ?? Infinity);
  const last = win ?? best;
  const events = eventsTo(last);
  if (!(yield* holdsWhateverTheLuck(search, events, last))) return undefined;
  const route = { events, isProven, fewestMoves: fewestMoves < Infinity ? fewestMoves : undefined };
  // A game may have no end. To make par of a route that stops short, the kit would search it for ever.
  return isProven || isOver(search, last.state) ? route : { ...route, isGuess: true };
}
