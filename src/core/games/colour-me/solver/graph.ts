import type { Work } from "../../../kit.js";
import { WORD_BITS } from "./bits.js";
import type { Meter } from "./meter.js";
import type { Region } from "./regions.js";

/** A board's regions, laid out for the inner loops. A colour is an index into `palette`. */
export interface Graph {
  readonly size: number;
  /** The length of a bitset of regions. */
  readonly words: number;
  /** The board's own numbers for the colours found outside the flood. */
  readonly palette: readonly number[];
  /** For each region, its number, its colour and its neighbours' colours, in one word. */
  readonly tags: Int32Array;
  /** For each colour, its last region. */
  readonly furthest: Int32Array;
  /**
   * Every region's neighbours, two to a word and padded by repeats to whole fours, so that the
   * loop over them mostly runs once and is well predicted.
   */
  readonly links: Int32Array;
  /** Where each region's links start. */
  readonly linkStart: Int32Array;
  /** No region before `r` has a neighbour from `horizon[r]` on. */
  readonly horizon: Int32Array;
}

// A tag has 14 bits for one of at most 10,000 regions, 4 for its colour, then a bit a colour.
export const regionOf = (tag: number): number => tag & 0x3fff;
export const colourOf = (tag: number): number => (tag >> 14) & 0xf;
export const isBeside = (tag: number, colour: number): number => (tag >> (18 + colour)) & 1;

const VISITS_PER_REGION = 200;

export function* graphOf(regions: readonly Region[], meter: Meter): Work<Graph> {
  const size = regions.length;
  const palette: number[] = [];
  const furthest: number[] = [];
  const links: number[] = [];
  const tags = new Int32Array(size);
  const linkStart = new Int32Array(size + 1);
  const horizon = new Int32Array(size + 1);

  const addTag = (region: number, { colour, neighbours }: Region): void => {
    if (!palette.includes(colour)) palette.push(colour);
    const index = palette.indexOf(colour);
    furthest[index] = region;
    tags[region]! |= region | (index << 14);
    for (const neighbour of neighbours) tags[neighbour]! |= 1 << (18 + index);
  };

  const addLinks = (region: number, { neighbours }: Region): void => {
    let end = Math.max(horizon[region]!, region + 1);
    for (let slot = 0; slot < neighbours.length || slot % 4 !== 0; slot += 2) {
      const low = neighbours[Math.min(slot, neighbours.length - 1)]!;
      const high = neighbours[Math.min(slot + 1, neighbours.length - 1)]!;
      links.push(low | (high << 16));
      end = Math.max(end, low + 1, high + 1);
    }
    linkStart[region + 1] = links.length;
    horizon[region + 1] = end;
  };

  for (let region = 0; region < size; region++) {
    // The flood is never left to clear, so its colour does not count.
    if (region > 0) addTag(region, regions[region]!);
    addLinks(region, regions[region]!);
    meter.charge(VISITS_PER_REGION);
    if (meter.isPauseDue()) yield;
  }

  return {
    size,
    words: Math.ceil(size / WORD_BITS),
    palette,
    tags,
    furthest: new Int32Array(furthest),
    links: new Int32Array(links),
    linkStart,
    horizon,
  };
}
