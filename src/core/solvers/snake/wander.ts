import type { Work } from "../../game/work.js";
import { DIRECTIONS, opposite, type Direction } from "../../snake-pit/field.js";
import type { State } from "../../snake-pit/rules.js";
import { SIDES } from "./board.js";
import type { Roll } from "./chance.js";
import { drive, steer, TICKS_PER_YIELD, type Attempt } from "./attempt.js";

/** A state on the way, with the way to it. */
interface Fork {
  readonly state: State;
  readonly depth: number;
  readonly before: Fork | undefined;
}

/** Moves that may be tried and taken back, beyond those of the way itself. */
const SPARE_MOVES = 2000;

const directionsTo = (end: Fork): readonly Direction[] => {
  const directions: Direction[] = [];
  for (let fork = end; fork.before; fork = fork.before) directions.push(fork.state.direction);
  return directions.reverse();
};

/**
 * A random way on, found depth first under the real rules: one that wins or lasts so many ticks, or
 * else the one that loses latest.
 */
export function* wander(attempt: Attempt, ticks: number, roll: Roll): Work<Attempt> {
  let furthest: Fork = { state: attempt.state, depth: 0, before: undefined };
  const forks = [furthest];
  for (let moves = 0; forks.length > 0 && moves < SIDES * ticks + SPARE_MOVES; moves++) {
    const fork = forks.pop()!;
    const { state, depth } = fork;
    if (depth > furthest.depth) furthest = fork;
    if (state.status === "lost") continue;
    if (state.status === "won" || depth === ticks) return yield* drive(attempt, directionsTo(fork));
    const first = roll(SIDES);
    for (let turn = 0; turn < SIDES; turn++) {
      const direction = DIRECTIONS[(first + turn) % SIDES]!;
      if (direction === opposite(state.direction)) continue;
      forks.push({ state: steer(state, direction), depth: depth + 1, before: fork });
    }
    if (moves % (TICKS_PER_YIELD / SIDES) === 0) yield;
  }
  return yield* drive(attempt, directionsTo(furthest));
}
