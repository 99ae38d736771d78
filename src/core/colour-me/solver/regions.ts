import type { Work } from "../../work.js";
import type { Setup } from "../setup.js";
import type { Meter } from "./meter.js";

/** A patch of one colour. A board is a list of them, nearest first, so region 0 is the flood. */
export interface Region {
  readonly colour: number;
  readonly neighbours: readonly number[];
}

const UNSEEN = -1;
const VISITS_PER_CELL = 100;

export function* regionsOf({ cells, cols }: Setup, meter: Meter): Work<readonly Region[]> {
  const regionAt = new Int32Array(cells.length).fill(UNSEEN);
  const patches: number[][] = [];
  const regions: Region[] = [];

  const around = (cell: number): readonly number[] => [
    cell >= cols ? cell - cols : cell,
    cell % cols > 0 ? cell - 1 : cell,
    cell % cols < cols - 1 ? cell + 1 : cell,
    cell + cols < cells.length ? cell + cols : cell,
  ];

  function* claimPatch(first: number): Work<void> {
    const patch = [first];
    regionAt[first] = patches.length;
    for (const cell of patch) {
      for (const next of around(cell)) {
        if (regionAt[next] !== UNSEEN || cells[next] !== cells[first]) continue;
        regionAt[next] = patches.length;
        patch.push(next);
      }
      meter.charge(VISITS_PER_CELL);
      if (meter.isPauseDue()) yield;
    }
    patches.push(patch);
  }

  yield* claimPatch(0);
  for (const patch of patches) {
    const neighbours = new Set<number>();
    for (const cell of patch) {
      for (const next of around(cell)) {
        if (regionAt[next] === UNSEEN) yield* claimPatch(next);
        if (regionAt[next] !== regions.length) neighbours.add(regionAt[next]!);
      }
      meter.charge(VISITS_PER_CELL);
      if (meter.isPauseDue()) yield;
    }
    regions.push({ colour: Number(cells[patch[0]!]), neighbours: [...neighbours] });
  }
  return regions;
}
