// The second search of a puzzle, for when its score is no guide. As the explorer does, it plays on from the
// positions whose features it has tried least. Unlike that, it tries every move and never comes to a position
// twice, so its routes are direct, and it knows when it has been everywhere.

import type { GameTypes } from "../game/game.js";
import { fnv1a, mixHash } from "../game/hash.js";
import { math } from "../game/math/math.js";
import type { Work } from "../game/work.js";
import { featureReader } from "./features.js";
import { canGoOn, expand, roomFor, type Position, type Puzzle } from "./positions.js";
import { isTimeToYield } from "./search.js";

/** Features are counted in a table of this size. Two that fall on one place only seem a little less new. */
const COUNTERS = 1 << 20;

/** A position's rank is the mean logarithm of how often its features have been tried, times this. */
const RANKS_PER_UNIT = 64;

/** The worst score adds this much to that mean. */
const SCORE_WEIGHT = 0.5;

/** A rank grows while a position waits. If it has grown by more than this, the position goes back in the queue. */
const RANK_TOLERANCE = 8;

const BYTES_PER_FEATURE = 8;

interface Candidate<G extends GameTypes> {
  readonly position: Position<G>;
  /** The places of its features' counters. With another score, a feature counts as another. */
  readonly features: readonly number[];
}

/** Searches on from these positions, and says whether it has tried every one that they lead to. */
export function* searchByNovelty<G extends GameTypes>(
  puzzle: Puzzle<G>,
  open: readonly Position<G>[],
): Work<boolean> {
  const { search, start } = puzzle;
  const [tries, logarithms] = [new Uint32Array(COUNTERS), new Float32Array(COUNTERS)];
  let features: number[] = [];
  const read = featureReader((field, value) =>
    features.push((mixHash(value, field) >>> 0) % COUNTERS),
  );

  /** By rank. None has a lower rank than `first`. */
  const queues: Candidate<G>[][] = [];
  let [first, waiting] = [0, 0];
  let [lowest, highest] = [start.score, start.score];
  /** The first position to have the best score. */
  let guess: Position<G> | undefined;

  const rankOf = ({ position, features }: Candidate<G>): number => {
    const tried = features.reduce((sum, at) => sum + (logarithms[at] ?? 0), 0) / features.length;
    const behind = (highest - position.score) / (highest - lowest) || 0;
    return Math.floor(RANKS_PER_UNIT * (tried + SCORE_WEIGHT * behind));
  };

  const enqueue = (candidate: Candidate<G>, rank = rankOf(candidate)): void => {
    (queues[rank] ??= []).push(candidate);
    first = Math.min(first, rank);
  };

  const keep = (position: Position<G>): void => {
    const { state, score } = position;
    if (score > (guess?.score ?? -Infinity)) guess = position;
    [lowest, highest, features] = [Math.min(lowest, score), Math.max(highest, score), []];
    read(search.game.snapshot(state), fnv1a(String(score)));
    enqueue({ position, features });
    const room = 2 * roomFor(puzzle, position, features.length * BYTES_PER_FEATURE);
    for (waiting++; waiting > room; puzzle.hasDropped = true) {
      if (queues.at(-1)?.pop()) waiting--;
      else queues.pop();
    }
  };

  for (const position of open) {
    keep(position);
    if (isTimeToYield(search)) yield;
  }
  while (waiting > 0 && !puzzle.win && canGoOn(puzzle)) {
    const candidate = queues[first]?.pop();
    const rank = candidate ? rankOf(candidate) : 0;
    if (isTimeToYield(search)) yield;
    if (!candidate) first++;
    else if (rank > first + RANK_TOLERANCE) enqueue(candidate, rank);
    else {
      waiting--;
      for (const at of candidate.features)
        logarithms[at] = math.log(1 + (tries[at] = (tries[at] ?? 0) + 1));
      yield* expand(puzzle, candidate.position, keep);
    }
  }
  // Even with no better score, a move towards a position that is still open is better than none.
  const { best } = puzzle;
  if (guess && waiting > 0 && (guess.score > best.score || best === start)) puzzle.best = guess;
  return waiting === 0 && !puzzle.hasDropped;
}
