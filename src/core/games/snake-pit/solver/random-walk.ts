import type { Work } from "../../../kit.js";
import { DIRECTIONS, opposite, type Direction } from "../field.js";
import type { State } from "../rules.js";
import { SIDES } from "./board.js";
import type { Roll } from "./chance.js";
import { drive, steer, TICKS_PER_YIELD, type Attempt } from "./attempt.js";

/** A state on the way, with the way to it. */
interface SearchNode {
  readonly state: State;
  readonly depth: number;
  readonly parent: SearchNode | undefined;
}

/** Moves that may be tried and taken back, beyond those of the way itself. */
const SPARE_MOVES = 2000;

const directionsTo = (end: SearchNode): readonly Direction[] => {
  const directions: Direction[] = [];
  for (let node = end; node.parent; node = node.parent) directions.push(node.state.direction);
  return directions.reverse();
};

/**
 * A random way on, found depth first under the real rules: one that wins or lasts so many ticks, or
 * else the one that loses latest.
 */
export function* randomWalk(attempt: Attempt, ticks: number, roll: Roll): Work<Attempt> {
  let furthest: SearchNode = { state: attempt.state, depth: 0, parent: undefined };
  const stack = [furthest];
  for (let moves = 0; stack.length > 0 && moves < SIDES * ticks + SPARE_MOVES; moves++) {
    const node = stack.pop()!;
    const { state, depth } = node;
    if (depth > furthest.depth) furthest = node;
    if (state.status === "lost") continue;
    if (state.status === "won" || depth === ticks) return yield* drive(attempt, directionsTo(node));
    const first = roll(SIDES);
    for (let turn = 0; turn < SIDES; turn++) {
      const direction = DIRECTIONS[(first + turn) % SIDES]!;
      if (direction === opposite(state.direction)) continue;
      stack.push({ state: steer(state, direction), depth: depth + 1, parent: node });
    }
    if (moves % (TICKS_PER_YIELD / SIDES) === 0) yield;
  }
  return yield* drive(attempt, directionsTo(furthest));
}
