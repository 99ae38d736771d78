import { countBits, withRoom } from "./bits.js";
import { LANES } from "./batch.js";
import type { Meter } from "./meter.js";

/** A rank holds the estimate above the score. */
const SCORE_BITS = 23;
const MAX_SCORE = (1 << SCORE_BITS) - 1;

/** The positions one move on, handed out most promising first. */
export class Candidates {
  /** Their bitsets, end to end. */
  rows: Int32Array = new Int32Array(0);
  /** The move that led to each. */
  moves: Int32Array = new Int32Array(0);
  private ranks: Int32Array = new Int32Array(0);
  private heap: Int32Array = new Int32Array(0);
  size = 0;

  constructor(
    private readonly words: number,
    private readonly meter: Meter,
  ) {}

  /** Growing only when empty means that no large array is ever copied. */
  clear(capacity: number): void {
    this.rows = withRoom(this.rows, capacity * this.words);
    this.moves = withRoom(this.moves, capacity);
    this.ranks = withRoom(this.ranks, capacity);
    this.heap = withRoom(this.heap, capacity);
    this.size = 0;
  }

  add(columns: Int32Array, lane: number, move: number, estimate: number): void {
    const { words, rows, ranks, heap } = this;
    const index = this.size++;
    let score = 0;
    for (let word = 0; word < words; word++) {
      const bits = columns[word * LANES + lane]!;
      rows[index * words + word] = bits;
      score += countBits(bits) * (word + 1);
    }
    const rank = (estimate << SCORE_BITS) | (MAX_SCORE - score);
    this.moves[index] = move;
    let slot = index;
    for (; slot > 0 && ranks[(slot - 1) >> 1]! > rank; slot = (slot - 1) >> 1) {
      ranks[slot] = ranks[(slot - 1) >> 1]!;
      heap[slot] = heap[(slot - 1) >> 1]!;
    }
    ranks[slot] = rank;
    heap[slot] = index;
    this.meter.charge(30 + 4 * words);
  }

  get leastEstimate(): number {
    return this.ranks[0]! >> SCORE_BITS;
  }

  takeBest(): number {
    const { ranks, heap } = this;
    const best = heap[0]!;
    const size = --this.size;
    const rank = ranks[size]!;
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      child += (ranks[child + 1]! - ranks[child]!) >>> 31;
      if (ranks[child]! >= rank) break;
      ranks[slot] = ranks[child]!;
      heap[slot] = heap[child]!;
      slot = child;
    }
    ranks[slot] = rank;
    heap[slot] = heap[size]!;
    this.meter.charge(80);
    return best;
  }
}
