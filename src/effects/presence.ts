import { filter, fromEvent, merge, type Observable } from "rxjs";

/** Emits when the player's attention leaves the element: for the page, another tab, or for good. */
export const departures = (element: HTMLElement): Observable<unknown> =>
  merge(
    // A move of the focus within the shadow tree does not reach its host.
    fromEvent(element, "focusout"),
    fromEvent(document, "visibilitychange").pipe(filter(() => document.hidden)),
    fromEvent(window, "pagehide"),
  );
