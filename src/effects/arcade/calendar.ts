import { defer, fromEvent, map, merge, repeat, timer, type Observable } from "rxjs";
import type { Msg } from "../../core/arcade/model.js";

/** The date on the player's own calendar. */
export const today = (now = new Date()): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * Emits at each local midnight. The next one is worked out afresh each time, since not every day has
 * 24 hours.
 */
export const midnightTimer = (): Observable<unknown> =>
  defer(() => timer(new Date(new Date().setHours(24, 0, 0, 0)))).pipe(repeat());

/** A timer stands still while a phone sleeps, so the date is also read when the player comes back. */
export const watchLocalDate = (): Observable<Msg> =>
  merge(
    midnightTimer(),
    fromEvent(document, "visibilitychange"),
    fromEvent(document, "focusin"),
  ).pipe(map(() => ({ type: "dateChanged", today: today() })));
