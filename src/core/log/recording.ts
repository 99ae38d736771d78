import { bind, bindTo, flatMap, isLeft, map, mapLeft, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import {
  accepting,
  alternatives,
  decode,
  flag,
  list,
  object,
  oneOf,
  text,
  wholeNumber,
} from "../game/codec.js";
import { byContent, countEvents, decodeRun, logged, type Run } from "./events.js";
import { decodeEdition, decodeRules, editionFieldOf, type Edition } from "./edition.js";
import { OPPONENT_LEVELS, type Game, type GameTypes, type Opponent } from "../game/game.js";
import { assertValid, catching, quoted, refuse, type Result } from "../game/problem.js";
import { checkVersion, versionToMigrate } from "../game/version.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { MAX_EVENTS, TOO_MANY_EVENTS } from "./limits.js";
import { migrateRecording } from "./migrate.js";
import { seatsCodec, type Seats } from "./seats.js";
import { emptyTimeline, type Timeline } from "./timeline.js";

export { MAX_CHARACTERS, MAX_EVENTS, TOO_MANY_CHARACTERS, TOO_MANY_EVENTS } from "./limits.js";

export interface SnapshotCheck {
  readonly at: number;
  readonly hash: string;
}

/**
 * One game, as its file has it: a setup, and the events that were played on it.
 * @example
 * const recording = { format: 1, game: "dice", setup: { goal: 9 }, events: [{ type: "add", amount: 3, times: 3 }] };
 */
export interface Recording<G extends GameTypes = GameTypes> {
  /** The version of the file format. */
  readonly format: 1;
  /** The `name` of the game. */
  readonly game: G["name"];
  /** The `version` of the rules, if the game has one. */
  readonly version?: number | string;
  /**
   * The edition of the kit's own behaviour. A recording that has checks and no edition is of the
   * first.
   */
  readonly edition?: Edition;
  /** The board that was dealt. */
  readonly setup: G["setup"];
  /** The events, in order. An event with `times` stands for that many. */
  readonly events: readonly Run<G["event"]>[];
  /** The seed that dealt the board, if that is known. */
  readonly seed?: string;
  /** The player's name. */
  readonly player?: string;
  /** Who played each seat, in a game for several. */
  readonly seats?: Seats;
  /** The computer's level, in a game for two in which it played seat 1 against a person. */
  readonly opponent?: Opponent;
  /** Whether the player had help, such as a hint. */
  readonly assisted?: boolean;
  /** How many times the player rewound. */
  readonly rewinds?: number;
  /** Hashes of the snapshot, each with the number of events after which it was taken. */
  readonly checks?: readonly SnapshotCheck[];
}

export const RECORDING_FORMAT_VERSION = 1;
export const MAX_CHECKS = 64;

const checkHashCodec = accepting(
  "8 hex digits",
  (value): value is string => typeof value === "string" && /^[0-9a-f]{8}$/.test(value),
);

const formatFieldCodec = object({ format: wholeNumber(1) });
const gameNameFieldCodec = object({ game: text });
const setupFieldCodec = object({}, { setup: t.unknown });
const optionalFieldsCodec = object(
  {},
  {
    seed: text,
    player: text,
    seats: seatsCodec,
    opponent: oneOf(OPPONENT_LEVELS),
    assisted: flag,
    rewinds: wholeNumber(0),
    checks: list(object({ at: wholeNumber(0, MAX_EVENTS), hash: checkHashCodec }), 0, MAX_CHECKS),
  },
);

/** This comes first: a newer file may differ in any other way. */
export const checkFormatVersion = (json: unknown): Result<unknown> =>
  pipe(
    decode(formatFieldCodec, "", json),
    mapLeft(({ code, message }) => ({ code, message: `This is not a recording: ${message}` })),
    flatMap(({ format }) =>
      format > RECORDING_FORMAT_VERSION
        ? refuse(
            "newer-version",
            `The recording has format ${format}, so it was written by a newer version; this one reads format ${RECORDING_FORMAT_VERSION}.`,
          )
        : right(format),
    ),
  );

/** Of these games, the one that a recording names. */
export const findGameOfRecording = <Named extends { readonly name: string }>(
  games: readonly Named[],
  json: unknown,
): Result<Named> =>
  flatMap(decode(gameNameFieldCodec, "", json), ({ game }) => {
    const found = games.find(({ name }) => name === game);
    if (found) return right(found);
    const needed = alternatives(games.map(({ name }) => name));
    return refuse(
      "wrong-game",
      `The recording's game is ${quoted(game)}, where ${needed} is needed.`,
    );
  });

/** Refuses a recording of another game or version, or one that a newer release has played. */
export const checkHeading = <G extends GameTypes>(game: Game<G>, json: unknown): Result<unknown> =>
  pipe(
    findGameOfRecording([game], json),
    tap(() => checkVersion(game, json)),
    tap(() => decodeEdition(json)),
  );

/**
 * The rules that a recording was played under, if it is of this game and this version. They are
 * `game` itself, unless an earlier release played it.
 */
export const checkHeadingAndGetRules = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Result<Game<G>> => flatMap(checkHeading(game, json), () => decodeRules(game, json));

/** The rules under which `game` would replay a log of another definition's, whatever its version. */
export const rulesToRerun = <G extends GameTypes>(game: Game<G>, log: Timeline<G>): Game<G> =>
  assertValid(decodeRules(game, editionFieldOf(log.game)));

const RUNS_PER_YIELD = 128;

/** Stops at the first fault, where a codec for the whole list would gather a million. */
export function* decodeEventRuns<G extends GameTypes>(
  game: Game<G>,
  values: readonly unknown[],
): Work<Result<Recording<G>["events"]>> {
  if (values.length > MAX_EVENTS) return TOO_MANY_EVENTS;
  const decodeOnce = byContent<Result<Run<G["event"]>>>();
  const runs: Run<G["event"]>[] = [];
  for (const [index, value] of values.entries()) {
    const run = decodeOnce(value, () => decodeRun(game, value, `events[${index}]`));
    if (isLeft(run)) return run;
    if (runs.push({ ...run.right }) % RUNS_PER_YIELD === 0) yield;
  }
  return countEvents(runs) > MAX_EVENTS ? TOO_MANY_EVENTS : right(runs);
}

/** Reads all that follows the heading. The result is a recording of these very rules. */
function* decodeBody<G extends GameTypes>(
  rules: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> {
  const fields = pipe(
    flatMap(decode(setupFieldCodec, "", json), ({ setup }) => rules.decodeSetup(setup)),
    bindTo("setup"),
    bind("noted", () => decode(optionalFieldsCodec, "", json)),
    bind("log", () => decode(logged, "", json)),
  );
  if (isLeft(fields)) return fields;
  const { setup, noted, log } = fields.right;
  return pipe(
    yield* decodeEventRuns(rules, log.events),
    map((events) => ({ ...emptyRecording(rules, setup), events, ...noted })),
  );
}

/** Refuses a recording of another version, whether or not the game could migrate it. */
export const decodeWithoutMigrating = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> =>
  ifRightThenWork(
    flatMap(checkFormatVersion(json), () => checkHeadingAndGetRules(game, json)),
    (rules) => decodeBody(rules, json),
  );

/** The same for a file that must not choose its own rules: it is read as if it were played today. */
export const decodeUnderTodaysRules = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> =>
  ifRightThenWork(
    flatMap(checkFormatVersion(json), () => checkHeading(game, json)),
    () => decodeBody(game, json),
  );

/**
 * The board of a recording, with nothing played on it, under the rules that the recording was played
 * under. Another version is refused, and not migrated.
 */
export function* emptyTimelineOf<G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Timeline<G>>> {
  return flatMap(yield* decodeWithoutMigrating(game, json), (recording) =>
    flatMap(decodeRules(game, recording), (rules) =>
      catching(() => right(emptyTimeline(rules, recording.setup))),
    ),
  );
}

/** Reads a recording, and has the game's `migrate` turn one of another version into one for today's rules. */
export function* decodeRecordingInSlices<G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> {
  const from = versionToMigrate(game, json);
  if (from === undefined) return yield* decodeWithoutMigrating(game, json);
  // Whatever is wrong with the file itself is found first, so that `migrate` is not blamed for it.
  const fields = pipe(
    checkFormatVersion(json),
    flatMap(() => findGameOfRecording([game], json)),
    flatMap(() => decodeRules(game, json)),
    bindTo("rules"),
    bind("noted", () => decode(optionalFieldsCodec, "", json)),
  );
  if (isLeft(fields)) return fields;
  const { rules, noted } = fields.right;
  // The notes are the old recording's, so that a migration cannot hide the player's help.
  const migrated = yield* migrateRecording(game, json, from, (setup, events) =>
    decodeWithoutMigrating(game, {
      ...emptyRecording(rules, {}),
      ...noted,
      checks: undefined,
      setup,
      events,
    }),
  );
  return migrated ?? (yield* decodeWithoutMigrating(game, json));
}

/** A recording that does not name its rules implies them by its checks, so do this before changing those. */
export const withRulesNamed = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Recording<G> => ({ ...recording, ...editionFieldOf(assertValid(decodeRules(game, recording))) });

export const emptyRecording = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
): Recording<G> => ({
  format: RECORDING_FORMAT_VERSION,
  game: game.name,
  ...(game.version === undefined ? {} : { version: game.version }),
  ...editionFieldOf(game),
  setup,
  events: [],
});
