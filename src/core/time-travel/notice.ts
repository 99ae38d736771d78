import type { Problem } from "../game/problem.js";
import type { Branch, Playthrough, Timeline } from "./log.js";

/** A group of controls. Each has a line for what its own controls have done. */
export type Place = "transport" | "events" | "find" | "branches" | "files";

const PLACES = {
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

export type NoticeKey = keyof typeof PLACES;

/** The log and the cursor of which a notice is true. */
export interface LogPoint {
  readonly timeline: Timeline;
  readonly cursor: number;
}

/** A new object each time, so that it can be said again. */
export type Notice = LogPoint & {
  readonly key?: NoticeKey;
  readonly problem?: Problem;
  readonly place: Place;
  /** A branch that can be put back for as long as the notice is up. */
  readonly removed?: Branch;
};

export const noticeOf = (key: NoticeKey, { timeline, cursor }: LogPoint): Notice => ({
  key,
  place: PLACES[key],
  timeline,
  cursor,
});

/** What is left of a notice once the game has gone from one playthrough to the next. */
export const stillTrue = (
  notice: Notice | undefined,
  was: Playthrough,
  now: Playthrough,
): Notice | undefined => {
  if (was.timeline !== now.timeline) return notice?.timeline === now.timeline ? notice : undefined;
  return was.cursor === now.cursor || notice?.cursor === now.cursor ? notice : undefined;
};
