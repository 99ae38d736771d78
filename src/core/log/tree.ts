// A board has one tree of moves, and nothing in it is ever overwritten. Undo and redo move the head
// along a line. Restart, and a move that is made anywhere but at the end of a line, start a new line.

import { isEndState, type Game } from "../game/game.js";
import type { Help } from "./help.js";
import { isFinished, withHelp, type Line, type LineOrigin } from "./line.js";
import type { Checkpoint } from "./tally.js";
import {
  checkpointAt,
  emptyTimeline,
  countSharedEvents,
  truncate,
  type Timeline,
} from "./timeline.js";

/** A board's lines, and the position on show. Its `state` and `tally` are those at the cursor. */
export interface Tree extends Checkpoint {
  /** Unique to this copy of the tree in memory. Its lines get their ids from this and `count`. */
  readonly id: string;
  /** How many lines have been made in it, including any that were dropped. */
  readonly count: number;
  /** The line that the head is on. */
  readonly line: Line;
  /** The other lines, with the one that was left last at the end. Their timelines share pages. */
  readonly others: readonly Line[];
  /** The events of `line` up to its head. This is what a recording holds. */
  readonly timeline: Timeline;
  /** How many of the timeline's events are on show. */
  readonly cursor: number;
  /** For a game that belongs to another element and is only visiting this one, that element's key. */
  readonly home?: string;
  readonly remote?: Remote;
}

/** Marks a copy of a game whose log is kept elsewhere, and says what part this device has in it. */
export interface Remote {
  /** The seat that is played here. Someone who only watches has none. */
  readonly seat?: number;
  /** False while that seat must wait for something other than its turn. */
  readonly mayPlay?: boolean;
  /** Whether the ticks come from elsewhere too. */
  readonly sendsTicks?: boolean;
  /** Whether the player's game has ended and will not change again, so that it may be stored. */
  readonly isFinal?: boolean;
}

/** Whether the cursor is at the head, and not in the past. */
export const isLive = ({ cursor, timeline }: Tree): boolean => cursor === timeline.length;

export const statusOf = ({ timeline, state }: Tree): string => timeline.game.summary(state).status;

export const isOver = ({ timeline, state }: Tree): boolean => isEndState(timeline.game, state);

/** The seat whose turn it is at the cursor. There is none in a game for one, or after the end. */
export const turnOf = (tree: Tree | undefined): number | undefined =>
  tree && !isOver(tree) ? tree.timeline.game.turn?.(tree.state) : undefined;

/** Whether any line has an event, even one that has been undone. */
export const hasEvents = ({ line, others }: Tree): boolean =>
  line.log.length > 0 || others.some(({ log }) => log.length > 0);

/** The oldest first. */
export const linesOf = ({ line, others }: Tree): readonly Line[] =>
  [...others, line].sort((a, b) => a.number - b.number);

export const findLine = (tree: Tree, id?: string): Line | undefined =>
  tree.line.id === id ? tree.line : tree.others.find((line) => line.id === id);

/** Makes `line` the current line, with the cursor at its head. It does not add the old one to `others`. */
export const withCurrentLine = (
  tree: Pick<Tree, "id" | "count" | "others" | "home">,
  line: Line,
): Tree => {
  const timeline = truncate(line.log, line.head);
  const { state, tally } = timeline.end;
  return { ...tree, line, timeline, state, tally, cursor: timeline.length };
};

/** The id and number for the next new line, and the `gameId` that it has if it begins a game. */
export const nextLineIds = ({
  id,
  count,
}: Pick<Tree, "id" | "count">): Pick<Line, "id" | "gameId" | "number"> => ({
  id: `${id}.${count}`,
  gameId: `${id}_${count}`,
  number: count,
});

/** A board with nothing played on it. `id` must be one that no other tree has had. */
export const newTree = (id: string, game: Game, setup: object, seed?: string): Tree =>
  withCurrentLine(
    { id, count: 1, others: [] },
    {
      ...nextLineIds({ id, count: 0 }),
      cause: "original",
      at: 0,
      skipped: [],
      log: emptyTimeline(game, setup),
      head: 0,
      help: [],
      seats: [],
      seed,
      isFromFile: false,
    },
  );

export const seek = (tree: Tree, index: number): Tree => {
  const cursor = Math.max(0, Math.min(index, tree.timeline.length));
  if (cursor === tree.cursor) return tree;
  return { ...tree, ...checkpointAt(tree.timeline, cursor), cursor };
};

