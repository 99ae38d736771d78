// What every search of a game's `moves` shares: the rules, its own chances, and a count of its steps.

import { runWorkWithExactMath } from "../game/exact-math.js";
import type { Game, GameTypes, SearchOptions } from "../game/game.js";
import { dice, type Dice } from "../game/random.js";
import type { IsSliceOver, Work } from "../game/work.js";
import { generatorsIn, withNewGenerators } from "./luck.js";
import { MAX_KEPT_BYTES, sampledSize } from "./memory.js";
import { partsOf, pathTo, type Path } from "./parts.js";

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
  /** Whose move it is at the start, and the moves that the game lists there. */
  readonly seat: number;
  readonly listed: readonly G["event"][];
  /** The start as that player might imagine it. A search never plays on from the real luck or secrets. */
  readonly imagine: () => G["state"];
  /** Whether the start holds luck or secrets, so that `imagine` gives another state each time. */
  readonly isUncertain: boolean;
  /** Where in the state the game keeps its generators. */
  readonly generators: readonly Path[];
  /** About how many bytes it costs to keep a state. */
  readonly sizeOf: (state: G["state"]) => number;
  steps: number;
  /** How many seats there are at least. A state does not tell, so `turnIn` raises this as it meets them. */
  seats: number;
  /** What the Monte Carlo tree and the table of positions have taken between them. */
  keptBytes: number;
  /** What the search's driver gave it when it last yielded. */
  isSliceOver: IsSliceOver | void;
  triesSinceYield: number;
}

/** For a driver that has no clock to offer. It is about a millisecond of rules that take 15 microseconds a move. */
const TRIES_PER_YIELD = 64;

/** To be asked after every call of `update`. To yield every time would halve the speed of quick rules. */
export const isTimeToYield = <G extends GameTypes>(search: SearchContext<G>): boolean =>
  ++search.triesSinceYield >= TRIES_PER_YIELD || search.isSliceOver?.() === true;

export const isOver = <G extends GameTypes>(
  search: Pick<SearchContext<G>, "game" | "stops">,
  state: G["state"],
): boolean => search.stops.includes(search.game.summary(state).status);

/** Whose move it is. A lone player is seat 0. */
export const turnIn = <G extends GameTypes>(
  search: SearchContext<G>,
  state: G["state"],
): number => {
  const seat = search.game.turn?.(state) ?? 0;
  search.seats = Math.max(search.seats, seat + 1);
  return seat;
};

export const hasRoom = <G extends GameTypes>({ keptBytes }: SearchContext<G>): boolean =>
  keptBytes < MAX_KEPT_BYTES;

/** A new key costs a step for each so many characters, since a large game is slower to search. */
export const CHARACTERS_PER_STEP = 256;

export const positionKeyOf = <G extends GameTypes>(game: Game<G>, state: G["state"]): string =>
  game.positionKey ? game.positionKey(state) : JSON.stringify(game.snapshot(state));

/** Who has won. */
export const winnerOf = <G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
): number | undefined =>
  game.winner ? game.winner(state) : game.summary(state).status === "won" ? 0 : undefined;

/** Runs a search from a state, with exact Math in each of its slices. */
export const runSearch = <G extends GameTypes, A>(
  game: SearchableGame<G>,
  state: G["state"],
  seed: SearchOptions["seed"] = "",
  run: (search: SearchContext<G>) => Work<A>,
): Work<A> =>
  runWorkWithExactMath(function* () {
    const stops = game.turn ? game.endings : [...game.endings, "won"];
    // The prefix keeps these chances apart from the game's own, even if the two are given one seed.
    const random = dice(`search ${seed}`);
    const listed = isOver({ game, stops }, state) ? [] : game.moves(state);
    const parts = yield* partsOf(state);
    const generators = yield* generatorsIn(game, state, listed, parts);
    const seat = game.turn?.(state) ?? 0;
    let guesses = 0;
    const imagine = (): G["state"] => {
      const copy = withNewGenerators(state, parts, generators, random);
      return game.guess ? game.guess(copy, { ...random, seed: random.seed + guesses++ }) : copy;
    };
    const search: SearchContext<G> = {
      game,
      random,
      stops,
      listed,
      imagine,
      seat,
      isUncertain: generators.length > 0 || game.guess !== undefined,
      generators: generators.map((generator) => pathTo(parts, generator)),
      sizeOf: sampledSize(parts),
      steps: 0,
      seats: Math.max(seat + 1, game.turn ? 2 : 1),
      keptBytes: 0,
      isSliceOver: undefined,
      triesSinceYield: 0,
    };
    for (const work = run(search); ; search.triesSinceYield = 0) {
      search.isSliceOver = yield;
      const step = work.next();
      if (step.done) return step.value;
    }
  });
