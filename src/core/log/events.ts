import { flatMap, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, object, wholeNumber } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";

/** An event as files write it: `times` repeats it. */
export type Run<Event> = Event & { times?: number };

const repeats = object({}, { times: wholeNumber(1) });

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

/** Writes `times` out. Equal events come out as one shared object, which keeps a long log small. */
export function* fromRuns<Event extends object>(runs: readonly Run<Event>[]): Generator<Event> {
  const seen = new Map<string, Event>();
  for (const run of runs) {
    const bare = eventOf(run);
    const key = JSON.stringify(bare);
    const event = seen.get(key) ?? bare;
    seen.set(key, event);
    for (let left = run.times ?? 1; left > 0; left--) yield event;
  }
}

/** Folds repeats into `times`. The runs are new objects, so they can be handed out. */
export const toRuns = <Event extends { readonly type: string }>(
  events: Iterable<Event>,
): Run<Event>[] => {
  const runs: Run<Event>[] = [];
  let previous: Event | undefined;
  for (const event of events) {
    const run = runs.at(-1);
    if (run && event.type === run.type && sameJson(event, previous)) {
      run.times = (run.times ?? 1) + 1;
    } else runs.push({ ...event });
    previous = event;
  }
  return runs;
};
