// The history's own state: the boards that this element holds in memory, and what each still has to write.

import type { Game } from "../game/game.js";
import type { Problem } from "../game/problem.js";
import type { Line } from "../log/line.js";
import { hasEvents, type Tree } from "../log/tree.js";
import {
  lineDataOf,
  listedLineIds,
  cachedTreeIdOf,
  type StoredLines,
  type WriteRequest,
} from "./commits.js";
import { lineKey, type LineRecord, type Slot } from "./records.js";

/** A tree that is on the board, or that has been left and is not safe in the database. */
export interface TrackedBoard {
  readonly tree: Tree;
  readonly slot: Slot;
  /**
   * "transient" is in memory only, either because `autosave` is off or because nobody has played it yet.
   * "dirty" has changes to write. "clean" has none beyond any write that is under way.
   */
  readonly status: "transient" | "dirty" | "clean";
  /** Whether its last write failed. Other boards then go first, so that it cannot hold them up. */
  readonly hasFailed?: boolean;
  /** The rules that were in force when it was last on the board. */
  readonly rules: Game;
  /** Whether all of it is written. Otherwise only a save writes its lines. */
  readonly isAutosaved: boolean;
  readonly stored: StoredLines;
  /** When it last changed, when a move was last made in it, and when each of its other lines was left. */
  readonly time: number;
  readonly movedAt?: number;
  readonly leftAt: ReadonlyMap<string, number>;
  /** The id of the line that had that move, until the database has been told. */
  readonly moved?: string;
}

/** What a source knows of the game that it is about to put on the board. */
export type IncomingBoard = Pick<TrackedBoard, "tree"> &
  Partial<Pick<TrackedBoard, "slot" | "status" | "stored">>;

/** A stored line to open. A save also says where in that line. */
export interface LineToOpen {
  readonly key: string;
  readonly head?: number;
  readonly cursor?: number;
  /** When it was saved, if it was. */
  readonly order?: number;
}

/** A line with a row in Earlier games. */
export interface EarlierGameRow extends LineRecord {
  /** Whether Load would open it somewhere. */
  readonly isSave?: boolean;
  /** There is none if today's rules cannot read it. */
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
  readonly deleting?: string;
}

export interface Model {
  /** The most recent first. */
  readonly boards: readonly TrackedBoard[];
  /** The saves that have yet to be written, each with its tree as it was. */
  readonly saves: readonly Omit<WriteRequest, "stored">[];
  /** One write is under way at a time. */
  readonly writing?: WriteRequest;
  /** Whether dirty boards are to be written now. While a game runs, only a timer says so. */
  readonly isDue?: boolean;
  /** The page may close before the writes are done. This counts the changes to what the journal must hold. */
  readonly journal?: number;
  /** Why the last write failed. Storage that fails once fails on every move, and the host is told only once. */
  readonly problem?: Problem;
  /** How many writes have failed since the current board last changed. Each retry waits longer than the last. */
  readonly failures?: number;
  /** Whether old games have been deleted to make room. The player is told until the next game. */
  readonly hasEvicted?: boolean;

  readonly incoming?: IncomingBoard;
  /** The hash of the game that the host has named, if it has. */
  readonly hostGame?: string;
  /** Whether the slot had no game to resume, so that even an unplayed deal is worth storing. */
  readonly isSlotFree?: boolean;
  /** A stored game that today's rules do not replay as it was played, which the notice offers to open. */
  readonly outdated?: LineToOpen;

  /** The ids of the last games that the player moved in and left, the latest first. */
  readonly recent: readonly string[];
  /** Whether there is a game to bring back. The notice offers it until the player moves. */
  readonly offer?: "inNotice" | "inMenu";
  readonly list?: EarlierGamesList;
}

export type WriteResult =
  | { readonly is: "written"; readonly stored: StoredLines; readonly notice?: string }
  /** Another tab has played on in the lines with these ids. */
  | { readonly is: "conflict"; readonly ids: readonly string[] }
  /** Lines that were thought to be stored have been deleted. */
  | { readonly is: "missing" }
  | { readonly is: "failed"; readonly problem: Problem };

