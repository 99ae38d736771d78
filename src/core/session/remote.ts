// What may be done to a game whose log is kept elsewhere. The board is only a copy of that log, so
// nothing here may take an event back, fork the line or put another game in its place.

import type { Problem } from "../game/problem.js";
import type { Action, ClockCommand } from "./actions.js";
import { reportProblem } from "./notice.js";
import { acceptsPlayersMove } from "./seats.js";
import { isInPlay, type InPlay, type Session, type SessionStep } from "./session.js";

const NOT_YOUR_MOVE: Problem = { code: "refused", message: "It is not this player's move." };

const IS_ONLINE: Problem = {
  code: "refused",
  message: "A game that is played online cannot be undone, edited or replaced.",
};

const REWINDS: readonly ClockCommand[] = ["rewind", "holdRewind"];

/** An action that is "ignored" is one that nobody needs to hear was refused, such as a tick. */
const verdictOn = (session: InPlay, action: Action): "allowed" | "ignored" | Problem => {
  switch (action.type) {
    case "undo":
    case "redo":
    case "restart":
    case "load":
      return IS_ONLINE;
    case "open":
      return action.arrival && !action.arrival.tree.remote ? IS_ONLINE : "allowed";
    case "edit":
      return action.edit.type === "adopt" ? IS_ONLINE : "allowed";
    case "plan":
      return action.by === "player" ? "allowed" : "ignored";
    case "play":
      if (action.by === "remote" || acceptsPlayersMove(session)) return "allowed";
      return action.by === "host" ? NOT_YOUR_MOVE : "ignored";
    case "clock": {
      if (action.command === "hold") return "allowed";
      const runsTheClock = acceptsPlayersMove(session) && !session.board.tree.remote?.sendsTicks;
      return runsTheClock && !REWINDS.includes(action.command) ? "allowed" : "ignored";
    }
    default:
      return "allowed";
  }
};

/** The step to take in place of an action that the game on the board does not allow. */
export const refuseIfRemote = (session: Session, action: Action): SessionStep | undefined => {
  if (!isInPlay(session) || !session.board.tree.remote) return undefined;
  const verdict = verdictOn(session, action);
  if (verdict === "allowed") return undefined;
  return verdict === "ignored" ? [session, []] : reportProblem(session, verdict);
};
