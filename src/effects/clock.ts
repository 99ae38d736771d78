import { interval, map, type OperatorFunction, type SchedulerLike } from "rxjs";
import { whileWanted } from "./runtime.js";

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
