import {
  defer,
  filter,
  interval,
  map,
  of,
  takeWhile,
  type Observable,
  type SchedulerLike,
} from "rxjs";
import type { Problem } from "../core/game/problem.js";
import type { ProgressMsg, Work } from "../core/game/work.js";

/** Half a frame at 60 Hz, which leaves the page the other half. */
const SLICE_MS = 8;

type SliceResult<A> = IteratorResult<number | undefined, A>;

export const runSlice = <A>(work: Work<A>, scheduler: SchedulerLike): SliceResult<A> => {
  const deadline = scheduler.now() + SLICE_MS;
  const isSliceOver = (): boolean => scheduler.now() >= deadline;
  let step = work.next(isSliceOver);
  while (!step.done && !isSliceOver()) step = work.next(isSliceOver);
  return step;
};

/** Runs long work on the page's own thread without blocking it. Unsubscribing cancels it. */
const sliceResults = <A>(work: Work<A>, scheduler: SchedulerLike): Observable<SliceResult<A>> =>
  interval(0, scheduler).pipe(
    map(() => runSlice(work, scheduler)),
    takeWhile(({ done }) => !done, true),
  );

/** About an eighth of a second, so that quick work shows no progress, and slow work is not spent on it. */
const SLICES_PER_REPORT = 16;

export const inSlicesWithProgress = <A, Msg>(
  work: Work<A>,
  toMsg: (result: A) => Msg,
  scheduler: SchedulerLike,
): Observable<Msg | ProgressMsg> =>
  sliceResults(work, scheduler).pipe(
    filter(({ done }, count) => done === true || (count + 1) % SLICES_PER_REPORT === 0),
    map((step) => (step.done ? toMsg(step.value) : { type: "progressed", share: step.value ?? 0 })),
  );

export const inSlices = <A>(work: Work<A>, scheduler: SchedulerLike): Observable<A> =>
  sliceResults(work, scheduler).pipe(
    filter((step) => step.done === true),
    map(({ value }) => value),
  );

/** Like `inSlices`, but the first slice runs at once. Short work then waits for no timer, which a hidden tab would delay. */
export const inSlicesStartingNow = <A, B = never>(
  work: Work<A>,
  scheduler: SchedulerLike,
  rest$: Observable<A | B> = inSlices(work, scheduler),
): Observable<A | B> =>
  defer(() => {
    const step = runSlice(work, scheduler);
    return step.done ? of(step.value) : rest$;
  });

export const CODE_NOT_LOADED_PROBLEM: Problem = {
  code: "network",
  message: "A part of the game could not be loaded; check the connection.",
};
