// `checkGame`: it tries a game by the laws over many random games, and cuts down one that fails.

import { flatMap, isLeft, left, right, tryCatch, type Either } from "fp-ts/Either";
import { accepting, decode } from "../game/codec.js";
import type { DefinedGame } from "../define-game.js";
import { GAME, type Rules } from "../game/definition.js";
import type { Game, GameTypes } from "../game/game.js";
import { grouped, refuse, type Problem, type Result } from "../game/problem.js";
import { dice, type Dice } from "../game/random.js";
import { runToCompletion } from "../game/work.js";
import { countEvents, fromRuns } from "./events.js";
import { Broken, playCheckingLaws, type Law, type LawTrialResult } from "./laws.js";
import { fingerprint } from "./fingerprint.js";
import { watching, type Watch } from "./observe.js";
import { emptyRecording, type Recording } from "./recording.js";
import { shrinkRecording } from "./shrink.js";

/** A broken law has both `law` and `recording`. Without them, the game could not be played at all. */
export interface LawBreach<G extends GameTypes> extends Problem {
  readonly law?: Law;
  readonly recording?: Recording<G>;
}

export interface CheckOptions<G extends GameTypes> {
  /** Samples to choose from, or a function that chooses. A game with a clock gets ticks as well. By default, its `moves`. */
  readonly events?: readonly G["event"][] | ((state: G["state"], random: Dice) => G["event"]);
  readonly options?: Partial<G["options"]>;
  /** How many games to play; by default 100. */
  readonly games?: number;
  /** The most events in each; by default 500. */
  readonly length?: number;
}

/** How much a pass covers. */
export interface Coverage {
  readonly games: number;
  readonly events: number;
  /** Every status that some game had, in alphabetical order. */
  readonly reached: readonly string[];
}

/** In events. Each is played twice and compared, so a late fault is cut down only so far. */
const SHRINK_BUDGET_EVENTS = 20_000;

const shrinkToBreach = <G extends GameTypes>(
  watch: Watch,
  game: Game<G>,
  found: Recording<G>,
  broken: Broken,
): LawBreach<G> => {
  const brokenBy = ({ setup, events }: Recording<G>): Broken | undefined => {
    const log = [...fromRuns<G["event"]>(events)].reverse();
    return playCheckingLaws(watch, game, setup, () => log.pop()).broken;
  };
  const recording = shrinkRecording<G, Recording<G>>(
    found,
    (each) => brokenBy(each)?.law === broken.law,
    SHRINK_BUDGET_EVENTS,
  );
  const { law, message } = brokenBy(recording) ?? broken;
  const count = grouped(countEvents(recording.events));
  const where = count === "0" ? "before any event" : `at event ${count} of the recording`;
  return {
    code: "fault",
    law,
    recording,
    message: `The law "${law}" is broken ${where}: ${message}.`,
  };
};

/** Gives the next event of a random game, checked as a player's would be. */
type EventChooser<G extends GameTypes> = (
  state: G["state"],
  random: Dice,
) => Result<G["event"]> | undefined;

const sampleEventsCodec = accepting(
  "a list of sample events, or a function that gives one",
  (value): value is readonly unknown[] => Array.isArray(value) && value.length > 0,
);

const chooserFromSamples = <G extends GameTypes>(
  game: Game<G>,
  events: unknown,
): Result<EventChooser<G>> =>
  flatMap(decode(sampleEventsCodec, "events", events), (all) => {
    const decoded = all.map((each, at) => game.decodeEvent(each, `events[${at}]`));
    const choose: EventChooser<G> = (_, random) => decoded[random.below(decoded.length)];
    return decoded.find(isLeft) ?? right(choose);
  });

/** A fault in the function is not the game's, so it must not be reported as a broken law. */
const chooserFromFunction =
  <G extends GameTypes>(
    game: Game<G>,
    name: string,
    ask: (...args: Parameters<EventChooser<G>>) => unknown,
  ): EventChooser<G> =>
  (state, random) => {
    const before = fingerprint(state);
    return flatMap(
      tryCatch(
        () => game.withMath(() => ask(state, random)),
        (error): Problem => ({ code: "fault", message: `${name} threw (${String(error)}).` }),
      ),
      (event) =>
        fingerprint(state) === before
          ? game.decodeEvent(event, name)
          : refuse("fault", `${name} mutates the state that it is given.`),
    );
  };

