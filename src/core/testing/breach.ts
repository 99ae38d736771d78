// What `checkGame` hands back for a game that fails.

import { isTick, type GameTypes } from "../game/game.js";
import { grouped, type Problem } from "../game/problem.js";
import { dice } from "../game/random.js";
import type { Recording } from "../log/recording.js";
import { newExplorer } from "./explorer.js";
import type { Broken, Law } from "./referee.js";
import { failureLike, isAlike, shorten, type Failure } from "./shorten.js";
import { recordingOn, type Board } from "./trial.js";

/**
 * What {@link checkGame} gives when it finds a fault, or cannot test the game.
 * @example
 * if (result._tag === "Left") console.log(result.left.law, result.left.recording);
 */
export interface LawBreach<G extends GameTypes> extends Problem {
  /**
   * The law that is broken; the guide to hunting bugs explains each. If there is none, the game
   * could not be tested: an option, an event or a deal was refused, or the rules threw only
   * inside a search of `moves`.
   */
  readonly law?: Law;
  /** A short game that breaks the law. A goal that was not reached has none. */
  readonly recording?: Recording<G>;
  /** The name in `recordings` of the one that it was cut down from, if it was not found by play. */
  readonly source?: string;
}

/** How many events the strict referee may play to shorten a failure. It is slow, so a long game is shortened only in part. */
const STRICT_BUDGET = 20_000;

/** The quick referee may play as many events as the `steps` option says, or this many if that is more. */
const LEAST_QUICK_BUDGET = 100_000;

const messageFor = ({ law, subject, message }: Broken, count: number): string => {
  const what =
    subject === undefined ? `The law "${law}"` : `The invariant ${JSON.stringify(subject)}`;
  const where = count === 0 ? "before any event" : `at event ${grouped(count)} of the recording`;
  return `${what} is broken ${where}${message && `: ${message}`}.`;
};

export const breachOf = <G extends GameTypes>(
  board: Board<G>,
  { events, broken }: Failure<G>,
): LawBreach<G> => ({
  code: "fault",
  law: broken.law,
  recording: recordingOn(board, events),
  message: messageFor(broken, events.length),
});

/**
 * In a game of movement, to cut an event out changes all that follows. So this explores afresh, with the
 * same kinds of event, for a shorter way to the same failure.
 */
const exploreForShorter = <G extends GameTypes>(
  board: Board<G>,
  found: Failure<G>,
  steps: number,
): Failure<G> => {
  const choices = [...new Set(found.events)].filter((event) => !isTick(board.game, event));
  const explorer = newExplorer(
    { ...board, strict: board.quick },
    (_, random) => choices[random.below(choices.length)] ?? board.game.clock?.tick,
    dice("shorter"),
    () => {},
  );
  let best = found;
  while (explorer.steps.all < steps) {
    try {
      explorer.tryOnce(best.events.length - 1);
    } catch (error) {
      if (!isAlike(found.broken, error)) continue;
      // With no budget, this only drops the events that did nothing.
      const other = shorten(board, board.quick, { ...found, events: explorer.route() }, 0);
      if (other.events.length < best.events.length) best = other;
    }
  }
  return best;
};

/** The share of the budget for each of the two explorations. */
const EXPLORING_SHARE = 0.1;

const shortenQuickly = <G extends GameTypes>(
  board: Board<G>,
  found: Failure<G>,
  budget: number,
): Failure<G> => {
  const cut = shorten(board, board.quick, found, budget / 2);
  if (cut.events.length <= 1) return cut;
  // The explorer prefers a high score to a short game, so it first runs with the score hidden. It then runs
  // with the score, since some failures lie too deep to reach without it.
  const unscored = { ...board, game: { ...board.game, score: undefined } };
  const explored = [unscored, board].reduce(
    (best, each) => exploreForShorter(each, best, budget * EXPLORING_SHARE),
    cut,
  );
  return explored === cut ? cut : shorten(board, board.quick, explored, budget / 2);
};

/** Cuts down a failure that the strict referee has found. */
export const shortestBreach = <G extends GameTypes>(
  board: Board<G>,
  found: Failure<G>,
  steps: number,
): LawBreach<G> => {
  // The quick referee does not guard the setup from an `init` that mutates it.
  const isQuickToSee =
    found.events.length > 0 && failureLike(found.broken, board, board.quick, found.events);
  return breachOf(
    board,
    isQuickToSee
      ? shortenQuickly(board, found, Math.max(steps, LEAST_QUICK_BUDGET))
      : shorten(board, board.strict, found, STRICT_BUDGET),
  );
};
