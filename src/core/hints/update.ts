import { isLeft } from "fp-ts/Either";
import type { HostEvent } from "../element/host-events.js";
import { offersControl } from "../element/settings.js";
import type { Problem, Result } from "../game/problem.js";
import { isOver } from "../log/tree.js";
import {
  clockCommandAction,
  edit,
  hasJumpedToPosition,
  notify,
  type Action,
  type Change,
} from "../session/actions.js";
import { isClockGoing } from "../session/clock.js";
import { clockOf, isInPlay, treeOf, type Session } from "../session/session.js";
import { failed, type Step } from "../session/step.js";
import {
  currentParSearch,
  hasSolversPlan,
  nextSolverMove,
  type Model,
  type Msg,
  type Advice,
} from "./model.js";
import { pilotControlName } from "./offer.js";

type UpdateResult = Step<Model, Action | HostEvent>;

const HINT_EVENT: HostEvent = { name: "game-hint", detail: null };
const CLEAR_NOTICE = notify();

const pilotAfterChange = (
  { pilot }: Model,
  { action, before, session, events }: Change,
): Model["pilot"] => {
  const { autopilot } = session.settings;
  // Online, nobody has help.
  if (treeOf(session)?.remote) return "off";
  // The attribute also mirrors the button, so a change to it counts only if it disagrees with the pilot.
  if (autopilot !== before.settings.autopilot && autopilot !== (pilot !== "off")) {
    return autopilot ? "host" : "off";
  }
  // The player takes over by making a move, and another feature by withdrawing the solver's plan.
  if (action.type === "input" && events.length > 0) return "off";
  if (action.type === "plan" && action.by === "solver" && !action.events) return "off";
  if (pilot !== "player") return pilot;
  // A pilot that the player started stops at any interruption, whereas the host's stays on.
  const isSamePosition = action.type === "declare" && events.length === 0;
  const isInterrupted =
    (hasSolversPlan(before) && !hasSolversPlan(session) && !isSamePosition) ||
    (clockOf(session).is === "suspended" && clockOf(before).is !== "suspended") ||
    (action.type === "failed" && action.problem.code === "fault") ||
    !offersControl(session.settings, pilotControlName(session));
  return isInterrupted ? "off" : pilot;
};

const onChange = (model: Model, change: Change): Model => {
  const { action, before, session, events } = change;
  const pilot = pilotAfterChange(model, change);
  const hasMoved =
    action.type === "restart" ||
    events.some(({ name }) => name === "game-change") ||
    !isInPlay(session);
  const wantsHint = model.wantsHint && !hasMoved && offersControl(session.settings, "hint");
  const isSame = pilot === model.pilot && wantsHint === model.wantsHint;
  const next = isSame
    ? model
    : { ...model, pilot, wantsHint, isDeadEnd: wantsHint && model.isDeadEnd };
  if (action.type === "open" && action.arrival) return { ...next, hasFailed: false };
  if (before.declaration.game === session.declaration.game) return next;
  const [par, setup] = [model.par, treeOf(session)?.timeline.setup];
  // If new rules leave the position as it was, the old par stays on show until the new one is known.
  return par && setup && !hasJumpedToPosition(change)
    ? { pilot, wantsHint, par: { setup, run: par.run }, isParStale: true }
    : { pilot, wantsHint };
};

const withoutHintOrPilot = (model: Model): Model => ({
  ...model,
  pilot: "off",
  wantsHint: false,
  isDeadEnd: false,
});

const onRouteFound = (model: Model, session: Session, found: Result<Advice>): UpdateResult => {
  if (isLeft(found)) {
    return [
      { ...withoutHintOrPilot(model), hasFailed: true },
      [clockCommandAction("hold"), failed(found.left)],
    ];
  }
  const { game } = session.declaration;
  const state = treeOf(session)?.state;
  const advised = { ...model, advice: found.right, hasFailed: false };
  const { events } = found.right.route;
  const [first] = events;
  if (first && (game.clock || game.update(state, first) !== state)) {
    return [advised, [{ type: "plan", by: "solver", events }]];
  }
  // To ask again from the same position would only give the same answer.
  if (found.right.outlook !== "lost") return [withoutHintOrPilot(model), [notify("noMoveFound")]];
  const deadEnd: Model = { ...advised, pilot: "off", wantsHint: true, isDeadEnd: true };
  return [deadEnd, syncPlanWithPilot(deadEnd, session)];
};

