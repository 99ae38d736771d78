// Brings the inspection up to date after the game's tree has changed, whoever changed it.

import { isNone, type Option } from "fp-ts/Option";

import type { Game } from "../game/game.js";
import { clockCommandAction } from "../session/actions.js";
import { isLive, type Tree } from "../log/tree.js";
import { finish } from "../game/work.js";
import { isEditing } from "./editor.js";
import type { Timeline } from "../log/timeline.js";
import { sharedLength } from "./log.js";
import {
  withNotice,
  sendToGame,
  type Choices,
  type Job,
  type Next,
  type Inspection,
} from "./model.js";
import { noticeAfter, type Notice } from "./notice.js";
import { searchLog } from "./search.js";
import { truncateIndex, EMPTY_INDEX, buildIndex, type LogIndex } from "./log-index.js";

/** Up to this many new events are indexed or searched synchronously. More than that takes a job. */
const FEW_EVENTS = 128;

type Indexed = Pick<Inspection, "logIndex" | "indexing">;

/**
 * Extends the index to the end of the log: at once for a few events, so that live play never waits,
 * and otherwise by a job.
 */
export const withLogIndex = (logIndex: LogIndex, timeline: Timeline): Indexed =>
  timeline.length - logIndex.length <= FEW_EVENTS
    ? { logIndex: finish(buildIndex(logIndex, timeline)), indexing: undefined }
    : { logIndex, indexing: { type: "index", logIndex, timeline } };

const CHOICES: Choices = {
  speed: 1,
  condition: { field: "status", value: "" },
  stops: false,
  subject: "snapshot",
  openNodes: [],
  topRow: 0,
};

export const inspectionOf = (tree: Tree, game: Game): Inspection => {
  const idle = { isReadonly: false, isSuspended: false, isPlaying: false, openRuns: [] };
  const index = withLogIndex(EMPTY_INDEX, tree.timeline);
  return { ...CHOICES, ...idle, ...index, tree, game };
};

/**
 * Suspends play at the event that was found. Stopping the clock is not enough: the next key would
 * restart it, and a game of turns has no clock.
 */
export const stopAt = (inspection: Inspection, found: Option<number>): Next => {
  if (isNone(found)) return [inspection, []];
  const index = found.value;
  const back = index === inspection.tree.cursor ? [] : [sendToGame({ type: "seek", index })];
  return [
    withNotice(inspection, "stopped", index),
    [...back, sendToGame(clockCommandAction("suspend"))],
  ];
};

/** Removes the notice "Live play paused" as soon as play is no longer suspended. */
export const withSuspension = (inspection: Inspection, isSuspended: boolean): Inspection => {
  if (isSuspended === inspection.isSuspended) return inspection;
  const hasEnded = !isSuspended && inspection.notice?.key === "stopped";
  return { ...inspection, isSuspended, notice: hasEnded ? undefined : inspection.notice };
};

/** Checks the events from `cursor` on against the condition that stops live play. */
export const checkPauseCondition = (inspection: Inspection, cursor: number): Next => {
  const { tree, condition, stops } = inspection;
  const { timeline } = tree;
  if (!stops) return [inspection, []];
  const watching: Job = { type: "watch", timeline, cursor, direction: "next", condition };
  return timeline.length - cursor <= FEW_EVENTS
    ? stopAt(inspection, finish(searchLog(timeline, cursor, "next", condition)))
    : [{ ...inspection, watching }, []];
};

/** Forgets what was known of the events past the first `kept`. */
const withShorterLog = (inspection: Inspection, kept: number): Inspection => ({
  ...inspection,
  logIndex: truncateIndex(inspection.logIndex, kept),
  indexing: undefined,
  openRuns: inspection.openRuns.filter((run) => run <= kept),
  draft: undefined,
  watching: undefined,
});

/**
 * Takes in a log that extends the part already indexed. That ends playback, and cancels the job
 * that the user was waiting for.
 */
const withLongerLog = (inspection: Inspection, tree: Tree, notice?: Notice): Inspection => ({
  ...inspection,
  ...(!inspection.indexing && withLogIndex(inspection.logIndex, tree.timeline)),
  tree,
  notice,
  isPlaying: false,
  job: undefined,
});

/**
 * Takes in the game's latest tree. The condition that pauses play is tested only if `isLivePlay`,
 * which says that the new events have just been played.
 */
export const onChange = (inspection: Inspection, tree: Tree, isLivePlay: boolean): Next => {
  const [was, now] = [inspection.tree.timeline, tree.timeline];
  const notice = noticeAfter(inspection.notice, inspection.tree, tree);
  if (was === now) {
    const isPlaying = inspection.isPlaying && !isLive(tree);
    const draft = tree.cursor === inspection.tree.cursor ? inspection.draft : undefined;
    return [{ ...inspection, tree, isPlaying, draft, notice }, []];
  }
  // Under other rules the same events lead elsewhere, so nothing that was known of them holds.
  const hasSameStart = was.setup === now.setup && was.game === now.game;
  const kept = hasSameStart ? sharedLength(was, now) : 0;
  const isExtended = hasSameStart && kept === was.length;

  const moved = withLongerLog(
    isExtended ? inspection : withShorterLog(inspection, kept),
    tree,
    notice,
  );
  const next = isEditing(inspection) ? withNotice(moved, "editDropped") : moved;
  return isLivePlay && !next.watching ? checkPauseCondition(next, kept) : [next, []];
};
