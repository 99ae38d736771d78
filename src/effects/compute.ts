import { filter, interval, map, take } from "rxjs";
import type { Observable, OperatorFunction, SchedulerLike } from "rxjs";
import type { Problem } from "../core/problem.js";
import type { Work } from "../core/work.js";
import { onDemand } from "./on-demand.js";
import { whileWanted } from "./runtime.js";

/** Half a frame at 60 Hz, which leaves the page the other half. */
const SLICE_MS = 8;

const runSlice = <A>(work: Work<A>, scheduler: SchedulerLike): IteratorResult<void, A> => {
  const deadline = scheduler.now() + SLICE_MS;
  let step = work.next();
  while (!step.done && scheduler.now() < deadline) step = work.next();
  return step;
};

/** Runs long work on the page's own thread without blocking it. Unsubscribing cancels it. */
export const inSlices = <A>(work: Work<A>, scheduler: SchedulerLike): Observable<A> =>
  interval(0, scheduler).pipe(
    map(() => runSlice(work, scheduler)),
    filter((step): step is IteratorReturnResult<A> => step.done === true),
    take(1),
    map(({ value }) => value),
  );

export interface JobFailed {
  readonly type: "jobFailed";
  readonly problem: Problem;
}

/** Does the job that the model names, loading the code for it on first use. */
export const jobs = <Model, Job, Msg>(
  jobOf: (model: Model) => Job | undefined,
  load: (job: Job) => Promise<Work<Msg>>,
  scheduler: SchedulerLike,
): OperatorFunction<Model, Msg | JobFailed> =>
  whileWanted(jobOf, (job) =>
    onDemand<Work<Msg>, Msg | JobFailed>(
      load(job),
      (work) => inSlices(work, scheduler),
      (problem) => ({ type: "jobFailed", problem }),
    ),
  );