/** Nobody asked for par or the review, so a player who is offline just goes without them. */
const onBackgroundJobFailed = (model: Model, problem: Problem): UpdateResult => [
  { ...model, hasFailed: true },
  problem.code === "network" ? [] : [failed(problem)],
];

/**
 * The actions that make the session agree with the model. While the pilot is on, the plan is the
 * solver's, even if it is empty. A move that the solver is showing counts as help, and so does its word that the game is lost.
 */
const syncPlanWithPilot = (model: Model, session: Session): readonly Action[] => {
  if (!isInPlay(session)) return [];
  const hasClock = session.declaration.game.clock !== undefined;
  const isOn = model.pilot !== "off";
  if (isOn && !hasSolversPlan(session)) return [{ type: "plan", by: "solver", events: [] }];
  // Ticks would go on following the route. In a game of turns it is kept for the next hint.
  if (!isOn && hasClock && hasSolversPlan(session)) return [{ type: "plan", by: "solver" }];
  const kind = model.wantsHint ? "hint" : isOn && !hasClock ? "solver" : undefined;
  const isNew =
    kind &&
    (nextSolverMove(session) || model.isDeadEnd) &&
    !session.board.tree.line.help.includes(kind);
  return isNew ? [edit({ type: "addHelp", kind })] : [];
};

/** Keeps the note of par on the current line, and takes it off when the rules change. */
const syncNote = (model: Model, session: Session, hasNewRules = false): readonly Action[] => {
  if (!isInPlay(session)) return [];
  const { tree } = session.board;
  const value = currentParSearch(model, session)?.note;
  const isDue = value !== tree.line.notes?.hints && (hasNewRules || value);
  return isDue ? [edit({ type: "note", name: "hints", value })] : [];
};

export const update = (model: Model, msg: Msg | Change, session: Session): UpdateResult => {
  const reconciled = (next: Model, ...then: UpdateResult[1]): UpdateResult => [
    next,
    [...syncPlanWithPilot(next, session), ...then],
  ];
  const canAsk = (): boolean => isInPlay(session) && !isOver(session.board.tree);
  switch (msg.type) {
    case "change": {
      const next = onChange(model, msg);
      const hasNewRules = msg.before.declaration.game !== msg.session.declaration.game;
      return reconciled(next, ...syncNote(next, session, hasNewRules));
    }
    case "hint":
      return canAsk()
        ? reconciled({ ...model, pilot: "off", wantsHint: true }, CLEAR_NOTICE, HINT_EVENT)
        : [model, []];
    case "startPilot":
      return canAsk()
        ? reconciled(
            { ...withoutHintOrPilot(model), pilot: "player" },
            clockCommandAction("playOn"),
            CLEAR_NOTICE,
            HINT_EVENT,
          )
        : [model, []];
    case "stopPilot":
      // A game with a clock pauses too, so that it does not run on with nobody steering.
      return reconciled(
        { ...model, pilot: "off" },
        ...(isClockGoing(session) ? [clockCommandAction("pause")] : []),
      );
    case "showNext": {
      const event = nextSolverMove(session);
      return [model, event ? [{ type: "play", event, by: "solver" }] : []];
    }
    case "routeFound":
      return onRouteFound(model, session, msg.advice);
    case "wayBackFound": {
      const wayBack = (isLeft(msg.wayBack) ? undefined : msg.wayBack.right) ?? "unknown";
      const advice: Model["advice"] = model.advice && { ...model.advice, wayBack };
      return [{ ...model, advice }, isLeft(msg.wayBack) ? [failed(msg.wayBack.left)] : []];
    }
    case "parSearched": {
      if (isLeft(msg.par)) return onBackgroundJobFailed(model, msg.par.left);
      const next = { ...model, par: msg.par.right, isParStale: false };
      return [next, syncNote(next, session)];
    }
    case "reviewed":
      return isLeft(msg.moves)
        ? onBackgroundJobFailed(model, msg.moves.left)
        : [{ ...model, review: { timeline: msg.timeline, moves: msg.moves.right } }, []];
  }
};
