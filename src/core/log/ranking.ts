// Which of two runs is the better. Races and records both rank by this.

import * as B from "fp-ts/boolean";
import { concatAll } from "fp-ts/Monoid";
import * as N from "fp-ts/number";
import { contramap, fromCompare, getMonoid, reverse, type Ord } from "fp-ts/Ord";
import { hasWon, type Outcome } from "./outcome.js";

/**
 * Of two wins the cheaper is better. Two losses go by who reached the score first, since to crash
 * sooner is no merit. If that is known of only one, they tie; if of neither, only cost is left.
 */
const soonerOutcomeFirst = fromCompare((a: Outcome, b: Outcome) => {
  if (hasWon(a) || (a.scoredAt ?? b.scoredAt) === undefined) return N.Ord.compare(a.cost, b.cost);
  if (a.scoredAt === undefined || b.scoredAt === undefined) return 0;
  return N.Ord.compare(a.scoredAt, b.scoredAt);
});

/** A win comes before anything else, then the higher score, and then the sooner. */
export const betterOutcomeFirst: Ord<Outcome> = concatAll(getMonoid<Outcome>())([
  reverse(contramap(hasWon)(B.Ord)),
  reverse(contramap(({ score }: Outcome) => score)(N.Ord)),
  soonerOutcomeFirst,
]);
