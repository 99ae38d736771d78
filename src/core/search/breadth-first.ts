// The first search of a puzzle. It visits every position that is one move away, then two, and so on, so
// the first win that it meets is a shortest. When the positions outgrow its budget, it goes on with only
// those that score best, for as long as their score keeps rising: a beam search.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { canGoOn, expand, roomFor, spentOn, type Position, type Puzzle } from "./positions.js";

/** A proof may take this share of the budget. */
const PROOF_SHARE = 0.7;
/** A layer that would take more than this share shows that a proof is out of reach. */
const LAYER_SHARE = 0.1;
/** Each layer of the beam takes this share of what is left, since nobody knows how deep a win lies. */
const BEAM_SHARE = 1 / 200;
/** After so many layers with no better score, the score is no guide. */
const PATIENCE_IN_LAYERS = 10;

const byScore = <G extends GameTypes>(positions: Position<G>[]): Position<G>[] =>
  positions.sort((a, b) => b.score - a.score);

export interface Unfinished<G extends GameTypes> {
  /** The positions whose moves have not been tried. */
  readonly open: readonly Position<G>[];
  /** Once a position has been left out, the least that a win through it could cost. */
  readonly leftOutAt: number;
}

export function* breadthFirst<G extends GameTypes>(puzzle: Puzzle<G>): Work<Unfinished<G>> {
  const { budget } = puzzle;
  let layer = [puzzle.start];
  let next: Position<G>[] = [];
  let setAside: Position<G>[] = [];
  let [depth, leftOutAt, room] = [0, Infinity, Infinity];
  let [highest, highestAt] = [-Infinity, 0];

  // This layer, with what has been set aside, has half of the memory, and the next has the other.
  const keep = (position: Position<G>): void => {
    const joined = position.cost > depth ? next : layer;
    room = roomFor(puzzle, position);
    if (joined.length < room) return void joined.push(position);
    [leftOutAt, puzzle.hasDropped] = [Math.min(leftOutAt, position.cost), true];
    if (joined === next) next = byScore([...next, position]).slice(0, Math.ceil(room / 2));
  };

  for (; layer.length > 0 && !puzzle.win && depth - highestAt <= PATIENCE_IN_LAYERS; depth++) {
    const spentBefore = spentOn(puzzle);
    for (const from of layer) {
      if (canGoOn(puzzle)) yield* expand(puzzle, from, keep);
      else {
        leftOutAt = Math.min(leftOutAt, depth);
        setAside.push(from);
      }
    }
    const spent = spentOn(puzzle);
    const widthFor = (steps: number): number =>
      Math.ceil(Math.max((steps * layer.length) / (spent - spentBefore), 1));
    const forProof = Math.min(budget * LAYER_SHARE, budget * PROOF_SHARE - spent);
    if (next.length > widthFor(forProof)) leftOutAt = Math.min(leftOutAt, depth + 1);
    const isBeam = leftOutAt < Infinity && !puzzle.win;
    if (isBeam)
      setAside = setAside.concat(byScore(next).splice(widthFor((budget - spent) * BEAM_SHARE)));
    [layer, next] = [next, []];
    if (layer.length + setAside.length > room) {
      puzzle.hasDropped = true;
      setAside.length = Math.max(Math.floor(room) - layer.length, 0);
    }
    const score = layer[0]?.score ?? -Infinity;
    if (!isBeam || score > highest) [highest, highestAt] = [isBeam ? score : highest, depth];
    if (!canGoOn(puzzle)) break;
  }
  return { open: layer.concat(setAside), leftOutAt };
}
