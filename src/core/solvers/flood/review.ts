import type { ReviewedMove, Solution, Verdict } from "../../colour-me/advice.js";
import type { ColourMe } from "../../colour-me/game.js";
import type { Work } from "../../game/work.js";
import { backwards, type Timeline } from "../../log/timeline.js";
import { solving, type SolveOptions } from "./solve.js";

const judge = (before: Solution, after: Solution): Verdict => {
  const [better] = before.moves;
  if (!before.optimal || better === undefined) return { is: "unproven" };
  return after.moves.length < before.moves.length ? { is: "best" } : { is: "costly", better };
};

/**
 * Works back from the end. Earlier positions are harder, so once one is beyond the budget the
 * rest are not tried, and a huge board costs one failed search instead of hundreds.
 */
export function* reviewing(
  timeline: Timeline<ColourMe>,
  budget: SolveOptions,
): Work<readonly ReviewedMove[]> {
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
