import type { Problem } from "../game/problem.js";
import type { Line } from "../log/line.js";
import type { Tree } from "../log/tree.js";
import type { Timeline } from "../log/timeline.js";

/** A group of controls. Each has its own line for notices. */
export type Place = "transport" | "events" | "find" | "branches" | "files";

const CONTROL_GROUP_BY_NOTICE = {
  stopped: "transport",
  over: "transport",
  edited: "events",
  editedIdle: "events",
  editUnchanged: "events",
  editDropped: "events",
  found: "find",
  foundSelected: "find",
  notFound: "find",
  differ: "branches",
  outrun: "branches",
  alike: "branches",
  branchRemoved: "branches",
  imported: "files",
  importedDrifted: "files",
  copied: "files",
  downloaded: "files",
} satisfies Record<string, Place>;

export type NoticeKey = keyof typeof CONTROL_GROUP_BY_NOTICE;

/** The log and the cursor that a notice refers to. */
export interface LogPosition {
  readonly timeline: Timeline;
  readonly cursor: number;
}

/**
 * The answer to a control. Each is a new object, so that a screen reader announces it even if the
 * text is the same.
 */
export type Notice = LogPosition & {
  readonly key?: NoticeKey;
  readonly problem?: Problem;
  readonly place: Place;
  /** A branch that can be put back for as long as the notice is up. */
  readonly removed?: Line;
};

export const noticeOf = (key: NoticeKey, { timeline, cursor }: LogPosition): Notice => ({
  key,
  place: CONTROL_GROUP_BY_NOTICE[key],
  timeline,
  cursor,
});

/**
 * Clears a notice when the log or the cursor changes, unless the change is the one that the notice
 * refers to.
 */
export const noticeIfStillCurrent = (
  notice: Notice | undefined,
  was: Tree,
  now: Tree,
): Notice | undefined => {
  if (was.timeline !== now.timeline) return notice?.timeline === now.timeline ? notice : undefined;
  return was.cursor === now.cursor || notice?.cursor === now.cursor ? notice : undefined;
};
