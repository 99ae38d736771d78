import { bind, bindTo, flatMap, map, mapLeft, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import {
  accepting,
  alternatives,
  anObject,
  decode,
  object,
  oneOf,
  wholeNumber,
} from "../game/codec.js";
import type { Game, GameTypes } from "../game/game.js";
import { catching, grouped, quoted, refuse } from "../game/problem.js";
import type { Problem, ProblemCode, Result } from "../game/problem.js";
import { finish, flatMapWork } from "../game/work.js";
import { countEvents, fromRuns } from "./events.js";
import { parseBoard, parsingText } from "./file.js";
import { decodingRecording, MAX_EVENTS, type Recording } from "./recording.js";
import { verifyRecording } from "./replay.js";

/** What a server dealt, and how much it is willing to replay. */
export interface Challenge<Options> {
  readonly seed: string;
  readonly options?: Partial<Options>;
  /** The longest log to accept; by default 100,000 events. */
  readonly maxEvents?: number;
}

export interface Verdict<Snapshot> {
  /** The snapshot at the end. */
  readonly snapshot: Snapshot;
  /** Whether the recording admits to help. Its sender could have taken that out. */
  readonly assisted: boolean;
  /** As the sender wrote it, at any length. */
  readonly player: string | undefined;
  /** The least time that the game can have taken: that of its ticks, and 0 without a clock. */
  readonly playedMs: number;
}

const DEFAULT_MAX_EVENTS = 100_000;

const limited = object({}, { maxEvents: wholeNumber(1, MAX_EVENTS) });

export const decodeMaxEvents = (value: unknown): Result<number> =>
  pipe(
    decode(limited, "", value),
    map(({ maxEvents = DEFAULT_MAX_EVENTS }) => maxEvents),
  );

const coded = (code: ProblemCode): (<A>(result: Result<A>) => Result<A>) =>
  mapLeft(({ message }: Problem) => ({ code, message }));

/** An element with an empty seed deals at random, so that is no seed either. */
const aSeed = accepting(
  "the text that the board was dealt from",
  (value): value is string => typeof value === "string" && value !== "",
);

/** A misspelt name would otherwise leave a default in force, without a word. */
const onlyKnown = (owner: string, known: readonly string[], given: object): Result<object> => {
  const stray = Object.keys(given).find((name) => !known.includes(name));
  if (stray === undefined) return right(given);
  const choice = known.length > 0 ? alternatives(known) : "none";
  return refuse("unknown-option", `${owner} has no option ${quoted(stray)}; it takes ${choice}.`);
};

export const decodeGame = <Name extends string>(
  names: readonly Name[],
  value: unknown,
): Result<Name> => coded("wrong-game")(decode(oneOf(names), "game", value));

const decodeOptions = <G extends GameTypes>(
  game: Game<G>,
  value: unknown = {},
): Result<G["options"]> =>
  pipe(
    coded("invalid-option")(decode(anObject, "options", value)),
    flatMap((given) => onlyKnown(game.name, Object.keys(game.attributes), given)),
    flatMap((given) => coded("invalid-option")(game.decodeOptions(given))),
  );

const withinLimit = (count: number, maxEvents: number): Result<number> =>
  count > maxEvents
    ? refuse("too-large", `The log goes past the limit of ${grouped(maxEvents)} events.`)
    : right(count);

const logged = t.type({ events: t.UnknownArray });

/** The log's entries are counted before they are decoded, and their repeats before any replay. */
const parseWithin = <G extends GameTypes>(
  game: Game<G>,
  text: string,
  maxEvents: number,
): Result<Recording<G>> =>
  pipe(
    finish(
      parsingText(
        text,
        (json) =>
          flatMapWork(withinLimit(logged.is(json) ? json.events.length : 0, maxEvents), () =>
            decodingRecording(game, json),
          ),
        (other) => parseBoard(game, other),
      ),
    ),
    tap(({ events }) => withinLimit(countEvents(events), maxEvents)),
  );

const finished = <G extends GameTypes>(game: Game<G>, status: string): Result<string> =>
  game.endings.includes(status)
    ? right(status)
    : refuse("unfinished", `The game is not over: its status is ${quoted(status)}.`);

/** A tick that changes nothing needs no waiting for, and a timer drops a period's fraction. */
const leastTimeMs = <G extends GameTypes>(game: Game<G>, recording: Recording<G>): number => {
  const { clock } = game;
  if (!clock) return 0;
  let state = game.init(recording.setup);
  let ticks = 0;
  for (const event of fromRuns<G["event"]>(recording.events)) {
    const next = game.update(state, event);
    if (event.type === clock.tick.type && next !== state) ticks++;
    state = next;
  }
  return ticks * Math.floor(clock.tickMs(recording.setup));
};

const CHALLENGE = ["game", "seed", "options", "maxEvents"];

/** The server's own mistakes are reported first, and the deal waits, since it can be a search. */
export const judgeText = <G extends GameTypes>(
  game: Game<G>,
  deal: (seed: string, options: G["options"]) => Result<G["setup"]>,
  text: string,
  challenge: Partial<Challenge<unknown>> & { readonly game?: unknown },
): Result<Verdict<G["snapshot"]>> =>
  catching(() =>
    pipe(
      coded("no-seed")(decode(aSeed, "seed", challenge.seed)),
      bindTo("seed"),
      tap(() => onlyKnown("judge", CHALLENGE, challenge)),
      tap(() => decodeGame([game.name], challenge.game ?? game.name)),
      bind("options", () => decodeOptions(game, challenge.options)),
      bind("maxEvents", () => coded("invalid-option")(decodeMaxEvents(challenge))),
      bind("recording", ({ maxEvents }) => parseWithin(game, text, maxEvents)),
      bind("setup", ({ seed, options }) => deal(seed, options)),
      bind("snapshot", ({ recording, setup }) => verifyRecording(game, recording, setup)),
      tap(({ snapshot }) => finished(game, snapshot.status)),
      map(({ recording, snapshot }) => ({
        snapshot,
        assisted: recording.assisted === true || (recording.rewinds ?? 0) > 0,
        player: recording.player,
        playedMs: leastTimeMs(game, recording),
      })),
    ),
  );
