import { toRuns, type Run } from "../../log/events.js";
import { MAX_EVENTS, type Recording } from "../../log/recording.js";
import { finish, type Work } from "../../game/work.js";
import type { Direction } from "../../snake-pit/field.js";
import { START, type SnakePit } from "../../snake-pit/game.js";
import { init, update, type Event, type State } from "../../snake-pit/rules.js";
import type { Setup } from "../../snake-pit/setup.js";
import { boardOf } from "./board.js";
import { planEndless } from "./endless.js";
import { planFinite } from "./finite.js";
import { drive, eaten, isOver, steering, TICKS_PER_YIELD, type Attempt } from "./attempt.js";

export interface PlanOptions {
  /**
   * The budget of the search for a short tour; by default it grows with the number of apples. With
   * 0 or less there is no such search, and the route is longer but no less safe.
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

/** Adds a route's events to the log while they fit, and gives how many there then are. */
function* record(log: Run<Event>[], logged: number, from: State, attempt: Attempt): Work<number> {
  let count = logged;
  let { direction } = from;
  for (let done = 0; done < attempt.route.length; done += TICKS_PER_YIELD) {
    const events = attempt.route.slice(done, done + TICKS_PER_YIELD).flatMap((next) => {
      const tick = steering({ direction, queued: [] }, next);
      direction = next;
      return tick;
    });
    const [first, ...rest] = toRuns(events.slice(0, MAX_EVENTS - count));
    const last = log.at(-1)!;
    if (first?.type === last.type) last.times = (last.times ?? 1) + (first.times ?? 1);
    else if (first) log.push(first);
    log.push(...rest);
    count = Math.min(count + events.length, MAX_EVENTS);
    yield;
  }
  return count;
}

export function* solving(setup: Setup, options: PlanOptions = {}): Work<Recording<SnakePit>> {
  const events = toRuns([START]);
  let count = events.length;
  let state = update(init(setup), START);
  while (state.status === "playing" && count < MAX_EVENTS) {
    yield;
    const attempt = yield* plan(state, options);
    // A snake that can only go round and round has had its best run.
    if (!isOver(attempt) && eaten(attempt) === state.pit.apples.eaten) break;
    count = yield* record(events, count, state, attempt);
    state = attempt.state;
  }
  return { format: 1, game: "snake-pit", setup, events, assisted: true };
}

/** A recording of a win, or else of the best run that was found. */
export const solveSnakePit = (setup: Setup, options?: PlanOptions): Recording<SnakePit> =>
  finish(solving(setup, options));
