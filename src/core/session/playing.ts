// Adding events to the log, and moving along it: seek, undo, redo and restart.

import { sameJson } from "../game/equality.js";
import type { GameTypes, Moment } from "../game/game.js";
import { grouped, type Problem } from "../game/problem.js";
import { stayingWithBoard } from "../log/help.js";
import * as P from "../log/playthrough.js";
import { MAX_EVENTS } from "../log/recording.js";
import * as T from "../log/timeline.js";
import { backwards, forwards, type Transition } from "../log/transitions.js";
import { emit, gameChange, type Cause, type Cmd } from "./messages.js";
import { RUNNING, STOPPED, withBoard } from "./model.js";
import type { Clock, InPlay, Move, NextInPlay, Route } from "./model.js";
import { notified, report, withoutNotice } from "./notice.js";
import { afterMove, afterReplacing } from "./previous.js";
import { andThen } from "./step.js";

/** Whether the game has a clock, and is in a position in which that may tick. */
export const canTick = <G extends GameTypes>(playthrough: P.Playthrough<G>): boolean =>
  playthrough.timeline.game.clock !== undefined &&
  P.isLive(playthrough) &&
  P.statusOf(playthrough) === "playing";

/** The pilot that the player started is for one stretch of play. The host's stays on. */
export const withoutPlayersPilot = <Model extends { readonly pilot: string }>(
  model: Model,
): Model => (model.pilot === "player" ? { ...model, pilot: "off" } : model);

/** Goes to another position in any way but by playing. That stops the clock, and ends any advice. */
export const jump = <G extends GameTypes>(
  model: InPlay<G>,
  playthrough: P.Playthrough<G>,
  cause: Cause,
): NextInPlay<G> => {
  const { playthrough: before, waiting } = model.board;
  if (playthrough.timeline === before.timeline && playthrough.cursor === before.cursor) {
    return [withBoard(model, { playthrough, clock: STOPPED }), []];
  }
  const board = { is: "ready", playthrough, clock: STOPPED, waiting } as const;
  const drifted = cause === "seek" ? model.drifted : undefined;
  return [{ ...withoutPlayersPilot(model), board, drifted }, [gameChange(playthrough, cause)]];
};

/** Ends the log at the cursor. To play on from the past is to undo what came after it. */
export const forked = <G extends GameTypes>(
  playthrough: P.Playthrough<G>,
  help: "undo" | "rewind" = "undo",
): P.Playthrough<G> =>
  P.isLive(playthrough)
    ? playthrough
    : P.helped(P.atEnd(playthrough, T.truncate(playthrough.timeline, playthrough.cursor)), help);

const LOG_FULL: Problem = {
  code: "too-large",
  message: `Play has stopped at the limit of ${grouped(MAX_EVENTS)} events; the recording is whole.`,
};

/** An event sets the clock going if it is the game's own start, or if it gets play under way. */
const clockAfter = <G extends GameTypes>(
  { declared, board }: InPlay<G>,
  event: G["event"],
  after: P.Playthrough<G>,
): Clock => {
  if (board.clock.is === "suspended") return board.clock;
  if (!canTick(after)) return STOPPED;
  const wasGoing = board.clock.is === "running" || board.clock.is === "countingIn";
  const isStart = event.type === declared.game.clock?.start?.type;
  return wasGoing || isStart || P.statusOf(board.playthrough) !== "playing" ? RUNNING : STOPPED;
};

export const nextOnRoute = <G extends GameTypes>(route?: Route<G>): G["event"] | undefined =>
  route?.solution.events[route.played];

/** A route stays good across a pause, and for as long as its own events are played. */
const followRoute = <G extends GameTypes>(
  model: InPlay<G>,
  event: G["event"],
  times: number,
  hasChanged: boolean,
): InPlay<G> => {
  const { route } = model.board;
  if (route && times === 1 && sameJson(event, nextOnRoute(route))) {
    const rest = { ...route, played: route.played + 1 };
    return withBoard(model, { route: nextOnRoute(rest) && rest });
  }
  const { start, pause } = model.declared.game.clock ?? {};
  if (!hasChanged || event.type === start?.type || event.type === pause?.type) return model;
  return withoutPlayersPilot(route ? withBoard(model, { route: undefined }) : model);
};

const announce = <G extends GameTypes>({ board, settings }: InPlay<G>, move: Move<G>): Cmd<G>[] => {
  const { timeline, state, help } = board.playthrough;
  const commands = [
    gameChange(board.playthrough, "play", move.event),
    ...move.moments.map((detail) => emit<G>({ name: "game-moment", detail })),
  ];
  if (!move.endsGame) return commands;
  const snapshot = timeline.game.snapshot(state);
  const recording = P.recordingOf(board.playthrough, settings.player);
  const detail = help.length > 0 ? { snapshot, recording, help } : { snapshot, recording };
  return [...commands, emit({ name: "game-over", detail })];
};

