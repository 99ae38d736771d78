import { grouped, type Problem } from "../../core/game/problem.js";
import type { Cause } from "../../core/time-travel/branches.js";

/** All the text that the debugger shows or speaks. `compact` uses only the entries up to `drifted`. */
export interface TimeTravelMessages {
  readonly name: string;
  readonly play: string;
  readonly pause: string;
  readonly scrubber: string;
  readonly position: (cursor: number, eventCount: number) => string;
  readonly backToOriginal: string;
  readonly loading: string;
  readonly unnamed: string;
  readonly missing: (id: string) => string;
  readonly notDefined: (tag: string) => string;
  readonly notAGame: (tag: string) => string;
  /** Problems are in English; a translation goes by `problem.code`. */
  readonly problem: (problem: Problem) => string;
  readonly drifted: (from: number, to: number) => string;

  readonly stepBack: string;
  readonly stepForward: string;
  readonly speed: string;
  readonly live: string;
  readonly playOn: string;
  readonly score: string;
  readonly status: string;

  readonly events: string;
  readonly setup: string;
  readonly more: (count: number) => string;
  readonly skip: string;
  readonly restore: (event: string, number: number) => string;
  readonly edit: string;
  readonly insert: string;
  readonly delete: string;
  readonly draft: (number: number) => string;
  readonly apply: string;
  readonly cancel: string;
  readonly edited: string;
  readonly editDropped: string;

  readonly snapshot: string;
  readonly changed: string;
  readonly was: string;

  readonly find: string;
  readonly field: string;
  readonly value: string;
  readonly anyChange: string;
  readonly previous: string;
  readonly next: string;
  readonly stops: string;
  readonly working: string;
  readonly found: (cursor: number) => string;
  readonly notFound: string;
  readonly stopped: (cursor: number) => string;

  readonly branches: string;
  /** `cause` is `original`, `opened`, `fork`, `skip`, `restore`, `edit`, `insert` or `delete`. The branch has its first `at` events in common with the one that it came from. */
  readonly branch: (cause: Cause, at: number) => string;
  readonly eventCount: (count: number) => string;
  readonly compare: string;
  readonly differ: (cursor: number) => string;
  readonly alike: string;

  readonly import: string;
  readonly export: string;
  readonly copyTest: string;
  readonly copied: string;
  readonly downloaded: string;
}

const EDITS = {
  skip: "Skipped",
  restore: "Restored",
  edit: "Edited",
  insert: "Inserted",
  delete: "Deleted",
};

export const messages: TimeTravelMessages = {
  name: "Time travel",
  play: "Play",
  pause: "Pause",
  scrubber: "Position",
  position: (cursor, eventCount) => `Event ${grouped(cursor)} of ${grouped(eventCount)}`,
  backToOriginal: "Back to the original",
  loading: "Loading…",
  unnamed: 'Name a game to attach to, as in <time-travel for="its-id">.',
  missing: (id) => `There is no game with the id "${id}".`,
  notDefined: (tag) => `Waiting for the script that defines <${tag}>.`,
  notAGame: (tag) => `The <${tag}> that was named is not a game.`,
  problem: ({ message }) => message,
  drifted: (from, to) => `Go to the stretch from ${grouped(from)} to ${grouped(to)}`,

  stepBack: "Step back",
  stepForward: "Step forward",
  speed: "Speed",
  live: "Live",
  playOn: "Play on from here",
  score: "score",
  status: "status",

  events: "Events",
  setup: "setup",
  more: (count) => `${grouped(count)} more…`,
  skip: "Skip",
  restore: (event, number) => `Restore ${event} as event ${grouped(number)}`,
  edit: "Edit",
  insert: "Insert",
  delete: "Delete",
  draft: (number) => `Event ${grouped(number)}, as JSON`,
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
  found: (cursor) => `Found at event ${grouped(cursor)}.`,
  notFound: "No event in that direction matches.",
  stopped: (cursor) => `Live play paused at event ${grouped(cursor)}.`,

  branches: "Branches",
  branch: (cause, at) => {
    if (cause === "original") return "Original";
    if (cause === "opened") return "Opened";
    return cause === "fork" ? `Forked after ${grouped(at)}` : `${EDITS[cause]} ${grouped(at + 1)}`;
  },
  eventCount: (count) => `${grouped(count)} ${count === 1 ? "event" : "events"}`,
  compare: "First difference",
  differ: (cursor) => `The two branches first differ after event ${grouped(cursor)}.`,
  alike: "The two branches never differ.",

  import: "Import",
  export: "Export",
  copyTest: "Copy as test",
  copied: "The test is on the clipboard.",
  downloaded: "The clipboard is out of reach, so the test was downloaded.",
};
