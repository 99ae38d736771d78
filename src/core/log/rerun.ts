// Plays logs again under other rules. No event is ever dropped: one that now changes nothing stays,
// and so does one that the rules cannot play, with all that follow it.

import { isLeft, left, map, right } from "fp-ts/Either";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { catching, grouped, type Problem, type Result } from "../game/problem.js";
import { catchInWork, type Work } from "../game/work.js";
import { byContent } from "./events.js";
import { rulesToRerun } from "./recording.js";
import { advanceCheckpoint } from "./tally.js";
import * as T from "./timeline.js";

/** The first event of a log that the rules throw at, or that their schema refuses. */
export interface ReplayBreakdown {
  /** How many events come before it. */
  readonly index: number;
  readonly problem: Problem;
  readonly stack?: string;
}

export interface RerunResult<G extends GameTypes = GameTypes> {
  readonly timeline: T.Timeline<G>;
  readonly breakdown?: ReplayBreakdown;
}

/** It is refused only if the rules cannot begin from the log's setup. */
export type LogRerunner<G extends GameTypes = GameTypes> = (
  old: T.Timeline<G>,
) => Work<Result<RerunResult<G>>>;

/** A field that the new schema drops is kept, since the next edit may want it back. */
const keepDroppedFields = <A extends object>(old: A, decoded: Result<A>): Result<A> =>
  map((now: A) => (sameJson(old, { ...old, ...now }) ? old : { ...old, ...now }))(decoded);

const newRulesRefusalProblem = (place: string, { code, message }: Problem): Problem => ({
  code,
  message: `The new rules refuse ${place}: ${message}`,
});

const newRulesThrewProblem = (place: string, error: unknown): Problem => ({
  code: "fault",
  message: `The new rules fail at ${place} (${String(error)}).`,
});

const startUnderNewRules = <G extends GameTypes>(
  game: Game<G>,
  old: G["setup"],
): Result<T.Timeline<G>> => {
  try {
    const setup = keepDroppedFields(old, game.decodeSetup(old));
    return isLeft(setup)
      ? left(newRulesRefusalProblem("the setup", setup.left))
      : right(T.emptyTimeline(game, setup.right));
  } catch (error) {
    return left(newRulesThrewProblem("the setup", error));
  }
};

type EventDecoder<G extends GameTypes> = (event: G["event"]) => Result<G["event"]>;

/** Equal events are mostly one object, and a schema is slow, so each is read once. */
const cachedEventDecoder = <G extends GameTypes>(game: Game<G>): EventDecoder<G> => {
  const known = new WeakMap<G["event"], Result<G["event"]>>();
  const once = byContent<Result<G["event"]>>();
  const decode: EventDecoder<G> = (event) =>
    catching(() => keepDroppedFields(event, game.decodeEvent(event, "event")));
  return (event) => {
    let result = known.get(event);
    if (!result) known.set(event, (result = once(event, () => decode(event))));
    return result;
  };
};

function* eventsUntilRefused<G extends GameTypes>(
  events: Iterable<G["event"]>,
  read: EventDecoder<G>,
): Generator<G["event"]> {
  for (const event of events) {
    const result = read(event);
    if (isLeft(result)) return;
    yield result.right;
  }
}

/** Goes through a log with more care than a replay takes, to blame the very event that is at fault. */
function* findBreakdown<G extends GameTypes>(
  start: T.Timeline<G>,
  old: T.Timeline<G>,
  read: EventDecoder<G>,
): Work<ReplayBreakdown | undefined> {
  let { end, length: index } = start;
  const place = (): string => `event ${grouped(index + 1)}`;
  for (const logged of T.eventsOf(old, index)) {
    const event = read(logged);
    if (isLeft(event)) return { index, problem: newRulesRefusalProblem(place(), event.left) };
    try {
      end = advanceCheckpoint(start.game, end, event.right);
      start.game.snapshot(end.state);
      start.game.summary(end.state);
    } catch (error) {
      const stack = error instanceof Error ? error.stack : undefined;
      return { index, problem: newRulesThrewProblem(place(), error), stack };
    }
    if (++index % T.EVENTS_PER_YIELD === 0) yield;
  }
  return undefined;
}

/**
 * Logs events without playing them. The timeline's rules pass over these very objects and no
 * others, so seeking, forking and storing work on it as on any log, and live play is as it was.
 */
const logWithoutPlaying = <G extends GameTypes>(
  timeline: T.Timeline<G>,
  events: Iterable<G["event"]>,
): Work<T.Timeline<G>> => {
  const { game } = timeline;
  const [held, copyOnce] = [new WeakSet<G["event"]>(), byContent<G["event"]>()];
  function* copies(): Generator<G["event"]> {
    for (const event of events) {
      const copy = copyOnce(event, () => ({ ...event }));
      held.add(copy);
      yield copy;
    }
  }
  const update: Game<G>["update"] = (state, event) =>
    held.has(event) ? state : game.update(state, event);
  return T.appendInSlices({ ...timeline, game: { ...game, update } }, copies());
};

/** Plays the events of `old` that come after those that `start` already has. */
function* playRemainingEvents<G extends GameTypes>(
  start: T.Timeline<G>,
  old: T.Timeline<G>,
  read: EventDecoder<G>,
): Work<RerunResult<G>> {
  function* upTo(end: number): Work<T.Timeline<G>> {
    const played = yield* T.appendInSlices(
      start,
      eventsUntilRefused(T.eventsOf(old, start.length, end), read),
    );
    // No later event has looked at the last state, so a throw here would show only when it is drawn.
    played.game.snapshot(played.end.state);
    played.game.summary(played.end.state);
    return played;
  }
  const whole = yield* catchInWork<T.Timeline<G> | undefined>(upTo(old.length), () => undefined);
  if (whole?.length === old.length) return { timeline: whole };
  const breakdown = yield* findBreakdown(start, old, read);
  const played = yield* upTo(breakdown?.index ?? old.length);
  return { timeline: yield* logWithoutPlaying(played, T.eventsOf(old, played.length)), breakdown };
}

/** Returns a function that plays logs under `game`. What two logs have in common is played once. */
export const createLogRerunner = <G extends GameTypes>(game: Game<G>): LogRerunner<G> => {
  const done = new Map<T.Timeline<G>, RerunResult<G>>();
  const readers = new Map<Game<G>, EventDecoder<G>>();

  /** The longest start of a log that has been played already. */
  const knownStart = (old: T.Timeline<G>, rules: Game<G>): T.Timeline<G> | undefined => {
    let best: readonly [T.Timeline<G>, number] | undefined;
    for (const [other, { timeline, breakdown }] of done) {
      if (other.setup !== old.setup || rulesToRerun(game, other) !== rules) continue;
      const shared = Math.min(T.countSharedEvents(other, old), breakdown?.index ?? Infinity);
      if (!best || shared > best[1]) best = [timeline, shared];
    }
    return best && { ...T.truncate(...best), game: rules };
  };

  return function* (old) {
    const known = done.get(old);
    if (known) return right(known);
    const rules = rulesToRerun(game, old);
    const shared = knownStart(old, rules);
    const start = shared ? right(shared) : startUnderNewRules(rules, old.setup);
    if (isLeft(start)) return start;
    const read = readers.get(rules) ?? cachedEventDecoder(rules);
    readers.set(rules, read);
    const rerun = yield* playRemainingEvents(start.right, old, read);
    done.set(old, rerun);
    return right(rerun);
  };
};