const pickRandomMove = <G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
  random: Dice,
): unknown => {
  const moves = game.moves?.(state) ?? [];
  return moves[random.below(moves.length)] ?? game.clock?.tick;
};

const eventChooserFor = <G extends GameTypes>(
  game: Game<G>,
  events: CheckOptions<G>["events"],
): Result<EventChooser<G>> => {
  if (typeof events === "function") return right(chooserFromFunction(game, "events()", events));
  if (events !== undefined || !game.moves) return chooserFromSamples(game, events);
  return right(
    chooserFromFunction(game, "moves()", (state, random) => pickRandomMove(game, state, random)),
  );
};

/** A game of chance or for several needs a search for every move, so only one that may find a whole route is long. */
const BRIEF_SEARCH_STEPS = 500;

/** Plays one game by the search's routes, and at random wherever it has none. */
const chooserFromSearch = <G extends GameTypes>(
  game: Game<G>,
  search: NonNullable<Game<G>["search"]>,
): EventChooser<G> => {
  let route: G["event"][] | undefined;
  return chooserFromFunction(game, "A search of moves()", (state, random) => {
    if (!route?.length) {
      const isBrief = route ?? game.turn;
      const options = { steps: isBrief && BRIEF_SEARCH_STEPS, seed: random.below(1e9) };
      route = runToCompletion(search(state, options)).events.toReversed();
    }
    return route.pop() ?? pickRandomMove(game, state, random);
  });
};

/** So many games are played to win. They come last, since a search relies on the laws. */
const countGamesPlayedToWin = (games: number): number => Math.min(3, Math.ceil(games / 10));

/** Deals one game and plays it. The seed decides both. */
const checkOneSeededGame = <G extends GameTypes>(
  watchAny: Watch,
  defined: Rules<G>,
  seed: string,
  choose: EventChooser<G>,
  { options, length = 500 }: CheckOptions<G>,
): Either<LawBreach<G>, LawTrialResult<G>> => {
  const game = defined[GAME];
  // Each game tries other times and draws, and a breach meets the same ones as it is cut down.
  const watch: Watch = (call, inputs) => watchAny(call, `${seed} ${inputs}`);
  const [setup, impurity] = watch(() => defined.deal(seed, options), "deal");
  if (isLeft(setup)) return setup;
  const breach = (recording: Recording<G>, broken: Broken): Either<LawBreach<G>, never> =>
    left(shrinkToBreach(watch, game, { ...recording, seed }, broken));
  if (impurity || fingerprint(setup) !== fingerprint(defined.deal(seed, options))) {
    const what = `deal ${impurity ?? "uses more than its seed and options"}`;
    return breach(emptyRecording(game, setup.right), new Broken("deterministic", what));
  }

  const random = dice(`${seed} events`);
  let remaining = length;
  let badEvent: Problem | undefined;
  const tried = playCheckingLaws(watch, game, setup.right, (state) => {
    if (remaining-- <= 0) return undefined;
    if (game.clock && random.below(2) === 0) return game.clock.tick;
    const chosen = choose(state, random);
    if (!chosen || !isLeft(chosen)) return chosen?.right;
    badEvent = chosen.left;
    return undefined;
  });
  if (badEvent) return left(badEvent);
  return tried.broken ? breach(tried.recording, tried.broken) : right(tried);
};

/** Plays seeded random games, and gives the first law that breaks, or how much was played. */
export const checkGame = <G extends GameTypes>(
  defined: DefinedGame<G>,
  given: NoInfer<CheckOptions<G>> = {},
): Either<LawBreach<G>, Coverage> => {
  const { events, games = 100 } = { ...given };
  const game = defined[GAME];
  return flatMap(eventChooserFor(game, events), (atRandom) =>
    watching((watch) => {
      const reached = new Set<string>();
      let played = 0;
      for (let round = 1; round <= games; round++) {
        const isLate = round > games - countGamesPlayedToWin(games);
        const choose = isLate && game.search ? chooserFromSearch(game, game.search) : atRandom;
        const tried = checkOneSeededGame(watch, defined, `check-${round}`, choose, given);
        if (isLeft(tried)) return tried;
        played += countEvents(tried.right.recording.events);
        for (const status of tried.right.statuses) reached.add(status);
      }
      return right({ games, events: played, reached: [...reached].sort() });
    }),
  );
};
