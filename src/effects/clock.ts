import { Observable, type OperatorFunction, type SchedulerLike } from "rxjs";
import { whileWanted } from "./while-wanted.js";

/** A quick clock makes up for a few slow frames. Anything longer, or than its period, is a stall. */
const STALL_MS = 100;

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
      due = (Math.abs(now - due) < Math.max(period, STALL_MS) ? due : now) + period;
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
