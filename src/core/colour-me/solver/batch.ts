import { highestBit, transpose, WORD_BITS } from "./bits.js";
import { LINK_SIZE, type Graph } from "./graph.js";
import type { Meter } from "./meter.js";

export const LANES = WORD_BITS;
export const ALL_LANES = -1;

const VISITS_PER_TRANSPOSE = 300;

/**
 * 32 positions played at once, one in each bit (a lane) of a word.
 *
 * A position is the set of regions *reached*: in the flood or beside it. Playing a colour reaches
 * the neighbours of that colour's reached regions, so the flood itself need not be known.
 */
export class Batch {
  /** For each region, the lanes that have reached it. */
  private readonly reached: Int32Array;
  private readonly scratch: Int32Array;
  /** For each colour, the lanes that have cleared it from the board. */
  private readonly cleared: Int32Array;
  /** Every lane has reached the regions before `start`, and none those from `end` on. */
  private start = 0;
  private end = 0;

  constructor(
    private readonly graph: Graph,
    private readonly meter: Meter,
  ) {
    this.reached = new Int32Array(graph.words * WORD_BITS);
    this.scratch = new Int32Array(graph.words * WORD_BITS);
    this.cleared = new Int32Array(graph.colours.length);
  }

  /** Puts the board as given into every lane. */
  reset(): void {
    this.reached.fill(0)[0] = ALL_LANES;
    this.cleared.fill(0);
    this.start = this.end = 1;
    this.playEveryColour();
  }

  /** Puts the bitset at `rows[offsets[lane]]` into each lane. None may have a colour to clear. */
  load(rows: Int32Array, offsets: Int32Array): void {
    const { reached, cleared, graph } = this;
    this.start = this.end = 0;
    for (let word = 0; word < graph.words; word++) {
      const first = word * WORD_BITS;
      let inAny = 0;
      let inAll = -1;
      for (let lane = 0; lane < LANES; lane++) {
        const bits = rows[offsets[lane]! + word]!;
        reached[first + lane] = bits;
        inAny |= bits;
        inAll &= bits;
      }
      if (inAll === -1 && this.start === first) this.start += WORD_BITS;
      if (inAny !== 0) this.end = first + highestBit(inAny) + 1;
      if (inAny !== 0 && inAll !== -1) this.transpose(reached, first);
    }
    this.meter.charge(2 * reached.length);
    this.advanceStart();
    for (let colour = 0; colour < cleared.length; colour++) {
      cleared[colour] = this.lanesReachingAll(colour, ALL_LANES);
    }
  }

  /** Writes word `w` of each lane's bitset to `columns[w * LANES + lane]`. */
  save(columns: Int32Array): void {
    columns.set(this.reached);
    for (let first = this.start & -WORD_BITS; first < this.end; first += WORD_BITS) {
      this.transpose(columns, first);
    }
  }

  /** Plays one colour in the given lanes, and returns those in which it reached something new. */
  play(colour: number, lanes: number): number {
    const { reached, graph, end } = this;
    const links = graph.colourLinks[colour]!;
    const nearest = graph.touchStart[this.start]!;
    let grown = 0;
    let at = 0;
    while (at < links.length && links[at]! >= end) at += LINK_SIZE;
    const skipped = at;
    if (at < links.length) this.end = Math.max(end, graph.touchEnd[links[at]! + 1]!);
    // Neighbours differ in colour, so nothing reached here spreads further within this loop.
    for (; at < links.length && links[at]! >= nearest; at += LINK_SIZE) {
      const spreading = reached[links[at]!]! & lanes;
      const a = links[at + 1]!;
      const b = links[at + 2]!;
      const c = links[at + 3]!;
      const d = links[at + 4]!;
      grown |= spreading & ~(reached[a]! & reached[b]! & reached[c]! & reached[d]!);
      reached[a]! |= spreading;
      reached[b]! |= spreading;
      reached[c]! |= spreading;
      reached[d]! |= spreading;
    }
    this.meter.charge(10 + ((skipped >> 2) + 2 * (at - skipped)));
    return grown;
  }

  /** A move that the rules do not offer, and that reaches all that any real move would. */
  playEveryColour(): void {
    const { reached, scratch, graph } = this;
    const { links } = graph;
    const start = this.start;
    const end = graph.touchEnd[this.end]!;
    const first = graph.linkStart[start]!;
    const last = graph.linkStart[end]!;
    for (let region = start; region < end; region++) scratch[region] = reached[region]!;
    for (let at = first; at < last; at += LINK_SIZE) {
      scratch[links[at]!]! |=
        reached[links[at + 1]!]! |
        reached[links[at + 2]!]! |
        reached[links[at + 3]!]! |
        reached[links[at + 4]!]!;
    }
    for (let region = start; region < end; region++) reached[region] = scratch[region]!;
    this.end = end;
    this.advanceStart();
    this.meter.charge(20 + last - first + 2 * (end - start));
  }

  /**
   * Plays each colour that is wholly reached, until none is left, and returns the lanes then won.
   * No solution is lost: that colour must be played once more in any case, and playing it sooner
   * only reaches more.
   */
  clearColours(played?: number[]): number {
    const { cleared } = this;
    let won = ALL_LANES;
    for (let colour = 0, quiet = 0; quiet < cleared.length; quiet++) {
      const lanes = this.lanesReachingAll(colour, ~cleared[colour]!);
      if (lanes !== 0) {
        cleared[colour]! |= lanes;
        played?.push(colour);
        if (this.play(colour, lanes) !== 0) quiet = 0;
      }
      if (++colour === cleared.length) colour = 0;
    }
    for (let colour = 0; colour < cleared.length; colour++) won &= cleared[colour]!;
    return won;
  }

  private lanesReachingAll(colour: number, among: number): number {
    const { reached, start } = this;
    const links = this.graph.colourLinks[colour]!;
    let lanes = among;
    let at = 0;
    for (; lanes !== 0 && at < links.length && links[at]! >= start; at += LINK_SIZE) {
      lanes &= reached[links[at]!]!;
    }
    this.meter.charge(5 + (at >> 1));
    return lanes;
  }

  private advanceStart(): void {
    const { reached, end } = this;
    let start = this.start;
    while (start < end && reached[start] === ALL_LANES) start++;
    this.start = start;
  }

  private transpose(words: Int32Array, first: number): void {
    transpose(words, first);
    this.meter.charge(VISITS_PER_TRANSPOSE);
  }
}
