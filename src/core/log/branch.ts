import type { GameTypes } from "../game/game.js";
import type { Help } from "./help.js";
import type { Timeline } from "./timeline.js";

export const BRANCH_CAUSES = [
  "original",
  "opened",
  "fork",
  "skip",
  "restore",
  "edit",
  "insert",
  "delete",
] as const;

export type BranchCause = (typeof BRANCH_CAUSES)[number];

/** An event that a debugger took out, and the index at which it would go back. */
export interface Skipped<Event> {
  readonly index: number;
  readonly event: Event;
}

/** How a line of play came about. It began as a copy of the first `at` events of another. */
export interface Lineage<Event> {
  readonly cause: BranchCause;
  readonly at: number;
  /** In the order of the log. */
  readonly skipped: readonly Skipped<Event>[];
}

/** What tells one line of play from the others in its game. */
export interface Label<Event> extends Lineage<Event> {
  readonly id: number;
  /** The id of the branch that it was made from. */
  readonly from?: number;
}

/** A line of play that is not on the board, with the help that it had when it was left. */
export interface Branch<G extends GameTypes> extends Label<G["event"]> {
  readonly timeline: Timeline<G>;
  readonly help: readonly Help[];
  readonly rewinds?: number;
}

export const firstLabel = (cause: BranchCause): Label<never> => ({
  id: 1,
  cause,
  at: 0,
  skipped: [],
});
