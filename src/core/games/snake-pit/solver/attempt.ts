import type { Work } from "../../../kit.js";
import { directionTo, type Direction, type Place } from "../field.js";
import { TICK, TURN, update, type Event, type State } from "../rules.js";

/** A route, and the state that the real rules reach by it. Searches only ever propose moves. */
export interface Attempt {
  readonly route: readonly Direction[];
  readonly state: State;
}

export const TICKS_PER_YIELD = 512;

export const isOver = ({ state }: Attempt): boolean => state.status !== "playing";
export const isWon = ({ state }: Attempt): boolean => state.status === "won";
export const isLost = ({ state }: Attempt): boolean => state.status === "lost";
export const eaten = ({ state }: Attempt): number => state.pit.apples.eaten;

/** The events of one tick of a route. */
export const steering = (
  state: Pick<State, "direction" | "queued">,
  direction: Direction,
): readonly Event[] =>
  state.queued.length === 0 && direction !== state.direction ? [TURN[direction], TICK] : [TICK];

export const steer = (state: State, direction: Direction): State =>
  steering(state, direction).reduce(update, state);

/** Adds the directions to the route, as the rules take them, until the game ends. */
export function* drive(attempt: Attempt, directions: readonly Direction[]): Work<Attempt> {
  const route = [...attempt.route];
  let { state } = attempt;
  for (const direction of directions) {
    if (state.status !== "playing") break;
    state = steer(state, direction);
    route.push(state.direction);
    if (route.length % TICKS_PER_YIELD === 0) yield;
  }
  return { route, state };
}

/** Takes the head through the places, each of which lies beside the one before. */
export const follow = (attempt: Attempt, places: readonly Place[]): Work<Attempt> => {
  const { field, snake } = attempt.state.pit;
  const directions = places.map((place, index) =>
    directionTo(field, places[index - 1] ?? snake.head, place)!,
  );
  return drive(attempt, directions);
};

/** A win is best, then staying alive, then more apples, then a later end. */
export const better = (a: Attempt, b: Attempt): Attempt => {
  const lead =
    Number(isWon(b)) - Number(isWon(a)) ||
    Number(isLost(a)) - Number(isLost(b)) ||
    eaten(b) - eaten(a) ||
    b.route.length - a.route.length;
  return lead > 0 ? b : a;
};
