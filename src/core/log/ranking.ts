// Which of two runs is the better, and why. Races and records rank by this, and a result is worded from it.

import * as N from "fp-ts/number";
import type { Ordering } from "fp-ts/Ordering";
import type { WinRanking } from "../game/game.js";
import { hasWon, type Outcome } from "./outcome.js";

/** More `score` is better, and less of the other two. */
export type Figure = "score" | "cost" | "scoredAt";

/**
 * The figures that rank a run among others that ended as it did, the weightiest first. A run that was
 * not won goes by when it reached its score, since to crash sooner is no merit.
 */
export const rankedFiguresOf = (outcome: Outcome, rankWinsBy: WinRanking): readonly Figure[] => {
  if (hasWon(outcome)) return rankWinsBy === "cost" ? ["cost"] : ["score", "cost"];
  return ["score", outcome.scoredAt === undefined ? "cost" : "scoredAt"];
};

export interface Comparison {
  /** It is -1 if the first run is the better. */
  readonly order: Ordering;
  /** There is none in a tie, or if only one of the runs was won. */
  readonly decidedBy?: Figure;
}

/** A win comes before anything else. A figure that only one of the runs has decides nothing. */
export const compareOutcomes = (a: Outcome, b: Outcome, rankWinsBy: WinRanking): Comparison => {
  if (hasWon(a) !== hasWon(b)) return { order: hasWon(a) ? -1 : 1 };
  const decidedBy = rankedFiguresOf(a, rankWinsBy).find(
    (figure) => a[figure] !== b[figure] && rankedFiguresOf(b, rankWinsBy).includes(figure),
  );
  if (!decidedBy) return { order: 0 };
  const [first = 0, second = 0] = [a[decidedBy], b[decidedBy]];
  const order = decidedBy === "score" ? N.Ord.compare(second, first) : N.Ord.compare(first, second);
  return { order, decidedBy };
};
