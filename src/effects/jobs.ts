import { catchError, filter, from, interval, map, of, switchMap, takeWhile } from "rxjs";
import type { Observable, OperatorFunction, SchedulerLike } from "rxjs";
import { faultOf, type Problem } from "../core/game/problem.js";
import type { JobFailed, Progressed, Work } from "../core/game/work.js";
import { whileWanted } from "./while-wanted.js";

/** Half a frame at 60 Hz, which leaves the page the other half. */
const SLICE_MS = 8;

type Slice<A> = IteratorResult<number | undefined, A>;

const runSlice = <A>(work: Work<A>, scheduler: SchedulerLike): Slice<A> => {
  const deadline = scheduler.now() + SLICE_MS;
  let step = work.next();
  while (!step.done && scheduler.now() < deadline) step = work.next();
  return step;
};

/** Runs long work on the page's own thread without blocking it. Unsubscribing cancels it. */
const slices = <A>(work: Work<A>, scheduler: SchedulerLike): Observable<Slice<A>> =>
  interval(0, scheduler).pipe(
    map(() => runSlice(work, scheduler)),
    takeWhile(({ done }) => !done, true),
  );

/** About an eighth of a second, so that quick work shows no progress, and slow work is not spent on it. */
const SLICES_PER_REPORT = 16;

export const withProgress = <A, Msg>(
  work: Work<A>,
  toMsg: (result: A) => Msg,
  scheduler: SchedulerLike,
): Observable<Msg | Progressed> =>
  slices(work, scheduler).pipe(
    filter(({ done }, count) => done === true || (count + 1) % SLICES_PER_REPORT === 0),
    map((step) => (step.done ? toMsg(step.value) : { type: "progressed", share: step.value ?? 0 })),
  );

export const inSlices = <A>(work: Work<A>, scheduler: SchedulerLike): Observable<A> =>
  slices(work, scheduler).pipe(
    filter((step) => step.done === true),
    map(({ value }) => value),
  );

/** Enough to read and replay about 2,000 events. It is a count, so that a slow phone behaves no differently. */
const STEPS_AT_ONCE = 200;

/** Short work gives its result before this returns. Longer work is left to `rest` to finish. */
export const promptly = <A, Msg>(
  work: Work<A>,
  rest: () => Observable<Msg>,
  toMsg: (result: A) => Msg,
): Observable<Msg> => {
  for (let count = 0; count < STEPS_AT_ONCE; count++) {
    const step = work.next();
    if (step.done) return of(toMsg(step.value));
  }
  return rest();
};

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
