import { anyBit, WORD_BITS } from "./bits.js";
import { colourOf, isBeside, regionOf, type Graph } from "./graph.js";
import type { Meter } from "./meter.js";

export const ALL_LANES = -1;

/**
 * 32 positions played at once, one in each bit (a lane) of a word.
 *
 * A position is the set of regions *reached*: in the flood or beside it. Playing a colour reaches
 * the neighbours of that colour's reached regions, so the flood itself need not be known.
 */
export class Batch {
  /** For each region, the lanes that have reached it. */
  reached: Int32Array;
  /** The lanes still of interest. What the others hold means nothing. */
  live = ALL_LANES;
  /** For each colour, the lanes that have yet to reach some region of it. */
  readonly lacking: Int32Array;
  /** For each colour, the lanes that have yet to clear it. */
  private readonly uncleared: Int32Array;
  private next: Int32Array;
  private readonly sources: Int32Array;
  /** The tags of the regions before `end` that some live lane lacks. */
  private readonly open: Int32Array;
  private openCount = 0;
  /** No lane has reached a region from here on. */
  private end = 0;

  constructor(
    private readonly graph: Graph,
    private readonly meter: Meter,
  ) {
    this.reached = new Int32Array(graph.words * WORD_BITS);
    this.next = new Int32Array(graph.words * WORD_BITS);
    this.sources = new Int32Array(graph.size);
    this.lacking = new Int32Array(graph.palette.length);
    this.uncleared = new Int32Array(graph.palette.length);
    this.open = new Int32Array(graph.size);
  }

  /** Puts the board as given into every lane. */
  reset(): void {
    this.reached.fill(0)[0] = ALL_LANES;
    this.play(new Int32Array(this.lacking.length).fill(ALL_LANES), ALL_LANES);
  }

  /**
   * Starts afresh from `reached`, where a colour wholly reached counts as cleared, and plays each
   * colour in its own lanes. Of `lanes`, those that reach something new stay live.
   */
  play(lanesByColour: Int32Array, lanes: number): void {
    const { reached, next, sources, open, lacking, uncleared } = this;
    const { tags, size } = this.graph;
    let end = size;
    while (reached[end - 1] === 0) end--;
    let count = 0;
    for (let region = 0; region < size; region++) {
      const tag = tags[region]!;
      const here = reached[region]!;
      next[region] = here;
      sources[region] = here & lanesByColour[colourOf(tag)]!;
      open[count] = tag;
      count = (count + anyBit(lanes & ~here)) | 0;
    }
    this.end = end;
    this.openCount = count - (size - end);
    this.live = lanes;
    this.survey();
    uncleared.set(lacking);
    this.live &= this.spread(sources);
    this.meter.charge(100 + 5 * size);
  }

  /**
   * A move that the rules do not offer, and that reaches all that any real move would. It leaves
   * `reached` stale in regions whose neighbours are all reached, so no real move may follow it.
   */
  playEveryColour(): void {
    this.spread(this.reached);
  }

  /**
   * Plays each colour that is wholly reached until there is none, and returns the live lanes that
   * have then reached everything. No shorter solution is lost: such a colour must be played once
   * more in any case, once is enough, and playing it sooner only reaches more.
   */
  clearColours(): number {
    const { lacking, uncleared, live } = this;
    for (;;) {
      let unfinished = 0;
      for (let colour = 0; colour < lacking.length; colour++) unfinished |= lacking[colour]!;
      let clearing = 0;
      for (let colour = 0; colour < lacking.length; colour++) {
        const lanes = live & unfinished & uncleared[colour]! & ~lacking[colour]!;
        if (lanes !== 0) this.clear(colour, lanes);
        clearing |= lanes;
      }
      if (clearing === 0) return live & ~unfinished;
      this.survey();
    }
  }

  private clear(colour: number, lanes: number): void {
    this.widen();
    const { reached, open, openCount } = this;
    for (let index = 0; index < openCount; index++) {
      const tag = open[index]!;
      reached[regionOf(tag)]! |= lanes & (0 - isBeside(tag, colour));
    }
    this.uncleared[colour]! ^= lanes;
    this.meter.charge(30 + 3 * openCount);
  }

  /** Reaches the neighbours of `sources`, surveying as it goes. Returns the lanes that changed. */
  private spread(sources: Int32Array): number {
    this.widen();
    const { reached, next, open, openCount, live } = this;
    const { links, linkStart } = this.graph;
    const lacking = this.lackingBeyondEnd();
    let changed = 0;
    let count = 0;
    for (let index = 0; index < openCount; index++) {
      const tag = open[index]!;
      const region = regionOf(tag);
      const before = reached[region]!;
      const last = linkStart[region + 1]!;
      let link = linkStart[region]!;
      let here = before;
      do {
        const pair = links[link]!;
        const other = links[(link + 1) | 0]!;
        here |= sources[pair & 0xffff]! | sources[pair >>> 16]!;
        here |= sources[other & 0xffff]! | sources[other >>> 16]!;
        link = (link + 2) | 0;
      } while (link < last);
      next[region] = here;
      changed |= here ^ before;
      lacking[colourOf(tag)]! |= ~here;
      open[count] = tag;
      count = (count + anyBit(live & ~here)) | 0;
    }
    this.reached = next;
    this.next = reached;
    this.openCount = count;
    this.meter.charge(60 + 14 * openCount);
    return changed;
  }

  /** Brings `lacking` up to date, and closes the regions that every live lane has reached. */
  private survey(): void {
    const { reached, open, openCount, live } = this;
    const lacking = this.lackingBeyondEnd();
    let count = 0;
    for (let index = 0; index < openCount; index++) {
      const tag = open[index]!;
      const absent = ~reached[regionOf(tag)]!;
      lacking[colourOf(tag)]! |= absent;
      open[count] = tag;
      count = (count + anyBit(live & absent)) | 0;
    }
    this.openCount = count;
    this.meter.charge(40 + 4 * openCount);
  }

  /** Opens every region that one more move could reach. */
  private widen(): void {
    const { tags, horizon } = this.graph;
    const end = horizon[this.end]!;
    for (let region = this.end; region < end; region++) this.open[this.openCount++] = tags[region]!;
    this.end = end;
  }

  private lackingBeyondEnd(): Int32Array {
    const { lacking, end } = this;
    const { furthest } = this.graph;
    for (let colour = 0; colour < lacking.length; colour++) {
      lacking[colour] = furthest[colour]! >= end ? ALL_LANES : 0;
    }
    return lacking;
  }
}
