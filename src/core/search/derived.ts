// What a game gets for its `moves`: a solver or an opponent, and `bestMove`.

import { flatMap } from "fp-ts/Either";
import { decode, object, wholeNumber } from "../game/codec.js";
import type { Game, GameTypes, Opponent, SearchOptions, Solution } from "../game/game.js";
import { assertValid } from "../game/problem.js";
import { version as numberOrText } from "../game/version.js";
import { runToCompletion, type Work } from "../game/work.js";
import { decodeKnown } from "../log/arguments.js";
import { monteCarlo } from "./monte-carlo.js";
import { solvePuzzle } from "./puzzle.js";
import { ranking } from "./ranking.js";
import { isTimeToYield, runSearch, type SearchContext } from "./search.js";
import { soundest } from "./tactics.js";

/** Enough to prove any sliding puzzle of 3 × 3, whose positions have 483,840 moves between them. */
const PUZZLE_STEPS = 1_000_000;

/** A game of luck or secrets needs a search for every hint, so each must be brief. */
const GUESS_STEPS = 20_000;

/** `bestMove` has no limit in time, so with several players it takes fewer steps than `hard` may. */
const BEST_MOVE_STEPS = 400_000;

/** In four-in-a-row these are about 20, 500 and 100,000 playouts. */
const LEVEL_STEPS: Record<Opponent, number> = { easy: 400, normal: 20_000, hard: 2_400_000 };

const NO_SURE_ROUTE = { events: [], isProven: false, isGuess: true };

/** The listed moves that do something. A game may list others, but they must never be advised. */
function* playable<G extends GameTypes>(search: SearchContext<G>): Work<G["event"][]> {
  const from = search.imagine();
  const events: G["event"][] = [];
  for (const event of search.listed) {
    if (search.game.update(from, event) !== from) events.push(event);
    if (isTimeToYield(search)) yield;
  }
  return events;
}

/** A puzzle's route. There is none where another player, luck or a secret has a say. */
function* sureRoute<G extends GameTypes>(
  search: SearchContext<G>,
  steps = PUZZLE_STEPS,
): Work<Solution<G["event"]> | undefined> {
  const { turn, guess } = search.game;
  return turn || guess ? undefined : yield* solvePuzzle(search, steps);
}

function* routing<G extends GameTypes>(
  search: SearchContext<G>,
  steps?: number,
): Work<Solution<G["event"]>> {
  const route = yield* sureRoute(search, steps);
  if (route) return route;
  const events = yield* playable(search);
  const budget = steps ?? (search.game.turn ? BEST_MOVE_STEPS : GUESS_STEPS);
  const event = yield* soundest(search, events, ranking(search, events, budget));
  return { ...NO_SURE_ROUTE, events: event ? [event] : [] };
}

function* replying<G extends GameTypes>(
  search: SearchContext<G>,
  level: Opponent,
  isOutOfTime?: () => boolean,
): Work<G["event"] | undefined> {
  const events = yield* playable(search);
  const steps = LEVEL_STEPS[level];
  if (level !== "easy") {
    const ranked = ranking(search, events, steps, isOutOfTime);
    return decoded(search.game, yield* soundest(search, events, ranked));
  }
  // A beginner must be able to win, so this level never looks ahead with minimax.
  const isSpent = (): boolean => search.steps >= steps || isOutOfTime?.() === true;
  const ranked = yield* monteCarlo(search)(events, isSpent);
  return decoded(search.game, ranked.events[0]);
}

const decoded = <G extends GameTypes>(game: Game<G>, event?: G["event"]): G["event"] | undefined =>
  event && assertValid(game.decodeEvent(event, "moves()"));

/** A game that hides a part of its state gets no search until it can guess that part, or the search would peek. */
export const whatSearchNeeds = <G extends GameTypes>(game: Game<G>): string | undefined =>
  !game.moves ? "moves" : game.playerView && !game.guess ? "guess" : undefined;

/** Adds `search` to a game with `moves`. With several players it adds `reply` too, and with one, `solve`. */
export const withSearch = <G extends GameTypes>(game: Game<G>): Game<G> => {
  const { moves } = game;
  if (!moves || whatSearchNeeds(game)) return game;
  const rules = { ...game, moves };
  const search: Game<G>["search"] = (state, { steps, seed } = {}) =>
    runSearch(rules, state, seed, (scratch) => routing(scratch, steps));
  const reply: Game<G>["reply"] = (state, level, seed, isOutOfTime) =>
    runSearch(rules, state, seed, (scratch) => replying(scratch, level, isOutOfTime));
  function* solveWithoutGuessing(state: G["state"]): Work<Solution<G["event"]>> {
    return (yield* runSearch(rules, state, "", sureRoute)) ?? NO_SURE_ROUTE;
  }
  if (game.turn) return { ...game, search, reply };
  // The search knows nothing of time, so it cannot steer a game that has a clock.
  if (game.solve || game.clock) return { ...game, search };
  return { ...game, search, solve: search, solveWithoutGuessing };
};

/** Where the search sees no way to an ending, the move that scores most is as good as any. */
function* greediest<G extends GameTypes>(
  search: SearchContext<G>,
  state: G["state"],
): Work<G["event"] | undefined> {
  const { game } = search;
  const from = search.imagine();
  let best: { readonly event: G["event"]; readonly score: number } | undefined;
  for (const event of game.moves(state)) {
    const after = game.update(from, event);
    const score = game.score?.(after) ?? 0;
    if (after !== from && (!best || score > best.score)) best = { event, score };
    yield;
  }
  return best?.event;
}

const searchOptions = object({}, { steps: wholeNumber(1), seed: numberOrText });

export const bestMoveIn = <G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
  given: SearchOptions,
): G["event"] | undefined => {
  if (!game.search) {
    throw new TypeError(`bestMove needs ${whatSearchNeeds(game)}, but ${game.name} has none.`);
  }
  const known = decodeKnown("bestMove", ["steps", "seed"], given);
  const options = assertValid(flatMap(known, (each) => decode(searchOptions, "", each)));
  const [best] = runToCompletion(game.search(state, options)).events;
  if (best || !game.moves) return decoded(game, best);
  const rules = { ...game, moves: game.moves };
  return decoded(
    game,
    runToCompletion(runSearch(rules, state, options.seed, (each) => greediest(each, state))),
  );
};
