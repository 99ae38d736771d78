import type { Work } from "../../../kit.js";
import { OUTSIDE, type Place } from "../field.js";
import { beside, UNREACHABLE, SIDES, type Board } from "./board.js";
import type { Roll } from "./chance.js";

/**
 * A path, tied at its first place and loose at its last. Where the loose end lies beside an earlier
 * place, reversing all that follows that place gives another path over the same places, with its end
 * two steps away (Pósa's rotation). So the end can travel without giving up a place.
 */
export interface Rope {
  readonly places: Place[];
  /** Where each place of the board comes in `places`. */
  readonly index: Int16Array;
}

const OFF = -1;

/** How much further from its targets than at first the end may stray. */
const MARGIN = 16;
const ROTATIONS_PER_YIELD = 16;

export const ropeOf = (board: Board, places: readonly Place[]): Rope => {
  const index = new Int16Array(board.size).fill(OFF);
  places.forEach((place, at) => (index[place] = at));
  return { places: [...places], index };
};

export const isOn = ({ index }: Rope, place: Place): boolean =>
  place !== OUTSIDE && index[place] !== OFF;

export const endOf = ({ places }: Rope): Place => places.at(-1)!;

export const extend = ({ places, index }: Rope, place: Place): void => {
  index[place] = places.push(place) - 1;
};

export const shorten = ({ places, index }: Rope): void => {
  index[places.pop()!] = OFF;
};

const reverseFrom = ({ places, index }: Rope, first: number): void => {
  for (let low = first, high = places.length - 1; low < high; low++, high--) {
    const place = places[low]!;
    index[(places[low] = places[high]!)] = low;
    index[(places[high] = place)] = high;
  }
};

/** Makes the rotation whose new end costs least, if there is any to make. */
export const rotate = (board: Board, rope: Rope, cost: (end: Place) => number): void => {
  const last = rope.places.length - 1;
  let chosen = last;
  let least = Infinity;
  for (let side = 0; side < SIDES; side++) {
    const pivot = beside(board, endOf(rope), side);
    const first = isOn(rope, pivot) ? rope.index[pivot]! + 1 : last;
    const price = first < last ? cost(rope.places[first]!) : Infinity;
    if (price < least) [chosen, least] = [first, price];
  }
  reverseFrom(rope, chosen);
};

/** The end moves two steps at a time, so only a walk of odd length brings it beside a target. */
const oddDistances = (board: Board, rope: Rope, targets: readonly Place[]): Int32Array => {
  // The even walks to each place come first, then the odd ones.
  const distance = new Int32Array(2 * board.size).fill(UNREACHABLE);
  const queue = [...targets];
  for (const target of targets) distance[target] = 0;
  const end = board.size + endOf(rope);
  for (const node of queue) {
    if (distance[node]! > distance[end]! + MARGIN) break;
    const otherHalf = node < board.size ? board.size : 0;
    for (let side = 0; side < SIDES; side++) {
      const next = beside(board, node % board.size, side);
      if (!isOn(rope, next) || distance[otherHalf + next] !== UNREACHABLE) continue;
      distance[otherHalf + next] = distance[node]! + 1;
      queue.push(otherHalf + next);
    }
  }
  return distance.subarray(board.size);
};

/** Tries to bring the loose end beside one of the targets, and tells whether it did. */
export function* chase(
  board: Board,
  rope: Rope,
  targets: readonly Place[],
  roll: Roll,
): Work<boolean> {
  const distance = oddDistances(board, rope, targets);
  yield;
  if (distance[endOf(rope)] === UNREACHABLE) return false;
  const patience = 100 + 10 * distance[endOf(rope)]!;
  for (let rotations = 1; rotations <= patience; rotations++) {
    if (distance[endOf(rope)] === 1) return true;
    // A place seems further off each time the end is there, so the end does not go round in circles.
    distance[endOf(rope)]! += 2;
    rotate(board, rope, (end) => distance[end]! + roll(4));
    if (rotations % ROTATIONS_PER_YIELD === 0) yield;
  }
  return false;
}
