// Nothing that was played is replaced. Whenever a game's log would lose its future, that future
// stays in the game as a branch, and play goes on along a new one.

import { isEnd, type GameTypes } from "../game/game.js";
import type { Branch, Lineage } from "../log/branch.js";
import { atEnd, wholeOf, type Playthrough } from "../log/playthrough.js";
import { sharedEvents, truncate, type Timeline } from "../log/timeline.js";

export const hasSameEvents = <G extends GameTypes>(a: Timeline<G>, b: Timeline<G>): boolean =>
  a.length === b.length && sharedEvents(a, b) === a.length;

export const startsWith = <G extends GameTypes>(whole: Timeline<G>, start: Timeline<G>): boolean =>
  whole.length >= start.length && sharedEvents(whole, start) === start.length;

/** The line of play on the board, including whatever redo would bring back. */
export const currentBranch = <G extends GameTypes>(playthrough: Playthrough<G>): Branch<G> => {
  const { label, help, rewinds } = playthrough;
  return { ...label, timeline: wholeOf(playthrough), help, rewinds };
};

/** The oldest first. */
export const allBranches = <G extends GameTypes>(
  playthrough: Playthrough<G>,
): readonly Branch<G>[] =>
  [...playthrough.branches, currentBranch(playthrough)].sort((a, b) => a.id - b.id);

/** The branches once the current one is left. A fork that only retraced another is not kept. */
const afterLeaving = <G extends GameTypes>(playthrough: Playthrough<G>): readonly Branch<G>[] => {
  const { branches } = playthrough;
  const current = currentBranch(playthrough);
  const isRetraced =
    current.cause === "fork" &&
    branches.some(({ timeline }) => startsWith(timeline, current.timeline));
  return isRetraced ? branches : [...branches, current];
};

const nextId = <G extends GameTypes>({ label, branches }: Playthrough<G>): number =>
  branches.reduce((last, { id }) => Math.max(last, id), label.id) + 1;

/** Puts one of a game's own branches on the board, at its end. */
export const switchedTo = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  { timeline, help, rewinds, ...label }: Branch<G>,
): Playthrough<G> => {
  const branches = afterLeaving(playthrough).filter(({ id }) => id !== label.id);
  return { ...atEnd(playthrough, timeline), label, branches, help, rewinds };
};

const withNewBranch = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  timeline: Timeline<G>,
  lineage: Lineage<G["event"]>,
): Playthrough<G> => {
  const { label } = playthrough;
  const branches = afterLeaving(playthrough);
  const from = branches === playthrough.branches ? label.from : label.id;
  const id = nextId(playthrough);
  return { ...atEnd(playthrough, timeline), label: { ...lineage, id, from }, branches };
};

/** Ends the log at the cursor, and keeps what came after it as a branch. */
export const forkedAtCursor = <G extends GameTypes>(
  playthrough: Playthrough<G>,
): Playthrough<G> => {
  const { cursor: at, timeline, label } = playthrough;
  if (at === wholeOf(playthrough).length) return playthrough;
  const skipped = label.skipped.filter(({ index }) => index < at);
  return withNewBranch(playthrough, truncate(timeline, at), { cause: "fork", at, skipped });
};

/** Puts any log on the board. If the game has a branch with those events, it goes to that branch. */
export const withLog = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  timeline: Timeline<G>,
  { cause, at, skipped }: Lineage<G["event"]>,
): Playthrough<G> => {
  const known = allBranches(playthrough);
  const twin =
    known.find((each) => each.timeline === timeline) ??
    known.find((each) => hasSameEvents(each.timeline, timeline));
  if (!twin) return withNewBranch(playthrough, timeline, { cause, at, skipped });
  // Only a skip or a restore changes which events can be restored.
  const isSkipping = cause === "skip" || cause === "restore";
  const { help, rewinds } = playthrough;
  const branch = { ...twin, timeline, skipped: isSkipping ? skipped : twin.skipped };
  return switchedTo(playthrough, { ...branch, help, rewinds });
};

export const withoutBranch = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  id: number,
): Playthrough<G> => ({
  ...playthrough,
  branches: playthrough.branches.filter((branch) => branch.id !== id),
});

/** A branch that was removed gets its old place in the list, unless that has been taken. */
export const withBranchBack = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  branch: Branch<G>,
): Playthrough<G> => {
  const isTaken = allBranches(playthrough).some(({ id }) => id === branch.id);
  const id = isTaken ? nextId(playthrough) : branch.id;
  return { ...playthrough, branches: [...playthrough.branches, { ...branch, id }] };
};

/** The nearest finished branch that the current one was forked from. */
export const finishedAncestor = <G extends GameTypes>({
  label,
  branches,
}: Playthrough<G>): Branch<G> | undefined => {
  let child: Pick<Branch<G>, "id" | "from" | "cause"> = label;
  while (child.cause === "fork") {
    const { id, from } = child;
    const parent = branches.find((branch) => branch.id === from && branch.id < id);
    if (!parent || isEnd(parent.timeline.game, parent.timeline.end.state)) return parent;
    child = parent;
  }
  return undefined;
};
