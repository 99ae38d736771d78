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
import { OPPONENTS, type Edition, type Game, type GameTypes, type Opponent } from "../game/game.js";
import { quoted, refuse, type Result } from "../game/problem.js";
import { checkVersion, versionToMigrate } from "../game/version.js";
import type { Work } from "../game/work.js";
import { MAX_EVENTS, TOO_MANY_EVENTS } from "./limits.js";
import { migrating } from "./migrate.js";

export { MAX_CHARACTERS, MAX_EVENTS, TOO_MANY_CHARACTERS, TOO_MANY_EVENTS } from "./limits.js";

export interface Check {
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
  readonly checks?: readonly Check[];
}

export const FORMAT = 1;
export const MAX_CHECKS = 64;

const hash = accepting(
  "8 hex digits",
  (value): value is string => typeof value === "string" && /^[0-9a-f]{8}$/.test(value),
);

const formatField = object({ format: wholeNumber(1) });
const gameNameField = object({ game: text });
const checksField = t.type({ checks: t.UnknownArray });
const setupField = object({}, { setup: t.unknown });
const optionalFields = object(
  {},
  {
    seed: text,
    player: text,
    opponent: oneOf(OPPONENTS),
    assisted: flag,
    rewinds: wholeNumber(0),
    checks: list(object({ at: wholeNumber(0, MAX_EVENTS), hash }), 0, MAX_CHECKS),
  },
);

/** This comes first: a newer file may differ in any other way. */
export const decodeFormat = (json: unknown): Result<unknown> =>
  pipe(
    decode(formatField, "", json),
    mapLeft(({ code, message }) => ({ code, message: `This is not a recording: ${message}` })),
    flatMap(({ format }) =>
      format > FORMAT
        ? refuse(
            "newer-version",
            `The recording has format ${format}, so it was written by a newer version; this one reads format ${FORMAT}.`,
          )
        : right(format),
    ),
  );

/** Of these games, the one that a recording names. */
export const decodeGameOf = <Named extends { readonly name: string }>(
  games: readonly Named[],
  json: unknown,
): Result<Named> =>
  flatMap(decode(gameNameField, "", json), ({ game }) => {
    const found = games.find(({ name }) => name === game);
    if (found) return right(found);
    const needed = alternatives(games.map(({ name }) => name));
    return refuse(
      "wrong-game",
      `The recording's game is ${quoted(game)}, where ${needed} is needed.`,
    );
  });

/** The variant of the game for a recording's edition. */
const decodeRules = <G extends GameTypes>(game: Game<G>, json: unknown): Result<Game<G>> =>
  pipe(
    decodeMark(json),
    map((edition) => rulesFor(game, { edition, checks: checksField.is(json) ? json.checks : [] })),
  );

/** The variant of the game that replays a recording, if that is of this game and this version. */
export const decodeHeading = <G extends GameTypes>(game: Game<G>, json: unknown): Result<Game<G>> =>
  pipe(
    decodeGameOf([game], json),
    flatMap(() => checkVersion(game, json)),
    flatMap(() => decodeRules(game, json)),
  );

const RUNS_PER_STEP = 128;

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
    if (runs.push({ ...run.right }) % RUNS_PER_STEP === 0) yield;
  }
  return countEvents(runs) > MAX_EVENTS ? TOO_MANY_EVENTS : right(runs);
}

/** Refuses a recording of another version, whether or not the game could migrate it. */
export function* decodeWithoutMigrating<G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> {
  const fields = pipe(
    decodeFormat(json),
    flatMap(() => decodeHeading(game, json)),
    bindTo("rules"),
    bind("setup", ({ rules }) =>
      flatMap(decode(setupField, "", json), ({ setup }) => rules.decodeSetup(setup)),
    ),
    bind("noted", () => decode(optionalFields, "", json)),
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
    decodeFormat(json),
    flatMap(() => decodeGameOf([game], json)),
    flatMap(() => decodeRules(game, json)),
    bindTo("rules"),
    bind("noted", () => decode(optionalFields, "", json)),
  );
  if (isLeft(fields)) return fields;
  const { rules, noted } = fields.right;
  // The notes are the old recording's, so that a migration cannot hide the player's help.
  const migrated = yield* migrating(game, json, from, (setup, events) =>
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
  format: FORMAT,
  game: game.name,
  ...(game.version === undefined ? {} : { version: game.version }),
  ...markOf(game),
  setup,
  events: [],
});
