import type { Work } from "../../work.js";
import { directionTo, type Direction, type Place } from "../field.js";
import { TICK, TURN } from "../game.js";
import { headOf } from "../pit.js";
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
export const steering = (state: State, direction: Direction): readonly Event[] =>
  state.queued.length === 0 && direction !== state.direction ? [TURN[direction], TICK] : [TICK];

export const steer = (state: State, direction: Direction): State =>
  steering(state, direction).reduce(update, state);

/** Takes the head through the places in turn, until the game ends or one cannot be turned to. */
export function* follow(run: Run, places: Iterable<Place>): Work<Run> {
  const route = [...run.route];
  let { state } = run;
  for (const place of places) {
    const direction = directionTo(state.pit.field, headOf(state.pit), place);
    if (state.status !== "playing" || !direction) break;
    state = steer(state, direction);
    route.push(state.direction);
    if (route.length % TICKS_PER_YIELD === 0) yield;
  }
  return { route, state };
}

/** A quick win is best, and then a long life: apples first, staying alive second. */
export const better = (a: Run, b: Run): Run => {
  if (isWon(a) && isWon(b)) return b.route.length < a.route.length ? b : a;
  const lead =
    Number(isWon(b)) - Number(isWon(a)) ||
    eaten(b) - eaten(a) ||
    Number(isLost(a)) - Number(isLost(b));
  return lead > 0 ? b : a;
};
