// Sends the player's events to the room, and plays the ones that arrive.

import { isLeft, right } from "fp-ts/Either";
import type { HostEvent } from "../element/host-events.js";
import { sameFields } from "../game/equality.js";
import type { GameEvent } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { eventsOf } from "../log/timeline.js";
import { clockCommandAction, edit, notify, type Action, type Change } from "../session/actions.js";
import { gameOverEvent } from "../session/play.js";
import { acceptsPlayersMove } from "../session/seats.js";
import { treeOf, type Session } from "../session/session.js";
import { failed, type Step } from "../session/step.js";
import { followCopy, openGame, treeIdOf, updateRemote } from "./board.js";
import { copyOf, withEvents, type Copy } from "./copy.js";
import { init, playerNameOf, targetOf, type Model, type Msg } from "./model.js";
import { withoutConfirmed } from "./outbox.js";
import { hasEnded, isRace, type GameReport, type Report, type Roster } from "./protocol.js";

type RoomStep = Step<Model, Action | HostEvent>;

const UNREACHABLE: Problem = {
  code: "network",
  message: "The room's server cannot be reached, or does not accept this site; still trying.",
};

const OVERTAKEN: Problem = {
  code: "refused",
  message: "The game had moved on, so that move was not played.",
};

const LEFT_BEHIND: Problem = {
  code: "refused",
  message: "The others began a new race while you were away, so your last run was not ranked.",
};

const leave = (model: Model, problem: Problem): RoomStep => [
  { ...model, problem },
  [failed(problem)],
];

/** The countdown to a race starts at the first roster that has `startsInMs`. Later rosters do not restart it. */
const withRoster = (model: Model, roster: Roster): Model => {
  const { startsInMs: ms } = roster;
  const isNews = ms && model.roster?.startsInMs === undefined;
  const countIn = isNews ? { ms, left: Math.ceil(ms / 1000) } : model.countIn;
  return { ...model, roster, countIn, asked: undefined };
};

const withSentName = (model: Model, session: Session): Model => {
  const [own, name] = [model.roster?.seats[model.copy?.seat ?? -1], playerNameOf(session)];
  return own?.type === "person" && own.name === name ? { ...model, sentName: name } : model;
};

/** The core holds `game-over` back when the player's own move ends a game of turns, since the server may refuse that move. */
const confirmedEnding = (before: Model, copy: Copy, session: Session): readonly HostEvent[] => {
  const tree = treeOf(session);
  const isNews = before.copy && !hasEnded(before.copy.own) && hasEnded(copy.own);
  return tree && isNews && !isRace(copy.own.game)
    ? [gameOverEvent(tree, session.settings.player)]
    : [];
};

/** Takes a new copy of the server's game, and drops from the outbox what that has confirmed or ruled out. */
const onCopy = (before: Model, model: Model, copy: Result<Copy>, session: Session): RoomStep => {
  if (isLeft(copy)) return leave(before, copy.left);
  const isForThisGame = model.outbox?.gameId === copy.right.id && copy.right.seat !== undefined;
  const left =
    model.outbox && isForThisGame ? withoutConfirmed(model.outbox, copy.right.own) : undefined;
  const next = { ...model, copy: copy.right, outbox: left === "overtaken" ? undefined : left };
  const moves = followCopy(before, next, session);
  const news = moves.length > 0 ? [] : confirmedEnding(before, copy.right, session);
  return [
    withSentName(next, session),
    [...moves, ...news, ...(left === "overtaken" ? [failed(OVERTAKEN)] : [])],
  ];
};

const onGame = (model: Model, game: GameReport, session: Session): RoomStep => {
  const { copy, outbox } = model;
  const isNewGame = game.id !== copy?.id;
  const joined = withRoster(
    { ...(isNewGame ? { ...init, outbox, unsent: model.unsent } : model), connection: "joined" },
    game.roster,
  );
  const [next, actions] = onCopy(model, joined, copyOf(session.declaration.game, game), session);
  const { problem } = session.notice ?? {};
  const clear = problem && (isNewGame || problem.code === "network") ? [notify()] : [];
  // The server has dropped a run that it never saw the end of, so the history must keep what there is of it.
  const tree = treeOf(session);
  const isCutOff =
    isNewGame && copy?.seat !== undefined && isRace(copy.own.game) && !hasEnded(copy.own);
  if (!isCutOff || !tree?.timeline.length) return [next, [...clear, ...actions]];
  const keep = edit({
    type: "setRemote",
    remote: { ...tree.remote, mayPlay: false, isFinal: true },
  });
  return [next, [keep, ...actions, failed(LEFT_BEHIND)]];
};

