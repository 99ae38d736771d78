import { bind, bindTo, flatMap, isLeft, map, mapLeft, right } from "fp-ts/Either";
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
import { decodeMark, markOf, rulesFor } from "../game/edition.js";
import {
  OPPONENT_LEVELS,
  type Edition,
  type Game,
  type GameTypes,
  type Opponent,
} from "../game/game.js";
import { quoted, refuse, type Result } from "../game/problem.js";
import { checkVersion, versionToMigrate } from "../game/version.js";
import type { Work } from "../game/work.js";
import { MAX_EVENTS, TOO_MANY_EVENTS } from "./limits.js";
import { migrateRecording } from "./migrate.js";

export { MAX_CHARACTERS, MAX_EVENTS, TOO_MANY_CHARACTERS, TOO_MANY_EVENTS } from "./limits.js";

export interface SnapshotCheck {
  readonly at: number;
  readonly hash: string;
}

/** The whole truth of one game, as its file has it. */
export interface Recording<G extends GameTypes = GameTypes> {
  readonly format: 1;
  readonly game: G["name"];
  /** That of the rules, where the game has one. */
  readonly version?: number | string;
  /** That of the kit's own rules. Without it, a recording with checks is of the first. */
  readonly edition?: Edition;
  readonly setup: G["setup"];
  readonly events: readonly Run<G["event"]>[];
  readonly seed?: string;
  readonly player?: string;
  /** The computer that played the other side, if one did. */
  readonly opponent?: Opponent;
  readonly assisted?: boolean;
  readonly rewinds?: number;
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
const checksFieldCodec = t.type({ checks: t.UnknownArray });
const setupFieldCodec = object({}, { setup: t.unknown });
const optionalFieldsCodec = object(
  {},
  {
    seed: text,
    player: text,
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

/** The variant of the game for a recording's edition. */
const rulesForRecordedEdition = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Result<Game<G>> =>
  pipe(
    decodeMark(json),
    map((edition) =>
      rulesFor(game, { edition, checks: checksFieldCodec.is(json) ? json.checks : [] }),
    ),
  );

/** The variant of the game that replays a recording, if that is of this game and this version. */
export const checkHeadingAndGetRules = <G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Result<Game<G>> =>
  pipe(
    findGameOfRecording([game], json),
    flatMap(() => checkVersion(game, json)),
    flatMap(() => rulesForRecordedEdition(game, json)),
  );

const RUNS_PER_YIELD = 128;

/** Stops at the first fault, where a codec for the whole list would gather a million. */
function* decodeEventRuns<G extends GameTypes>(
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

/** Refuses a recording of another version, whether or not the game could migrate it. */
export function* decodeWithoutMigrating<G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> {
  const fields = pipe(
    checkFormatVersion(json),
    flatMap(() => checkHeadingAndGetRules(game, json)),
    bindTo("rules"),
    bind("setup", ({ rules }) =>
      flatMap(decode(setupFieldCodec, "", json), ({ setup }) => rules.decodeSetup(setup)),
    ),
    bind("noted", () => decode(optionalFieldsCodec, "", json)),
    bind("log", () => decode(logged, "", json)),
  );
  if (isLeft(fields)) return fields;
  const { rules, setup, noted, log } = fields.right;
  return pipe(
    yield* decodeEventRuns(rules, log.events),
    map((events) => ({ ...emptyRecording(rules, setup), events, ...noted })),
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
    flatMap(() => rulesForRecordedEdition(game, json)),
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

/** Spells out a recording's edition, which adding checks or dropping them would otherwise change. */
export const withEditionField = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Recording<G> => ({
  ...recording,
  ...markOf(rulesFor(game, recording)),
});

export const emptyRecording = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
): Recording<G> => ({
  format: RECORDING_FORMAT_VERSION,
  game: game.name,
  ...(game.version === undefined ? {} : { version: game.version }),
  ...markOf(game),
  setup,
  events: [],
});
