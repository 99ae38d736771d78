// What an element tells its host: its DOM events, and the entries of `history()`.

import type { GameTypes, Moment } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import type { Help } from "../log/help.js";
import type { Recording } from "../log/recording.js";

export type GameChangeCause =
  "play" | "undo" | "redo" | "restart" | "seek" | "deal" | "open" | "load" | "resume" | "edit";

export interface GameChange<G extends GameTypes> {
  readonly cause: GameChangeCause;
  readonly cursor: number;
  readonly eventCount: number;
  readonly live: boolean;
  /** The event, where one was played. */
  readonly event?: G["event"];
}

export interface GameOver<G extends GameTypes> {
  readonly snapshot: G["snapshot"];
  readonly recording: Recording<G>;
  /** The kinds of help that the player had, if they had any. */
  readonly help?: readonly Help[];
}

/** A DOM event for the host. */
export type HostEvent<G extends GameTypes = GameTypes> =
  | { readonly name: "game-change"; readonly detail: GameChange<G> }
  | { readonly name: "game-over"; readonly detail: GameOver<G> }
  | { readonly name: "game-moment"; readonly detail: Moment }
  | { readonly name: "game-hint"; readonly detail: null }
  | { readonly name: "game-error"; readonly detail: Problem };

/** A game in the history. */
export interface EarlierGame<Setup = object> {
  readonly id: string;
  /** The status at the end of its log, or "unknown" for an old game that today's rules cannot replay. */
  readonly status: string;
  readonly eventCount: number;
  /** The player's own moves or, in a game with a clock, the milliseconds, if that is known. */
  readonly cost?: number;
  /** The place where it was last played, if that is known: a `storage-key`, or the name of an element that has none. */
  readonly storageKey?: string;
  /** When it was last played or put on a board, in milliseconds since 1970, if that is known. */
  readonly leftAt?: number;
  readonly seed?: string;
  /** There is none if today's rules cannot read it. */
  readonly setup?: Setup;
}
