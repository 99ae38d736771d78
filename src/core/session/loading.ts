// Asking for another game, and putting the one that comes on the board.

import { seatsFromSettings } from "../element/settings.js";
import { isSameSetup } from "../game/game.js";
import { applyEdit, type TreeEdit } from "../log/tree-edits.js";
import { hasEvents, isLive, seek, type Tree } from "../log/tree.js";
import type { GameArrival, LoadRequest } from "./actions.js";
import { withNotice, withoutNotice } from "./notice.js";
import { gameChangeEvent } from "./play.js";
import { sessionWithSeats } from "./seats.js";
import { pendingLoadOf, STOPPED_CLOCK, treeOf, type SessionStep, type Session } from "./session.js";

export const startLoading = (session: Session, request: LoadRequest): Session => ({
  ...session,
  board: { is: "loading", request, tree: treeOf(session) },
});

/** A query is added to any load in progress, which goes on if it finds nothing. A new deal replaces that load. */
export const load = (session: Session, request: LoadRequest): Session =>
  request.query
    ? startLoading(session, { ...pendingLoadOf(session), ...request })
    : startLoading(withoutNotice(session), request);

/** The game that is in sight may yet stay, so it takes any edit that does not move its head. */
export const editWhileLoading = (session: Session, edit: TreeEdit): Session => {
  const { board } = session;
  return board.is === "loading" && board.tree && edit.type !== "adopt"
    ? { ...session, board: { ...board, tree: applyEdit(board.tree, edit) } }
    : session;
};

/** No source had a game, so the one that was on the board stays, and waits for its player. */
const cancelLoad = (session: Session): Session => {
  if (session.board.is !== "loading") return session;
  const { tree } = session.board;
  return {
    ...session,
    board: tree ? { is: "ready", tree, clock: STOPPED_CLOCK } : { is: "empty" },
  };
};

/** A file that is opened over a game on the same board is labelled, so that their lines can be told apart. */
const markLineAsOpened = ({ tree, cause, isChosen }: GameArrival, left?: Tree): Tree => {
  const { game, setup } = tree.timeline;
  const isOverPlay = left && hasEvents(left) && isSameSetup(game, left.timeline.setup, setup);
  return isChosen && cause === "open" && isOverPlay && tree.line.cause === "original"
    ? { ...tree, line: { ...tree.line, cause: "opened" } }
    : tree;
};

export const open = (session: Session, arrival?: GameArrival): SessionStep => {
  if (!arrival) return [cancelLoad(session), []];
  const { cause, isChosen, notice } = arrival;
  const left = treeOf(session);
  const found = markLineAsOpened(arrival, left);
  const isToReplay = session.settings.readonly && isLive(found) && !found.remote;
  const tree = isToReplay ? seek(found, 0) : found;
  // A game goes on between the same players. A new one gets the element's, as does a file that names none.
  const { seats, log } = tree.line;
  const keepsSeats = cause === "open" ? seats.length > 0 : log.length > 0;
  const ready = sessionWithSeats(
    {
      ...session,
      board: { is: "ready", tree, clock: STOPPED_CLOCK },
      drifted: left ? undefined : session.drifted,
    },
    keepsSeats ? seats : seatsFromSettings(session.settings),
  );
  // A problem that was met on the way to a game that nobody chose stays on show.
  const showsNotice = notice && (isChosen || !session.notice?.problem);
  return [showsNotice ? withNotice(ready, notice) : ready, [gameChangeEvent(tree, cause)]];
};
