import { bind, bindTo, flatMap, map, right, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { accepting, decode, object, oneOf, wholeNumber } from "../game/codec.js";
import type { Game, GameTypes, Opponent } from "../game/game.js";
import { catching, grouped, quoted, refuse, type Result } from "../game/problem.js";
import { runToCompletion, ifRightThenWork } from "../game/work.js";
import { coded, decodeKnown } from "./arguments.js";
import { countEvents } from "./events.js";
import { parseSetupAsRecording, parseJsonOrOtherText } from "./file.js";
import { decodeUnderTodaysRules, MAX_EVENTS, type Recording } from "./recording.js";
import { replayInSlices } from "./replay.js";
import { seatFieldsOf, seatsNamedIn, type Seats } from "./seats.js";
import { verifyRecording } from "./verify.js";

/** What `judge` is told: the board that the server dealt, and how much it is willing to replay. */
export interface Challenge<Options> {
  /**
   * The seed that dealt the board.
   * @example
   * seed: "monday"
   */
  readonly seed: string;
  /**
   * The options that dealt the board.
   * @defaultValue The game's defaults.
   * @example
   * options: { least: 20 }
   */
  readonly options?: Partial<Options>;
  /**
   * The longest log to accept.
   * @defaultValue `100_000`
   * @example
   * maxEvents: 5000
   */
  readonly maxEvents?: number;
}

/**
 * What `judge` gives for a game that it accepts.
 * @example
 * const { snapshot, assisted } = snakePit.judge(file, { seed: "monday" }).right;
 */
export interface Verdict<Snapshot> {
  /** The snapshot at the end. */
  readonly snapshot: Snapshot;
  /** Whether the recording admits to help. Its sender could have taken that out. */
  readonly assisted: boolean;
  /** The player's name, as the sender wrote it. It may have any length. */
  readonly player: string | undefined;
  /** Who played each seat of a game for several, as the recording says. No replay shows that the computer played its best. */
  readonly seats?: Seats;
  /** The computer's level, where `seats` is a person and then the computer. */
  readonly opponent: Opponent | undefined;
  /** The least time that the game can have taken: that of its ticks, and 0 without a clock. */
  readonly playedMs: number;
}

const DEFAULT_MAX_EVENTS = 100_000;

const maxEventsFieldCodec = object({}, { maxEvents: wholeNumber(1, MAX_EVENTS) });

export const decodeMaxEvents = (value: unknown): Result<number> =>
  pipe(
    decode(maxEventsFieldCodec, "", value),
    map(({ maxEvents = DEFAULT_MAX_EVENTS }) => maxEvents),
  );

/** An element with an empty seed deals at random, so that is no seed either. */
const seedCodec = accepting(
  "the text that the board was dealt from",
  (value): value is string => typeof value === "string" && value !== "",
);

export const decodeGameName = <Name extends string>(
  names: readonly Name[],
  value: unknown,
): Result<Name> => coded("wrong-game")(decode(oneOf(names), "game", value));

const decodeOptions = <G extends GameTypes>(
  game: Game<G>,
  value: unknown = {},
): Result<G["options"]> =>
  pipe(
    decodeKnown(game.name, Object.keys(game.attributes), value),
    flatMap((given) => coded("invalid-option")(game.decodeOptions(given))),
  );

const checkEventLimit = (count: number, maxEvents: number): Result<number> =>
  count > maxEvents
    ? refuse("too-large", `The log goes past the limit of ${grouped(maxEvents)} events.`)
    : right(count);

const eventsFieldCodec = t.type({ events: t.UnknownArray });

/**
 * The log's entries are counted before they are decoded, and their repeats before any replay.
 * Nothing is migrated or played under earlier rules, since a score must have been earned under the rules that judge it.
 */
const parseWithinEventLimit = <G extends GameTypes>(
  game: Game<G>,
  text: string,
  maxEvents: number,
): Result<Recording<G>> =>
  pipe(
    runToCompletion(
      parseJsonOrOtherText(
        text,
        (json) =>
          ifRightThenWork(
            checkEventLimit(eventsFieldCodec.is(json) ? json.events.length : 0, maxEvents),
            () => decodeUnderTodaysRules(game, json),
          ),
        (other) => parseSetupAsRecording(game, other),
      ),
    ),
    tap(({ events }) => checkEventLimit(countEvents(events), maxEvents)),
  );

const replayToVerdict = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Result<Verdict<G["snapshot"]>> => {
  const { state, tally } = runToCompletion(replayInSlices(game, recording));
  const snapshot = game.snapshot(state);
  if (!game.endings.includes(snapshot.status)) {
    return refuse("unfinished", `The game is not over: its status is ${quoted(snapshot.status)}.`);
  }
  return right({
    snapshot,
    assisted: recording.assisted === true || (recording.rewinds ?? 0) > 0,
    player: recording.player,
    opponent: undefined,
    ...seatFieldsOf({ game, setup: recording.setup }, seatsNamedIn(recording)),
    // A timer drops a period's fraction.
    playedMs: tally.steps * Math.floor(game.clock?.tickMs(recording.setup) ?? 0),
  });
};

const CHALLENGE_KEYS = ["game", "seed", "options", "maxEvents"];

/** The server's own mistakes are reported first, and the deal waits, since it can be a search. */
export const judgeRecordingText = <G extends GameTypes>(
  game: Game<G>,
  deal: (rules: Game<G>, seed: string, options: G["options"]) => Result<G["setup"]>,
  text: string,
  challenge: Partial<Challenge<unknown>> & { readonly game?: unknown },
): Result<Verdict<G["snapshot"]>> =>
  catching(() =>
    pipe(
      coded("no-seed")(decode(seedCodec, "seed", challenge.seed)),
      bindTo("seed"),
      tap(() => decodeKnown("judge", CHALLENGE_KEYS, challenge)),
      tap(() => decodeGameName([game.name], challenge.game ?? game.name)),
      bind("options", () => decodeOptions(game, challenge.options)),
      bind("maxEvents", () => coded("invalid-option")(decodeMaxEvents(challenge))),
      bind("recording", ({ maxEvents }) => parseWithinEventLimit(game, text, maxEvents)),
      bind("setup", ({ seed, options }) => deal(game, seed, options)),
      tap(({ recording, setup }) => verifyRecording(game, recording, { setup })),
      flatMap(({ recording, setup }) => replayToVerdict(game, { ...recording, setup })),
    ),
  );
