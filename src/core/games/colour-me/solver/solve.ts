import type { Solution, Work } from "../../../kit.js";
import type { Event, State } from "../rules.js";
import type { Setup } from "../setup.js";
import { ALL_LANES, Batch } from "./batch.js";
import { BeamSearch, type Bounds } from "./beam-search.js";
import { graphOf, type Graph } from "./graph.js";
import { groupSizeOf } from "./layer.js";
import { Meter } from "./meter.js";
import { regionsOf } from "./regions.js";

/**
 * What `solveColourMe` gives.
 * @example
 * const events = solveColourMe(setup).moves.map((colour) => ({ type: "pick", colour }));
 */
export interface Filling {
  /** The colours to pick, in order. They always fill the board. */
  moves: number[];
  /** Whether it is proven that no solution is shorter. */
  optimal: boolean;
  /** No solution is shorter than this. */
  lowerBound: number;
}

/** The options of `solveColourMe`. */
export interface SolveOptions {
  /**
   * How much to search before settling for the best solution found. A step takes about as long on
   * any board. With 0, less or NaN, the answer is the first solution found.
   * @defaultValue `20_000_000`
   * @example
   * steps: 1_000_000
   */
  readonly steps?: number;
}

const DEFAULT_STEPS = 20_000_000;

/** The budget for a player who is waiting. */
export const PAGE_STEPS = 1_200_000;

/** Steep, as a beam with room to spare costs no more than one with just enough. */
const GROWTH = 32;

/** A beam that is not this much wider than the one before is unlikely to do better. */
const LEAST_GROWTH = 2;

/** Widens the beam, until the bounds meet or no wider beam can be afforded. */
function* bestBounds(graph: Graph, meter: Meter, steps: number): Work<Bounds> {
  const search = new BeamSearch(graph, meter, steps);
  let width = 2 * groupSizeOf(graph);
  let before = meter.steps();
  let best = yield* search.run(width);
  while (best.lowerBound < best.path.length) {
    const now = meter.steps();
    const affordable = Math.floor((width * (steps - now)) / (now - before + 1));
    const widest = Math.min(affordable, search.maxWidth(best.path.length));
    if (widest < width * LEAST_GROWTH) break;
    // If too little would be left for another beam, this one takes it all.
    width = widest < width * GROWTH * (1 + LEAST_GROWTH) ? widest : width * GROWTH;
    before = now;
    const { path, lowerBound } = yield* search.run(width, best);
    best = { path, lowerBound: Math.max(lowerBound, best.lowerBound) };
  }
  return best;
}

/** The picks for a path: its own moves, and each colour cleared as soon as it is wholly reached. */
function* picksOf(path: readonly number[], graph: Graph, meter: Meter): Work<number[]> {
  const { palette } = graph;
  const batch = new Batch(graph, meter);
  const lanesByColour = new Int32Array(palette.length);
  const uncleared = [...palette.keys()];
  const picks: number[] = [];
  batch.reset();
  for (let step = 0; uncleared.length > 0;) {
    const ready = uncleared.findIndex((colour) => batch.lacking[colour] === 0);
    const colour = ready < 0 ? path[step++]! : uncleared.splice(ready, 1)[0]!;
    lanesByColour.fill(0)[colour] = ALL_LANES;
    batch.play(lanesByColour, ALL_LANES);
    picks.push(palette[colour]!);
    if (meter.isPauseDue()) yield;
  }
  return picks;
}

/** The shortest way to fill the board, whatever turns the setup allows. */
export function* solving(setup: Setup, options: SolveOptions = {}): Work<Filling> {
  const { steps = DEFAULT_STEPS } = options;
  const regions = yield* regionsOf(setup, new Meter());
  if (regions.length === 1) return { moves: [], optimal: true, lowerBound: 0 };
  const graph = yield* graphOf(regions, new Meter());
  const best = yield* bestBounds(graph, new Meter(), steps > 0 ? steps : 0);
  const moves = yield* picksOf(best.path, graph, new Meter());
  const lowerBound = best.lowerBound + graph.palette.length;
  return { moves, optimal: lowerBound === moves.length, lowerBound };
}

/** The game's `solve`. Its budget decides par where the search cannot finish, so it must never change. */
export function* solve({ position }: State): Work<Solution<Event>> {
  const { moves, optimal, lowerBound } = yield* solving(position, { steps: PAGE_STEPS });
  const events = moves.map((colour): Event => ({ type: "pick", colour }));
  return { events, isProven: optimal, fewestMoves: lowerBound };
}
