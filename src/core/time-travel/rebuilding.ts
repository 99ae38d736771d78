import { isLeft } from "fp-ts/Either";
import { sameJson } from "../game/equality.js";
import type { Work } from "../game/work.js";
import { countEvents, decodeRun, fromRuns, type Run } from "../log/events.js";
import { MAX_EVENTS } from "../log/recording.js";
import { append, eventAt, truncate } from "../log/timeline.js";
import { allBranches, type Branch, type Branches, type Skipped } from "./branches.js";
import { hasSameEvents, REPLAY_SLICE, sharedEvents } from "./log.js";
import type { GameEvent, Timeline } from "./log.js";
import type { StoredBranch } from "./stored.js";

// From stored branches back to timelines, and into the list that the debugger already has.

export interface Rebuilt extends Omit<Branch, "id"> {
  readonly stored: StoredBranch;
}

/** A codec costs far more than a reducer. */
const DECODE_SLICE = 64;

function* decoding(
  { game }: Timeline,
  values: readonly unknown[],
): Work<readonly Run<GameEvent>[] | undefined> {
  const runs: Run<GameEvent>[] = [];
  for (const value of values) {
    const run = decodeRun(game, value, "event");
    if (isLeft(run)) return undefined;
    if (runs.push(run.right) % DECODE_SLICE === 0) yield;
  }
  return countEvents(runs) > MAX_EVENTS ? undefined : runs;
}

/** The start that a log has in common with `base` is shared with it, and not replayed. */
function* replaying(base: Timeline, events: Iterable<GameEvent>): Work<Timeline> {
  let [count, slice]: [number, GameEvent[]] = [0, []];
  let parted: Timeline | undefined;
  for (const event of events) {
    if (!parted && !sameJson(event, eventAt(base, count))) parted = truncate(base, count);
    if (parted) slice.push(event);
    if (++count % REPLAY_SLICE > 0) continue;
    [parted, slice] = [parted && append(parted, slice), []];
    yield;
  }
  return parted ? append(parted, slice) : truncate(base, count);
}

function* rebuildingOne(base: Timeline, stored: StoredBranch): Work<Rebuilt | undefined> {
  const runs = yield* decoding(base, stored.events);
  if (!runs) return undefined;
  const timeline = yield* replaying(base, fromRuns<GameEvent>(runs));
  const skipped: Skipped[] = [];
  for (const { index, event } of stored.skipped) {
    const decoded = base.game.decodeEvent(event, "event");
    if (isLeft(decoded) || index > timeline.length) return undefined;
    if (skipped.push({ index, event: decoded.right }) % DECODE_SLICE === 0) yield;
  }
  return { timeline, cause: stored.cause, at: stored.at, skipped, stored };
}

/** Those of the stored branches that the rules of `base` can play on its setup. */
export function* rebuilding(
  base: Timeline,
  stored: readonly StoredBranch[],
): Work<readonly Rebuilt[]> {
  const rebuilt: Rebuilt[] = [];
  for (const each of stored) {
    try {
      const branch = yield* rebuildingOne(base, each);
      if (branch) rebuilt.push(branch);
    } catch {
      // Rules that throw on one log must not cost the others.
    }
    yield;
  }
  return rebuilt;
}

/** The stored branch that this one is, or that it was before play went on. */
const storedStartOf = (branch: Branch, free: readonly Rebuilt[]): Rebuilt | undefined =>
  free
    .filter(
      ({ cause, at }) =>
        branch.cause === "original" || (cause === branch.cause && at === branch.at),
    )
    .filter(({ timeline }) => sharedEvents(timeline, branch.timeline) === timeline.length)
    .sort((a, b) => b.timeline.length - a.timeline.length)[0];

/** The debugger calls the first log that it sees the original, and storage may know better. */
const withStoredCause = (
  branch: Branch,
  match: Rebuilt | undefined,
  all: readonly Rebuilt[],
): Branch => {
  if (branch.cause !== "original") return branch;
  if (match) return { ...branch, cause: match.cause, at: match.at, skipped: match.skipped };
  if (!all.some(({ cause }) => cause === "original")) return branch;
  const at = Math.max(...all.map(({ timeline }) => sharedEvents(timeline, branch.timeline)));
  return { ...branch, cause: "fork", at };
};

/** Stored branches come first, in their order. No line of play of either side is lost. */
export const withRebuilt = (branches: Branches, rebuilt: readonly Rebuilt[]): Branches => {
  const own = allBranches(branches);
  const matches = own.map((branch) =>
    rebuilt.find(({ timeline }) => hasSameEvents(timeline, branch.timeline)),
  );
  own.forEach((branch, place) => {
    const free = rebuilt.filter((each) => !matches.includes(each));
    matches[place] ??= storedStartOf(branch, free);
  });
  const numbered = own.map((branch, place) => {
    const match = matches[place];
    const id = 1 + (match ? rebuilt.indexOf(match) : rebuilt.length + place);
    return { ...withStoredCause(branch, match, rebuilt), id };
  });
  const added = rebuilt.flatMap((each, place) => {
    const { timeline, cause, at, skipped } = each;
    return matches.includes(each) ? [] : [{ id: place + 1, timeline, cause, at, skipped }];
  });
  const current = numbered[own.indexOf(branches.current)] ?? branches.current;
  return { current, others: [...numbered.filter((each) => each !== current), ...added] };
};
