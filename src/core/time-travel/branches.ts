import { map, type Option } from "fp-ts/Option";
import { findDifference, type Future } from "../log/difference.js";
import type { GameTypes } from "../game/game.js";
import { eventsOf, stateAt } from "../log/timeline.js";
import type { Work } from "../game/work.js";
import { hasSameEvents, sharedLength, startsWith, type GameEvent, type Timeline } from "./log.js";

export const CAUSES = [
  "original",
  "opened",
  "fork",
  "skip",
  "restore",
  "edit",
  "insert",
  "delete",
] as const;

export type Cause = (typeof CAUSES)[number];

/** An event that was taken out, and the index at which it would go back. */
export interface Skipped {
  readonly index: number;
  readonly event: GameEvent;
}

/** A line of play. It began as a copy of another, up to cursor `at`. */
export interface Branch {
  readonly id: number;
  readonly timeline: Timeline;
  readonly cause: Cause;
  readonly at: number;
  /** In the order of the log. */
  readonly skipped: readonly Skipped[];
}

/** Every line of play on one setup. */
export interface Branches {
  /** The one on the board. */
  readonly current: Branch;
  readonly others: readonly Branch[];
}

export const singleBranch = (timeline: Timeline): Branches => ({
  current: { id: 1, timeline, cause: "original", at: 0, skipped: [] },
  others: [],
});

export const allBranches = ({ current, others }: Branches): readonly Branch[] =>
  [...others, current].sort((a, b) => a.id - b.id);

export const isBranch = ({ current, others }: Branches, timeline: Timeline): boolean =>
  current.timeline === timeline || others.some((other) => other.timeline === timeline);

/** The line that the game was last dealt or opened with. */
export const originalOf = (branches: Branches): Branch =>
  allBranches(branches).findLast(({ cause }) => cause === "original" || cause === "opened") ??
  branches.current;

/** An undo or a fork that went nowhere new is not worth a place in the list. */
const keptOnLeaving = ({ current, others }: Branches): readonly Branch[] =>
  current.cause === "fork" && others.some(({ timeline }) => startsWith(timeline, current.timeline))
    ? others
    : [...others, current];

const switchedTo = (branches: Branches, to: Branch): Branches => ({
  current: to,
  others: keptOnLeaving(branches).filter(({ id }) => id !== to.id),
});

const freeId = (branches: readonly Branch[]): number =>
  branches.reduce((last, { id }) => Math.max(last, id), 0) + 1;

const withNewBranch = (branches: Branches, branch: Omit<Branch, "id">): Branches => {
  const others = keptOnLeaving(branches);
  return { current: { ...branch, id: freeId(others) }, others };
};

export const withoutBranch = ({ current, others }: Branches, removed: Branch): Branches => ({
  current,
  others: others.filter((other) => other !== removed),
});

/** A branch that was removed gets its old place in the list, unless that has been taken. */
export const withPutBack = (branches: Branches, branch: Branch): Branches => {
  const all = allBranches(branches);
  const id = all.some((other) => other.id === branch.id) ? freeId(all) : branch.id;
  return { ...branches, others: [...branches.others, { ...branch, id }] };
};

/** Makes an edit the current branch. One that leads back to a known log is that log's branch. */
export const withEdit = (branches: Branches, edit: Omit<Branch, "id">): Branches => {
  const { timeline, cause } = edit;
  const twin = allBranches(branches).find((known) => hasSameEvents(known.timeline, timeline));
  if (!twin) return withNewBranch(branches, edit);
  // Any other edit may have made up for a skip, which leaves nothing to restore.
  const { skipped } = cause === "skip" || cause === "restore" ? edit : twin;
  return switchedTo(branches, { ...twin, timeline, skipped });
};

/** A file or a save takes over the branch that has its log, so that loading it again adds nothing. */
const withOpened = (branches: Branches, timeline: Timeline): Branches => {
  const isTwin = (branch: Branch): boolean => hasSameEvents(branch.timeline, timeline);
  const { cause = "opened", at = 0, skipped = [] } = allBranches(branches).find(isTwin) ?? {};
  const { current, others } = withNewBranch(branches, { timeline, cause, at, skipped });
  return { current, others: others.filter((other) => !isTwin(other)) };
};

/** Takes in the game's new timeline on the same setup, so that the one it replaces is not lost. */
export const withTimeline = (branches: Branches, timeline: Timeline): Branches => {
  const { current, others } = branches;
  if (timeline === current.timeline) return branches;
  const known = others.find((other) => other.timeline === timeline);
  if (known) return switchedTo(branches, known);
  if (startsWith(timeline, current.timeline)) {
    const { id, cause, at, skipped } = current;
    return { current: { id, timeline, cause, at, skipped }, others };
  }

  const isUnplayed = others.length === 0 && current.timeline.length === 0;
  if (isUnplayed) return singleBranch(timeline);
  if (timeline.setup !== current.timeline.setup) return withOpened(branches, timeline);
  const at = sharedLength(timeline, current.timeline);
  const skipped = current.skipped.filter(({ index }) => index < at);
  return withNewBranch(branches, { timeline, cause: "fork", at, skipped });
};

/** The least cursor at which two branches show different snapshots. */
export function* comparing(a: Timeline, b: Timeline): Work<Option<number>> {
  const shared = sharedLength(a, b);
  const futureOf = (timeline: Timeline): Future<GameTypes> => ({
    state: stateAt(timeline, shared),
    events: eventsOf(timeline, shared),
  });
  const difference = yield* findDifference(a.game, futureOf(a), futureOf(b));
  return map((after: number) => shared + after)(difference);
}
