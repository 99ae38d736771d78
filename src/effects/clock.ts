import { Observable, type OperatorFunction, type SchedulerLike } from "rxjs";
import { whileWanted } from "./while-wanted.js";

/** No player can tell beats apart at 30 a second or more, and one slow frame may cost several. */
const QUICK_MS = 34;
const QUICK_STALL_MS = 100;

/**
 * Each beat is aimed at its due time, so lateness does not add up, and those that a stall has missed
 * are skipped. A quick clock catches up at once. In any other, no beat comes within half a period of the last.
 */
const beats = <Msg>(period: number, msg: Msg, scheduler: SchedulerLike): Observable<Msg> =>
  new Observable((subscriber) => {
    const [stall, gap] = period < QUICK_MS ? [QUICK_STALL_MS, 0] : [period, period / 2];
    let due = scheduler.now() + period;
    return scheduler.schedule(function () {
      const now = scheduler.now();
      // The time of day can be set back, too.
      due = (Math.abs(now - due) < stall ? due : now) + period;
      this.schedule(undefined, Math.max(due - now, gap));
      subscriber.next(msg);
    }, period);
  });

/** Sends `msg` at the period that the model gives, and runs no timer while it gives none. */
export const clock = <Model, Msg>(
  periodMs: (model: Model) => number | undefined,
  msg: Msg,
  scheduler: SchedulerLike,
): OperatorFunction<Model, Msg> => whileWanted(periodMs, (period) => beats(period, msg, scheduler));
