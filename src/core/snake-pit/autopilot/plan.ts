import { MAX_EVENTS, toRuns, type Recording } from "../../recording.js";
import { finish, type Work } from "../../work.js";
import type { Direction } from "../field.js";
import { START, type SnakePit } from "../game.js";
import { init, update, type Event, type State } from "../rules.js";
import type { Setup } from "../setup.js";
import { boardOf } from "./board.js";
import { circle, joinCircuit } from "./circuit.js";
import { isOver, steer, steering, TICKS_PER_YIELD, type Run } from "./run.js";

export interface PlanOptions {
  /** How many changes to try in the search for a short route. */
  readonly steps?: number;
}

const tickOnce = ({ route, state }: Run): Run => {
  const next = steer(state, state.direction);
  return { route: [...route, next.direction], state: next };
};

/** The direction for each following tick, from any state that is not over. */
export function* planning(state: State, _options: PlanOptions = {}): Work<readonly Direction[]> {
  let run: Run = { route: [], state: update(state, START) };
  while (run.state.queued.length > 0 && !isOver(run)) run = tickOnce(run);
  const circuit = yield* joinCircuit(boardOf(state.pit), run);
  run = (yield* circle(circuit, (each) => each.run.route.length > 4000)).run;
  return (run.route.length > 0 ? run : tickOnce(run)).route;
}

export function* solving(setup: Setup, options?: PlanOptions): Work<Recording<SnakePit>> {
  const events: Event[] = [START];
  let state = update(init(setup), START);
  while (state.status === "playing" && events.length < MAX_EVENTS - 1) {
    for (const direction of yield* planning(state, options)) {
      if (events.length >= MAX_EVENTS - 1) break;
      events.push(...steering(state, direction));
      state = steer(state, direction);
      if (state.ticks % TICKS_PER_YIELD === 0) yield;
    }
  }
  return { format: 1, game: "snake-pit", setup, events: toRuns(events), assisted: true };
}

export const solveSnakePit = (setup: Setup, options?: PlanOptions): Recording<SnakePit> =>
  finish(solving(setup, options));
