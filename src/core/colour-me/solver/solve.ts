import { finish, type Work } from "../../work.js";
import type { Setup } from "../setup.js";
import { graphOf } from "./graph.js";
import { Meter } from "./meter.js";
import { regionsOf } from "./regions.js";
import { Search } from "./search.js";

export interface Solution {
  /** The colours to pick, in order. They always fill the board. */
  moves: number[];
  /** Whether it is proven that no solution is shorter. */
  optimal: boolean;
  /** No solution is shorter than this. */
  lowerBound: number;
}

export interface SolveOptions {
  /** How much to search before settling for the best solution found. */
  readonly steps?: number;
}

const DEFAULT_STEPS = 20_000_000;

/** The budget for a player who is waiting. */
export const PAGE_STEPS = 1_500_000;

const NO_LIMIT = 1_000_000;

export function* solving(setup: Setup, options: SolveOptions = {}): Work<Solution> {
  const { steps = DEFAULT_STEPS } = options;
  const meter = new Meter();
  const graph = yield* graphOf(yield* regionsOf(setup, meter), meter);
  const search = new Search(graph, meter);
  const maxWidth = Math.floor(20e6 / ((graph.colours.length + 2) * (graph.words + 8)));
  let width = 3;
  let before = meter.steps;
  let { path = [], lowerBound } = yield* search.sweep(width, NO_LIMIT, Infinity);
  while (lowerBound < path.length) {
    const affordable = Math.floor((width * (steps - meter.steps)) / (meter.steps - before + 1));
    const wider = Math.min(width * 5, affordable, maxWidth);
    if (!(wider > width)) break;
    width = wider;
    before = meter.steps;
    const sweep = yield* search.sweep(width, path.length, steps);
    path = sweep.path ?? path;
    lowerBound = Math.max(lowerBound, sweep.lowerBound);
  }
  const moves = yield* search.spellOut(path);
  lowerBound += graph.colours.length;
  return { moves, optimal: lowerBound === moves.length, lowerBound };
}

/** The shortest way to fill the board, whatever turns the setup allows. */
export const solveColourMe = (setup: Setup, options?: SolveOptions): Solution =>
  finish(solving(setup, options));
