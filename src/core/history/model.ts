// The history's state is a write-back cache of lines, in front of the database. Whatever reads the
// history sees both. So a line that is not to be stored, or that cannot be, simply stays in the cache.

import type { Problem } from "../game/problem.js";
import type { Line } from "../log/line.js";
import type { TreeEdit } from "../log/tree-edits.js";
import type { Tree } from "../log/tree.js";
import type { LineRecord, Pointer, Removal, Slot, Write } from "./records.js";
import type { StorageLocation } from "./slots.js";

/** A line in the cache, as it was when it last changed. */
export interface Entry
  extends
    Pick<Write, "from" | "isCurrent" | "pointer">,
    Pick<
      LineRecord,
      | "key"
      | "namespace"
      | "cursor"
      | "slot"
      | "createdOrder"
      | "order"
      | "movedOrder"
      | "playedAt"
      | "writer"
    > {
  readonly line: Line;
  /** Why it is dirty, if it is. After a "move", the database needs to know only that there was one. */
  readonly write?: "autosave" | "save" | "move";
}

/** The session's tree as the history last saw it. */
export interface Board {
  readonly tree: Tree;
  readonly slot: Slot;
  readonly namespace: string;
  /** Whether its changes are written. A game that came unasked has to be played first. */
  readonly isAutosaved: boolean;
  /** Whether every line has been written or is about to be, so that only changes are left to write. */
  readonly isWhollyStored?: boolean;
  /** The lines that it was migrated from, which go when it is first written. */
  readonly migratedFrom?: readonly Removal[];
}

/** A line with a row in Earlier games. It has no setup if today's rules cannot read that. */
export interface EarlierGameRow extends LineRecord {
  readonly isSave: boolean;
  readonly setup?: object;
}

/** Earlier games, while that is open. */
export interface EarlierGamesList {
  readonly limit: number;
  /** There are none until they have been read. */
  readonly rows?: readonly EarlierGameRow[];
  readonly isStale: boolean;
  /** The row whose Delete has been pressed once, and the row that is being deleted. */
  readonly confirming?: string;
  readonly deleting?: EarlierGameRow;
}

/** What a source has found out. It sends this just before its game. */
export interface Findings {
  /** The stored game that is about to be put on the board. */
  readonly incoming?: Pick<Board, "tree"> & Partial<Board>;
  /** The hash of the game that the host has named, if it has. */
  readonly hostGame?: string;
  /** Whether the slot had no game to resume, so that even an unplayed deal is worth storing. */
  readonly isSlotFree?: boolean;
  /** A game that today's rules do not replay as it was played, which the notice offers to open. */
  readonly outdated?: Pick<Pointer, "line" | "head" | "cursor">;
  /** Whether there is a game to bring back. The notice offers it until the player moves. */
  readonly offer?: "inNotice" | "inMenu";
}

export interface Model extends Findings {
  readonly board?: Board;
  /** The oldest first. */
  readonly entries: readonly Entry[];
  readonly removals: readonly Removal[];
  /** The latest `order` that this element has given or seen. */
  readonly order: number;
  /** Edits of the tree that this feature has asked for, and that are no reason to write. */
  readonly ownEdits: readonly TreeEdit[];

  /** Whether the element has saved or loaded a game. From then on, its moves count against the saves on their boards. */
  readonly usesSaves?: boolean;

  /** Whether dirty entries are to be written now. While a game runs, only a timer says so. */
  readonly isDue?: boolean;
  readonly writing?: Pick<Model, "entries" | "removals">;
  /** What must wait in the journal, since the page may close before it is written. */
  readonly journal?: readonly Entry[];
  /** Why the last write failed. Storage that fails once fails on every move, and the host is told only once. */
  readonly problem?: Problem;
  /** How many writes have failed since the board last changed. Each retry waits longer than the last. */
  readonly failures: number;
  /** Whether old games have been deleted to make room. The player is told until the next game. */
  readonly hasEvicted?: boolean;

  /** The ids of the last games that the player moved in and left, the latest first. */
  readonly recent: readonly string[];
  readonly list?: EarlierGamesList;
}

export const INITIAL_MODEL: Model = {
  entries: [],
  removals: [],
  order: 0,
  ownEdits: [],
  failures: 0,
  recent: [],
};

/** How a write has ended. Each game has a transaction of its own, so some may fail and others not. */
export interface WriteResult {
  readonly type: "written";
  /** The record that each entry was stored as. */
  readonly records: ReadonlyMap<Entry, LineRecord>;
  readonly problem?: Problem;
  /** What to tell the player about a save. */
  readonly notice?: string;
}

/** Another element has made a move in a line, which now has so many events. */
export interface MoveElsewhere {
  readonly type: "playedElsewhere";
  readonly gameId: string;
  readonly id: string;
  readonly length: number;
}

export type Msg =
  | WriteResult
  | { readonly type: "save" | "due" | "openOutdated" | "evicted" | "evictedElsewhere" }
  | { readonly type: "openList" | "closeList" | "showMore" }
  | MoveElsewhere
  | { readonly type: "found"; readonly findings: Findings }
  | { readonly type: "storageFailed" | "listFailed"; readonly problem: Problem }
  | { readonly type: "gathered"; readonly lines: readonly Line[] }
  | { readonly type: "listed"; readonly rows: readonly EarlierGameRow[] }
  | { readonly type: "delete"; readonly row: EarlierGameRow }
  | { readonly type: "deleted"; readonly records: readonly LineRecord[] };

/** What the update needs to know of the world. */
export interface Environment {
  readonly now: number;
  readonly locate: () => StorageLocation;
}
