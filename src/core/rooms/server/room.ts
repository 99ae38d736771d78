// A room is a log too. The server stores each entry, and folds them into the state that is here.

import { flatMap, isLeft, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { anObject, flag, list, oneOf, text, variants, wholeNumber } from "../../game/codec.js";
import { MAX_PLAYERS, OPPONENT_LEVELS, type Game } from "../../game/game.js";
import { catching, quoted, refuse, type Result } from "../../game/problem.js";
import { FIRST_VERSION, version } from "../../game/version.js";
import { fromRuns } from "../../log/events.js";
import { findGameOfRecording } from "../../log/recording.js";
import { append, emptyTimeline, type Timeline } from "../../log/timeline.js";
import { checkOf, hasEnded, isRace, seatNumber } from "../protocol.js";

/** `browser` is a hash of the token, so that whoever reads the store cannot take a seat with it. */
const occupantCodec = variants({
  empty: {},
  computer: { level: oneOf(OPPONENT_LEVELS) },
  person: { browser: text, window: wholeNumber(0), name: text, wantsRematch: flag },
});

export type Occupant = t.TypeOf<typeof occupantCodec>;
export type Person = Extract<Occupant, { type: "person" }>;

const seats = list(occupantCodec, 1, MAX_PLAYERS);

/** A time in milliseconds since 1970. */
const time = t.union([t.number, t.undefined]);

export const entryCodec = variants({
  /** Begins a game. It repeats all that lasts from one game to the next, so the entries before it can be deleted. */
  dealt: {
    format: t.literal(1),
    game: text,
    version,
    options: anObject,
    id: text,
    /** There is none if the room's maker brought the board. */
    seed: t.union([text, t.undefined]),
    setup: anObject,
    seats,
    startsAt: time,
  },
  seated: { seats },
  started: { startsAt: t.number },
  /** `tickedAt` is there if the server's clock played the events. */
  played: {
    log: seatNumber,
    events: t.readonlyArray(t.type({ type: text })),
    check: text,
    tickedAt: time,
  },
});

export type Entry = t.TypeOf<typeof entryCodec>;
export type Dealt = Extract<Entry, { type: "dealt" }>;

export interface Log {
  readonly timeline: Timeline;
  /** The hash of the last snapshot, as it was when that was stored. */
  readonly check: string;
  /** The log's length after the last event that was not the server's clock's. */
  readonly lastMoveEnd: number;
}

export interface Room {
  readonly game: Game;
  readonly dealt: Dealt;
  readonly seats: readonly Occupant[];
  /** A game of turns has one log, and a race has one for each seat. */
  readonly logs: readonly [Log, ...Log[]];
  /** When a race's count-in ends. */
  readonly startsAt?: number;
  /** The time up to which the server has ticked a game of turns. */
  readonly tickedAt?: number;
  /** How many entries this game has. */
  readonly size: number;
}

export const isFinished = ({ timeline }: Log): boolean => hasEnded(timeline);

/** The log that a seat plays in. */
export const logOf = ({ logs }: Room, seat: number): Log => logs[seat] ?? logs[0];

export const versionOf = ({ version = FIRST_VERSION }: Game): string => String(version);

export const findGame = (games: readonly Game[], name: string): Result<Game> => {
  const found = findGameOfRecording(games, { game: name });
  return isLeft(found) ? refuse("wrong-game", `The server has no game ${quoted(name)}.`) : found;
};

const RULES_HAVE_CHANGED = refuse(
  "wrong-version",
  "The game's rules have changed since this room was made, so it cannot be played on.",
);

const newRoom = (game: Game, dealt: Dealt): Result<Room> => {
  if (String(dealt.version) !== versionOf(game)) return RULES_HAVE_CHANGED;
  return pipe(
    game.decodeSetup(dealt.setup),
    map((setup): Room => {
      const timeline = emptyTimeline(game, setup);
      const log = { timeline, check: checkOf(game, timeline.end.state), lastMoveEnd: 0 };
      const rivals = isRace(game) ? dealt.seats.slice(1).map(() => log) : [];
      const { seats, startsAt } = dealt;
      return { game, dealt, seats, startsAt, logs: [log, ...rivals], size: 1 };
    }),
  );
};

const withEntry = (room: Room, entry: Exclude<Entry, Dealt>): Room => {
  const size = room.size + 1;
  if (entry.type === "seated") return { ...room, size, seats: entry.seats };
  if (entry.type === "started") return { ...room, size, startsAt: entry.startsAt };
  const { events, check, tickedAt = room.tickedAt } = entry;
  const before = logOf(room, entry.log);
  const timeline = append(before.timeline, fromRuns(events));
  const lastMoveEnd = entry.tickedAt === undefined ? timeline.length : before.lastMoveEnd;
  const [first = before, ...rest] = room.logs.with(entry.log, { timeline, check, lastMoveEnd });
  return { ...room, size, tickedAt, logs: [first, ...rest] };
};

/** The reducer. There is no room before its first entry. */
export const applyEntry = (
  games: readonly Game[],
  room: Room | undefined,
  entry: Entry,
): Result<Room> =>
  catching(() => {
    if (entry.type === "dealt")
      return flatMap(findGame(games, entry.game), (game) => newRoom(game, entry));
    return room
      ? right(withEntry(room, entry))
      : refuse("storage", "The server has lost the start of this game.");
  });

/** Rules can change without a new `version`, and a room that was stored may then replay to another state. */
export const verifyRoom = (room: Room): Result<Room> =>
  catching(() =>
    room.logs.every(({ timeline, check }) => checkOf(room.game, timeline.end.state) === check)
      ? right(room)
      : RULES_HAVE_CHANGED,
  );
