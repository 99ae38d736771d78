import { isNone, type Option } from "fp-ts/Option";
import type { EveryField } from "../game/fields.js";
import { isLive } from "../log/playthrough.js";
import { finish } from "../game/work.js";
import { isBranch } from "./branches.js";
import { isEditing } from "./editing.js";
import { sharedLength, type Playthrough, type Timeline } from "./log.js";
import { withNotice, toGame, type Choices, type Job, type Next, type Session } from "./model.js";
import { stillTrue, type Notice } from "./notice.js";
import { searching } from "./search.js";
import { branchesOf, withPlaythrough } from "./setups.js";
import { cutIndex, EMPTY_INDEX, indexing, type LogIndex } from "./log-index.js";

// How the debugger keeps up with the game, whoever changed it: the player, the host or itself.

/** A log this short has a checkpoint after each event, so to index it replays nothing. */
const FEW_EVENTS = 128;

type Indexed = Pick<Session, "logIndex" | "indexing">;

/** A few events are indexed on the spot, so that live play never waits for a job. */
export const indexed = (logIndex: LogIndex, timeline: Timeline): Indexed =>
  timeline.length - logIndex.length <= FEW_EVENTS
    ? { logIndex: finish(indexing(logIndex, timeline)), indexing: undefined }
    : { logIndex, indexing: { type: "index", logIndex, timeline } };

const CHOICES: Choices = {
  speed: 1,
  condition: { field: "status", value: "" },
  stops: false,
  openNodes: [],
  topRow: 0,
};

export const sessionOn = (playthrough: Playthrough): Session => {
  const idle = { isReadonly: false, isSuspended: false, isPlaying: false, openRuns: [] };
  const bySetup = { branches: branchesOf(playthrough), earlierSetups: [] };
  const index = indexed(EMPTY_INDEX, playthrough.timeline);
  return { ...CHOICES, ...idle, ...bySetup, ...index, playthrough };
};

/** A held clock would go on at the next key, and a game of turns has none, so play is suspended. */
export const stopAt = (session: Session, found: Option<number>): Next => {
  if (isNone(found)) return [session, []];
  const index = found.value;
  const back = index === session.playthrough.cursor ? [] : [toGame({ type: "seek", index })];
  return [withNotice(session, "stopped", index), [...back, toGame({ type: "suspend" })]];
};

/** The notice of a pause goes with the pause, whoever ends it. */
export const withSuspension = (session: Session, isSuspended: boolean): Session => {
  if (isSuspended === session.isSuspended) return session;
  const hasEnded = !isSuspended && session.notice?.key === "stopped";
  return { ...session, isSuspended, notice: hasEnded ? undefined : session.notice };
};

/** Checks the events from `cursor` on against the condition that stops live play. */
export const watch = (session: Session, cursor: number): Next => {
  const { playthrough, condition, stops } = session;
  const { timeline } = playthrough;
  if (!stops) return [session, []];
  const watching: Job = { type: "watch", timeline, cursor, direction: "next", condition };
  return timeline.length - cursor <= FEW_EVENTS
    ? stopAt(session, finish(searching(timeline, cursor, "next", condition)))
    : [{ ...session, watching }, []];
};

/** Forgets what was known of the events past the first `kept`. */
const cutTo = (session: Session, kept: number): Session => ({
  ...session,
  logIndex: cutIndex(session.logIndex, kept),
  indexing: undefined,
  openRuns: session.openRuns.filter((run) => run <= kept),
  draft: undefined,
  watching: undefined,
});

/** Takes in a log that goes on from the session's. That ends playback, and any job of the user's. */
const movedOn = (session: Session, playthrough: Playthrough, notice?: Notice): Session => {
  const { speed, condition, stops, openNodes, topRow, openRuns, draft } = session;
  const { isReadonly, isSuspended, persistence, rebuilding, importing, watching } = session;
  const { branches, earlierSetups } = withPlaythrough(session, playthrough);
  const { logIndex, indexing } = session.indexing
    ? session
    : indexed(session.logIndex, playthrough.timeline);
  return {
    playthrough,
    notice,
    branches,
    earlierSetups,
    logIndex,
    indexing,
    isPlaying: false,
    job: undefined,
    speed,
    condition,
    stops,
    openNodes,
    topRow,
    openRuns,
    draft,
    isReadonly,
    isSuspended,
    persistence,
    rebuilding,
    importing,
    watching,
  } satisfies EveryField<Session>;
};

/** Play that was not seen `asItHappens` is over, and there is nothing in it to stop. */
export const follow = (session: Session, playthrough: Playthrough, asItHappens: boolean): Next => {
  const [was, now] = [session.playthrough.timeline, playthrough.timeline];
  const notice = stillTrue(session.notice, session.playthrough, playthrough);
  if (was === now) {
    const isPlaying = session.isPlaying && !isLive(playthrough);
    const draft = playthrough.cursor === session.playthrough.cursor ? session.draft : undefined;
    return [{ ...session, playthrough, isPlaying, draft, notice }, []];
  }
  const kept = sharedLength(was, now);
  const isExtended = was.setup === now.setup && kept === was.length;
  const isKnown = isBranch(session.branches, now);
  const wasPlayed = !isKnown && was.setup === now.setup && !playthrough.undone;
  const moved = movedOn(isExtended ? session : cutTo(session, kept), playthrough, notice);
  const next = isEditing(session) ? withNotice(moved, "editDropped") : moved;
  return wasPlayed && asItHappens && !next.watching ? watch(next, kept) : [next, []];
};
