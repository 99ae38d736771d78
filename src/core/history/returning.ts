// What it means to go back to a line, by Load or from Earlier games.

import { seatsFromSettings } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import { lineAsItEnded, isFinished, type Line } from "../log/line.js";
import { truncate } from "../log/timeline.js";
import { addHelp, linesOf, nextLineIds, seek, startBranch, switchToLine } from "../log/tree.js";
import type { Tree } from "../log/tree.js";
import type { Session } from "../session/session.js";
import { cachedTreeIdOf } from "./commits.js";
import type { TrackedBoard, Model, LineToOpen } from "./model.js";
import { lineKey, type Slot } from "./records.js";
import { hasSameOptions } from "./slots.js";

export interface LineInMemory {
  readonly board: TrackedBoard;
  readonly line: Line;
}

/** The line with this key, if the element holds it with at least so many events. */
export const findLineInMemory = (
  { boards }: Model,
  key: string,
  length = 0,
): LineInMemory | undefined =>
  boards
    .flatMap((board) => {
      const treeId = cachedTreeIdOf(board.tree.timeline);
      const line = linesOf(board.tree).find(({ id }) => lineKey(treeId, id) === key);
      return line && line.log.length >= length ? [{ board, line }] : [];
    })
    .at(0);

/** Whether a move has been made on a line's board since the line was left, if the element saw it being left. */
export const hasMovedSinceLineLeft = (
  { boards }: Model,
  { board, line }: LineInMemory,
): boolean | undefined => {
  const leftAt = line === board.tree.line ? board.time : board.leftAt.get(line.id);
  const treeId = cachedTreeIdOf(board.tree.timeline);
  return leftAt === undefined
    ? undefined
    : boards.some(
        ({ tree, movedAt = 0 }) => movedAt > leftAt && cachedTreeIdOf(tree.timeline) === treeId,
      );
};

/**
 * Goes back to a save whose line has been played on. That is a new game, which shares the line's
 * first events, so that the longer one stays in the history as it was left.
 */
const forkAtSave = (tree: Tree, line: Line, at: number): Tree => {
  // A line that was read for its save has the save's head in place of its own.
  const onLine = switchToLine(tree, line.head === at ? { ...line, head: line.log.length } : line);
  const skipped = line.skipped.filter(({ index }) => index < at);
  const fork = startBranch(onLine, truncate(line.log, at), { cause: "fork", at, skipped });
  const { gameId } = nextLineIds(onLine);
  return { ...fork, line: { ...fork.line, gameId, hasLocalMoves: false } };
};

/**
 * Moves the head to a save's position, or else to where the line was left, or to its ending. If the
 * player has played something else on the board since, to go back to an unfinished position undoes that.
 */
export const returnToLine = (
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
    ? lineAsItEnded(line)
    : { ...line, head: Math.min(head ?? line.head, line.log.length) };
  const moved = seek(
    switchToLine(tree, there),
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
export const belongsToAnotherPlace = (
  session: Session,
  here: Slot,
  home: Slot,
  { seats }: Line,
): boolean => {
  if (home.place === here.place || !home.options) return false;
  const isAlike =
    sameJson(
      [home.seed, home.hostGame, seats],
      [here.seed, here.hostGame, seatsFromSettings(session.settings)],
    ) && hasSameOptions(session.declaration.game, home, here);
  return !isAlike;
};