export type Msg =
  | {
      readonly type:
        "save" | "due" | "openOutdated" | "evicted" | "openList" | "closeList" | "showMore";
    }
  | { readonly type: "written"; readonly result: WriteResult }
  | {
      readonly type: "playedElsewhere";
      readonly gameId: string;
      readonly writer: string;
      /** The line that was played on, and how long it now is. */
      readonly id: string;
      readonly length: number;
    }
  /** What a source has found out, sent just before it ends. */
  | {
      readonly type: "sourceFound";
      readonly fields: Partial<
        Pick<Model, "incoming" | "hostGame" | "isSlotFree" | "outdated" | "offer">
      >;
    }
  | { readonly type: "storageFailed" | "listFailed"; readonly problem: Problem }
  | {
      readonly type: "gathered";
      readonly treeId: string;
      readonly lines: readonly Line[];
      readonly stored: StoredLines;
    }
  | { readonly type: "listed"; readonly rows: readonly EarlierGameRow[] }
  | { readonly type: "delete"; readonly key: string }
  | { readonly type: "deleted"; readonly row: EarlierGameRow };

export const INITIAL_MODEL: Model = { boards: [], saves: [], recent: [] };

/** Whether the database does not have all of a board's lines. */
const isInMemoryOnly = ({ isAutosaved, status }: TrackedBoard): boolean =>
  !isAutosaved || status !== "clean";

/** A bot may play game after game for ever, so an element holds no more than this of those that it need not write. */
export const MAX_BOARDS_IN_MEMORY = 200;

/** Lets go of the boards that have been left, and that are safe in the database or have nothing to lose. */
export const pruneBoards = (model: Model): Model => {
  const isInUse = ({ tree, status }: TrackedBoard): boolean =>
    status === "dirty" ||
    [model.writing, ...model.saves].some((write) => write?.tree.id === tree.id);
  const boards = model.boards.filter(
    (board, age) =>
      age === 0 ||
      (isInUse(board) && !model.problem) ||
      (hasEvents(board.tree) &&
        (isInMemoryOnly(board) || isInUse(board)) &&
        age < MAX_BOARDS_IN_MEMORY),
  );
  return boards.length === model.boards.length ? model : { ...model, boards };
};

export const updateBoard = (
  model: Model,
  treeId: string,
  change: (board: TrackedBoard) => TrackedBoard,
): Model => ({
  ...model,
  boards: model.boards.map((board) => (board.tree.id === treeId ? change(board) : board)),
});

/** The rows for the lines that the database lacks, or has in an older state. */
export const unstoredGameRows = ({ boards }: Model): readonly EarlierGameRow[] =>
  boards.filter(isInMemoryOnly).flatMap(({ tree, slot, time, leftAt }) => {
    const listed = listedLineIds(tree);
    const treeId = cachedTreeIdOf(tree.timeline);
    return [tree.line, ...tree.others.toReversed()]
      .filter(({ id }) => listed.has(id))
      .map((line) => {
        const order = line === tree.line ? time : (leftAt.get(line.id) ?? 0);
        return {
          ...lineDataOf(tree, line, true, slot),
          ...{
            key: lineKey(treeId, line.id),
            tree: treeId,
            game: tree.timeline.game.name,
            namespace: "",
            setup: tree.timeline.setup,
          },
          ...{ createdOrder: order, order, playedAt: order || undefined, writer: tree.id, size: 0 },
        };
      });
  });

/** Each line once, the newest first. A file that was only opened is left out if another row ends the same way. */
export const mergeRows = (
  inMemory: readonly EarlierGameRow[],
  stored: readonly EarlierGameRow[],
): readonly EarlierGameRow[] => {
  const byKey = new Map(stored.map((row) => [row.key, row]));
  const endOf = ({ tree, length, checksum }: EarlierGameRow): string =>
    `${tree} ${length} ${checksum?.hash}`;
  const ends = new Set([...stored, ...inMemory.filter((row) => row.hasLocalMoves)].map(endOf));
  for (const row of inMemory) {
    const known = byKey.get(row.key);
    if (known ? known.length > row.length : !row.hasLocalMoves && ends.has(endOf(row))) continue;
    ends.add(endOf(row));
    byKey.set(row.key, {
      ...row,
      isSave: known?.isSave,
      order: Math.max(row.order, known?.order ?? 0),
    });
  }
  return [...byKey.values()].sort((a, b) => b.order - a.order);
};
