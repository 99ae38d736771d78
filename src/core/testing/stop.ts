// A check ends at its first problem, which may be met deep in a search. So that is thrown, and `checkGame` makes a `Left` of it.

import { isLeft, tryCatch } from "fp-ts/Either";
import type { Problem, Result } from "../game/problem.js";

export class Stop extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const orStop = <A>(result: Result<A>): A => {
  if (isLeft(result)) throw new Stop(result.left);
  return result.right;
};

/** Runs a function of the test's own. A fault in that is not the game's, so it breaks no law. */
export const callForTest = <A>(name: string, call: () => A): A =>
  orStop(
    tryCatch(call, (error): Problem => ({
      code: "fault",
      message: `${name} threw (${String(error)}).`,
    })),
  );
