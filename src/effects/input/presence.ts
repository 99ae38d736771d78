import { exists, tryCatch } from "fp-ts/Option";
import { filter, fromEvent, map, merge, startWith, type Observable } from "rxjs";

/** Emits when the player's attention leaves the element: for the page, another tab, or for good. */
export const playerLeaves = (element: Element): Observable<unknown> => {
  const page = element.ownerDocument;
  return merge(
    // A move of the focus within the shadow tree does not reach its host.
    fromEvent(element, "focusout"),
    fromEvent(page, "visibilitychange").pipe(filter(() => page.hidden)),
    fromEvent(page.defaultView ?? window, "pagehide"),
  );
};

/** A page's policy may forbid the question, and a page without HTTPS cannot ask it. */
const hasGamepad = (): boolean =>
  exists(Boolean)(tryCatch(() => navigator.getGamepads().some(Boolean)));

/** Whether the element has the focus and there is a gamepad: now, and each time that either may change. */
export const watchFocusWithGamepad = (element: HTMLElement): Observable<boolean> =>
  merge(
    ...["focusin", "focusout"].map((type) => fromEvent(element, type)),
    ...["gamepadconnected", "gamepaddisconnected"].map((type) => fromEvent(window, type)),
  ).pipe(
    map(({ type }) => type),
    startWith("now"),
    map((type) => type !== "focusout" && element.matches(":focus-within") && hasGamepad()),
  );
