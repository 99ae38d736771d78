import { none, some, type Option } from "fp-ts/Option";
import { sameFields, sameJson, sameThroughout } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { assertValid } from "../game/problem.js";
import { runToCompletion, type Work } from "../game/work.js";
import { eventOf, type Run } from "./events.js";
import type { Recording } from "./recording.js";
import { rulesToReplay } from "./replay.js";

/** A state and the events that follow it. */
export interface Future<G extends GameTypes> {
  readonly state: G["state"];
  readonly events: Iterable<G["event"]>;
}

const EVENTS_PER_SLICE = 32;

const isSameEvent = (a: unknown, b: unknown): boolean => sameFields(a, b) || sameJson(a, b);

/** Nothing here keeps an event, so equal ones need not be found and shared, as `fromRuns` does. */
function* spelledOut<Event extends object>(runs: readonly Run<Event>[]): Generator<Event> {
  for (const run of runs) {
    const event = eventOf(run);
    for (let left = run.times ?? 1; left > 0; left--) yield event;
  }
}

/**
 * After how many events two futures first show different snapshots. One that runs out of events
 * stays as it ended. While the two have one state and the same events, only one of them is played.
 * `secondGame` is for a second future that was played under other rules.
 */
export function* findDifference<G extends GameTypes>(
  game: Game<G>,
  first: Future<G>,
  second: Future<G>,
  secondGame = game,
): Work<Option<number>> {
  const isShared = (a: G["state"], b: G["state"]): boolean => a === b && game === secondGame;
  const differ = (a: G["state"], b: G["state"]): boolean =>
    !isShared(a, b) && !sameJson(game.snapshot(a), secondGame.snapshot(b));
  // Two setups may differ only in something that the state does not hold, such as the clock's pace.
  let [a, b] = [
    first.state,
    sameThroughout(first.state, second.state) ? first.state : second.state,
  ];
  if (differ(a, b)) return some(0);
  const [eventsA, eventsB] = [first.events[Symbol.iterator](), second.events[Symbol.iterator]()];
  for (let index = 1; ; index++) {
    const [eventA, eventB] = [eventsA.next(), eventsB.next()];
    if (eventA.done && eventB.done) return none;
    const nextA = eventA.done ? a : game.update(a, eventA.value);
    const isInStep = isShared(a, b) && isSameEvent(eventA.value, eventB.value);
    const nextB = isInStep ? nextA : eventB.done ? b : secondGame.update(b, eventB.value);
    if ((nextA !== a || nextB !== b) && differ(nextA, nextB)) return some(index);
    [a, b] = [nextA, nextB];
    if (index % EVENTS_PER_SLICE === 0) yield;
  }
}

export const firstDifference = <G extends GameTypes>(
  game: Game<G>,
  a: Recording<G>,
  b: Recording<G>,
): Option<number> => {
  const rulesOfA = assertValid(rulesToReplay(game, a));
  const rulesOfB = assertValid(rulesToReplay(game, b));
  const futureOf = (rules: Game<G>, { setup, events }: Recording<G>): Future<G> => ({
    state: rules.init(setup),
    events: spelledOut<G["event"]>(events),
  });
  return runToCompletion(
    findDifference(rulesOfA, futureOf(rulesOfA, a), futureOf(rulesOfB, b), rulesOfB),
  );
};
