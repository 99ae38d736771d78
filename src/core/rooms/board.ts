// Keeps the board the same as the confirmed log, with the outbox played on top of it.

import { sameFields } from "../game/equality.js";
import type { GameEvent } from "../game/game.js";
import { eventOf, toRuns } from "../log/events.js";
import { append, eventAt, eventsOf, truncate, type Timeline } from "../log/timeline.js";
import { isLive, newTree, withCurrentLine } from "../log/tree.js";
import { clockCommandAction, edit, type Action } from "../session/actions.js";
import { treeOf, type Session } from "../session/session.js";
import type { Copy } from "./copy.js";
import { remoteOf, type Model } from "./model.js";
import { startsWith } from "./outbox.js";
import { hasEnded, isRace, seatsOf } from "./protocol.js";

/** It is the same on every visit, so the history stores a finished game only once. */
export const treeIdOf = ({ id, seat, followed, own }: Copy): string =>
  `${id}-${seat ?? `watching-${followed}`}${own.game.isSeatsView ? "-hidden" : ""}`;

/** The events that are on the board before the server has confirmed them. */
const predictedEvents = ({ copy, outbox }: Model): readonly GameEvent[] =>
  outbox && !copy?.own.game.isSeatsView ? outbox.events : [];

const openLog = (model: Model, copy: Copy, log: Timeline): Action => {
  const empty = newTree(treeIdOf(copy), log.game, log.setup, copy.seed);
  const seats = isRace(copy.own.game) ? [] : seatsOf(model.roster?.seats ?? []);
  const line = { ...empty.line, log, head: log.length, seats, hasLocalMoves: log.length > 0 };
  const tree = { ...withCurrentLine(empty, line), remote: remoteOf(model, copy) };
  return { type: "open", arrival: { tree, cause: "open" } };
};

/** Puts the whole game on the board. */
export const openGame = (model: Model, copy: Copy): Action =>
  openLog(model, copy, append(copy.own, predictedEvents(model)));

const TO_END: Action = { type: "seek", index: Infinity };

const playRemote = (events: readonly GameEvent[]): readonly Action[] =>
  toRuns(events).map((run) => ({
    type: "play",
    event: eventOf(run),
    times: run.times,
    by: "remote",
  }));

/** The real game takes the place of a seat's view as it ends. Its last event is played, so that the ending is seen and heard. */
const reveal = (model: Model, copy: Copy): readonly Action[] => {
  const { own } = copy;
  const last = eventAt(own, own.length - 1);
  if (!last) return [openGame(model, copy)];
  return [openLog(model, copy, truncate(own, own.length - 1)), ...playRemote([last])];
};

/** The actions that take the board from one model's game to the next one's. */
export const followCopy = (before: Model, model: Model, session: Session): readonly Action[] => {
  const [{ copy: was }, { copy }, tree] = [before, model, treeOf(session)];
  // A board that is loading asks for the game itself.
  if (!copy || session.board.is === "loading") return [];
  if (was?.id === copy.id && was.own.game.isSeatsView && hasEnded(copy.own))
    return reveal(model, copy);
  const isSameGame =
    was &&
    tree?.id === treeIdOf(copy) &&
    tree.remote &&
    was.own.length <= copy.own.length &&
    (isRace(copy.own.game) || sameFields(session.seats, seatsOf(model.roster?.seats ?? [])));
  if (!isSameGame) return [openGame(model, copy)];
  if (was.own === copy.own && before.outbox === model.outbox) return [];

  // Both lists begin where the log that was confirmed before ends.
  const shown = predictedEvents(before);
  const wanted = [...eventsOf(copy.own, was.own.length), ...predictedEvents(model)];
  if (!startsWith(wanted, shown)) return [openGame(model, copy)];
  if (wanted.length === shown.length) return [];
  return [
    ...(isLive(tree) ? [] : [TO_END]),
    ...playRemote(wanted.slice(shown.length)),
    // Another window is playing this run, and only that one may tick it.
    ...(isRace(copy.own.game) ? [clockCommandAction("hold")] : []),
  ];
};

/** Tells the core what this browser may do now. Until the room's game is on the board, nobody may play the one that is. */
export const updateRemote = (model: Model, session: Session): readonly Action[] => {
  const tree = treeOf(session);
  if (!tree) return [];
  const remote =
    model.copy && tree.id === treeIdOf(model.copy)
      ? remoteOf(model, model.copy)
      : { ...tree.remote, mayPlay: false };
  if (sameFields(remote, tree.remote)) return [];
  return [
    ...(remote.mayPlay ? [] : [clockCommandAction("hold")]),
    edit({ type: "setRemote", remote }),
  ];
};
