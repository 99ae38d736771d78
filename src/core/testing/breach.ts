// What `checkGame` hands back for a game that fails.

import type { GameTypes } from "../game/game.js";
import { grouped, type Problem } from "../game/problem.js";
import type { Recording } from "../log/recording.js";
import type { Broken, Law } from "./referee.js";
import { shorten, type Failure } from "./shorten.js";
import { recordingOn, type Board } from "./trial.js";

/** Without a `law`, the game could not be tested at all. */
export interface LawBreach<G extends GameTypes> extends Problem {
  readonly law?: Law;
  /** It breaks the law. A goal that was not reached has none. */
  readonly recording?: Recording<G>;
  /** The name in `recordings` of the one that it was cut down from, if it was not found by play. */
  readonly source?: string;
}

/** In events. The strict referee plays each twice and compares them, so it cuts a late fault down only so far. */
const STRICT_BUDGET = 20_000;

/** The least for the quick referee, which otherwise has as many events as the explorer had. */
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

/** Cuts down a failure that the strict referee has found. */
export const shortestBreach = <G extends GameTypes>(
  board: Board<G>,
  found: Failure<G>,
  steps: number,
): LawBreach<G> => {
  const { law, message } = found.broken;
  const isQuickToSee = law === "invariant" || (law === "total" && message.startsWith("update"));
  return breachOf(
    board,
    isQuickToSee
      ? shorten(board, board.quick, found, Math.max(steps, LEAST_QUICK_BUDGET))
      : shorten(board, board.strict, found, STRICT_BUDGET),
  );
};
