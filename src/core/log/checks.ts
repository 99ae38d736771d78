import { none, some, type Option } from "fp-ts/Option";
import { hexHash } from "../game/hash.js";
import { grouped, type Problem } from "../game/problem.js";
import type { SnapshotCheck } from "./recording.js";

/** A log to be checked. Indexes are asked for in rising order, so one pass can answer them all. */
export interface Checkable<Snapshot = object> {
  readonly length: number;
  snapshotAt(index: number): Snapshot;
}

/** The stretch of a log in which today's rules part from those that wrote its checks. */
export interface Drift {
  /** The last index whose check holds, or 0. */
  readonly from: number;
  /** The index of the first check that fails. */
  readonly to: number;
  readonly problem: Problem;
}

export const hashOf = (snapshot: object): string => hexHash(JSON.stringify(snapshot));

const explain = (from: number, to: number, length: number): string => {
  if (to > length) {
    return `The recording has a check after ${grouped(to)} events, but its log ends after ${grouped(length)}.`;
  }
  return to === 0
    ? "The recording's setup, before any event, does not match its check."
    : `The replay parts from the recording's checks between events ${grouped(from)} and ${grouped(to)}.`;
};

/** Tests checks as a replay passes them. Give `visit` each state with its index, and then ask for the drift. */
export const createCheckWatcher = <State>(
  snapshot: (state: State) => object,
  checks: readonly SnapshotCheck[] = [],
): { visit(state: State, at: number): void; drift(length: number): Option<Drift> } => {
  const wanted = new Set(checks.map(({ at }) => at));
  const hashes = new Map<number, string>();
  return {
    visit: (state, at) => void (wanted.has(at) && hashes.set(at, hashOf(snapshot(state)))),
    drift: (length) => findDrift(length, (at) => hashes.get(at), checks),
  };
};

/** `hashAt` is asked for indexes in rising order. */
export const findDrift = (
  length: number,
  hashAt: (index: number) => string | undefined,
  checks: readonly SnapshotCheck[] = [],
): Option<Drift> => {
  let from = 0;
  for (const { at, hash } of checks.toSorted((a, b) => a.at - b.at)) {
    if (at > length || hashAt(at) !== hash) {
      const message = explain(from, at, length);
      return some({ from, to: at, problem: { code: "check-failed", message } });
    }
    from = at;
  }
  return none;
};
