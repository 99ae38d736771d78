import { countBits, withRoom, WORD_BITS } from "./bits.js";
import type { Meter } from "./meter.js";

// A rank is an estimate (below 200 on any board) above the complement of a score (below 2^21).
const SCORE_BITS = 22;
const MAX_SCORE = (1 << SCORE_BITS) - 1;

/**
 * The positions one move on from a layer, in a heap. The least estimate comes out first, and then
 * the most regions reached, with far ones counting for more. So a superset precedes its subsets.
 */
export class Candidates {
  size = 0;
  /** Their bitsets, end to end. */
  rows: Int32Array = new Int32Array(0);
  /** For each, its parent's place in the layer × the number of colours + the colour played. */
  origins: Int32Array = new Int32Array(0);
  private heap: Int32Array = new Int32Array(0);
  private ranks: Int32Array = new Int32Array(0);

  constructor(
    private readonly words: number,
    private readonly meter: Meter,
  ) {}

  clear(capacity: number): void {
    this.rows = withRoom(this.rows, capacity * this.words);
    this.origins = withRoom(this.origins, capacity);
    this.heap = withRoom(this.heap, capacity);
    this.ranks = withRoom(this.ranks, capacity);
    this.size = 0;
  }

  /** Adds the bitset whose words are at `lane` in each run of 32 `columns`. */
  add(columns: Int32Array, lane: number, origin: number, estimate: number): void {
    const { words, rows, ranks, heap } = this;
    const index = this.size++;
    let score = 0;
    for (let word = 0; word < words; word++) {
      const bits = columns[word * WORD_BITS + lane]!;
      rows[index * words + word] = bits;
      score += countBits(bits) * (word + 1);
    }
    this.origins[index] = origin;
    const rank = (estimate << SCORE_BITS) | (MAX_SCORE - score);
    let slot = index;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (ranks[parent]! <= rank) break;
      ranks[slot] = ranks[parent]!;
      heap[slot] = heap[parent]!;
      slot = parent;
    }
    ranks[slot] = rank;
    heap[slot] = index;
    this.meter.charge(40 + 6 * words);
  }

  leastEstimate(): number {
    return this.ranks[0]! >> SCORE_BITS;
  }

  /** Removes the first in rank, and returns its index. */
  takeBest(): number {
    const { ranks, heap } = this;
    const best = heap[0]!;
    const size = --this.size;
    const rank = ranks[size]!;
    let slot = 0;
    let visits = 20;
    for (let child = 1; child < size; child = 2 * slot + 1, visits += 10) {
      child += (ranks[child + 1]! - ranks[child]!) >>> 31;
      if (ranks[child]! >= rank) break;
      ranks[slot] = ranks[child]!;
      heap[slot] = heap[child]!;
      slot = child;
    }
    ranks[slot] = rank;
    heap[slot] = heap[size]!;
    this.meter.charge(visits);
    return best;
  }
}
