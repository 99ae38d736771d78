import { highestBit, lowBits, withRoom, WORD_BITS } from "./bits.js";
import type { Graph } from "./graph.js";
import type { Meter } from "./meter.js";

/** Without a limit a wide layer would take quadratic time. A superset missed only costs work. */
const BLOCKS_COMPARED = 128;

/** How many positions fit in a batch, each with a lane for every colour. */
export const groupSizeOf = ({ palette }: Graph): number => Math.floor(WORD_BITS / palette.length);

/**
 * The positions kept at one depth. They are stored as a batch holds them, in blocks with a word for
 * each region and a lane for each position, so one AND compares a region with a whole block.
 */
export class Layer {
  size = 0;
  private readonly groupSize: number;
  /** Positions in a block: a whole number of groups. */
  private readonly blockSize: number;
  private readonly blockWords: number;
  private blocks: Int32Array = new Int32Array(0);
  /** The regions that every position has reached. */
  private readonly common: Int32Array;
  /** The first position of the last block. */
  private readonly template: Int32Array;
  private readonly probes: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly meter: Meter,
  ) {
    this.groupSize = groupSizeOf(graph);
    this.blockSize = WORD_BITS - (WORD_BITS % this.groupSize);
    this.blockWords = graph.words * WORD_BITS;
    this.common = new Int32Array(graph.words);
    this.template = new Int32Array(graph.words);
    this.probes = new Int32Array(graph.size);
  }

  clear(capacity: number): void {
    this.blocks = withRoom(this.blocks, this.startOfBlock(capacity) + this.blockWords);
    this.common.fill(-1);
    this.size = 0;
  }

  /**
   * Whether a position here has reached all of the bitset at `rows[offset]`. That bitset can then
   * be dropped: whatever moves win from it win from the superset too.
   */
  dominates(rows: Int32Array, offset: number): boolean {
    if (this.size === 0) return false;
    const { blocks, blockWords, common, probes } = this;
    // Far regions are the rarest, so they rule a block out soonest.
    let count = 0;
    for (let word = common.length - 1; word >= 0; word--) {
      for (let bits = rows[offset + word]! & ~common[word]!; bits !== 0;) {
        const bit = highestBit(bits);
        bits ^= 1 << bit;
        probes[count++] = word * WORD_BITS + bit;
      }
    }
    const last = this.startOfBlock(this.size - 1);
    const first = Math.max(0, last - BLOCKS_COMPARED * blockWords);
    let visits = 40 + 3 * common.length + 4 * count;
    let lanes = 0;
    for (let start = last; start >= first && lanes === 0; start -= blockWords) {
      let probe = 0;
      lanes = -1;
      while (probe < count && lanes !== 0) lanes &= blocks[start + probes[probe++]!]!;
      visits += 20 + 3 * probe;
    }
    this.meter.charge(visits);
    return lanes !== 0;
  }

  /** A block starts as copies of its first position, so each later one writes only what differs. */
  add(rows: Int32Array, offset: number): void {
    const { blocks, common, template } = this;
    const start = this.startOfBlock(this.size);
    const lane = this.size++ % this.blockSize;
    let visits = 40 + 4 * common.length;
    for (let word = 0; word < common.length; word++) {
      const row = rows[offset + word]!;
      const first = start + word * WORD_BITS;
      common[word]! &= row;
      if (lane === 0) {
        template[word] = row;
        for (let bit = 0; bit < WORD_BITS; bit++) blocks[first + bit] = 0 - ((row >> bit) & 1);
        visits += 2 * WORD_BITS;
      }
      for (let bits = row ^ template[word]!; bits !== 0; visits += 5) {
        const bit = highestBit(bits);
        bits ^= 1 << bit;
        blocks[first + bit]! ^= 1 << lane;
      }
    }
    this.meter.charge(visits);
  }

  /**
   * Writes the group that starts at position `first` into a batch's `reached`, once at each set bit
   * of `copies`, and returns the lanes filled.
   */
  copyGroup(first: number, copies: number, reached: Int32Array): number {
    const { blocks } = this;
    const { size } = this.graph;
    const start = this.startOfBlock(first);
    const shift = first % this.blockSize;
    const group = lowBits(Math.min(this.groupSize, this.size - first));
    for (let region = 0; region < size; region++) {
      reached[region] = Math.imul((blocks[(start + region) | 0]! >> shift) & group, copies);
    }
    this.meter.charge(2 * size);
    return Math.imul(group, copies);
  }

  private startOfBlock(position: number): number {
    return ((position / this.blockSize) | 0) * this.blockWords;
  }
}
