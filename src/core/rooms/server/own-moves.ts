// What the server plays by itself in a game of turns: the computer's moves, and the clock's ticks.

import { flatMap, isRight } from "fp-ts/Either";
import type { GameEvent, Opponent } from "../../game/game.js";
import { hasEmptySeat, isRace, MAX_EVENTS_PER_MESSAGE } from "../protocol.js";
import { MAX_ENTRIES_PER_GAME, NOTHING_TO_DO, playEntry, type Decision } from "./referee.js";
import { isFinished, type Room } from "./room.js";

/** It is the same for as long as only ticks are logged, so those do not restart the search. */
export interface ComputersTurn {
  readonly gameId: string;
  readonly lastMoveEnd: number;
  readonly seat: number;
  readonly level: Opponent;
}

const isGoingOn = (room: Room): boolean =>
  !isRace(room.game) && !isFinished(room.logs[0]) && room.size < MAX_ENTRIES_PER_GAME;

export const computersTurn = (room: Room): ComputersTurn | undefined => {
  const { game, seats, logs, dealt } = room;
  if (!isGoingOn(room) || (game.clock && room.tickedAt === undefined)) return undefined;
  const [{ timeline, lastMoveEnd }] = logs;
  const seat = game.turn?.(timeline.end.state) ?? 0;
  const occupant = seats[seat];
  return occupant?.type === "computer"
    ? { gameId: dealt.id, lastMoveEnd, seat, level: occupant.level }
    : undefined;
};

/** Plays the search's move or, if that has failed or the ticks have ruled it out, any legal one. */
export const decideComputersMove = (
  room: Room,
  turn: ComputersTurn,
  choice: GameEvent | undefined,
): Decision => {
  const now = computersTurn(room);
  // Another process may have made this move already.
  if (now?.gameId !== turn.gameId || now.lastMoveEnd !== turn.lastMoveEnd) return NOTHING_TO_DO;
  const { game, end } = room.logs[0].timeline;
  for (const move of [...(choice ? [choice] : []), ...(game.moves?.(end.state) ?? [])]) {
    const entry = flatMap(game.decodeEvent(move, "The computer's move"), (event) =>
      playEntry(room, now.seat, [event]),
    );
    if (isRight(entry)) return entry;
  }
  throw new Error("The computer has no legal move, though the game has not ended.");
};

/** Faster ticks are stored and sent several at a time. */
const MIN_TICK_INTERVAL_MS = 50;

/** A longer gap than this means that the room was empty or the server was down, which costs nobody time. */
const MAX_LATENESS_MS = 2000;

/** How often to look whether a tick is due, while the clock should run. It starts when every seat is taken. */
export const tickIntervalMs = (room: Room): number | undefined => {
  const { game, setup } = room.logs[0].timeline;
  return game.clock && isGoingOn(room) && !hasEmptySeat(room)
    ? Math.max(game.clock.tickMs(setup) / 2, MIN_TICK_INTERVAL_MS)
    : undefined;
};

/** The ticks go by the time that is stored with the last, so several processes together tick no faster than one. */
export const decideTicks = (room: Room, now: number): Decision => {
  const { game, setup, end } = room.logs[0].timeline;
  if (!game.clock || tickIntervalMs(room) === undefined) return NOTHING_TO_DO;
  const { start, tick } = game.clock;
  if (room.tickedAt === undefined) {
    const needsStart = start && game.update(end.state, start) !== end.state;
    return playEntry(room, undefined, needsStart ? [start] : [], now);
  }
  const tickMs = game.clock.tickMs(setup);
  const since = now - room.tickedAt > tickMs + MAX_LATENESS_MS ? now - tickMs : room.tickedAt;
  const due = Math.min(Math.floor((now - since) / tickMs), MAX_EVENTS_PER_MESSAGE);
  let [state, times] = [end.state, 0];
  while (times < due && game.summary(state).status === "playing") {
    const next = game.update(state, tick);
    if (next === state) break;
    [state, times] = [next, times + 1];
  }
  return times > 0
    ? playEntry(room, undefined, [{ ...tick, times }], since + due * tickMs)
    : NOTHING_TO_DO;
};
