import type { GameTypes } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import { emit, type Cmd } from "./messages.js";
import type { Step } from "./step.js";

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
  | "noMoveFound"
  | "broughtBack"
  | "earlierOpened"
  | "needsReload"
  | "rulesChanged"
  | "openedUnderNewRules";

/** What the element last had to say. */
export interface Notice {
  readonly key?: NoticeKey;
  readonly problem?: Problem;
  /** With "rulesChanged", the key of the stored game, which the notice offers to open all the same. */
  readonly outdated?: string;
  /** It alternates, so that a notice that is said twice running can be told from the first time. */
  readonly again: boolean;
}

interface Noticing {
  readonly notice?: Notice;
}

export const notified = <Model extends Noticing>(model: Model, key: NoticeKey): Model => ({
  ...model,
  notice: { key, again: !model.notice?.again },
});

export const withoutNotice = <Model extends Noticing>(model: Model): Model =>
  model.notice ? { ...model, notice: undefined } : model;

/** Shows a problem to the player, and tells the host of it. */
export const report = <Model extends Noticing, G extends GameTypes>(
  model: Model,
  { code, message }: Problem,
): Step<Model, Cmd<G>> => [
  { ...model, notice: { problem: { code, message }, again: !model.notice?.again } },
  [emit({ name: "game-error", detail: { code, message } })],
];
