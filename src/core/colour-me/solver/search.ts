import type { Work } from "../../work.js";
import { ALL_LANES, Batch, LANES } from "./batch.js";
import { highestBit } from "./bits.js";
import { Candidates } from "./candidates.js";
import type { Graph } from "./graph.js";
import { Layer } from "./layer.js";
import type { Meter } from "./meter.js";

export interface Sweep {
  readonly path: readonly number[] | undefined;
  readonly lowerBound: number;
}

export class Search {
  private readonly batch: Batch;
  private readonly layer: Layer;
  private readonly candidates: Candidates;
  private readonly columns: Int32Array;
  private readonly offsets = new Int32Array(LANES);
  private readonly lanesByColour: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly meter: Meter,
  ) {
    this.batch = new Batch(graph, meter);
    this.layer = new Layer(graph.words, meter);
    this.candidates = new Candidates(graph.words, meter);
    this.columns = new Int32Array(graph.words * LANES);
    this.lanesByColour = new Int32Array(graph.colours.length);
  }

  *sweep(width: number, toBeat: number, stepLimit: number): Work<Sweep> {
    const { batch, layer, candidates, meter, graph } = this;
    const colours = graph.colours.length;
    const history: number[][] = [];
    let lowerBound = toBeat;
    batch.reset();
    if (batch.clearColours() !== 0) return { path: [], lowerBound: 0 };
    batch.save(this.columns);
    candidates.clear(1);
    candidates.add(this.columns, 0, 0, 1);
    for (let depth = 0; candidates.size > 0; depth++) {
      const moves: number[] = [];
      history.push(moves);
      if (candidates.leastEstimate === 0) {
        moves.push(candidates.moves[candidates.takeBest()]!);
        const path: number[] = [];
        for (let at = depth, index = 0; at > 0; at--) {
          const move = history[at]![index]!;
          path.push(move % colours);
          index = Math.floor(move / colours);
        }
        return { path: path.reverse(), lowerBound: Math.min(lowerBound, depth) };
      }
      layer.clear(Math.min(width, candidates.size));
      while (candidates.size > 0 && layer.size < width) {
        const index = candidates.takeBest();
        if (!layer.covers(candidates.rows, index * graph.words)) {
          layer.add(candidates.rows, index * graph.words);
          moves.push(candidates.moves[index]!);
        }
        if (meter.isPauseDue()) {
          yield;
          if (meter.steps > stepLimit) return { path: undefined, lowerBound: 0 };
        }
      }
      if (candidates.size > 0) lowerBound = Math.min(lowerBound, depth + candidates.leastEstimate);
      const count = layer.size * colours;
      candidates.clear(count);
      for (let first = 0; first < count; first += LANES) {
        this.expand(first, Math.min(LANES, count - first), toBeat - depth - 2);
        if (meter.isPauseDue()) {
          yield;
          if (meter.steps > stepLimit) return { path: undefined, lowerBound: 0 };
        }
      }
    }
    return { path: undefined, lowerBound };
  }

  private expand(first: number, count: number, spare: number): void {
    const { batch, offsets, lanesByColour, columns, graph } = this;
    const colours = lanesByColour.length;
    lanesByColour.fill(0);
    for (let lane = 0; lane < LANES; lane++) {
      const move = first + Math.min(lane, count - 1);
      offsets[lane] = ((move / colours) | 0) * graph.words;
      lanesByColour[move % colours]! |= 1 << lane;
    }
    batch.load(this.layer.rows, offsets);
    let open = 0;
    for (let colour = 0; colour < colours; colour++)
      open |= batch.play(colour, lanesByColour[colour]!);
    open &= ALL_LANES >>> (LANES - count);
    for (let estimate = 0; estimate <= spare && open !== 0; estimate++) {
      if (estimate > 0) batch.playEveryColour();
      let won = batch.clearColours() & open;
      if (estimate === 0) batch.save(columns);
      open ^= won;
      while (won !== 0) {
        const lane = highestBit(won);
        won ^= 1 << lane;
        this.candidates.add(columns, lane, first + lane, estimate);
      }
    }
  }

  *spellOut(path: readonly number[]): Work<number[]> {
    const { batch, graph, meter } = this;
    const played: number[] = [];
    batch.reset();
    batch.clearColours(played);
    for (const colour of path) {
      played.push(colour);
      batch.play(colour, ALL_LANES);
      batch.clearColours(played);
      if (meter.isPauseDue()) yield;
    }
    return played.map((colour) => graph.colours[colour]!);
  }
}
