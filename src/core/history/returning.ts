// What it means to go back to a line, by Load or from Earlier games.

import { isFinished, lineAsItEnded, type Line } from "../log/line.js";
import { truncate } from "../log/timeline.js";
import {
  addHelp,
  nextLineIds,
  seek,
  startBranch,
  withCurrentLine,
  type Tree,
} from "../log/tree.js";

/**
 * Goes back to a save whose line has been played on. That is a new game, which shares the line's
 * first events, so that the longer one stays in the history as it was left.
 */
const forkAtSave = (tree: Tree): Tree => {
  const { log, head: at } = tree.line;
  const skipped = tree.line.skipped.filter(({ index }) => index < at);
  const whole = withCurrentLine(tree, { ...tree.line, head: log.length });
  const fork = startBranch(whole, truncate(log, at), { cause: "fork", at, skipped });
  const line = { ...fork.line, gameId: nextLineIds(tree).gameId, hasLocalMoves: false };
  return seek({ ...fork, line }, tree.cursor);
};

/**
 * The tree is at a save's position, or where its line was left. A finished line comes back at its ending.
 * If the player has since played something else on the board, to go back to an unfinished position undoes that.
 */
export const returnTo = (tree: Tree, isSave: boolean, isPlayedSince: boolean): Tree => {
  const { line, cursor } = tree;
  const isAtEnd = line.head === line.log.length;
  if (isSave && isPlayedSince && !isAtEnd) return addHelp(forkAtSave(tree), "undo");
  if (isFinished(line) && (isAtEnd || !isSave))
    return seek(withCurrentLine(tree, lineAsItEnded(line)), isSave ? cursor : Infinity);
  return isPlayedSince || !isAtEnd ? addHelp(tree, "undo") : tree;
};

/** A game that is played under other rules is a new one, so that the stored game stays as it is. */
export const asNewGame = (tree: Tree): Tree => {
  const copy = (line: Line): Line => ({
    ...line,
    id: `${tree.id}:${line.id}`,
    parent: `${tree.id}:${line.parent}`,
    gameId: `${tree.id}_`,
    isFromFile: true,
    hasLocalMoves: false,
  });
  return { ...tree, line: copy(tree.line), others: tree.others.map(copy) };
};
