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
  text,
  wholeNumber,
} from "../game/codec.js";
import { byContent, countEvents, decodeRun, type Run } from "./events.js";
import type { Game, GameTypes } from "../game/game.js";
import { grouped, quoted, refuse, type Result } from "../game/problem.js";
import { checkVersion } from "../game/version.js";
import type { Work } from "../game/work.js";

export interface Check {
  readonly at: number;
  readonly hash: string;
}

/** The whole truth of one game, as its file has it. */
export interface Recording<G extends GameTypes> {
  readonly format: 1;
  readonly game: G["name"];
  /** That of the rules, where the game has one. */
  readonly version?: number | string;
  readonly setup: G["setup"];
  readonly events: readonly Run<G["event"]>[];
  readonly seed?: string;
  readonly player?: string;
  readonly assisted?: boolean;
  readonly rewinds?: number;
  readonly checks?: readonly Check[];
}

export const FORMAT = 1;
export const MAX_EVENTS = 1_000_000;
export const MAX_CHARACTERS = 64_000_000;
export const MAX_CHECKS = 64;

export const TOO_MANY_EVENTS: Result<never> = /* @__PURE__ */ refuse(
  "too-large",
  `The log goes past the limit of ${grouped(MAX_EVENTS)} events.`,
);

export const TOO_MANY_CHARACTERS: Result<never> = /* @__PURE__ */ refuse(
  "too-large",
  `The file goes past the limit of ${grouped(MAX_CHARACTERS)} characters.`,
);

const hash = accepting(
  "8 hex digits",
  (value): value is string => typeof value === "string" && /^[0-9a-f]{8}$/.test(value),
);

const versioned = object({ format: wholeNumber(1) });
const named = object({ game: text });
const logged = object({ events: accepting("a list", t.UnknownArray.is) });
const withSetup = object({}, { setup: t.unknown });
const notes = object(
  {},
  {
    seed: text,
    player: text,
    assisted: flag,
    rewinds: wholeNumber(0),
    checks: list(object({ at: wholeNumber(0, MAX_EVENTS), hash }), 0, MAX_CHECKS),
  },
);

/** This comes first: a newer file may differ in any other way. */
export const decodeFormat = (json: unknown): Result<unknown> =>
  pipe(
    decode(versioned, "", json),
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
  flatMap(decode(named, "", json), ({ game }) => {
    const found = games.find(({ name }) => name === game);
    if (found) return right(found);
    const needed = alternatives(games.map(({ name }) => name));
    return refuse(
      "wrong-game",
      `The recording's game is ${quoted(game)}, where ${needed} is needed.`,
    );
  });

/** Whether a recording is for this game, under these rules. */
export const decodeHeading = <G extends GameTypes>(game: Game<G>, json: unknown): Result<unknown> =>
  flatMap(decodeGameOf([game], json), () => checkVersion(game, json));

const RUNS_PER_STEP = 128;

/** Stops at the first fault, where a codec for the whole list would gather a million. */
function* decodingEvents<G extends GameTypes>(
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

export function* decodingRecording<G extends GameTypes>(
  game: Game<G>,
  json: unknown,
): Work<Result<Recording<G>>> {
  const fields = pipe(
    decodeFormat(json),
    flatMap(() => decodeHeading(game, json)),
    flatMap(() => decode(withSetup, "", json)),
    flatMap(({ setup }) => game.decodeSetup(setup)),
    bindTo("setup"),
    bind("noted", () => decode(notes, "", json)),
    bind("log", () => decode(logged, "", json)),
  );
  if (isLeft(fields)) return fields;
  const { setup, noted, log } = fields.right;
  return pipe(
    yield* decodingEvents(game, log.events),
    map((events) => ({ ...unplayed(game, setup), events, ...noted })),
  );
}

export const unplayed = <G extends GameTypes>(game: Game<G>, setup: G["setup"]): Recording<G> => ({
  format: FORMAT,
  game: game.name,
  ...(game.version === undefined ? {} : { version: game.version }),
  setup,
  events: [],
});
