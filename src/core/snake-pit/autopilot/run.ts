import type { Work } from "../../work.js";
import { directionTo, type Direction, type Place } from "../field.js";
import { TICK, TURN } from "../game.js";
import { update, type Event, type State } from "../rules.js";

/** A route, and the state that the real rules reach by it. Searches only ever propose moves. */
export interface Run {
  readonly route: readonly Direction[];
  readonly state: State;
}

export const TICKS_PER_YIELD = 512;

export const isOver = ({ state }: Run): boolean => state.status !== "playing";
export const isWon = ({ state }: Run): boolean => state.status === "won";
export const isLost = ({ state }: Run): boolean => state.status === "lost";
export const eaten = ({ state }: Run): number => state.pit.apples.eaten;

/** The events of one tick of a route. */
export const steering = (
  state: Pick<State, "direction" | "queued">,
  direction: Direction,
): readonly Event[] =>
  state.queued.length === 0 && direction !== state.direction ? [TURN[direction], TICK] : [TICK];

export const steer = (state: State, direction: Direction): State =>
  steering(state, direction).reduce(update, state);

/** Adds the directions to the route, as the rules take them, until the game ends. */
export function* drive(run: Run, directions: readonly Direction[]): Work<Run> {
  const route = [...run.route];
  let { state } = run;
  for (const direction of directions) {
    if (state.status !== "playing") break;
    state = steer(state, direction);
    route.push(state.direction);
    if (route.length % TICKS_PER_YIELD === 0) yield;
  }
  return { route, state };
}

/** Takes the head through the places, each of which lies beside the one before. */
export const follow = (run: Run, places: readonly Place[]): Work<Run> => {
  const { field, snake } = run.state.pit;
  const directions = places.map((place, index) =>
    directionTo(field, places[index - 1] ?? snake.head, place)!,
  );
  return drive(run, directions);
};

/** A win is best, then staying alive, then more apples, then a later end. */
export const better = (a: Run, b: Run): Run => {
  const lead =
    Number(isWon(b)) - Number(isWon(a)) ||
    Number(isLost(a)) - Number(isLost(b)) ||
    eaten(b) - eaten(a) ||
    b.route.length - a.route.length;
  return lead > 0 ? b : a;
};
