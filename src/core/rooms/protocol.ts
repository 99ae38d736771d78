// All that a browser and a room server say to each other, and the limits that both keep to.

import * as t from "io-ts";
import { accepting, anObject, decode, flag, list, object, oneOf } from "../game/codec.js";
import { text, variants, wholeNumber, type Codec } from "../game/codec.js";
import { isEndState, MAX_PLAYERS, OPPONENT_LEVELS, type Game } from "../game/game.js";
import type { Problem, ProblemCode, Result } from "../game/problem.js";
import { version } from "../game/version.js";
import { hashOf } from "../log/checks.js";
import { seatCodec, type Seats } from "../log/seats.js";
import type { Timeline } from "../log/timeline.js";

/** Raise this when a page and a server of different releases would misread each other. */
export const PROTOCOL_VERSION = 1;

/** For what a browser sends. */
export const MAX_MESSAGE_BYTES = 100_000;
export const MAX_EVENTS_PER_MESSAGE = 250;
export const MAX_NAME_LENGTH = 40;

/** A game for one is raced, and any other is played in turns. */
export const isRace = ({ turn }: Game): boolean => !turn;

export const hasEnded = ({ game, end }: Timeline): boolean => isEndState(game, end.state);

const matching = (name: string, pattern: RegExp): t.Type<string> =>
  accepting(name, (value): value is string => text.is(value) && pattern.test(value));

/** io-ts has `union` for this, but that would be bundled with the rest of io-ts, which every player fetches. */
const orNull = <A>(codec: Codec<A>): Codec<A | null> =>
  new t.Type<A | null>(
    codec.name,
    (value): value is A | null => value === null || codec.is(value),
    (value, context) => (value === null ? t.success(null) : codec.validate(value, context)),
    t.identity,
  );

const name = matching(
  `text of up to ${MAX_NAME_LENGTH} characters`,
  new RegExp(`^.{0,${MAX_NAME_LENGTH}}$`, "su"),
);

const index = wholeNumber(0);
export const seatNumber = wholeNumber(0, MAX_PLAYERS - 1);

/** A browser sends this as it connects. What comes after `version` is used only if it makes the room. */
export const joinCodec = object(
  {
    code: matching("up to 64 letters, digits, - or _", /^[\w-]{1,64}$/),
    /** The browser's secret. With `window`, it claims the same seat each time. */
    token: matching("24 to 64 letters and digits", /^\w{24,64}$/),
    window: wholeNumber(0, 999),
    name,
    wantsSeat: flag,
    game: text,
    version,
    options: anObject,
    seats: list(seatCodec, 0, MAX_PLAYERS),
  },
  { seed: matching("text of up to 200 characters", /^.{0,200}$/s), setup: t.unknown },
);

export type Join = t.TypeOf<typeof joinCodec>;

/** Each names the game that it is meant for, so that one which comes late cannot affect a rematch. */
export const requestCodec = variants({
  /** `at` is how long the sender knew the log to be. So events that come twice, or late, do not fit. */
  play: { gameId: text, at: index, events: list(t.unknown, 1, MAX_EVENTS_PER_MESSAGE) },
  start: { gameId: text },
  addComputer: { gameId: text },
  rematch: { gameId: text },
  rename: { gameId: text, name },
});

export type Request = t.TypeOf<typeof requestCodec>;

/** How a finished run of a race ranks among those that have finished. Runs that tie share a place. */
const resultCodec = object({
  place: wholeNumber(1),
  status: text,
  score: t.number,
  cost: t.number,
});

export type RaceResult = t.TypeOf<typeof resultCodec>;

const seatReportCodec = variants({
  empty: {},
  computer: { level: oneOf(OPPONENT_LEVELS) },
  person: {
    name: text,
    isConnected: flag,
    /** Whether a race has stopped waiting for them. */
    hasLeft: flag,
    wantsRematch: flag,
    result: orNull(resultCodec),
  },
});

export type SeatReport = t.TypeOf<typeof seatReportCodec>;

/** `startsInMs` is there once somebody has started a race. It is 0 after the count-in. */
const rosterCodec = object(
  { seats: list(seatReportCodec, 1, MAX_PLAYERS), hasComputer: flag },
  { startsInMs: index },
);

export type Roster = t.TypeOf<typeof rosterCodec>;

/** A browser's roster, or the server's room. */
interface HasSeats {
  readonly seats: readonly Pick<SeatReport, "type">[];
}

export const hasEmptySeat = ({ seats }: HasSeats): boolean =>
  seats.some(({ type }) => type === "empty");

export const countPeople = ({ seats }: HasSeats): number =>
  seats.filter(({ type }) => type === "person").length;

/** The server sends this hash with its events, and a browser compares it with its own. */
export const checkOf = (game: Game, state: unknown): string => hashOf(game.snapshot(state));

/** Who plays each seat, as a recording says it. An empty seat is kept for a person. */
export const seatsOf = (
  seats: readonly (Pick<SeatReport, "type"> & { readonly level?: Seats[number] })[],
): Seats => seats.map(({ level = "human" }) => level);

/** The hash of the snapshot that the events lead to. There is none for a browser that has no snapshot. */
const check = orNull(text);

/** A game of turns has one log, and a race has one for each seat. */
const gameReportCodec = object(
  {
    id: text,
    isHidden: flag,
    setup: anObject,
    logs: list(object({ events: t.UnknownArray, check }), 1, MAX_PLAYERS),
    roster: rosterCodec,
  },
  { seat: seatNumber, seed: text },
);

export type GameReport = t.TypeOf<typeof gameReportCodec>;

/** A later release may add codes, so any text is taken. */
const problemCodec: t.Type<Problem, unknown> = object({
  code: accepting("text", (value): value is ProblemCode => text.is(value)),
  message: text,
});

const REPORT_FIELDS = {
  /** The whole game, as this seat may see it. */
  game: { game: gameReportCodec },
  roster: { roster: rosterCodec },
  /** Events that have been stored. `at` is the index of the first in its log. */
  played: { log: seatNumber, at: index, events: t.UnknownArray, check },
  /** A request has been refused. Only for a `play` is there an `at`. */
  refused: { problem: problemCodec, at: orNull(index) },
  /** The browser cannot be in this room, and should not try again. */
  closed: { problem: problemCodec },
};

const reportCodec = variants(REPORT_FIELDS);

/** What the server sends. */
export type Report = t.TypeOf<typeof reportCodec>;

export const refusalOf = (request: Request, problem: Problem): Report => ({
  type: "refused",
  problem,
  at: request.type === "play" ? request.at : null,
});

const fieldNamesOf = (type: unknown): readonly string[] =>
  Object.keys(Object.entries(REPORT_FIELDS).find(([name]) => name === type)?.[1] ?? {});

/** A report travels as its type and a list of values, since the fields' names would be a third of the bytes of a move. */
export const packReport = (report: Report): readonly [string, ...unknown[]] => [
  report.type,
  ...fieldNamesOf(report.type).map((name): unknown => Reflect.get(report, name)),
];

export const unpackReport = ([type, ...values]: readonly unknown[]): Result<Report> => {
  const fields = fieldNamesOf(type).map((name, at): [string, unknown] => [name, values[at]]);
  return decode(reportCodec, "report", { ...Object.fromEntries(fields), type });
};
