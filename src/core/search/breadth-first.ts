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
const PATIENCE_IN_LAYERS = 50;

const byScore = <G extends GameTypes>(positions: Position<G>[]): Position<G>[] =>
  positions.sort((a, b) => b.score - a.score);

/** The positions that so many moves lead to, and that have not been tried. */
interface Layer<G extends GameTypes> {
  readonly positions: Position<G>[];
  /** What each position of the layer before cost to try. */
  readonly stepsEach: number;
}

export interface Unfinished<G extends GameTypes> {
  /** The positions whose moves have not been tried. */
  readonly open: readonly Position<G>[];
  /** The least that a win could cost through a position that was left out. It is `Infinity` if none was. */
  readonly leftOutAt: number;
}

export function* breadthFirst<G extends GameTypes>(puzzle: Puzzle<G>): Work<Unfinished<G>> {
  const { budget } = puzzle;
  let setAside: Position<G>[] = [];
  let leftOutAt = Infinity;
  /** A layer, with what has been set aside, has half of the memory, and the next layer has the other. */
  let room = Infinity;

  const leaveOut = (positions: readonly Position<G>[], keptBeside: number): void => {
    leftOutAt = Math.min(leftOutAt, positions[0]?.cost ?? Infinity);
    const all = setAside.concat(positions);
    setAside = all.slice(0, Math.max(room - keptBeside, 0));
    puzzle.hasDropped ||= setAside.length < all.length;
  };

  function* nextLayer(layer: Position<G>[]): Work<Layer<G>> {
    const [spentBefore, depth] = [spentOn(puzzle), layer[0]?.cost];
    let next: Position<G>[] = [];
    const keep = (position: Position<G>): void => {
      // A move that is free leads to another position of this same layer.
      const joined = position.cost === depth ? layer : next;
      room = roomFor(puzzle, position);
      if (joined.length < room) return void joined.push(position);
      leftOutAt = Math.min(leftOutAt, position.cost);
      puzzle.hasDropped = true;
      if (joined === next) next = byScore([...next, position]).slice(0, Math.ceil(room / 2));
    };
    let tried = 0;
    for (const from of layer) {
      if (!canGoOn(puzzle)) break;
      yield* expand(puzzle, from, keep);
      tried++;
    }
    if (tried < layer.length) leaveOut(layer.slice(tried), 0);
    return { positions: next, stepsEach: (spentOn(puzzle) - spentBefore) / layer.length };
  }

  const isUnsettled = ({ positions }: Layer<G>): boolean =>
    positions.length > 0 && !puzzle.win && canGoOn(puzzle);

  /** How many positions of a layer so many steps will pay for. */
  const widthFor = ({ stepsEach }: Layer<G>, steps: number): number =>
    Math.ceil(Math.max(steps / stepsEach, 1));

  const fitsProof = (layer: Layer<G>): boolean => {
    const steps = Math.min(budget * LAYER_SHARE, budget * PROOF_SHARE - spentOn(puzzle));
    return leftOutAt === Infinity && layer.positions.length <= widthFor(layer, steps);
  };

  let layer = yield* nextLayer([puzzle.start]);
  while (isUnsettled(layer) && fitsProof(layer)) layer = yield* nextLayer(layer.positions);

  let highest = -Infinity;
  for (let patience = 1; isUnsettled(layer) && patience > 0; patience--) {
    const beam = byScore(layer.positions);
    const rest = beam.splice(widthFor(layer, (budget - spentOn(puzzle)) * BEAM_SHARE));
    leaveOut(rest, beam.length);
    const score = beam[0]?.score ?? highest;
    if (score > highest) [highest, patience] = [score, PATIENCE_IN_LAYERS];
    layer = yield* nextLayer(beam);
  }
  // The last layer costs no less than a win that has been found, and so cannot spoil its proof.
  leftOutAt = Math.min(leftOutAt, layer.positions[0]?.cost ?? Infinity);
  return { open: layer.positions.concat(setAside), leftOutAt };
}
