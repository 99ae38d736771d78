import { isNone, type Option } from "fp-ts/Option";

import { isLive } from "../log/playthrough.js";
import { finish } from "../game/work.js";
import { isEditing } from "./editing.js";
import { sharedLength, type Playthrough, type Timeline } from "./log.js";
import { withNotice, toGame, type Choices, type Job, type Next, type Inspection } from "./model.js";
import { stillTrue, type Notice } from "./notice.js";
import { searching } from "./search.js";
import { cutIndex, EMPTY_INDEX, indexing, type LogIndex } from "./log-index.js";

// How the debugger keeps up with the game, whoever changed it: the player, the host or itself.

/** A log this short has a checkpoint after each event, so to index it replays nothing. */
const FEW_EVENTS = 128;

type Indexed = Pick<Inspection, "logIndex" | "indexing">;

/** A few events are indexed on the spot, so that live play never waits for a job. */
export const indexed = (logIndex: LogIndex, timeline: Timeline): Indexed =>
  timeline.length - logIndex.length <= FEW_EVENTS
    ? { logIndex: finish(indexing(logIndex, timeline)), indexing: undefined }
    : { logIndex, indexing: { type: "index", logIndex, timeline } };

const CHOICES: Choices = {
  speed: 1,
  condition: { field: "status", value: "" },
  stops: false,
  subject: "snapshot",
  openNodes: [],
  topRow: 0,
};

export const inspectionOf = (playthrough: Playthrough): Inspection => {
  const idle = { isReadonly: false, isSuspended: false, isPlaying: false, openRuns: [] };
  const index = indexed(EMPTY_INDEX, playthrough.timeline);
  return { ...CHOICES, ...idle, ...index, playthrough };
};

/** Suspends play. To stop the clock would not do: the next key would start it again, and a game of turns has none. */
export const stopAt = (inspection: Inspection, found: Option<number>): Next => {
  if (isNone(found)) return [inspection, []];
  const index = found.value;
  const back = index === inspection.playthrough.cursor ? [] : [toGame({ type: "seek", index })];
  return [withNotice(inspection, "stopped", index), [...back, toGame({ type: "suspend" })]];
};

/** The notice of a pause goes with the pause, whoever ends it. */
export const withSuspension = (inspection: Inspection, isSuspended: boolean): Inspection => {
  if (isSuspended === inspection.isSuspended) return inspection;
  const hasEnded = !isSuspended && inspection.notice?.key === "stopped";
  return { ...inspection, isSuspended, notice: hasEnded ? undefined : inspection.notice };
};

/** Checks the events from `cursor` on against the condition that stops live play. */
export const watch = (inspection: Inspection, cursor: number): Next => {
  const { playthrough, condition, stops } = inspection;
  const { timeline } = playthrough;
  if (!stops) return [inspection, []];
  const watching: Job = { type: "watch", timeline, cursor, direction: "next", condition };
  return timeline.length - cursor <= FEW_EVENTS
    ? stopAt(inspection, finish(searching(timeline, cursor, "next", condition)))
    : [{ ...inspection, watching }, []];
};

/** Forgets what was known of the events past the first `kept`. */
const cutTo = (inspection: Inspection, kept: number): Inspection => ({
  ...inspection,
  logIndex: cutIndex(inspection.logIndex, kept),
  indexing: undefined,
  openRuns: inspection.openRuns.filter((run) => run <= kept),
  draft: undefined,
  watching: undefined,
});

/** Takes in a log that goes on from the inspection's. That ends playback, and any job of the user's. */
const withLongerLog = (
  inspection: Inspection,
  playthrough: Playthrough,
  notice?: Notice,
): Inspection => ({
  ...inspection,
  ...(!inspection.indexing && indexed(inspection.logIndex, playthrough.timeline)),
  playthrough,
  notice,
  isPlaying: false,
  job: undefined,
});

/** Only a move that is seen as it is played, `isLivePlay`, can meet the condition that stops play. */
export const follow = (
  inspection: Inspection,
  playthrough: Playthrough,
  isLivePlay: boolean,
): Next => {
  const [was, now] = [inspection.playthrough.timeline, playthrough.timeline];
  const notice = stillTrue(inspection.notice, inspection.playthrough, playthrough);
  if (was === now) {
    const isPlaying = inspection.isPlaying && !isLive(playthrough);
    const draft =
      playthrough.cursor === inspection.playthrough.cursor ? inspection.draft : undefined;
    return [{ ...inspection, playthrough, isPlaying, draft, notice }, []];
  }
  // Under other rules the same events lead elsewhere, so nothing that was known of them holds.
  const hasSameStart = was.setup === now.setup && was.game === now.game;
  const kept = hasSameStart ? sharedLength(was, now) : 0;
  const isExtended = hasSameStart && kept === was.length;

  const moved = withLongerLog(
    isExtended ? inspection : cutTo(inspection, kept),
    playthrough,
    notice,
  );
  const next = isEditing(inspection) ? withNotice(moved, "editDropped") : moved;
  return isLivePlay && !next.watching ? watch(next, kept) : [next, []];
};
