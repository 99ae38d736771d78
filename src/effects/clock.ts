import { Observable, type OperatorFunction, type SchedulerLike } from "rxjs";
import { whileWanted } from "./while-wanted.js";

/**
 * Each beat is aimed at its due time, so lateness does not add up. None comes within half a period
 * of the last, and those that a stall has missed are skipped, so there is never a burst.
 */
const beats = <Msg>(period: number, msg: Msg, scheduler: SchedulerLike): Observable<Msg> =>
  new Observable((subscriber) => {
    let due = scheduler.now() + period;
    return scheduler.schedule(function () {
      const now = scheduler.now();
      // The time of day can be set back, too.
      due = (Math.abs(now - due) < period ? due : now) + period;
      this.schedule(undefined, Math.max(due - now, period / 2));
      subscriber.next(msg);
    }, period);
  });

/** Sends `msg` at the period that the model gives, and runs no timer while it gives none. */
export const clock = <Model, Msg>(
  periodMs: (model: Model) => number | undefined,
  msg: Msg,
  scheduler: SchedulerLike,
): OperatorFunction<Model, Msg> => whileWanted(periodMs, (period) => beats(period, msg, scheduler));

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
