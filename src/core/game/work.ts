import type { Problem } from "./problem.js";

/**
 * Long work. It yields every millisecond or so, which lets a page run it in slices, and it counts
 * any budget in steps, so its answer does not depend on how it is sliced. It may yield the share
 * of itself that is done, from 0 to 1.
 */
export type Work<A> = Generator<number | undefined, A, void>;

export const finish = <A>(work: Work<A>): A => {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
};

/** A job's code could not be loaded, or it threw. */
export interface JobFailed {
  readonly type: "jobFailed";
  readonly problem: Problem;
}
