// What the games of one check have reached between them.

import type { GameTypes } from "../game/game.js";
import type { Recording } from "../log/recording.js";
import { Broken, type Conditions } from "./referee.js";
import { shorten } from "./shorten.js";
import { callForTest, Stop } from "./stop.js";
import { recordingOn, type Board } from "./trial.js";

/**
 * What {@link checkGame} gives when it finds no fault.
 * @example
 * const { reached } = checkGame(dice, { events: [{ type: "add", amount: 3 }] }).right;
 */
export interface Coverage<G extends GameTypes> {
  /** How many random games were played. */
  readonly games: number;
  /** How many events those games had in all. */
  readonly events: number;
  /** Every status that some game had, in alphabetical order. */
  readonly reached: readonly string[];
  /** For each goal, a recording that ends as it is reached. */
  readonly goals: Readonly<Record<string, Recording<G>>>;
}

export interface Route<G extends GameTypes> {
  readonly board: Board<G>;
  readonly events: readonly G["event"][];
}

export interface Tracker<G extends GameTypes> {
  /** Takes note of a state, and says whether it is the first with its status or the first to reach a goal. */
  see(state: G["state"], status: string, route: () => Route<G>): boolean;
  statuses(): readonly string[];
  unreached(): readonly string[];
  /** The route to each goal, cut down within so many events. */
  shortRoutes(budget: number): Readonly<Record<string, Recording<G>>>;
}

export const newTracker = <G extends GameTypes>(goals: Conditions<G>): Tracker<G> => {
  const statuses = new Set<string>();
  const routes = new Map<string, Route<G>>();
  const names = Object.keys(goals);
  const isReached = (name: string, state: G["state"]): boolean => {
    const goal = `The goal "${name}"`;
    const answer: unknown = callForTest(goal, () => goals[name]?.(state));
    if (answer === true || !answer) return answer === true;
    throw new Stop({
      code: "fault",
      message: `${goal} gives ${typeof answer}, not true or false.`,
    });
  };

  /** To reach a goal is to break the rule that it is never reached, so it is cut down as a failure is. */
  const shortRoute = (name: string, { board, events }: Route<G>, budget: number): Recording<G> => {
    const broken = new Broken("reachable", "", name);
    const update = (before: G["state"], event: G["event"]): G["state"] => {
      const state = board.quick.update(before, event);
      if (isReached(name, state)) throw broken;
      return state;
    };
    return recordingOn(
      board,
      shorten(board, { ...board.quick, update }, { events, broken }, budget).events,
    );
  };

  return {
    see: (state, status, route) => {
      let isFirst = statuses.size < statuses.add(status).size;
      for (const name of names) {
        if (routes.has(name) || !isReached(name, state)) continue;
        routes.set(name, route());
        isFirst = true;
      }
      return isFirst;
    },
    statuses: () => [...statuses].sort(),
    unreached: () => names.filter((name) => !routes.has(name)),
    shortRoutes: (budget) =>
      Object.fromEntries(
        [...routes].map(([name, route]) => [name, shortRoute(name, route, budget)]),
      ),
  };
};
