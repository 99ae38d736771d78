import type { Work } from "../../../kit.js";
import { Batch } from "./batch.js";
import { highestBit, lowBits, transpose, WORD_BITS } from "./bits.js";
import type { Candidates } from "./candidates.js";
import type { Graph } from "./graph.js";
import { groupSizeOf, type Layer } from "./layer.js";
import type { Meter } from "./meter.js";

const VISITS_PER_TRANSPOSE = 400;

/**
 * Turns positions into candidates, each with an estimate of the moves that it still needs.
 *
 * The estimate counts how often every colour must be played at once to reach the whole board. Such
 * a move reaches at least what a real one does, and more reached never needs more moves, so the
 * estimate is never too high.
 */
export class Expander {
  private readonly batch: Batch;
  private readonly groupSize: number;
  /** A batch holds a group of parents once for each colour, starting at these bits. */
  private copies = 0;
  private readonly lanesByColour: Int32Array;
  /** The batch before its estimate moves it on, as a bitset for each lane. */
  private readonly columns: Int32Array;

  constructor(
    graph: Graph,
    private readonly candidates: Candidates,
    private readonly meter: Meter,
  ) {
    this.batch = new Batch(graph, meter);
    this.groupSize = groupSizeOf(graph);
    this.columns = new Int32Array(graph.words * WORD_BITS);
    this.lanesByColour = new Int32Array(graph.palette.length);
    for (let colour = 0; colour < graph.palette.length; colour++) {
      this.copies |= 1 << (colour * this.groupSize);
      this.lanesByColour[colour] = lowBits(this.groupSize) << (colour * this.groupSize);
    }
  }

  /** Makes the board as given the only candidate. */
  start(): void {
    this.batch.reset();
    const isWon = this.batch.clearColours() !== 0;
    this.saveColumns();
    this.candidates.clear(1);
    this.candidates.add(this.columns, 0, 0, isWon ? 0 : 1);
  }

  /**
   * Makes the candidates those moves from the layer whose estimate is at most `limit`. A move that
   * reaches nothing new is left out, as a solution is shorter without it.
   */
  *expand(layer: Layer, limit: number): Work<void> {
    const { batch } = this;
    this.candidates.clear(layer.size * this.lanesByColour.length);
    for (let first = 0; first < layer.size; first += this.groupSize) {
      if (this.meter.isPauseDue()) yield;
      batch.play(this.lanesByColour, layer.copyGroup(first, this.copies, batch.reached));
      for (let estimate = 0; estimate <= limit && batch.live !== 0; estimate++) {
        if (this.meter.isPauseDue()) yield;
        if (estimate > 0) batch.playEveryColour();
        const finished = batch.clearColours();
        if (estimate === 0) this.saveColumns();
        if (finished !== 0) this.collect(finished, first, estimate);
      }
    }
  }

  private collect(lanes: number, firstParent: number, estimate: number): void {
    const { groupSize } = this;
    this.batch.live ^= lanes;
    for (let left = lanes; left !== 0;) {
      const lane = highestBit(left);
      left ^= 1 << lane;
      const colour = (lane / groupSize) | 0;
      const parent = firstParent + lane - colour * groupSize;
      const origin = parent * this.lanesByColour.length + colour;
      this.candidates.add(this.columns, lane, origin, estimate);
    }
  }

  private saveColumns(): void {
    const { columns } = this;
    const { reached, live } = this.batch;
    for (let first = 0; first < columns.length; first += WORD_BITS) {
      // Where the live lanes agree on 32 regions, they share one word and need no transposing.
      let shared = 0;
      let bit = 0;
      for (; bit < WORD_BITS; bit++) {
        const lanes = reached[first + bit]! & live;
        if (lanes === live) shared |= 1 << bit;
        else if (lanes !== 0) break;
      }
      if (bit === WORD_BITS) {
        for (let lane = 0; lane < WORD_BITS; lane++) columns[first + lane] = shared;
      } else {
        for (bit = 0; bit < WORD_BITS; bit++) columns[first + bit] = reached[first + bit]!;
        transpose(columns, first);
        this.meter.charge(VISITS_PER_TRANSPOSE);
      }
    }
    this.meter.charge(3 * columns.length);
  }
}