const logEvent = <G extends GameTypes>(
  model: InPlay<G>,
  event: G["event"],
  times: number,
): NextInPlay<G> => {
  const { game } = model.declared;
  const before = model.board.playthrough;
  const live = forked(before);
  const moments: Moment[] = [];
  const timeline = T.play(live.timeline, event, times, (from, to) =>
    moments.push(...(game.moments?.(from, event, to) ?? [])),
  );
  const next = followRoute(model, event, times, timeline !== live.timeline);
  // An event that changes nothing is not logged, and so in the past it does not fork the log.
  if (timeline === live.timeline) {
    const clock = clockAfter(model, event, before);
    return [clock === next.board.clock ? next : withBoard(next, { clock }), []];
  }

  // Whoever plays on in an opened game becomes its player.
  const playthrough = { ...P.atEnd(live, timeline), player: undefined };
  const endsGame = P.isOver(playthrough) && !P.isOver(before);
  const move = { event, before: before.state, moments, endsGame };
  const clock = clockAfter(model, event, playthrough);
  const board = { ...next.board, playthrough, clock, move, wantsHint: false };
  // Ticks leave a notice up to be read.
  const isMove = game.isMove(event) || P.statusOf(before) !== P.statusOf(playthrough);
  const previous = isMove ? afterMove(model.previous, playthrough) : model.previous;
  const played = { ...(isMove ? withoutNotice(next) : next), board, previous, drifted: undefined };
  return [endsGame ? withoutPlayersPilot(played) : played, announce(played, move)];
};

/** Plays an event, as many of `times` as change the state and fit in the log. */
export const play = <G extends GameTypes>(
  model: InPlay<G>,
  event: G["event"],
  times = 1,
): NextInPlay<G> => {
  const room = MAX_EVENTS - model.board.playthrough.cursor;
  if (times <= room) return logEvent(model, event, times);
  return andThen(logEvent(model, event, room), (next) => {
    const { cursor, state } = next.board.playthrough;
    const isCutShort = cursor === MAX_EVENTS && next.declared.game.update(state, event) !== state;
    return isCutShort ? report(withBoard(next, { clock: STOPPED }), LOG_FULL) : [next, []];
  });
};

export const seek = <G extends GameTypes>(model: InPlay<G>, index: number): NextInPlay<G> =>
  jump(model, P.seek(model.board.playthrough, index), "seek");

export const adopt = <G extends GameTypes>(
  model: InPlay<G>,
  timeline: T.Timeline<G>,
  cursor: number,
): NextInPlay<G> =>
  jump(model, P.helped(P.seek(P.atEnd(model.board.playthrough, timeline), cursor), "edit"), "edit");

/** Moves the log's end along the longest timeline known, and keeps what lies beyond it for redo. */
const endingAt = <G extends GameTypes>(
  from: P.Playthrough<G>,
  length: number,
): P.Playthrough<G> => {
  const whole = P.wholeOf(from);
  return P.atEnd(from, T.truncate(whole, length), length < whole.length ? whole : undefined);
};

/** A file may log moves that change nothing; undo and redo pass over them. */
const firstMove = <G extends GameTypes>(
  { declared }: InPlay<G>,
  transitions: Iterable<Transition<G>>,
): number | undefined => {
  for (const { index, event, before, after } of transitions) {
    if (declared.game.isMove(event) && before !== after) return index;
  }
  return undefined;
};

export const undo = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  if (playthrough.cursor === 0) return [notified(model, "nothingToUndo"), []];
  const lastMove = firstMove(model, backwards(playthrough.timeline, playthrough.cursor)) ?? 0;
  return jump(notified(model, "undone"), P.helped(endingAt(playthrough, lastMove), "undo"), "undo");
};

/** With nothing undone, redo steps forward through the past. */
export const redo = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  const { timeline, cursor, undone } = playthrough;
  if (!undone && P.isLive(playthrough)) return [notified(model, "nothingToRedo"), []];
  if (!undone) return seek(model, firstMove(model, forwards(timeline, cursor + 1)) ?? Infinity);
  const nextMove = firstMove(model, forwards(undone, timeline.length + 1)) ?? undone.length;
  const redone = P.helped(endingAt(playthrough, nextMove), "undo");
  const previous = afterMove(model.previous, redone);
  return jump(notified({ ...model, previous }, "redone"), redone, "redo");
};

/** Another try at the same board. */
export const restart = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  const help = stayingWithBoard(playthrough.help);
  const previous = afterReplacing(model.previous, playthrough);
  const restarted = { ...endingAt(playthrough, 0), help, rewinds: undefined };
  return jump(notified({ ...model, previous }, "restarted"), restarted, "restart");
};
