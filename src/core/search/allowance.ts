// How long the solver may work where nobody has pressed a button for it. Time decides only whether
// there is an answer, and never what it is, so a par that is shown is the same on every machine.

import type { Work } from "../game/work.js";

/** For work that the player does not know of, such as the search for par while they play. */
export const BACKGROUND_MS = 2000;

/** For what a finished game's result is waiting for. It is ten times what our own solvers need on a laptop. */
export const AWAITED_MS = 15_000;

/** Gives up, with `undefined`, once the work has run for so long. The time between its slices is not counted. */
export function* withinAllowance<A>(
  work: Work<A>,
  allowanceMs: number,
  now: () => number,
): Work<A | undefined> {
  let spentMs = 0;
  for (let isSliceOver = yield; spentMs < allowanceMs;) {
    const start = now();
    const step = work.next(isSliceOver);
    if (step.done) return step.value;
    spentMs += now() - start;
    isSliceOver = yield step.value;
  }
  return undefined;
}
