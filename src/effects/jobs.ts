import { catchError, filter, from, interval, map, of, switchMap, take } from "rxjs";
import type { Observable, OperatorFunction, SchedulerLike } from "rxjs";
import { faultOf, type Problem } from "../core/game/problem.js";
import type { JobFailed, Work } from "../core/game/work.js";
import { whileWanted } from "./while-wanted.js";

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

const NOT_LOADED: Problem = {
  code: "network",
  message: "A part of the game could not be loaded; check the connection.",
};

const jobFailed = (problem: Problem): Observable<JobFailed> => of({ type: "jobFailed", problem });

/** Does the job that the model names, loading the code for it on first use. */
export const jobs = <Model, Job, Msg>(
  jobOf: (model: Model) => Job | undefined,
  load: () => Promise<{ working(job: Job): Work<Msg> }>,
  scheduler: SchedulerLike,
): OperatorFunction<Model, Msg | JobFailed> =>
  whileWanted(jobOf, (job) =>
    from(load().catch(() => undefined)).pipe(
      switchMap((code) => (code ? inSlices(code.working(job), scheduler) : jobFailed(NOT_LOADED))),
      catchError((error) => jobFailed(faultOf(error))),
    ),
  );
