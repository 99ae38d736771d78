// What may be done to a game whose log is kept elsewhere. The board is only a copy of that log, so
// nothing here may take an event back, fork the line or put another game in its place.

import type { Problem } from "../game/problem.js";
import type { Action } from "./actions.js";
import { reportProblem } from "./notice.js";
import { acceptsPlayersMove } from "./seats.js";
import { isInPlay, type InPlay, type Session, type SessionStep } from "./session.js";

const NOT_YOUR_MOVE: Problem = { code: "refused", message: "It is not this player's move." };

const IS_ONLINE: Problem = {
  code: "refused",
  message: "A game that is played online cannot be undone, edited or replaced.",
};

/** It is `true` for a refusal that nobody needs to hear of, such as that of a tick. */
const refusalOf = (session: InPlay, action: Action): Problem | boolean => {
  switch (action.type) {
    case "undo":
    case "redo":
    case "restart":
    case "load":
      return IS_ONLINE;
    case "open":
      return action.arrival !== undefined && !action.arrival.tree.remote && IS_ONLINE;
    case "edit":
      return action.edit.type === "adopt" && IS_ONLINE;
    case "plan":
      return action.by !== "player";
    case "play":
      if (action.by === "remote" || acceptsPlayersMove(session)) return action.by === "solver";
      return action.by === "host" ? NOT_YOUR_MOVE : true;
    case "clock": {
      const runsTheClock = acceptsPlayersMove(session) && !session.board.tree.remote?.sendsTicks;
      return action.command !== "hold" && (!runsTheClock || /rewind/i.test(action.command));
    }
    default:
      return false;
  }
};

/** The step to take in place of an action that the game on the board does not allow. */
export const refuseIfRemote = (session: Session, action: Action): SessionStep | undefined => {
  const refusal = isInPlay(session) && session.board.tree.remote && refusalOf(session, action);
  if (!refusal) return undefined;
  return refusal === true ? [session, []] : reportProblem(session, refusal);
};
