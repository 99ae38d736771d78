import { grouped, type Problem } from "../../core/game/problem.js";
import type { LineCause } from "../../core/log/line.js";

const EDIT_LABELS = {
  skip: "Skipped",
  restore: "Restored",
  edit: "Edited",
  insert: "Inserted",
  delete: "Deleted",
};

/** All the text that the debugger shows or speaks. `compact` uses only the entries up to `drifted`. */
const requiredMessages = {
  name: "Time travel",
  play: "Play",
  pause: "Pause",
  scrubber: "Position",
  position: (cursor: number, eventCount: number): string =>
    `Event ${grouped(cursor)} of ${grouped(eventCount)}`,
  backToOriginal: "Back to the original",
  loading: "Loading…",
  unnamed: 'Name a game to attach to, as in <time-travel for="its-id">.',
  missing: (id: string): string => `There is no game with the id "${id}".`,
  notDefined: (tag: string): string => `Waiting for the script that defines <${tag}>.`,
  notAGame: (tag: string): string => `The <${tag}> that was named is not a game.`,
  /** Problems are in English; a translation goes by `problem.code`. */
  problem: ({ message }: Problem): string => message,
  drifted: (from: number, to: number): string =>
    `Go to the stretch from ${grouped(from)} to ${grouped(to)}`,

  stepBack: "Step back",
  stepForward: "Step forward",
  speed: "Speed",
  live: "Live",
  playOn: "Play on from here",
  score: "score",
  status: "status",

  events: "Events",
  setup: "setup",
  more: (count: number): string => `${grouped(count)} more…`,
  skip: "Skip",
  restore: (event: string, number: number): string =>
    `Restore ${event} as event ${grouped(number)}`,
  edit: "Edit",
  insert: "Insert",
  delete: "Delete",
  draft: (number: number): string => `Event ${grouped(number)}, as JSON`,
  apply: "Apply",
  cancel: "Cancel",
  edited: "The future has been worked out again.",
  editDropped: "The game changed before the edit was worked out, so the edit was dropped.",

  snapshot: "Snapshot",
  changed: "changed",
  was: "was",

  find: "Find",
  field: "Field",
  value: "Value",
  anyChange: "any change",
  previous: "Previous",
  next: "Next",
  stops: "Pause live play on this",
  working: "Working…",
  found: (cursor: number): string => `Found at event ${grouped(cursor)}.`,
  notFound: "No event in that direction matches.",
  stopped: (cursor: number): string => `Live play paused at event ${grouped(cursor)}.`,

  branches: "Branches",
  /** `cause` is `original`, `opened`, `fork`, `skip`, `restore`, `edit`, `insert` or `delete`. The branch has its first `at` events in common with the one that it came from. */
  branch: (cause: LineCause, at: number): string => {
    if (cause === "original") return "Original";
    if (cause === "opened") return "Opened";
    return cause === "fork"
      ? `Forked after ${grouped(at)}`
      : `${EDIT_LABELS[cause]} ${grouped(at + 1)}`;
  },
  eventCount: (count: number): string => `${grouped(count)} ${count === 1 ? "event" : "events"}`,
  compare: "First difference",
  differ: (cursor: number): string =>
    `The two branches first differ after event ${grouped(cursor)}.`,
  alike: "The two branches never differ.",

  import: "Import",
  export: "Export",
  copyTest: "Copy as test",
  copied: "The test is on the clipboard.",
  downloaded: "The clipboard is out of reach, so the test was downloaded.",
};

/** A complete translation need not have these, so that adding to them breaks no host's types. */
const optionalMessages = {
  over: "The game is over here. Step back to play on from an earlier event.",
  editedIdle: "That event changes nothing where it is, but it is now in the log.",
  editUnchanged: "That is the event as it was, so nothing has changed.",
  /** Shown after the text of `notFound`. */
  foundSelected: (cursor: number): string => `The selected event, ${grouped(cursor)}, is a match.`,
  /** Tells apart branches that have the same name. */
  namesake: (name: string, number: number): string => `${name} (${grouped(number)})`,
  outrun: (cursor: number): string =>
    `The two are alike to the end of this branch, at event ${grouped(cursor)}. The other goes on.`,
  removeBranch: "Remove",
  branchRemoved: "The branch has been removed.",
  putBranchBack: "Put it back",
  /** Comes before the reason. */
  notStored: "A reload would lose branches.",
  state: "State",
  offers: "Events seen so far",
  /** Such as “The new rules first differ at event 12.” */
  rulesDiffer: (cursor: number): string =>
    `The new rules first differ at ${cursor > 0 ? `event ${grouped(cursor)}` : "the setup"}.`,
  rulesAlike: "Nothing differs under the new rules.",
  rulesAlikeHere: "Nothing differs in this branch under the new rules.",
  goThere: "Go there",
  oldRules: "Old rules",
  newRules: "New rules",
  /** This and the next mark a branch in the list. */
  differsAt: (cursor: number): string => `differs at ${grouped(cursor)}`,
  failsAt: (number: number): string => `fails at ${grouped(number)}`,
  /** Imports the recording or the problem report that is on the clipboard. */
  paste: "Paste",
  imported: "The file is on the board.",
  importedDrifted: (cursor: number): string =>
    `The file is on the board, but it replays as it was played only up to event ${grouped(cursor)}.`,
};

export const messages = { ...requiredMessages, ...optionalMessages };

export type Messages = Readonly<typeof messages>;

/**
 * A whole translation of `<time-travel>`.
 * @example
 * const messages: Partial<TimeTravelMessages> = { play: "Abspielen" };
 */
export type TimeTravelMessages = Readonly<
  typeof requiredMessages & Partial<typeof optionalMessages>
>;
