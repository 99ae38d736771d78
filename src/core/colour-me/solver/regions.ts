import type { Work } from "../../work.js";
import type { Setup } from "../setup.js";
import type { Meter } from "./meter.js";

/** A patch of cells of one colour. */
export interface Region {
  readonly colour: number;
  readonly neighbours: number[];
}

const SIDES = 4;
const UNSEEN = -1;
const VISITS_PER_CELL = 200;

/** The cell on one side of another, or that cell itself at the board's edge. */
const beside = (cell: number, side: number, cols: number, count: number): number => {
  if (side === 0) return cell >= cols ? cell - cols : cell;
  if (side === 1) return cell % cols > 0 ? cell - 1 : cell;
  if (side === 2) return cell % cols < cols - 1 ? cell + 1 : cell;
  return cell + cols < count ? cell + cols : cell;
};

/** A board's regions in breadth-first order, so region 0 is the flood. */
export function* regionsOf({ cells, cols }: Setup, meter: Meter): Work<readonly Region[]> {
  const regions: Region[] = [];
  const regionAt = new Int32Array(cells.length).fill(UNSEEN);
  const lastListedBy = new Int32Array(cells.length).fill(UNSEEN);
  // Each region's cells lie together in the queue, so no neighbour is listed twice.
  const queue: number[] = [];

  const claimRegion = (first: number): void => {
    const digit = cells.charCodeAt(first);
    regionAt[first] = regions.length;
    for (let head = queue.push(first) - 1; head < queue.length; head++) {
      for (let side = 0; side < SIDES; side++) {
        const next = beside(queue[head]!, side, cols, cells.length);
        if (regionAt[next] !== UNSEEN || cells.charCodeAt(next) !== digit) continue;
        regionAt[next] = regions.length;
        queue.push(next);
      }
    }
    regions.push({ colour: Number(cells[first]), neighbours: [] });
  };

  const listNeighbours = (cell: number): void => {
    const region = regionAt[cell]!;
    for (let side = 0; side < SIDES; side++) {
      const next = beside(cell, side, cols, cells.length);
      if (regionAt[next] === UNSEEN) claimRegion(next);
      const neighbour = regionAt[next]!;
      if (neighbour === region || lastListedBy[neighbour] === region) continue;
      lastListedBy[neighbour] = region;
      regions[region]!.neighbours.push(neighbour);
    }
  };

  claimRegion(0);
  for (let head = 0; head < queue.length; head++) {
    listNeighbours(queue[head]!);
    meter.charge(VISITS_PER_CELL);
    if (meter.isPauseDue()) yield;
  }
  return regions;
}
