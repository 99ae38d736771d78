// Moving the head and the cursor about the tree: undo, redo, restart, and the way back to an ending.

import { seatsFromSettings } from "../element/settings.js";
import { lineAsItEnded, type Line } from "../log/line.js";
import { stateAt } from "../log/timeline.js";
import { transitionsBackwards, transitionsForwards, type Transition } from "../log/transitions.js";
import { applyEdit, type TreeEdit } from "../log/tree-edits.js";
import { allSeats } from "../log/seats.js";
import * as Tree from "../log/tree.js";
import { withNotice, withoutNotice } from "./notice.js";
import { jumpToPosition } from "./play.js";
import { isPersonsTurn, treeWithSeats } from "./seats.js";
import { withBoard, type InPlay, type Session, type SessionStep } from "./session.js";

export const seek = (session: InPlay, index: number): SessionStep<InPlay> =>
  jumpToPosition(session, Tree.seek(session.board.tree, index), "seek");

/** An edit that leaves the position alone leaves the clock running too. */
export const editTree = (session: InPlay, edit: TreeEdit): SessionStep<InPlay> => {
  const tree = applyEdit(session.board.tree, edit);
  if (edit.type === "adopt") return jumpToPosition(session, tree, "edit");
  return [tree === session.board.tree ? session : withBoard(session, { tree }), []];
};

/**
 * The finished line that the player has left to try another move in it. A game with a clock has
 * none, since whoever rewinds a crash does not want to be offered it again.
 */
export const finishedLineLeftBehind = (tree: Tree.Tree): Line | undefined =>
  tree.timeline.game.clock ? undefined : Tree.finishedAncestor(tree);

export const toEnd = (session: InPlay): SessionStep<InPlay> => {
  const { tree } = session.board;
  const finished = Tree.isLive(tree) && finishedLineLeftBehind(tree);
  return finished
    ? jumpToPosition(
        withoutNotice(session),
        Tree.switchToLine(tree, lineAsItEnded(finished)),
        "resume",
      )
    : seek(session, Infinity);
};

/** The index of the first move by a person. A file may log moves that change nothing, and they do not count. */
const firstHumanMoveIndex = (
  session: Session,
  transitions: Iterable<Transition>,
): number | undefined => {
  for (const { index, event, before, after } of transitions) {
    const isMove = session.declaration.game.isMove(event) && before !== after;
    if (isMove && isPersonsTurn(session, before)) return index;
  }
  return undefined;
};

/** The game that Restart left goes on between the same players if it is brought back. */
const withSeatsOfLine = (session: InPlay, line?: Line): InPlay =>
  line ? { ...session, seats: line.seats } : session;

/**
 * With no move by a person, undo goes to the setup, unless another seat would only move again from
 * there. This is asked at each render, so it looks from the start, where such a move comes soonest.
 */
export const canUndo = (session: Session, tree: Tree.Tree): boolean => {
  const { timeline, cursor } = tree;
  if (cursor === 0) return Tree.lineLeftByRestart(tree) !== undefined;
  if (isPersonsTurn(session, stateAt(timeline, 0))) return true;
  return (
    allSeats(timeline, session.seats).includes("human") &&
    firstHumanMoveIndex(session, transitionsForwards(timeline, 0, cursor)) !== undefined
  );
};

export const undo = (session: InPlay, to?: number): SessionStep<InPlay> => {
  const { tree } = session.board;
  const { timeline, cursor } = tree;
  // Straight after a restart, what undo takes back is the restart.
  const left = Tree.lineLeftByRestart(tree);
  if (left) {
    const resumed = withNotice(withSeatsOfLine(session, left), "broughtBack");
    return jumpToPosition(resumed, Tree.switchToLine(tree, left), "resume");
  }
  if (!canUndo(session, tree)) return [withNotice(session, "nothingToUndo"), []];
  const head = to ?? firstHumanMoveIndex(session, transitionsBackwards(timeline, cursor)) ?? 0;
  return jumpToPosition(
    withNotice(session, "undone"),
    Tree.addHelp(Tree.moveHead(tree, head), "undo"),
    "undo",
  );
};

export const canRedo = (tree: Tree.Tree): boolean =>
  tree.cursor < tree.line.log.length || Tree.lineLeftByRestart(tree) !== undefined;

/** After a restart, redo goes along the line that was left. With nothing undone, it steps forward through the past. */
export const redo = (session: InPlay): SessionStep<InPlay> => {
  const { tree: now } = session.board;
  if (!canRedo(now)) return [withNotice(session, "nothingToRedo"), []];
  const left = Tree.lineLeftByRestart(now);
  const tree = left ? Tree.switchToLine(now, { ...left, head: 0 }) : now;
  const { log, head } = tree.line;
  if (head === log.length) {
    return seek(
      session,
      firstHumanMoveIndex(session, transitionsForwards(log, tree.cursor + 1)) ?? Infinity,
    );
  }
  const next = firstHumanMoveIndex(session, transitionsForwards(log, head + 1)) ?? log.length;
  return jumpToPosition(
    withNotice(withSeatsOfLine(session, left), "redone"),
    Tree.addHelp(Tree.moveHead(tree, next), "undo"),
    "redo",
  );
};

/** The new game has the element's seats, even if the last one had kept its own. */
export const restart = (session: InPlay, notes?: Line["notes"]): SessionStep<InPlay> => {
  const seats = seatsFromSettings(session.settings);
  const { board, declaration } = session;
  const tree = treeWithSeats(Tree.restart(board.tree, declaration.game, notes), seats);
  const cleared = withBoard({ ...session, seats }, { plan: undefined });
  return jumpToPosition(withNotice(cleared, "restarted"), tree, "restart");
};
