import { Observable, type OperatorFunction, type SchedulerLike } from "rxjs";
import { whileWanted } from "./while-wanted.js";

/** How much lost time a clock makes up for. More would carry a game past what its player can react to. */
const MAX_CATCH_UP_MS = 100;

/** Beats that are slow to handle are not sent back to back for longer, so the page can draw and take input. */
const MAX_BURST_MS = 30;

/**
 * Each beat is aimed at its due time, so lateness does not add up. A timer sends every beat that is
 * due, since it may not be able to fire once for each: WebKit aligns timers to 30 ms to save power.
 * The next timer waits at least half a period, so that a late beat is not crowded by the one after it.
 */
const beats = <Msg>(period: number, msg: Msg, scheduler: SchedulerLike): Observable<Msg> =>
  new Observable((subscriber) => {
    const stall = Math.max(period, MAX_CATCH_UP_MS);
    let due = scheduler.now() + period;
    return scheduler.schedule(function () {
      const firedAt = scheduler.now();
      if (firedAt - due >= stall) due = firedAt - (stall - period);
      // The time of day has been set back.
      if (due - firedAt >= stall) due = firedAt;
      const count = Math.max(1, Math.floor((firedAt - due) / period) + 1);
      this.schedule(undefined, Math.max(due + count * period - firedAt, period / 2));
      for (let sent = 0; sent < count && !subscriber.closed; sent++) {
        due += period;
        subscriber.next(msg);
        if (scheduler.now() - firedAt >= MAX_BURST_MS) break;
      }
    }, period);
  });

/** Sends `msg` at the period that the model gives, and runs no timer while it gives none. */
export const clock = <Model, Msg>(
  periodMs: (model: Model) => number | undefined,
  msg: Msg,
  scheduler: SchedulerLike,
): OperatorFunction<Model, Msg> => whileWanted(periodMs, (period) => beats(period, msg, scheduler));
