// Decides what a request comes to: an entry to store, a refusal, or nothing, if it has already been met.

import { flatMap, isLeft, right } from "fp-ts/Either";
import { isEndState, type Game, type GameEvent } from "../../game/game.js";
import { grouped, refuse, type Result } from "../../game/problem.js";
import { byContent, countEvents, decodeRun, fromRuns, type Run } from "../../log/events.js";
import { MAX_EVENTS, TOO_MANY_EVENTS } from "../../log/limits.js";
import {
  checkOf,
  countPeople,
  hasEmptySeat,
  isRace,
  MAX_EVENTS_PER_MESSAGE,
  type Request,
} from "../protocol.js";
import { eventForSeat, isClocksEvent } from "../seat-game.js";
import { COUNT_IN_MS } from "./dealing.js";
import { isFinished, logOf, type Entry, type Room } from "./room.js";
import { withPerson } from "./seating.js";

/** A room is read whole when someone comes back to it, so this limits how long they wait. */
export const MAX_ENTRIES_PER_GAME = 250_000;

export type Decision = Result<Entry | undefined>;

export const NOTHING_TO_DO: Decision = right(undefined);

const refused = (message: string): Result<never> => refuse("refused", message);

/** A game has few distinct events, and to decode one costs more than to play it. */
const decodedByGame = new WeakMap<Game, ReturnType<typeof byContent<Result<Run<GameEvent>>>>>();

const decodeRuns = ({ game }: Room, values: readonly unknown[]): Result<Run<GameEvent>[]> => {
  const runs: Run<GameEvent>[] = [];
  const decodeOnce = decodedByGame.get(game) ?? byContent();
  decodedByGame.set(game, decodeOnce);
  for (const value of values) {
    const run = decodeOnce(value, () => decodeRun(game, value, "event"));
    if (isLeft(run)) return run;
    runs.push(run.right);
  }
  return countEvents(runs) > MAX_EVENTS_PER_MESSAGE
    ? refuse("too-large", `A message may hold up to ${MAX_EVENTS_PER_MESSAGE} events.`)
    : right(runs);
};

/**
 * The entry for events that have been checked against the rules. It asks the rules all that will be
 * asked of them once it is stored, so that if they throw, they do so while it can still be refused.
 * `seat` is `undefined` for the server's own clock.
 */
export const playEntry = (
  room: Room,
  seat: number | undefined,
  runs: readonly Run<GameEvent>[],
  tickedAt?: number,
): Decision => {
  const { game } = room;
  const log = isRace(game) ? (seat ?? 0) : 0;
  const { timeline } = logOf(room, log);
  if (timeline.length + countEvents(runs) > MAX_EVENTS) return TOO_MANY_EVENTS;
  if (timeline.size.limit)
    return refuse("too-large", `The game has reached the limit of ${timeline.size.limit}.`);
  let before = timeline.end.state;
  for (const event of fromRuns(runs)) {
    if (isEndState(game, before)) return refused("The game is over.");
    if (game.turn && seat !== undefined) {
      if (game.turn(before) !== seat) return refused("It is not this player's move.");
      if (isClocksEvent(game, event)) return refused("Only the server runs this game's clock.");
    }
    const after = game.update(before, event);
    if (after === before) return refused("The rules do not allow that move.");
    if (game.turn && game.playerView)
      room.seats.forEach((_, each) => eventForSeat(game, { before, event, after }, each));
    before = after;
  }
  return right({
    type: "played",
    log,
    events: runs,
    check: checkOf(game, before),
    tickedAt,
  });
};

const decidePlay = (room: Room, seat: number, request: Request & { type: "play" }): Decision => {
  const { timeline, lastMoveEnd } = logOf(room, seat);
  const isWaiting = isRace(room.game)
    ? room.startsAt === undefined
    : room.game.clock && hasEmptySeat(room);
  if (isWaiting) return refused("The game has not started.");
  // The server's ticks may have been logged since the sender last heard, but no move may have been.
  if (request.at < lastMoveEnd || request.at > timeline.length)
    return refused("That move was made in a position that the game is not in.");
  return flatMap(decodeRuns(room, request.events), (runs) => playEntry(room, seat, runs));
};

const decideStart = (room: Room, now: number): Decision => {
  if (!isRace(room.game) || room.startsAt !== undefined) return NOTHING_TO_DO;
  return countPeople(room) < 2
    ? refused("A race needs at least two people.")
    : right({ type: "started", startsAt: now + COUNT_IN_MS });
};

const decideAddComputer = (room: Room): Decision => {
  if (isRace(room.game) || !room.game.reply) return refused("This game has no computer player.");
  const computer = { type: "computer", level: "normal" } as const;
  const seats = room.seats.map((each) => (each.type === "empty" ? computer : each));
  return hasEmptySeat(room) ? right({ type: "seated", seats }) : NOTHING_TO_DO;
};

/** It throws whatever the game's rules throw. */
export const decide = (
  room: Room,
  seat: number | undefined,
  request: Request,
  now: number,
): Decision => {
  const person = room.seats[seat ?? -1];
  if (seat === undefined || person?.type !== "person")
    return refused("Someone who is watching cannot play.");
  if (request.gameId !== room.dealt.id) return refused("That was meant for an earlier game.");
  if (room.size >= MAX_ENTRIES_PER_GAME && request.type !== "rematch") {
    const limit = grouped(MAX_ENTRIES_PER_GAME);
    return refuse("too-large", `The game has reached the limit of ${limit} messages.`);
  }
  switch (request.type) {
    case "play":
      return decidePlay(room, seat, request);
    case "start":
      return decideStart(room, now);
    case "addComputer":
      return decideAddComputer(room);
    case "rematch":
      if (!isFinished(logOf(room, seat))) return refused("The game is not over.");
      return person.wantsRematch
        ? NOTHING_TO_DO
        : right(withPerson(room, seat, { wantsRematch: true }));
    case "rename":
      return person.name === request.name
        ? NOTHING_TO_DO
        : right(withPerson(room, seat, { name: request.name }));
  }
};
