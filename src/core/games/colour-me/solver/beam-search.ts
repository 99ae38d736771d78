import type { Work } from "../../../kit.js";
import { Candidates } from "./candidates.js";
import { Expander } from "./expander.js";
import type { Graph } from "./graph.js";
import { groupSizeOf, Layer } from "./layer.js";
import type { Meter } from "./meter.js";

/**
 * What a search knows. Every solution clears each colour exactly once, so those moves are left out
 * of both fields, and the rest are all that can differ.
 */
export interface Bounds {
  readonly path: readonly number[];
  readonly lowerBound: number;
}

/** Doubled arrays, and those outgrown, may take four times this: still within 256 MB. */
const MAX_WORDS = 15_000_000;

/** Longer than any path, as each move reaches a new region. */
const UNBEATEN = 10_000;

/** Breadth-first search that keeps a limited number of positions at each depth. */
export class BeamSearch {
  private readonly layer: Layer;
  private readonly candidates: Candidates;
  private readonly expander: Expander;

  constructor(
    private readonly graph: Graph,
    private readonly meter: Meter,
    private readonly steps: number,
  ) {
    this.layer = new Layer(graph, meter);
    this.candidates = new Candidates(graph.words, meter);
    this.expander = new Expander(graph, this.candidates, meter);
  }

  /** The widest beam of this depth that fits in memory. */
  maxWidth(depth: number): number {
    const { words, palette } = this.graph;
    return Math.floor(MAX_WORDS / (palette.length * (words + 3) + 2 * words + depth));
  }

  /**
   * Looks for a path shorter than the best so far. Any that it misses leads through a position that
   * it had no room for, so the least depth plus estimate among those is a lower bound.
   */
  *run(width: number, best?: Bounds): Work<Bounds> {
    const { layer, candidates, expander, meter, graph } = this;
    const toBeat = best?.path.length ?? UNBEATEN;
    const history: Int32Array[] = [];
    let lowerBound = toBeat;
    expander.start();
    for (let depth = 0; candidates.size > 0; depth++) {
      if (candidates.leastEstimate() === 0) {
        const path = this.pathTo(candidates.origins[candidates.takeBest()]!, history);
        return { path, lowerBound: Math.min(lowerBound, depth) };
      }
      // Out of steps, it narrows to one batch and runs to the end, so its work is not wasted.
      const room = meter.steps() < this.steps ? width : groupSizeOf(graph);
      const origins = new Int32Array(Math.min(room, candidates.size));
      history.push(origins);
      layer.clear(origins.length);
      while (!this.fillLayer(origins)) yield;
      if (candidates.size > 0)
        lowerBound = Math.min(lowerBound, depth + candidates.leastEstimate());
      yield* expander.expand(layer, toBeat - 1 - (depth + 1));
    }
    return { path: best?.path ?? [], lowerBound };
  }

  /** Moves the best candidates into the layer. Returns false if it stopped for a pause. */
  private fillLayer(origins: Int32Array): boolean {
    const { layer, candidates } = this;
    while (candidates.size > 0 && layer.size < origins.length) {
      if (this.meter.isPauseDue()) return false;
      const index = candidates.takeBest();
      const offset = index * this.graph.words;
      if (layer.dominates(candidates.rows, offset)) continue;
      origins[layer.size] = candidates.origins[index]!;
      layer.add(candidates.rows, offset);
    }
    return true;
  }

  private pathTo(lastOrigin: number, history: readonly Int32Array[]): number[] {
    const colours = this.graph.palette.length;
    const path: number[] = [];
    let origin = lastOrigin;
    for (const origins of history.toReversed()) {
      path.push(origin % colours);
      origin = origins[Math.floor(origin / colours)]!;
    }
    return path.reverse();
  }
}