export const moveHead = (tree: Tree, head: number): Tree =>
  withCurrentLine(tree, { ...tree.line, head });

export const addHelp = (tree: Tree, ...kinds: readonly Help[]): Tree => {
  const line = withHelp(tree.line, kinds);
  return line === tree.line ? tree : { ...tree, line };
};

export const timelineStartsWith = (whole: Timeline, start: Timeline): boolean =>
  whole.length >= start.length && countSharedEvents(whole, start) === start.length;

/**
 * A fork in which nobody has moved, or that only retraced another line of its game, is not worth keeping.
 * But if the `next` line is of another game, the fork marks where this game was left, so it stays.
 */
const isRedundantFork = ({ line, others }: Tree, next: Line): boolean =>
  line.cause === "fork" &&
  (line.log.length === 0 ||
    (line.log.length === line.at && !line.hasLocalMoves && next.parent !== line.id) ||
    (next.gameId === line.gameId &&
      others.some(
        ({ gameId, log }) => gameId === line.gameId && timelineStartsWith(log, line.log),
      )));

/** Moves the head to another line, which may be a new one or a changed copy of one in the tree. */
export const switchToLine = (tree: Tree, line: Line): Tree => {
  const left = tree.line;
  if (line.id === left.id) return withCurrentLine(tree, line);
  const rest = tree.others.filter(({ id }) => id !== line.id);
  if (!isRedundantFork(tree, line))
    return withCurrentLine({ ...tree, others: [...rest, left] }, line);
  const reparent = (child: Line): Line =>
    child.parent === left.id ? { ...child, parent: left.parent } : child;
  return withCurrentLine({ ...tree, others: rest.map(reparent) }, reparent(line));
};

/** Starts a new line of the current game, which has this log and inherits the game's help. */
export const startBranch = (tree: Tree, log: Timeline, lineage: LineOrigin): Tree => {
  const { id, number } = nextLineIds(tree);
  return switchToLine(
    { ...tree, count: tree.count + 1 },
    {
      ...tree.line,
      ...lineage,
      id,
      number,
      parent: tree.line.id,
      log,
      head: log.length,
      helpAtEnd: undefined,
      breakdown: undefined,
    },
  );
};

/**
 * Makes the cursor the end of the current line, so that an event can be added there. Whatever came
 * after it stays in the tree. This counts as help: `kind` if the cursor is in the past, or else an undo.
 */
export const forkAtCursor = (tree: Tree, kind: "undo" | "rewind" = "undo"): Tree => {
  const { cursor: at, line } = tree;
  if (at === line.log.length) return tree;
  const skipped = line.skipped.filter(({ index }) => index < at);
  const fork = startBranch(tree, truncate(line.log, at), { cause: "fork", at, skipped });
  return addHelp(fork, isLive(tree) ? "undo" : kind);
};

/** Starts a new game on the same board, with no help. `game` is today's rules, which the last game may not have had. */
export const restart = (tree: Tree, game: Game, notes = tree.line.notes): Tree => {
  const { log, seed, seats, gameId, id: parent } = tree.line;
  // A game in which nothing has been played need not be kept. A fork at the very start is not one.
  const isUnplayed = log.length === 0 && !tree.others.some((line) => line.gameId === gameId);
  if (isUnplayed) return withCurrentLine(tree, { ...tree.line, help: [], notes });
  const empty = game === log.game ? truncate(log, 0) : emptyTimeline(game, log.setup);
  return switchToLine(
    { ...tree, count: tree.count + 1 },
    {
      ...nextLineIds(tree),
      cause: "fork",
      at: 0,
      skipped: [],
      parent,
      log: empty,
      head: 0,
      help: [],
      seats,
      seed,
      isFromFile: false,
      notes,
    },
  );
};

/** The line that was left by a restart, until the new game has its first event. */
export const lineLeftByRestart = (tree: Tree): Line | undefined => {
  const { log, parent, gameId } = tree.line;
  const left = log.length === 0 ? findLine(tree, parent) : undefined;
  return left?.gameId === gameId ? undefined : left;
};

/** The nearest finished line of the same game that the current one was forked from. */
export const finishedAncestor = (tree: Tree): Line | undefined => {
  for (let child = tree.line; child.cause === "fork";) {
    const parent = findLine(tree, child.parent);
    if (parent?.gameId !== child.gameId) return undefined;
    if (isFinished(parent)) return parent;
    child = parent;
  }
  return undefined;
};
