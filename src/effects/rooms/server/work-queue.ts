// Runs deals and searches on the server's one thread.

import { concatMap, Observable, Subject, tap, timer, type SchedulerLike } from "rxjs";
import { runSlice } from "../../jobs.js";
import type { Services } from "./services.js";

/**
 * A job's first slice runs at once, so a quick one never waits. After that the jobs take turns, with one slice for each
 * turn of the event loop. So however many there are, a move in another room waits for one slice at most.
 */
export const createWorkQueue = (scheduler: SchedulerLike): Services["runWork"] => {
  const slices$ = new Subject<() => void>();
  slices$.pipe(concatMap((slice) => timer(0, scheduler).pipe(tap(slice)))).subscribe();
  return (start) =>
    new Observable((subscriber) => {
      const work = start();
      const slice = (): void => {
        if (subscriber.closed) return;
        try {
          const step = runSlice(work, scheduler);
          if (!step.done) return slices$.next(slice);
          subscriber.next(step.value);
          subscriber.complete();
        } catch (error) {
          subscriber.error(error);
        }
      };
      slice();
    });
};
