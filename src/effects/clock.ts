import { interval, map, Observable, type OperatorFunction, type SchedulerLike } from "rxjs";
import { whileWanted } from "./while-wanted.js";

/**
 * Sends `msg` at the period that the model gives, and runs no timer while it gives none. Browsers
 * keep an interval to its nominal times and skip the beats that it misses, so it neither drifts
 * nor catches up in a burst.
 */
export const clock = <Model, Msg>(
  periodMs: (model: Model) => number | undefined,
  msg: Msg,
  scheduler: SchedulerLike,
): OperatorFunction<Model, Msg> =>
  whileWanted(periodMs, (period) => interval(period, scheduler).pipe(map(() => msg)));

/** From 0 to 1 on each frame. It is measured in time, so it lasts as long at any refresh rate. */
export const progressOver = (durationMs: number, view: Window): Observable<number> =>
  new Observable((subscriber) => {
    const start = performance.now();
    let frame = 0;
    const step = (): void => {
      const progress = Math.min((performance.now() - start) / durationMs, 1);
      if (progress < 1) frame = view.requestAnimationFrame(step);
      subscriber.next(progress);
    };
    step();
    return () => view.cancelAnimationFrame(frame);
  });
