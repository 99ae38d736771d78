import { flatMap, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { toUndefined, tryCatchK } from "fp-ts/Option";
import * as t from "io-ts";
import { accepting, anObject, decode, object, wholeNumber } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { assertValid, type Result } from "../game/problem.js";
import { jsonCopy } from "../game/plain-json.js";

/** An event as files write it: `times` repeats it. */
export type Run<Event> = Event & { times?: number };

export const logged = object({ events: accepting("a list", t.UnknownArray.is) });

const aCount = wholeNumber(1);
const repeats = object({}, { times: aCount });

const isRun = (value: unknown): boolean =>
  anObject.is(value) && (value.times === undefined || aCount.is(value.times));

/**
 * Whether the log of a recording that was written by hand can be counted and walked. It leaves the
 * game's schema out, which would cost more than the replay.
 */
export const checkRuns = (recording: unknown): Result<unknown> =>
  flatMap(decode(logged, "", recording), ({ events }): Result<unknown> => {
    const index = events.findIndex((run) => !isRun(run));
    return index < 0 ? right(events) : decode(repeats, `events[${index}]`, events[index]);
  });

/** The game's own schema never sees `times`, so it may be strict. */
export const decodeRun = <G extends GameTypes>(
  game: Game<G>,
  value: unknown,
  place: string,
): Result<Run<G["event"]>> =>
  flatMap(decode(repeats, place, value), ({ times }) =>
    times === undefined
      ? game.decodeEvent(value, place)
      : pipe(
          game.decodeEvent(eventOf({ ...Object(value), times }), place),
          map((event) => ({ ...event, times })),
        ),
  );

export const countEvents = (runs: readonly Run<object>[]): number =>
  runs.reduce((count, { times = 1 }) => count + times, 0);

/** The event that a run repeats. A reducer never sees `times`. */
export const eventOf = <Event extends object>(run: Run<Event>): Event => {
  if (run.times === undefined) return run;
  const event = { ...run };
  delete event.times;
  return event;
};

/** Long keys all hash alike in V8, and a log with very many different events gains nothing. */
const MAX_KEY_LENGTH = 200;
const MAX_KEYS = 10_000;

const jsonOf = tryCatchK((value: unknown): string | undefined => JSON.stringify(value));

/** A long log has few distinct events. This remembers one result for each, by its JSON. */
export const byContent = <A>(): ((value: unknown, make: () => A) => A) => {
  const known = new Map<string, A>();
  return (value, make) => {
    const key = toUndefined(jsonOf(value));
    if (key === undefined || key.length > MAX_KEY_LENGTH) return make();
    const result = known.get(key) ?? make();
    if (known.size < MAX_KEYS) known.set(key, result);
    return result;
  };
};

/** Writes `times` out. Equal events come out as one shared object, which keeps a long log small. */
export function* fromRuns<Event extends object>(runs: readonly Run<Event>[]): Generator<Event> {
  const shared = byContent<Event>();
  for (const run of runs) {
    const bare = eventOf(run);
    const event = shared(bare, () => bare);
    for (let left = run.times ?? 1; left > 0; left--) yield event;
  }
}

/** Each event of a caller's recording. It throws if the log is not one that a file could hold. */
export const eventsIn = <Event extends object>(recording: {
  readonly events: readonly Run<Event>[];
}): Generator<Event> => {
  assertValid(checkRuns(recording));
  return fromRuns(recording.events);
};

const isObject = (value: unknown): boolean => typeof value === "object";

/** The type settles most cases, without writing either event out. */
export const isRepeat = (event: { readonly type: string }, previous?: typeof event): boolean =>
  event.type === previous?.type && sameJson(event, previous);

/** Folds repeats into `times`. The runs are new objects, so they can be handed out. */
export const toRuns = <Event extends { readonly type: string }>(
  events: Iterable<Event>,
): Run<Event>[] => {
  const runs: Run<Event>[] = [];
  let previous: Event | undefined;
  for (const event of events) {
    const run = runs.at(-1);
    if (run && isRepeat(event, previous)) {
      run.times = (run.times ?? 1) + 1;
    } else runs.push(Object.values(event).some(isObject) ? jsonCopy(event) : { ...event });
    previous = event;
  }
  return runs;
};
