// Who may move. A seat is played by a person unless the session says otherwise.

import { sameJson } from "../game/equality.js";
import type { Seat, Seats } from "../log/seats.js";
import { transitionsForwards } from "../log/transitions.js";
import { addHelp, isLive, isOver, type Tree } from "../log/tree.js";
import { isInPlay, rulesOf, takesInput, withBoard, type Session } from "./session.js";
import { coveredSeat } from "./viewer.js";

/** Who has the move in this state. */
export const seatToMove = (session: Session, state: unknown, rules = rulesOf(session)): Seat =>
  (session.seats.length > 0 && session.seats[rules.turn?.(state) ?? 0]) || "human";

export const isPersonsTurn = (session: Session, state: unknown): boolean =>
  seatToMove(session, state) === "human";

/** The player's moves are ignored while the board is covered, or it is someone else's turn in the position on show. */
export const acceptsPlayersMove = (session: Session): boolean => {
  if (!isInPlay(session) || !takesInput(session) || coveredSeat(session) !== undefined)
    return false;
  const { tree } = session.board;
  if (!tree.remote) return isPersonsTurn(session, tree.state) || isOver(tree);
  const { seat, mayPlay = false } = tree.remote;
  return mayPlay && isLive(tree) && (tree.timeline.game.turn?.(tree.state) ?? seat) === seat;
};

/** Whether any move so far was made by a seat that now has another player. */
const hasReplacedAPlayer = ({ timeline, line }: Tree, seats: Seats): boolean => {
  for (const { before, event } of transitionsForwards(timeline, 0)) {
    const seat = timeline.game.turn?.(before) ?? 0;
    const isReplaced = (seats[seat] ?? "human") !== (line.seats[seat] ?? "human");
    if (isReplaced && timeline.game.isMove(event)) return true;
  }
  return false;
};

/** A recording names only one player for each seat, so to replace one in mid-game counts as an edit. */
export const treeWithSeats = (tree: Tree, seats: Seats): Tree => {
  if (sameJson(tree.line.seats, seats)) return tree;
  const marked = hasReplacedAPlayer(tree, seats) ? addHelp(tree, "edit") : tree;
  return { ...marked, line: { ...marked.line, seats } };
};

/** A game that has not begun takes new seats at once. Any other keeps its own until it is played on. */
export const sessionWithSeats = (session: Session, seats: Seats): Session => {
  const seated = { ...session, seats };
  return isInPlay(seated) && seated.board.tree.line.log.length === 0
    ? withBoard(seated, { tree: treeWithSeats(seated.board.tree, seats) })
    : seated;
};
