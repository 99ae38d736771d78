import type { Work } from "../../../kit.js";
import type { Setup } from "../setup.js";
import type { Meter } from "./meter.js";

/** A patch of cells of one colour. */
export interface Region {
  readonly colour: number;
  readonly neighbours: number[];
}

const SIDES = 4;
const UNSEEN = -1;
const VISITS_PER_SIDE = 25;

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

  const claim = (cell: number): void => {
    regionAt[cell] = regions.length - 1;
    queue.push(cell);
  };

  const startRegion = (cell: number): void => {
    regions.push({ colour: Number(cells[cell]), neighbours: [] });
    claim(cell);
  };

  // Two cursors pass over each side of each queued cell, one side a turn, so that even a huge
  // region can be paused. The first grows the newest region; the second then lists neighbours.
  startRegion(0);
  for (let grown = 0, listed = 0; listed < queue.length * SIDES;) {
    const isGrowing = grown < queue.length * SIDES;
    const cursor = isGrowing ? grown++ : listed++;
    const cell = queue[(cursor / SIDES) | 0]!;
    const next = beside(cell, cursor % SIDES, cols, cells.length);
    if (isGrowing) {
      if (regionAt[next] === UNSEEN && cells[next] === cells[cell]) claim(next);
    } else {
      if (regionAt[next] === UNSEEN) startRegion(next);
      const region = regionAt[cell]!;
      const neighbour = regionAt[next]!;
      if (neighbour !== region && lastListedBy[neighbour] !== region) {
        lastListedBy[neighbour] = region;
        regions[region]!.neighbours.push(neighbour);
      }
    }
    meter.charge(VISITS_PER_SIDE);
    if (meter.isPauseDue()) yield;
  }
  return regions;
}
