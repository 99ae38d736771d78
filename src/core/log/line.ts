// A line is one path through a board's tree of moves, from the setup to a leaf.

import { isEndState, type GameEvent } from "../game/game.js";
import { mergeHelp, type Help } from "./help.js";
import type { ReplayBreakdown } from "./rerun.js";
import type { Seats } from "./seats.js";
import type { Timeline } from "./timeline.js";

export const LINE_CAUSES = [
  "original",
  "opened",
  "fork",
  "skip",
  "restore",
  "edit",
  "insert",
  "delete",
] as const;

export type LineCause = (typeof LINE_CAUSES)[number];

/** An event that a debugger took out, and the index at which it would go back. */
export interface SkippedEvent {
  readonly index: number;
  readonly event: GameEvent;
}

/** How a line came about. It shares its first `at` events with its parent. */
export interface LineOrigin {
  readonly cause: LineCause;
  readonly at: number;
  /** In the order of the log. */
  readonly skipped: readonly SkippedEvent[];
}

export interface Line extends LineOrigin {
  readonly id: string;
  /** A fork keeps its parent's `gameId`, and Restart makes a new one. To the player, that is one game. */
  readonly gameId: string;
  /** The id of the line that this one was forked or restarted from. */
  readonly parent?: string;
  /** Sorts a tree's lines from the oldest to the newest. */
  readonly number: number;

  /** Every event of the line, including any that have been undone. It only ever grows. */
  readonly log: Timeline;
  /** How many of those events have not been undone. Undo lowers this, and redo raises it. */
  readonly head: number;

  readonly help: readonly Help[];
  /** The help that a finished line had when it ended, if it has had more since. */
  readonly helpAtEnd?: readonly Help[];
  readonly rewinds?: number;
  readonly seats: Seats;
  /** The seed that dealt the board. */
  readonly seed?: string;
  /** The player that an opened recording names. */
  readonly player?: string;
  /** Whether its first moves came from a file. A game that was stored in format 1 does not say. */
  readonly isFromFile?: boolean;
  /** Whether anyone but the computer has made a move in it in this browser. A file that was only opened has had none. */
  readonly hasLocalMoves?: boolean;
  /** Plain JSON that features keep with the game, each under its own name. Forks and restarts inherit it. */
  readonly notes?: Readonly<Record<string, unknown>>;
  /** The first event that the present rules cannot play. It stays in the log, but changes nothing. */
  readonly breakdown?: ReplayBreakdown;
}

export const isFinished = ({ log }: Line): boolean => isEndState(log.game, log.end.state);

/** Adds help to a line. Looking back through a finished game does not change how it was finished. */
export const withHelp = (line: Line, kinds: readonly Help[]): Line => {
  const help = mergeHelp(line.help, kinds);
  if (help === line.help) return line;
  return { ...line, help, helpAtEnd: isFinished(line) ? (line.helpAtEnd ?? line.help) : undefined };
};

/** A finished line as it was when it ended. */
export const lineAsItEnded = (line: Line): Line => ({
  ...line,
  head: line.log.length,
  help: line.helpAtEnd ?? line.help,
  helpAtEnd: undefined,
});

/**
 * Gives a line a new identity, because someone else has played on in the same game after its first `at`
 * events. They have seen what those moves lead to, which is as good as an undo. If they shared no
 * move, it is no more than a restart.
 */
export const asGameOfItsOwn = <L extends Pick<Line, "id" | "cause" | "help" | "helpAtEnd">>(
  line: L,
  id: string,
  at: number,
): L => {
  const withUndo = (help: readonly Help[]): readonly Help[] =>
    mergeHelp(help, at > 0 ? ["undo"] : []);
  return {
    ...line,
    id,
    gameId: `${id}_`,
    parent: line.id,
    at,
    cause: at > 0 ? "fork" : line.cause,
    // The line may have reached its ending before the other's moves were known.
    help: withUndo(line.help),
    helpAtEnd: line.helpAtEnd && withUndo(line.helpAtEnd),
  };
};
