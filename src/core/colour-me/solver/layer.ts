import { highestBit, withRoom, WORD_BITS, wordsFor } from "./bits.js";
import type { Meter } from "./meter.js";

/** The positions kept at one depth. */
export class Layer {
  rows: Int32Array = new Int32Array(0);
  size = 0;
  private holders: Int32Array = new Int32Array(0);
  private blocks = 0;
  private readonly probes: Int32Array;
  private readonly common: Int32Array;

  constructor(
    private readonly words: number,
    private readonly meter: Meter,
  ) {
    this.probes = new Int32Array(words * WORD_BITS + 4);
    this.common = new Int32Array(words);
  }

  clear(capacity: number): void {
    this.blocks = wordsFor(capacity);
    this.rows = withRoom(this.rows, capacity * this.words);
    this.holders = withRoom(this.holders, this.blocks * this.words * WORD_BITS);
    this.size = 0;
  }

  covers(rows: Int32Array, offset: number): boolean {
    const { words, probes, holders, blocks, common } = this;
    if (this.size === 0) return false;
    let count = 0;
    for (let word = words - 1; word >= 0; word--) {
      for (let bits = rows[offset + word]! & ~common[word]!; bits !== 0;) {
        const bit = highestBit(bits);
        bits ^= 1 << bit;
        probes[count++] = (word * WORD_BITS + bit) * blocks;
      }
    }
    if (count === 0) return true;
    let visits = words + 3 * count;
    let found = false;
    for (let block = wordsFor(this.size) - 1; block >= 0 && !found; block--) {
      let lanes = -1;
      let probe = 0;
      for (; probe < count && lanes !== 0; probe++) lanes &= holders[probes[probe]! + block]!;
      visits += 10 + probe;
      found = lanes !== 0;
    }
    this.meter.charge(visits);
    return found;
  }

  add(rows: Int32Array, offset: number): void {
    const { words, holders, blocks, common } = this;
    const index = this.size++;
    const block = index >> 5;
    if (index === 0) common.fill(-1);
    if ((index & 31) === 0) {
      for (let region = 0; region < words * WORD_BITS; region++)
        holders[region * blocks + block] = 0;
    }
    for (let word = 0; word < words; word++) {
      let bits = rows[offset + word]!;
      this.rows[index * words + word] = bits;
      common[word]! &= bits;
      while (bits !== 0) {
        const bit = highestBit(bits);
        bits ^= 1 << bit;
        holders[(word * WORD_BITS + bit) * blocks + block]! |= 1 << index;
      }
    }
    this.meter.charge(words * WORD_BITS);
  }
}
