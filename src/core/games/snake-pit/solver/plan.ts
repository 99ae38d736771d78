import type { Solution, Work } from "../../../kit.js";
import type { Direction } from "../field.js";
import { init, START, update, type Event, type State } from "../rules.js";
import type { Setup } from "../setup.js";
import { boardOf } from "./board.js";
import { planEndless } from "./endless.js";
import { planFinite } from "./finite.js";
import { drive, eaten, isOver, steering, TICKS_PER_YIELD, type Attempt } from "./attempt.js";

/** The options of `solveSnakePit`. */
export interface PlanOptions {
  /**
   * The budget of the search for a short route. With 0 or less there is no such search, and the
   * route is longer but no less safe.
   * @defaultValue It grows with the number of apples.
   * @example
   * steps: 0
   */
  readonly steps?: number;
}

function* plan(state: State, { steps }: PlanOptions): Work<Attempt> {
  const start = yield* drive({ route: [], state: update(state, START) }, state.queued);
  if (isOver(start)) return start;
  const board = boardOf(state.pit);
  yield;
  return yield* state.pit.apples.random
    ? planEndless(board, start)
    : planFinite(board, start, steps);
}

/**
 * The direction for each following tick, from any state that is not over, queued turns first. Where
 * the route does not end the game, plan again from its end.
 */
export function* planning(state: State, options: PlanOptions = {}): Work<readonly Direction[]> {
  return (yield* plan(state, options)).route;
}

/** The events that drive a snake along a route. Turns that are already queued need none. */
function* eventsOf(from: State, route: readonly Direction[]): Work<Event[]> {
  const events: Event[] = [];
  for (const [tick, direction] of route.entries()) {
    const before = {
      direction: route[tick - 1] ?? from.direction,
      queued: from.queued.slice(tick),
    };
    events.push(...steering(before, direction));
    if (tick % TICKS_PER_YIELD === 0) yield;
  }
  return events;
}

/** The game's `solve`. Its routes are short, but it never proves that there is no shorter one. */
export function* solve(state: State): Work<Solution<Event>> {
  return { events: yield* eventsOf(state, yield* planning(state)), isProven: false };
}

/** The events of a win, or else of the best run that was found, up to `maxEvents` of them. */
export function* solving(
  setup: Setup,
  maxEvents: number,
  options: PlanOptions = {},
): Work<Event[]> {
  const legs = [[START]];
  let state = update(init(setup), START);
  for (let count = 1; state.status === "playing" && count < maxEvents;) {
    yield;
    const attempt = yield* plan(state, options);
    // A snake that can only go round and round has had its best run.
    if (!isOver(attempt) && eaten(attempt) === state.pit.apples.eaten) break;
    const events = (yield* eventsOf(state, attempt.route)).slice(0, maxEvents - count);
    legs.push(events);
    count += events.length;
    state = attempt.state;
  }
  return legs.flat();
}
