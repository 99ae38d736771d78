// What every search of a game's `moves` shares: the rules, its own chances, and a count of its steps.

import { withExactMath } from "../game/exact-math.js";
import type { Game, GameTypes, SearchOptions } from "../game/game.js";
import { dice, withDrawsFrom, type Dice } from "../game/random.js";
import { wrapEachStep, type Work } from "../game/work.js";

/**
 * A game with `moves`, as its author wrote it. Its `update` does not stop at an ending and has the
 * host's Math, so a search sees to both of those itself, which costs far less.
 */
export type SearchableGame<G extends GameTypes> = Game<G> & Required<Pick<Game<G>, "moves">>;

/** The scratch state of one search. */
export interface SearchContext<G extends GameTypes> {
  readonly game: SearchableGame<G>;
  readonly random: Dice;
  /** The statuses at which a line of play stops. A lone player stops at a win, even if play could go on. */
  readonly stops: readonly string[];
  steps: number;
  /** How often the game has called `draw`. A move that adds to this is a matter of luck. */
  draws: number;
  /** The step at which the search next yields. */
  pauseAt: number;
}

/** About a millisecond of rules that take 15 microseconds a move. Quicker rules only yield sooner. */
const STEPS_PER_YIELD = 64;

export const isTimeToYield = <G extends GameTypes>(search: SearchContext<G>): boolean => {
  if (search.steps < search.pauseAt) return false;
  search.pauseAt = search.steps + STEPS_PER_YIELD;
  return true;
};

export const isOver = <G extends GameTypes>(search: SearchContext<G>, state: G["state"]): boolean =>
  search.stops.includes(search.game.summary(state).status);

/** Who has won. A lone player is side 0. */
export const winnerOf = <G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
): number | undefined =>
  game.winner ? game.winner(state) : game.summary(state).status === "won" ? 0 : undefined;

/** The state as the player to move might imagine it. A search never plays on from the real secrets. */
export const guessHiddenState = <G extends GameTypes>(
  { game, random }: SearchContext<G>,
  state: G["state"],
): G["state"] => (game.guess ? game.guess(state, random) : state);

/** Runs a search, in each slice of which the game has exact Math and draws the search's own chances. */
export const runSearch = <G extends GameTypes, A>(
  game: SearchableGame<G>,
  seed: SearchOptions["seed"] = "",
  start: (search: SearchContext<G>) => Work<A>,
): Work<A> => {
  const stops = game.turn ? game.endings : [...game.endings, "won"];
  // The prefix keeps these chances apart from the game's own, even if the two are given one seed.
  const search = { game, random: dice(`search ${seed}`), stops, steps: 0, draws: 0, pauseAt: 0 };
  const below = (bound: number): number => {
    search.draws++;
    return search.random.below(bound);
  };
  return wrapEachStep(
    (slice) => withExactMath(() => withDrawsFrom(below, slice)),
    () => start(search),
  );
};
