// `checkGame` replays the recordings that it is given, plays random games, and then explores. It stops at
// the first law that is broken, and cuts that game down.
//
// No module in this folder calls a function as it loads, since a bundler would keep that call in a player's build.

import { flatMap, left, mapLeft, right, type Either } from "fp-ts/Either";
import type { DefinedGame } from "../define-game.js";
import { GAME, type Rules } from "../game/definition.js";
import { isSameSetup, type GameTypes } from "../game/game.js";
import { grouped, refuse, type Problem } from "../game/problem.js";
import { dice } from "../game/random.js";
import { fromRuns } from "../log/events.js";
import { parseFile } from "../log/file.js";
import { breachOf, shortestBreach, type LawBreach } from "./breach.js";
import { chooserFor, chooserFromSearch, refusingMutation, type Chooser } from "./choosers.js";
import { newTracker, type Coverage, type Route, type Tracker } from "./coverage.js";
import { newExplorer, type Explorer } from "./explorer.js";
import { fingerprint } from "./fingerprint.js";
import { strictReferee } from "./laws.js";
import { watching, type Watch } from "./observe.js";
import { settingsFrom, type CheckOptions, type Settings } from "./options.js";
import { Broken, invariantChecker, quickReferee } from "./referee.js";
import { orStop, Stop } from "./stop.js";
import { playerOf, playTrial, type Board, type Player } from "./trial.js";

/** All that the parts of one check share. */
interface Check<G extends GameTypes> extends Settings<G> {
  readonly rules: Rules<G>;
  readonly watch: Watch;
  readonly choose: Chooser<G>;
  readonly tracker: Tracker<G>;
  /** What the game's search has thrown. It keeps no recording, so this is reported only if nothing better is found. */
  readonly searchFaults: Problem[];
}

const boardFor = <G extends GameTypes>(
  check: Check<G>,
  setup: G["setup"],
  seed?: string,
): Board<G> => {
  const game = check.rules[GAME];
  // Each board tries other times and draws, and a breach meets the same ones as it is cut down.
  const watch: Watch = (call, inputs) => check.watch(call, `${seed} ${inputs}`);
  const checkInvariants = invariantChecker(check.invariants);
  const strict = strictReferee(watch, game, setup, checkInvariants);
  return { game, setup, seed, strict, quick: quickReferee(game, checkInvariants) };
};

const dealBoard = <G extends GameTypes>(check: Check<G>, round: number): Board<G> => {
  const seed = `${check.seed}-${round}`;
  const deal = (): ReturnType<Rules<G>["deal"]> => check.rules.deal(seed, check.options);
  const [dealt, impurity] = check.watch(deal, `${seed} deal`);
  const board = boardFor(check, orStop(dealt), seed);
  if (!impurity && fingerprint(dealt) === fingerprint(deal())) return board;
  const what = `deal ${impurity ?? "uses more than its seed and options"}`;
  throw new Stop(breachOf(board, { events: [], broken: new Broken("deterministic", what) }));
};

/** Plays one game under all the laws, and gives how many events it had. */
const playStrictly = <G extends GameTypes>(
  { tracker, steps }: Check<G>,
  board: Board<G>,
  player: Player<G>,
  more?: Partial<LawBreach<G>>,
): number => {
  const { events, broken } = playTrial(board, board.strict, player, (state, played) =>
    tracker.see(state, board.game.summary(state).status, () => ({ board, events: [...played] })),
  );
  if (!broken) return events.length;
  throw new Stop({ ...shortestBreach(board, { events, broken }, steps), ...more });
};

/** Their checks are not tested, since the rules that they were played under may have been put right since. */
const replayRecordings = <G extends GameTypes>(check: Check<G>): void => {
  for (const [source, text] of Object.entries(check.recordings)) {
    const named = mapLeft(({ code, message }: Problem) => ({
      code,
      message: `${source}: ${message}`,
    }));
    const { setup, seed, events } = orStop(named(parseFile(check.rules[GAME], text)));
    const player = playerOf<G>([...fromRuns<G["event"]>(events)]);
    playStrictly(check, boardFor(check, setup, seed), player, { source });
  }
};

/** So many games are played to win. They come last, since a search relies on the laws. */
const countGamesPlayedToWin = (games: number): number => Math.min(3, Math.ceil(games / 10));

const playRandomGames = <G extends GameTypes>(check: Check<G>): number => {
  const { games, length } = check;
  const game = check.rules[GAME];
  // A list of samples never sees the state, and the referee has already checked `moves`.
  const atRandom =
    typeof check.events === "function" ? refusingMutation(check.choose) : check.choose;
  let played = 0;
  for (let round = 1; round <= games; round++) {
    const board = dealBoard(check, round);
    const isLate = round > games - countGamesPlayedToWin(games);
    const choose =
      isLate && game.search
        ? chooserFromSearch(game, game.search, (fault) => check.searchFaults.push(fault))
        : atRandom;
    const random = dice(`${board.seed} events`);
    played += playStrictly(check, board, (state, events) => {
      if (events.length >= length) return undefined;
      return game.clock && random.below(2) === 0 ? game.clock.tick : choose(state, random);
    });
  }
  return played;
};

/** A board gets at least this share of the steps, unless it stops showing anything new at all. */
const LEAST_SHARE = 1 / 5;

