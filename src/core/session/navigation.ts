// Moving the head and the cursor about the tree: undo, redo, restart, and the way back to an ending.

import { seatsIn } from "../element/settings.js";
import { atItsEnd, type Line } from "../log/line.js";
import { stateAt } from "../log/timeline.js";
import { transitionsBackwards, transitionsForwards, type Transition } from "../log/transitions.js";
import { applyEdit, type TreeEdit } from "../log/tree-edits.js";
import * as Tree from "../log/tree.js";
import { withNotice, withoutNotice } from "./notice.js";
import { jumpToPosition } from "./play.js";
import { isPersonsTurn, withSeats } from "./seats.js";
import { withBoard, type InPlay, type Next } from "./session.js";

export const seek = (session: InPlay, index: number): Next<InPlay> =>
  jumpToPosition(session, Tree.seek(session.board.tree, index), "seek");

/** An edit that leaves the position alone leaves the clock running too. */
export const editTree = (session: InPlay, edit: TreeEdit): Next<InPlay> => {
  const tree = applyEdit(session.board.tree, edit);
  if (edit.type === "adopt") return jumpToPosition(session, tree, "edit");
  return [tree === session.board.tree ? session : withBoard(session, { tree }), []];
};

/**
 * The finished line that the player has left to try another move in it. A game with a clock has
 * none, since whoever rewinds a crash does not want to be offered it again.
 */
export const endLeftBehind = (tree: Tree.Tree): Line | undefined =>
  tree.timeline.game.clock ? undefined : Tree.finishedAncestor(tree);

export const toEnd = (session: InPlay): Next<InPlay> => {
  const { tree } = session.board;
  const finished = Tree.isLive(tree) && endLeftBehind(tree);
  return finished
    ? jumpToPosition(withoutNotice(session), Tree.switchTo(tree, atItsEnd(finished)), "resume")
    : seek(session, Infinity);
};

/** The index of the first move by a person. A file may log moves that change nothing, and they do not count. */
const firstMove = (session: InPlay, transitions: Iterable<Transition>): number | undefined => {
  for (const { index, event, before, after } of transitions) {
    const isMove = session.declaration.game.isMove(event) && before !== after;
    if (isMove && isPersonsTurn(session, before)) return index;
  }
  return undefined;
};

/** The game that Restart left goes on between the same players if it is brought back. */
const withSeatsOf = (session: InPlay, line?: Line): InPlay =>
  line ? { ...session, seats: line.seats } : session;

export const undo = (session: InPlay): Next<InPlay> => {
  const { tree } = session.board;
  const { timeline, cursor } = tree;
  // Straight after a restart, what undo takes back is the restart.
  const left = Tree.restartedFrom(tree);
  if (left) {
    const resumed = withNotice(withSeatsOf(session, left), "broughtBack");
    return jumpToPosition(resumed, Tree.switchTo(tree, left), "resume");
  }
  // With no move by a person, undo goes to the setup, unless another seat would only move again from there.
  const start = isPersonsTurn(session, stateAt(timeline, 0)) ? 0 : cursor;
  const head = firstMove(session, transitionsBackwards(timeline, cursor)) ?? start;
  if (head === cursor) return [withNotice(session, "nothingToUndo"), []];
  return jumpToPosition(
    withNotice(session, "undone"),
    Tree.addHelp(Tree.moveHead(tree, head), "undo"),
    "undo",
  );
};

export const canRedo = (tree: Tree.Tree): boolean =>
  tree.cursor < tree.line.log.length || Tree.restartedFrom(tree) !== undefined;

/** After a restart, redo goes along the line that was left. With nothing undone, it steps forward through the past. */
export const redo = (session: InPlay): Next<InPlay> => {
  const { tree: now } = session.board;
  if (!canRedo(now)) return [withNotice(session, "nothingToRedo"), []];
  const left = Tree.restartedFrom(now);
  const tree = left ? Tree.switchTo(now, { ...left, head: 0 }) : now;
  const { log, head } = tree.line;
  if (head === log.length) {
    return seek(session, firstMove(session, transitionsForwards(log, tree.cursor + 1)) ?? Infinity);
  }
  const next = firstMove(session, transitionsForwards(log, head + 1)) ?? log.length;
  return jumpToPosition(
    withNotice(withSeatsOf(session, left), "redone"),
    Tree.addHelp(Tree.moveHead(tree, next), "undo"),
    "redo",
  );
};

/** The new game has the element's seats, even if the last one had kept its own. */
export const restart = (session: InPlay, notes?: Line["notes"]): Next<InPlay> => {
  const seats = seatsIn(session.settings);
  const tree = withSeats(Tree.restart(session.board.tree, notes), seats);
  const cleared = withBoard({ ...session, seats }, { plan: undefined });
  return jumpToPosition(withNotice(cleared, "restarted"), tree, "restart");
};
