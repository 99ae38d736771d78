import type { Work } from "../../work.js";
import { wordsFor } from "./bits.js";
import type { Meter } from "./meter.js";
import type { Region } from "./regions.js";

/**
 * A link is a region and four of its neighbours. A region with more has several links, and one with
 * fewer repeats a neighbour: loops over a fixed size have no branches to mispredict.
 */
export const LINK_SIZE = 5;

/** The regions of a board, laid out for the inner loops. */
export interface Graph {
  readonly size: number;
  /** The length of a bitset of regions. */
  readonly words: number;
  /** The colours outside the flood. */
  readonly colours: readonly number[];
  /** Every region's links, nearest region first. */
  readonly links: Int32Array;
  /** Where each region's links start. */
  readonly linkStart: Int32Array;
  /** The links of each of `colours`, furthest region first. */
  readonly colourLinks: readonly Int32Array[];
  /** No region from `r` on has a neighbour before `touchStart[r]`. */
  readonly touchStart: Int32Array;
  /** No region before `r` has a neighbour from `touchEnd[r]` on. */
  readonly touchEnd: Int32Array;
}

const VISITS_PER_REGION = 100;

const addLinks = (links: number[], region: number, neighbours: readonly number[]): void => {
  for (let first = 0; first < neighbours.length; first += LINK_SIZE - 1) {
    links.push(region);
    for (let slot = 0; slot < LINK_SIZE - 1; slot++) {
      links.push(neighbours[Math.min(first + slot, neighbours.length - 1)]!);
    }
  }
};

export function* graphOf(regions: readonly Region[], meter: Meter): Work<Graph> {
  const size = regions.length;
  const links: number[] = [];
  const linkStart = new Int32Array(size + 1);
  const touchEnd = new Int32Array(size + 1);
  for (let region = 0; region < size; region++) {
    const { neighbours } = regions[region]!;
    addLinks(links, region, neighbours);
    linkStart[region + 1] = links.length;
    touchEnd[region + 1] = Math.max(touchEnd[region]!, region + 1, Math.max(...neighbours) + 1);
    meter.charge(VISITS_PER_REGION);
    if (meter.isPauseDue()) yield;
  }

  const byColour = new Map<number, number[]>();
  const touchStart = new Int32Array(size + 1);
  touchStart[size] = size;
  for (let region = size - 1; region > 0; region--) {
    const { colour, neighbours } = regions[region]!;
    if (!byColour.has(colour)) byColour.set(colour, []);
    addLinks(byColour.get(colour) ?? [], region, neighbours);
    touchStart[region] = Math.min(touchStart[region + 1]!, ...neighbours);
    meter.charge(VISITS_PER_REGION);
    if (meter.isPauseDue()) yield;
  }

  return {
    size,
    words: wordsFor(size),
    colours: [...byColour.keys()],
    links: new Int32Array(links),
    linkStart,
    colourLinks: [...byColour.values()].map((list) => new Int32Array(list)),
    touchStart,
    touchEnd,
  };
}
