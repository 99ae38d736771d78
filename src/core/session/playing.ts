// Adding events to the log.

import { sameJson } from "../game/equality.js";
import type { GameTypes, Moment } from "../game/game.js";
import { grouped, type Problem } from "../game/problem.js";
import { forkedAtCursor } from "../history/branches.js";
import * as P from "../log/playthrough.js";
import { MAX_EVENTS } from "../log/recording.js";
import * as T from "../log/timeline.js";
import { withoutOffer } from "./keeping.js";
import { emit, gameChange, type Cause, type Cmd } from "./messages.js";
import { RUNNING, STOPPED, withBoard } from "./model.js";
import type { Clock, InPlay, Move, NextInPlay, Route } from "./model.js";
import { report, withoutNotice } from "./notice.js";
import { facing } from "./opponent.js";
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

/** Ends the log at the cursor. What came after it stays as a branch, and counts as undone. */
export const forked = <G extends GameTypes>(
  playthrough: P.Playthrough<G>,
  help: "undo" | "rewind" = "undo",
): P.Playthrough<G> =>
  P.isLive(playthrough) ? playthrough : P.helped(forkedAtCursor(playthrough), help);

const logFull = (limit: string): Problem => ({
  code: "too-large",
  message: `Play has stopped at the limit of ${limit}; the recording is whole.`,
});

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
  const before = model.board.playthrough;
  const { game } = before.timeline;
  const live = facing(forkedAtCursor(forked(before)), model.settings.opponent);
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
  const playthrough = { ...P.atEnd(live, timeline), player: undefined, isMovedIn: true };
  const endsGame = P.isOver(playthrough) && !P.isOver(before);
  const move = { event, before: before.state, moments, endsGame };
  const clock = clockAfter(model, event, playthrough);
  const board = { ...next.board, playthrough, clock, move, wantsHint: false };
  // Ticks leave a notice up to be read.
  const isMove = game.isMove(event) || P.statusOf(before) !== P.statusOf(playthrough);
  const noted = isMove ? withoutOffer(withoutNotice(next)) : next;
  const played = { ...noted, board, drifted: undefined };
  return [played, announce(played, move)];
};

/** Plays an event, as many of `times` as change the state and fit in the log. */
export const play = <G extends GameTypes>(
  model: InPlay<G>,
  event: G["event"],
  times = 1,
): NextInPlay<G> => {
  const stop = (at: InPlay<G>, limit: string): NextInPlay<G> =>
    report(withBoard(withoutPlayersPilot(at), { clock: STOPPED }), logFull(limit));
  const before = model.board.playthrough;
  const room = MAX_EVENTS - before.cursor;
  const played = logEvent(model, event, Math.min(times, room));
  const { timeline, cursor, state } = played[0].board.playthrough;
  // An event that would make the log's file unreadable is dropped, with all that it led to.
  if (timeline !== before.timeline && timeline.size.limit) return stop(model, timeline.size.limit);
  const isCutShort =
    times > room && cursor === MAX_EVENTS && timeline.game.update(state, event) !== state;
  return isCutShort ? andThen(played, (at) => stop(at, `${grouped(MAX_EVENTS)} events`)) : played;
};
