// Brings the inspection up to date after the game's tree has changed, whoever changed it.

import { isNone, type Option } from "fp-ts/Option";

import type { Game } from "../game/game.js";
import { clockCommandAction } from "../session/actions.js";
import { isLive, type Tree } from "../log/tree.js";
import { runToCompletion } from "../game/work.js";
import { isEditJobRunning } from "./editor.js";
import type { Timeline } from "../log/timeline.js";
import { commonPrefixLength } from "./log.js";
import {
  withNotice,
  sendToGame,
  type DebuggerSettings,
  type Job,
  type InspectionStep,
  type InspectionState,
} from "./model.js";
import { noticeIfStillCurrent, type Notice } from "./notice.js";
import { searchLog } from "./search.js";
import { truncateIndex, EMPTY_LOG_INDEX, extendLogIndex, type LogIndex } from "./log-index.js";

/** Up to this many new events are indexed or searched synchronously. More than that takes a job. */
const MAX_SYNCHRONOUS_EVENTS = 128;

type IndexingState = Pick<InspectionState, "logIndex" | "indexing">;

/**
 * Extends the index to the end of the log: at once for a few events, so that live play never waits,
 * and otherwise by a job.
 */
export const indexNowOrByJob = (logIndex: LogIndex, timeline: Timeline): IndexingState =>
  timeline.length - logIndex.length <= MAX_SYNCHRONOUS_EVENTS
    ? { logIndex: runToCompletion(extendLogIndex(logIndex, timeline)), indexing: undefined }
    : { logIndex, indexing: { type: "index", logIndex, timeline } };

const DEFAULT_DEBUGGER_SETTINGS: DebuggerSettings = {
  speed: 1,
  condition: { field: "status", value: "" },
  stops: false,
  subject: "snapshot",
  openNodes: [],
  topRow: 0,
};

export const initialInspection = (tree: Tree, game: Game): InspectionState => {
  const idle = { isReadonly: false, isSuspended: false, isPlaying: false, openRuns: [] };
  const index = indexNowOrByJob(EMPTY_LOG_INDEX, tree.timeline);
  return { ...DEFAULT_DEBUGGER_SETTINGS, ...idle, ...index, tree, game };
};

/**
 * Suspends play at the event that was found. Stopping the clock is not enough: the next key would
 * restart it, and a game of turns has no clock.
 */
export const suspendPlayAtMatch = (
  inspection: InspectionState,
  found: Option<number>,
): InspectionStep => {
  if (isNone(found)) return [inspection, []];
  const index = found.value;
  const back = index === inspection.tree.cursor ? [] : [sendToGame({ type: "seek", index })];
  return [
    withNotice(inspection, "stopped", index),
    [...back, sendToGame(clockCommandAction("suspend"))],
  ];
};

/** Removes the notice "Live play paused" as soon as play is no longer suspended. */
export const withSuspension = (
  inspection: InspectionState,
  isSuspended: boolean,
): InspectionState => {
  if (isSuspended === inspection.isSuspended) return inspection;
  const hasEnded = !isSuspended && inspection.notice?.key === "stopped";
  return { ...inspection, isSuspended, notice: hasEnded ? undefined : inspection.notice };
};

/** Checks the events from `cursor` on against the condition that stops live play. */
export const checkPauseCondition = (
  inspection: InspectionState,
  cursor: number,
): InspectionStep => {
  const { tree, condition, stops } = inspection;
  const { timeline } = tree;
  if (!stops) return [inspection, []];
  const watching: Job = { type: "watch", timeline, cursor, direction: "next", condition };
  return timeline.length - cursor <= MAX_SYNCHRONOUS_EVENTS
    ? suspendPlayAtMatch(
        inspection,
        runToCompletion(searchLog(timeline, cursor, "next", condition)),
      )
    : [{ ...inspection, watching }, []];
};

/** Forgets what was known of the events past the first `kept`. */
const withShorterLog = (inspection: InspectionState, kept: number): InspectionState => ({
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
const withLongerLog = (
  inspection: InspectionState,
  tree: Tree,
  notice?: Notice,
): InspectionState => ({
  ...inspection,
  ...(!inspection.indexing && indexNowOrByJob(inspection.logIndex, tree.timeline)),
  tree,
  notice,
  isPlaying: false,
  job: undefined,
});

/**
 * Takes in the game's latest tree. The condition that pauses play is tested only if `isLivePlay`,
 * which says that the new events have just been played.
 */
export const syncWithTree = (
  inspection: InspectionState,
  tree: Tree,
  isLivePlay: boolean,
): InspectionStep => {
  const [was, now] = [inspection.tree.timeline, tree.timeline];
  const notice = noticeIfStillCurrent(inspection.notice, inspection.tree, tree);
  if (was === now) {
    const isPlaying = inspection.isPlaying && !isLive(tree);
    const draft = tree.cursor === inspection.tree.cursor ? inspection.draft : undefined;
    return [{ ...inspection, tree, isPlaying, draft, notice }, []];
  }
  // Under other rules the same events lead elsewhere, so nothing that was known of them holds.
  const hasSameStart = was.setup === now.setup && was.game === now.game;
  const kept = hasSameStart ? commonPrefixLength(was, now) : 0;
  const isExtended = hasSameStart && kept === was.length;

  const moved = withLongerLog(
    isExtended ? inspection : withShorterLog(inspection, kept),
    tree,
    notice,
  );
  const next = isEditJobRunning(inspection) ? withNotice(moved, "editDropped") : moved;
  return isLivePlay && !next.watching ? checkPauseCondition(next, kept) : [next, []];
};
