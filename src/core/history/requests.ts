// What a session asks of the history, and what it is told.

import type { GameTypes } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import type { Origin, Playthrough } from "../log/playthrough.js";
import type { Timeline } from "../log/timeline.js";

/** The element that is asking: those of its attributes that decide which stored games are its own. */
export interface Asker<G extends GameTypes> extends Omit<Origin<G>, "is"> {
  /** The URL in `src`, or else the setup of `recording`. */
  readonly named?: unknown;
  readonly autosave: boolean;
}

export type Query<G extends GameTypes> =
  /** With `given`, only a game that went on from that one, which the host has named. */
  | { readonly for: "autosave"; readonly given?: Timeline<G> }
  | { readonly for: "save" }
  /** With no id, the last game that the player moved in. */
  | { readonly for: "earlier"; readonly id?: string }
  /** A game that was found to be outdated, to open under today's rules. */
  | { readonly for: "outdated"; readonly key: string };

export type Found<G extends GameTypes> = {
  /** The name of the query's `given`. */
  readonly given?: string;
  /** Whether there is another game that the player could bring back. */
  readonly hasEarlier?: boolean;
} & (
  | { readonly is: "game"; readonly playthrough: Playthrough<G> }
  | { readonly is: "nothing" }
  /** Today's rules do not replay it as it was played. `key` is for a query to open it all the same. */
  | { readonly is: "outdated"; readonly key: string }
  | { readonly is: "refused"; readonly problem: Problem }
);

/** A game in the history. */
export interface EarlierGame<Setup = object> {
  readonly id: string;
  /** The status at the end of its log, or "unknown" for an old game that today's rules cannot replay. */
  readonly status: string;
  readonly eventCount: number;
  /** The moves that it has taken or, in a game with a clock, the milliseconds, if that is known. */
  readonly cost?: number;
  /** The place that resumes it, if one does: a `storage-key`, or the name of an element that has none. */
  readonly storageKey?: string;
  /** When it was last played or put on a board, in milliseconds since 1970, if that is known. */
  readonly leftAt?: number;
  readonly seed?: string;
  /** There is none if today's rules cannot read it. */
  readonly setup?: Setup;
}

export type HistoryCmd<G extends GameTypes> =
  /** The page may be about to go, so any write that is going on in slices must be finished now. */
  | { readonly type: "flush" }
  /** Play has gone on from the save that was last written or loaded. */
  | { readonly type: "markSave" }
  | Asked<G>;

type Asked<G extends GameTypes> = { readonly asker: Asker<G> } & (
  | {
      /** "keep" lasts only as long as the element. An autosave is resumed, and a save is loaded. */
      readonly type: "keep" | "autosave" | "save";
      readonly playthrough: Playthrough<G>;
    }
  | {
      readonly type: "find";
      readonly query: Query<G>;
      readonly shownId?: string;
      /** A host's call is answered before it returns, however long the game. */
      readonly isUrgent?: boolean;
    }
  | { readonly type: "list" }
  /** Finds the other games on this one's board, for a debugger. */
  | { readonly type: "gather"; readonly playthrough: Playthrough<G> }
);

export interface Written {
  readonly type: "written";
  readonly as: "keep" | "autosave" | "save";
  readonly id: string;
  /** Another tab has played on in this game, so this tab's line has become a game with this id. */
  readonly newId?: string;
  /** Whether a save of format 1 that cannot be read is still in storage, beside this one. */
  readonly isBesideUnreadable?: boolean;
  readonly problem?: Problem;
}

export type HistoryMsg<G extends GameTypes> =
  | Written
  | { readonly type: "found"; readonly query: Query<G>; readonly found: Found<G> }
  | { readonly type: "listed"; readonly games: readonly EarlierGame<G["setup"]>[] }
  | { readonly type: "gathered"; readonly id: string; readonly tries: readonly Playthrough<G>[] };
