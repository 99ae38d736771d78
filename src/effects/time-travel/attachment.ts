import { filter, Observable, take } from "rxjs";
import { isInPlay } from "../../core/session/session.js";
import type { Port } from "../session/controller.js";

/**
 * Keeps a game's `isInspected` flag set for as long as this is subscribed to, so that the history adds
 * the board's other lines to the tree.
 *
 * Two debuggers may share a game, even from two copies of the package. The one that leaves clears the
 * flag, and the one that stays sees that change and sets it again.
 */
export const keepMarkedAsInspected = ({ changes$, send }: Port): Observable<never> =>
  new Observable(() => {
    const subscription = changes$
      .pipe(filter(({ session }) => isInPlay(session) && !session.isInspected))
      .subscribe(() => send({ type: "inspect", isInspected: true }));
    return () => {
      subscription.unsubscribe();
      // Any action makes an element deal its first game, so one that was never inspected is sent none.
      changes$
        .pipe(
          take(1),
          filter(({ session }) => session.isInspected === true),
        )
        .subscribe(() => send({ type: "inspect", isInspected: false }));
    };
  });
