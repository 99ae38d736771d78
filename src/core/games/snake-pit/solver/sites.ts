import type { Work } from "../../../kit.js";
import type { Place } from "../field.js";
import { applePlaces, headOf, type Pit } from "../pit.js";
import { UNREACHABLE, shortestPaths, type Board } from "./board.js";

/** What a tour visits: the head's place as site 0, then each apple that no wall shuts in. */
export interface Sites {
  readonly places: readonly Place[];
  /** From each site to every place, round the walls but through the snake. */
  readonly distances: readonly Int16Array[];
  /** The same between sites, row by row: small enough to stay in the processor's cache. */
  readonly between: Int16Array;
  /** For each site, the few others that a short tour might visit next. */
  readonly nearest: readonly (readonly number[])[];
}

const NEAREST = 7;

export function* sitesOf(board: Board, pit: Pit): Work<Sites> {
  const fromHead = shortestPaths(board, headOf(pit), () => true).distance;
  const places = [
    headOf(pit),
    ...applePlaces(pit).filter((apple) => fromHead[apple] !== UNREACHABLE),
  ];
  const siteAt = new Int16Array(board.size).fill(-1);
  places.forEach((place, site) => (siteAt[place] = site));
  const distances: Int16Array[] = [];
  const between = new Int16Array(places.length * places.length);
  const nearest: number[][] = [];
  for (const [site, place] of places.entries()) {
    const { distance, reached } = shortestPaths(board, place, () => true);
    const near: number[] = [];
    for (let rank = 1; rank < reached.length && near.length < NEAREST; rank++) {
      const other = siteAt[reached[rank]!]!;
      if (other >= 0) near.push(other);
    }
    places.forEach((end, other) => (between[site * places.length + other] = distance[end]!));
    distances.push(distance);
    nearest.push(near);
    yield;
  }
  return { places, distances, between, nearest };
}