const onReport = (model: Model, report: Report, session: Session): RoomStep => {
  const { copy, outbox } = model;
  switch (report.type) {
    case "game":
      return onGame(model, report.game, session);
    case "roster":
      return copy
        ? onCopy(model, withRoster(model, report.roster), right(copy), session)
        : [model, []];
    case "played": {
      const { log, at, events, check } = report;
      return copy
        ? onCopy(model, model, withEvents(copy, log, at, events, check), session)
        : [model, []];
    }
    case "refused": {
      const { problem, at } = report;
      if (at === null) return [{ ...model, asked: undefined }, [failed(problem)]];
      // Events are sent again after a lost connection, and the first sending may have been taken.
      if (at !== outbox?.at) return [model, []];
      const next = { ...model, outbox: undefined };
      return [next, [...followCopy(model, next, session), failed(problem)]];
    }
    case "closed":
      return leave(model, report.problem);
  }
};

/** The events that the player, the host or the element's own clock has just made. */
const localEventsIn = ({ action, before, session }: Change, copy: Copy): readonly GameEvent[] => {
  const [was, now] = [treeOf(before), treeOf(session)];
  if (was?.id !== treeIdOf(copy) || now?.id !== was.id) return [];
  if (action.type === "open" || (action.type === "play" && action.by === "remote")) return [];
  if (!copy.own.game.isSeatsView) return [...eventsOf(now.timeline, was.timeline.length)];
  // The board of a seat's view logs nothing by itself.
  const isMove = (action.type === "input" || action.type === "play") && acceptsPlayersMove(before);
  return isMove ? [action.event] : [];
};

const onChange = (model: Model, change: Change): RoomStep => {
  const { action, before, session } = change;
  if (!sameFields(targetOf(before), targetOf(session))) return [init, []];
  const { copy } = model;
  if (!copy) return [model, []];
  // New attributes may have named other seats, but the room's are fixed.
  if (action.type === "configure" && before.seats !== session.seats && session.board.is === "ready")
    return [model, [openGame(model, copy)]];
  const made = localEventsIn(change, copy);
  const { at = copy.own.length, events = [] } = model.outbox ?? {};
  const outbox =
    made.length > 0 ? { gameId: copy.id, at, events: [...events, ...made] } : model.outbox;
  const unsent = action.type === "away" ? outbox : model.unsent;
  return [
    outbox === model.outbox && unsent === model.unsent ? model : { ...model, outbox, unsent },
    [],
  ];
};

const respond = (model: Model, msg: Msg | Change, session: Session): RoomStep => {
  switch (msg.type) {
    case "change":
      return onChange(model, msg);
    case "reported":
      return onReport(model, msg.report, session);
    case "connecting":
      // An element that is put back on a page connects afresh.
      return [model.connection === "joined" ? { ...model, connection: "lost" } : model, []];
    case "disconnected": {
      const isFirstFailure = model.connection === "connecting";
      return [{ ...model, connection: "lost" }, isFirstFailure ? [failed(UNREACHABLE)] : []];
    }
    case "restored":
      return [model.copy ? model : { ...model, outbox: msg.outbox, unsent: msg.outbox }, []];
    case "asked":
      return [{ ...model, asked: msg.request }, []];
    case "counted": {
      const { left, isVisible } = msg;
      if (left > 0) return [{ ...model, countIn: model.countIn && { ...model.countIn, left } }, []];
      // A player who is looking at something else starts for themselves when they come back.
      const starts = isVisible && session.declaration.game.clock;
      return [{ ...model, countIn: undefined }, starts ? [clockCommandAction("playOn")] : []];
    }
  }
};

export const update = (model: Model, msg: Msg | Change, session: Session): RoomStep => {
  const [next, actions] = respond(model, msg, session);
  return [next, targetOf(session) ? [...updateRemote(next, session), ...actions] : actions];
};
