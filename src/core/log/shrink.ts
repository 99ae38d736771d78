import { eventsIn, toRuns } from "./events.js";
import type { GameTypes } from "../game/game.js";
import type { Recording } from "./recording.js";

// Where little can be cut, trying every cut would take time in the square of the log's length.
// So the events handed to the test are counted, and the search ends when they run out.
const BASE_BUDGET = 10_000_000;
const BUDGET_PER_EVENT = 32;

/** A detour or a lap can only go as a whole, so every short length of cut is tried. */
const SHORT_CUT = 16;

function* cutLengths(length: number): Generator<number> {
  for (let cut = length; cut > 0; cut = cut > SHORT_CUT ? Math.ceil(cut / 2) : cut - 1) yield cut;
}

/** Cuts stretches out of the log, long ones first, for as long as what is left still fails. */
export const shrinkRecording = <G extends GameTypes, R extends Recording<G>>(
  recording: R,
  stillFails: (candidate: R) => boolean,
  baseBudget = BASE_BUDGET,
): R => {
  let events = [...eventsIn<G["event"]>(recording)];
  const unchecked: Omit<Recording<G>, "checks"> & { checks?: unknown } & R = { ...recording };
  delete unchecked.checks;
  if (!stillFails(unchecked)) return unchecked;

  const withEvents = (log: readonly G["event"][]): R => ({ ...unchecked, events: toRuns(log) });
  let budget = baseBudget + BUDGET_PER_EVENT * events.length;

  for (let before = Infinity; events.length < before && budget > 0;) {
    before = events.length;
    for (const cut of cutLengths(events.length)) {
      const stride = cut > SHORT_CUT ? cut : 1;
      for (let end = events.length; end >= cut && budget > 0;) {
        // Within a run, this cut gives the same log as the one just tried.
        const isRepeat = stride === 1 && events[end - cut] === events[end] && end < events.length;
        const candidate = isRepeat ? undefined : events.toSpliced(end - cut, cut);
        budget -= candidate?.length ?? 0;
        if (candidate && stillFails(withEvents(candidate))) {
          events = candidate;
          end -= cut;
        } else end -= stride;
      }
    }
  }
  return withEvents(events);
};
