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

/** Cuts stretches out of a list, long ones first, for as long as what is left still fails. */
export const shrinkList = <A>(
  list: readonly A[],
  stillFails: (candidate: readonly A[]) => boolean,
  hasBudget: () => boolean,
): readonly A[] => {
  let items = list;
  for (let before = Infinity; items.length < before && hasBudget();) {
    before = items.length;
    for (const cut of cutLengths(items.length)) {
      const stride = cut > SHORT_CUT ? cut : 1;
      for (let end = items.length; end >= cut && hasBudget();) {
        // Within a run, this cut gives the same list as the one just tried.
        const isRepeat = stride === 1 && items[end - cut] === items[end] && end < items.length;
        const candidate = isRepeat ? undefined : items.toSpliced(end - cut, cut);
        if (candidate && stillFails(candidate)) {
          items = candidate;
          end -= cut;
        } else end -= stride;
      }
    }
  }
  return items;
};

/** The recording with as few of its events as still fail, and without its checks. */
export const shrinkRecording = <G extends GameTypes, R extends Recording<G>>(
  recording: R,
  stillFails: (candidate: R) => boolean,
): R => {
  const events = [...eventsIn<G["event"]>(recording)];
  const unchecked: Omit<Recording<G>, "checks"> & { checks?: unknown } & R = { ...recording };
  delete unchecked.checks;
  if (!stillFails(unchecked)) return unchecked;

  const withEvents = (log: readonly G["event"][]): R => ({ ...unchecked, events: toRuns(log) });
  let budget = BASE_BUDGET + BUDGET_PER_EVENT * events.length;
  const fails = (log: readonly G["event"][]): boolean => {
    budget -= log.length;
    return stillFails(withEvents(log));
  };
  return withEvents(shrinkList(events, fails, () => budget > 0));
};
