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

export interface CheckOptions<G extends GameTypes> {
  /** What must be true of every state, by name. */
  readonly invariants?: Conditions<G>;
  /** What must be true of some state, by name. */
  readonly goals?: Conditions<G>;
  /** Samples to choose from, or a function that chooses. A game with a clock gets ticks as well. By default, its `moves`. */
  readonly events?: readonly G["event"][] | ((state: G["state"], random: Dice) => G["event"]);
  /** The options of each deal. */
  readonly options?: Partial<G["options"]>;
  /** How many random games to play first; by default 100. */
  readonly games?: number;
  /** The most events in each of those; by default 500. */
  readonly length?: number;
  /** How many events the explorer plays after them; by default 4 × `games` × `length`, and at most 200,000. */
  readonly steps?: number;
  /** Decides the deals and every choice. */
  readonly seed?: string | number;
  /** Files or problem reports to replay before anything else, as texts by name. */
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