const LEAST_STEPS = 2000;

/** Whether to move to another board: this one has gone without progress for as many steps as its last progress took. */
const isWornOut = <G extends GameTypes>({ steps }: Explorer<G>, budget: number): boolean => {
  const hasStalled = (since: number, least: number): boolean =>
    steps.all - since >= Math.max(since, least);
  return (
    hasStalled(steps.atNovelty, LEAST_STEPS) || hasStalled(steps.atBestScore, budget * LEAST_SHARE)
  );
};

/** After so many deals in a row that it has had before, a game is taken to have no others. */
const MOST_REPEATS = 20;

/** Each new board that is dealt, and then the old ones again. */
function* boardsToExplore<G extends GameTypes>(check: Check<G>): Generator<Board<G>, never> {
  const seen = new Set<string>();
  for (let round = 1, repeats = 0; ; round++) {
    const board = dealBoard(check, round);
    const key = board.game.setupKey(board.setup);
    if (seen.has(key) && ++repeats < MOST_REPEATS) continue;
    if (repeats === MOST_REPEATS) seen.clear();
    seen.add(key);
    repeats = 0;
    yield board;
  }
}

/** If every deal is the same board, the explorer stays on it, since a fresh start would only discard its states. */
const dealsOneBoard = <G extends GameTypes>(check: Check<G>): boolean => {
  const [first, second] = boardsToExplore(check);
  return (
    first !== undefined &&
    second !== undefined &&
    isSameSetup(first.game, first.setup, second.setup)
  );
};

/** The explorer's games share their states, so whatever it finds is played again from the setup, under all the laws. */
const explore = <G extends GameTypes>(check: Check<G>): void => {
  const replay = ({ board, events }: Route<G>): unknown =>
    playStrictly(check, board, playerOf(events));
  const boards = boardsToExplore(check);
  const hasOneBoard = dealsOneBoard(check);
  for (let played = 0; played < check.steps;) {
    const board = boards.next().value;
    replay({ board, events: [] });
    const route = (): Route<G> => ({ board, events: explorer.route() });
    const explorer = newExplorer(
      board,
      check.choose,
      dice(`${board.seed} explorer`),
      (state, status) => {
        if (check.tracker.see(state, status, route)) replay(route());
      },
    );
    const hasBudget = (): boolean => played + explorer.steps.all < check.steps;
    try {
      while (hasBudget() && (hasOneBoard || !isWornOut(explorer, check.steps))) explorer.tryOnce();
    } catch (error) {
      if (error instanceof Stop && "law" in error.problem) throw error;
      replay(route());
      if (error instanceof Stop) throw error;
      const what = `a game that went wrong (${String(error)}) did not when it was played again, so a state may have been mutated`;
      throw new Stop(breachOf(board, { ...route(), broken: new Broken("deterministic", what) }));
    }
    replay({ board, events: explorer.routeToBestScore() });
    played += explorer.steps.all;
  }
};

/** The share of the explorer's steps that each goal's recording gets, to be cut down. */
const GOAL_SHARE = 1 / 10;

const runCheck = <G extends GameTypes>(check: Check<G>): Either<LawBreach<G>, Coverage<G>> => {
  const { games, steps, tracker } = check;
  replayRecordings(check);
  const events = playRandomGames(check);
  explore(check);
  if (check.searchFaults[0]) return left(check.searchFaults[0]);
  const unreached = tracker.unreached().map((name) => JSON.stringify(name));
  if (unreached.length === 0) {
    const goals = tracker.shortRoutes(Math.max(steps * GOAL_SHARE, LEAST_STEPS));
    return right({ games, events, reached: tracker.statuses(), goals });
  }
  const subject =
    unreached.length > 1 ? `goals ${unreached.join(", ")} were` : `goal ${unreached[0]} was`;
  const message = `The ${subject} not reached in ${grouped(steps)} steps. More steps, or other events, may get there.`;
  return left({ code: "fault", law: "reachable", message });
};

/**
 * Plays many games, to hunt for one that breaks a law of the kit or an invariant of yours, and
 * for one that reaches each goal. It gives a {@link Coverage} as `right`, or a {@link LawBreach}
 * with a short recording as `left`. {@link CheckOptions} lists the options.
 * @example
 * const result = checkGame(dice, { events: [{ type: "add", amount: 3 }] });
 * expect(result).toMatchObject({ _tag: "Right" });
 */
export const checkGame = <G extends GameTypes>(
  defined: DefinedGame<G>,
  given: NoInfer<CheckOptions<G>> = {},
): Either<LawBreach<G>, Coverage<G>> =>
  flatMap(settingsFrom(given), (settings) => {
    if (!(GAME in Object(defined)))
      return refuse("wrong-game", "checkGame needs what defineGame returns.");
    const game = defined[GAME];
    const run = (watch: Watch): Either<LawBreach<G>, Coverage<G>> => {
      const [choose, tracker] = [chooserFor(game, settings.events), newTracker(settings.goals)];
      return runCheck({ ...settings, rules: defined, watch, choose, tracker, searchFaults: [] });
    };
    try {
      return watching((watch) => game.withMath(() => run(watch)));
    } catch (error) {
      if (error instanceof Stop) return left(error.problem);
      throw error;
    }
  });
