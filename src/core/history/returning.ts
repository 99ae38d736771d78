// What it means to go back to a line, by Load or from Earlier games.

import { seatsIn } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import { atItsEnd, isFinished, type Line } from "../log/line.js";
import { truncate } from "../log/timeline.js";
import { addHelp, linesOf, nextLineIds, seek, startBranch, switchTo } from "../log/tree.js";
import type { Tree } from "../log/tree.js";
import type { Session } from "../session/session.js";
import { treeIdFor } from "./commits.js";
import type { Board, Model, LineToOpen } from "./model.js";
import { lineKey, type Slot } from "./records.js";
import { hasOptions } from "./slots.js";

export interface LineInMemory {
  readonly board: Board;
  readonly line: Line;
}

/** The line with this key, if the element holds it with at least so many events. */
export const findInMemory = (
  { boards }: Model,
  key: string,
  length = 0,
): LineInMemory | undefined =>
  boards
    .flatMap((board) => {
      const treeId = treeIdFor(board.tree.timeline);
      const line = linesOf(board.tree).find(({ id }) => lineKey(treeId, id) === key);
      return line && line.log.length >= length ? [{ board, line }] : [];
    })
    .at(0);

/** Whether a move has been made on a line's board since the line was left, if the element saw it being left. */
export const isPlayedSinceInMemory = (
  { boards }: Model,
  { board, line }: LineInMemory,
): boolean | undefined => {
  const leftAt = line === board.tree.line ? board.time : board.leftAt.get(line.id);
  const treeId = treeIdFor(board.tree.timeline);
  return leftAt === undefined
    ? undefined
    : boards.some(
        ({ tree, movedAt = 0 }) => movedAt > leftAt && treeIdFor(tree.timeline) === treeId,
      );
};

/**
 * Goes back to a save whose line has been played on. That is a new game, which shares the line's
 * first events, so that the longer one stays in the history as it was left.
 */
const forkAtSave = (tree: Tree, line: Line, at: number): Tree => {
  // A line that was read for its save has the save's head in place of its own.
  const onLine = switchTo(tree, line.head === at ? { ...line, head: line.log.length } : line);
  const skipped = line.skipped.filter(({ index }) => index < at);
  const fork = startBranch(onLine, truncate(line.log, at), { cause: "fork", at, skipped });
  const { gameId } = nextLineIds(onLine);
  return { ...fork, line: { ...fork.line, gameId, hasLocalMoves: false } };
};

/**
 * Moves the head to a save's position, or else to where the line was left, or to its ending. If the
 * player has played something else on the board since, to go back to an unfinished position undoes that.
 */
export const returnTo = (
  tree: Tree,
  line: Line,
  { head, cursor }: LineToOpen,
  isPlayedSince: boolean,
): Tree => {
  if (isPlayedSince && head !== undefined && head < line.log.length) {
    return addHelp(seek(forkAtSave(tree, line, head), cursor ?? head), "undo");
  }
  const isEnding = isFinished(line) && (head ?? Infinity) >= line.log.length;
  const there = isEnding
    ? atItsEnd(line)
    : { ...line, head: Math.min(head ?? line.head, line.log.length) };
  const moved = seek(
    switchTo(tree, there),
    (isEnding && head === undefined ? undefined : cursor) ?? Infinity,
  );
  return !isEnding && (isPlayedSince || there.head < line.log.length)
    ? addHelp(moved, "undo")
    : moved;
};

/**
 * A game from another place moves here if it was played with the same attributes, as when a site has
 * moved to another folder. Otherwise it only visits, and goes on being resumed where it came from.
 */
export const belongsElsewhere = (
  session: Session,
  here: Slot,
  home: Slot,
  { seats }: Line,
): boolean => {
  if (home.place === here.place || !home.options) return false;
  const isAlike =
    sameJson(
      [home.seed, home.hostGame, seats],
      [here.seed, here.hostGame, seatsIn(session.settings)],
    ) && hasOptions(session.declaration.game, home, here);
  return !isAlike;
};
