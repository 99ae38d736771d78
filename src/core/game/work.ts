import { isLeft, type Either } from "fp-ts/Either";
import { faultOf, type Problem } from "./problem.js";

/**
 * A generator that does long work, such as a solver. It should yield about every millisecond, so
 * that the page stays responsive. It may yield the share that is done, from 0 to 1. Count any
 * budget in steps and not in time, so that the answer is the same on every machine.
 * @example
 * function* count(): Work<number> {
 *   yield 0.5;
 *   return 42;
 * }
 */
export type Work<A> = Generator<number | undefined, A, IsSliceOver | void>;

/**
 * A page resumes work with this function, which says whether the page wants its thread back. Work
 * that runs a game's rules cannot know how much of them fits in a millisecond, so it can ask.
 */
export type IsSliceOver = () => boolean;

export const runToCompletion = <A>(work: Work<A>): A => {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
};

/** A generator's body runs in steps, with other code between them, so `within` wraps each step. */
export function* wrapEachStep<A>(within: <B>(step: () => B) => B, start: () => Work<A>): Work<A> {
  const work = within(start);
  let isSliceOver: IsSliceOver | void;
  for (;;) {
    const step = within(() => work.next(isSliceOver));
    if (step.done) return step.value;
    isSliceOver = yield step.value;
  }
}

/** `flatMap`, where what follows is long work. */
export function* ifRightThenWork<E, A, F, B>(
  result: Either<E, A>,
  next: (value: A) => Work<Either<F, B>>,
): Work<Either<E | F, B>> {
  return isLeft(result) ? result : yield* next(result.right);
}

/** `catching`, for long work in which a game's own code runs. A throw becomes the result of `onFault`. */
export function* catchInWork<A>(work: Work<A>, onFault: (problem: Problem) => A): Work<A> {
  try {
    return yield* work;
  } catch (error) {
    return onFault(faultOf(error));
  }
}

/** Work is taking a while. `share` is 0 for as long as it cannot tell how much is done. */
export interface ProgressMsg {
  readonly type: "progressed";
  readonly share: number;
}
