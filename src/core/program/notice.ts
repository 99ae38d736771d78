import type { Problem } from "../game/problem.js";

/** Names an entry of the element's `messages`. */
export type NoticeKey =
  | "dealt"
  | "restarted"
  | "undone"
  | "redone"
  | "nothingToUndo"
  | "nothingToRedo"
  | "saved"
  | "savedBeside"
  | "loaded"
  | "nothingSaved"
  | "resumed"
  | "opened"
  | "replaced"
  | "beforeHint"
  | "broughtBack";

/** What the element last had to say. `again` alternates, which tells a repeat from the first time. */
export interface Notice {
  readonly key?: NoticeKey;
  readonly problem?: Problem;
  readonly again?: boolean;
}

export interface Notify {
  readonly type: "notify";
  readonly key?: NoticeKey;
}

/** Without a key, it clears the notice. */
export const notify = (key?: NoticeKey): Notify => ({ type: "notify", key });
