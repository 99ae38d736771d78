import { backwards, type Timeline } from "../timeline.js";
import type { Work } from "../work.js";
import type { ColourMe } from "./game.js";
import { solving, type Solution, type SolveOptions } from "./solver/solve.js";

/** A pick never loses ground, so it either shortens the shortest win or costs exactly one turn. */
export type Verdict =
  | { readonly is: "best" }
  | { readonly is: "costly"; readonly better: number }
  | { readonly is: "unproven" };

export interface ReviewedMove {
  /** The move's index in the log: seeking there gives the position in which it was made. */
  readonly index: number;
  readonly colour: number;
  readonly verdict: Verdict;
}

export type Review = readonly ReviewedMove[];

const judge = (before: Solution, after: Solution): Verdict => {
  const [better] = before.moves;
  if (!before.optimal || better === undefined) return { is: "unproven" };
  return after.moves.length < before.moves.length ? { is: "best" } : { is: "costly", better };
};

/**
 * Works back from the end. Earlier positions are harder, so once one is beyond the budget the
 * rest are not tried, and a huge board costs one failed search instead of hundreds.
 */
export function* reviewing<G extends ColourMe>(
  timeline: Timeline<G>,
  budget: SolveOptions,
): Work<Review> {
  const moves: ReviewedMove[] = [];
  let later = yield* solving(timeline.end.position, budget);
  for (const { index, event, before, after } of backwards(timeline, timeline.length)) {
    yield;
    if (before === after) continue;
    const earlier = later.optimal ? yield* solving(before.position, budget) : later;
    moves.push({ index, colour: event.colour, verdict: judge(earlier, later) });
    later = earlier;
  }
  return moves.reverse();
}
