import { flatMap, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import {
  accepting,
  aFunction,
  anObject,
  decode,
  object,
  text,
  wholeNumber,
} from "../game/codec.js";
import type { GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Dice } from "../game/random.js";
import { version as numberOrText } from "../game/version.js";
import { coded, decodeKnown } from "../log/arguments.js";
import type { Conditions } from "./referee.js";

/** The options of {@link checkGame}, and of the matcher `toPassCheckGame`. */
export interface CheckOptions<G extends GameTypes> {
  /**
   * Functions, by name, that must return `true` for every state.
   * @defaultValue None.
   * @example
   * invariants: { "lives are never negative": (state) => state.lives >= 0 }
   */
  readonly invariants?: Conditions<G>;
  /**
   * Functions, by name, that must return `true` for some state.
   * @defaultValue None.
   * @example
   * goals: { "can be won": (state) => state.status === "won" }
   */
  readonly goals?: Conditions<G>;
  /**
   * A list of sample events to pick from, or a function that picks one. A game with a clock gets
   * ticks as well.
   * @defaultValue The game's `moves`.
   * @example
   * events: (state, random) => ({ type: "add", amount: 1 + random.below(3) })
   */
  readonly events?: readonly G["event"][] | ((state: G["state"], random: Dice) => G["event"]);
  /**
   * The options of each deal.
   * @defaultValue The game's defaults.
   * @example
   * options: { least: 20 }
   */
  readonly options?: Partial<G["options"]>;
  /**
   * How many random games to play first. The least is 1.
   * @defaultValue `100`
   * @example
   * games: 20
   */
  readonly games?: number;
  /**
   * The most events in each random game.
   * @defaultValue `500`
   * @example
   * length: 2000
   */
  readonly length?: number;
  /**
   * How many events to play after the random games, in a search for states that they missed.
   * You may give more than the default.
   * @defaultValue 200,000, or 4 × `games` × `length` if that is less.
   * @example
   * steps: 1_000_000
   */
  readonly steps?: number;
  /**
   * Decides the deals and every choice. The same seed gives the same result.
   * @defaultValue `"check"`
   * @example
   * seed: 2
   */
  readonly seed?: string | number;
  /**
   * Files or problem reports to replay before anything else, as texts by name.
   * @defaultValue None.
   * @example
   * recordings: { "bug.json": readFileSync("bug.json", "utf8") }
   */
  readonly recordings?: Readonly<Record<string, string>>;
}

export type Settings<G extends GameTypes> = Required<Omit<CheckOptions<G>, "events" | "options">> &
  Pick<CheckOptions<G>, "events" | "options">;

const MAX_DEFAULT_STEPS = 200_000;

/** The default `steps` follows `games` and `length`, so that a test which asks for a brief check stays brief. */
const STEPS_PER_RANDOM_EVENT = 4;

const withDefaults = <G extends GameTypes>(given: CheckOptions<G>): Settings<G> => {
  const { invariants = {}, goals = {}, recordings = {}, seed = "check" } = given;
  const { games = 100, length = 500 } = given;
  const { steps = Math.min(STEPS_PER_RANDOM_EVENT * games * length, MAX_DEFAULT_STEPS) } = given;
  return { ...given, invariants, goals, recordings, seed, games, length, steps };
};

export const settingsFrom = <G extends GameTypes>(given: CheckOptions<G>): Result<Settings<G>> => {
  const conditions = t.record(t.string, aFunction, anObject.name);

  const members = {
    invariants: conditions,
    goals: conditions,
    events: t.unknown,
    options: t.unknown,
    games: wholeNumber(1),
    length: accepting(
      "a number, 0 or more",
      (value): value is number => t.number.is(value) && value >= 0,
    ),
    steps: wholeNumber(0),
    seed: numberOrText,
    recordings: t.record(t.string, text, anObject.name),
  };
  return pipe(
    decodeKnown("checkGame", Object.keys(members), given),
    flatMap((known) => coded("invalid-option")(decode(object({}, members), "", known))),
    map(() => withDefaults(given)),
  );
};
