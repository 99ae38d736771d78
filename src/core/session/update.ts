// The core's one reducer. Each action leads to a plain function, and none to another action.

import type { Action, BoardAction, Change } from "./actions.js";
import { CLOCK_COMMAND_HANDLERS, stopClock, playInput, onPlayerAway } from "./clock.js";
import { configure, declare } from "./configuration.js";
import { editWhileLoading, load, open } from "./loading.js";
import { editTree, redo, restart, seek, toEnd, undo } from "./navigation.js";
import { reportProblem, withNotice, withoutNotice } from "./notice.js";
import { playWithPlan, setPlan } from "./plan.js";
import { refuseIfRemote } from "./remote.js";
import { acceptsPlayersMove } from "./seats.js";
import { isInPlay, type InPlay, type SessionStep, type Session } from "./session.js";
import { andThen } from "./step.js";
import { uncover, withoutStaleHolder, withPeekNoted } from "./viewer.js";

const actOnBoard = (session: InPlay, action: BoardAction): SessionStep => {
  switch (action.type) {
    case "play":
      return playWithPlan(session, action.event, action.by, action.times);
    case "input":
      return acceptsPlayersMove(session) ? playInput(session, action.event) : [session, []];
    case "plan":
      return setPlan(session, action.by, action.events);
    case "seek":
      return seek(session, action.index);
    case "undo":
      return undo(session, action.to);
    case "redo":
      return redo(session);
    case "toEnd":
      return toEnd(session);
    case "restart":
      return restart(session, action.notes);
    case "clock":
      return CLOCK_COMMAND_HANDLERS[action.command](session);
    case "edit":
      return editTree(session, action.edit);
  }
};

/** Reports a problem. The same fault twice in a row stops the clock, since every tick would repeat it. */
const reportFailure = (
  session: Session,
  { problem, failedPlay }: Action & { type: "failed" },
): SessionStep => {
  const isRepeat = problem.code === "fault" && session.notice?.problem?.message === problem.message;
  const drifted = problem.drifted ?? session.drifted;
  return andThen(
    reportProblem({ ...session, drifted }, problem, failedPlay),
    (next): SessionStep => (isRepeat && isInPlay(next) ? stopClock(next) : [next, []]),
  );
};

const applyAction = (session: Session, action: Action): SessionStep => {
  const { board } = session;
  switch (action.type) {
    case "configure":
      return configure(session, action.attributes);
    case "declare":
      return declare(session, action.declaration, action.tree);
    case "load":
      return [load(session, action.request), []];
    case "progressed":
      return board.is === "loading"
        ? [{ ...session, board: { ...board, progress: action.share } }, []]
        : [session, []];
    case "open":
      return open(session, action.arrival);
    case "notify":
      return [action.key ? withNotice(session, action.key) : withoutNotice(session), []];
    case "failed":
      return reportFailure(session, action);
    case "warn":
      return [{ ...session, warning: action.problem }, []];
    case "inspect":
      return [{ ...session, isInspected: action.isInspected }, []];
    case "show":
      return [{ ...session, step: action.step }, []];
    case "uncover":
      return [uncover(session), []];
    case "away":
      return isInPlay(session) ? onPlayerAway(session) : [session, []];
    default:
      if (isInPlay(session)) return actOnBoard(session, action);
      return [action.type === "edit" ? editWhileLoading(session, action.edit) : session, []];
  }
};

export const update = (before: Session, action: Action): Change => {
  const [session, events] = refuseIfRemote(before, action) ?? applyAction(before, action);
  const checked = withPeekNoted(withoutStaleHolder(before, session));
  return { type: "change", action, before, session: checked, events };
};
