// Buttons on the screen that stand in for keys.

import { distinctUntilChanged, EMPTY, endWith, filter, fromEvent, ignoreElements } from "rxjs";
import { map, merge, mergeMap, pairwise, startWith, tap, type Observable } from "rxjs";
import { closestInEventPath, dispatchKeyEvent } from "./keyboard.js";
import { endsPress, followPress } from "./pointer.js";
import { SCREEN_CODE_PREFIX } from "./pressed-keys.js";

const BUTTON_SELECTOR = "[data-holds-key]:not(:disabled)";

const keyOfTarget = (event: Event): string | undefined =>
  closestInEventPath(event, BUTTON_SELECTOR)?.dataset.holdsKey;

/** A finger's events all go to the element that it first touched, so this goes by position. */
const keyUnder = (host: HTMLElement, { clientX, clientY }: PointerEvent): string | undefined =>
  host.shadowRoot?.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(BUTTON_SELECTOR)
    ?.dataset.holdsKey;

/**
 * Makes each element with a `data-holds-key` hold that key down, for as long as a pointer presses it.
 * A press may slide on to a key that `isLasting`. It works no other, since a thumb that drifts must not drop a piece.
 */
export const screenButtonsAsKeys = (
  host: HTMLElement,
  root: ParentNode,
  isLasting: (key: string) => boolean,
): Observable<never> => {
  const presses$ = fromEvent<PointerEvent>(root, "pointerdown").pipe(
    mergeMap((press) => {
      const [first, code] = [keyOfTarget(press), SCREEN_CODE_PREFIX + press.pointerId];
      if (!first || press.button !== 0) return EMPTY;
      host.focus({ preventScroll: true });
      return followPress(host, press).pipe(
        filter((event) => !endsPress(press, event)),
        map((event) => keyUnder(host, event)),
        filter((key) => key !== undefined && isLasting(key)),
        startWith(undefined, first),
        endWith(undefined),
        distinctUntilChanged(),
        pairwise(),
        tap(([left, reached]) => {
          if (left) dispatchKeyEvent(host, "keyup", { key: left, code });
          if (reached) dispatchKeyEvent(host, "keydown", { key: reached, code });
        }),
      );
    }),
  );
  // A click from a keyboard or a screen reader has no press before it, and no `detail`.
  const clicks$ = fromEvent<MouseEvent>(root, "click").pipe(
    tap((event) => {
      const stroke = { key: keyOfTarget(event), code: SCREEN_CODE_PREFIX };
      if (!stroke.key || event.detail > 0) return;
      dispatchKeyEvent(host, "keydown", stroke);
      dispatchKeyEvent(host, "keyup", stroke);
    }),
  );
  const menus$ = fromEvent(root, "contextmenu").pipe(
    tap((event) => keyOfTarget(event) && event.preventDefault()),
  );
  return merge(presses$, clicks$, menus$).pipe(ignoreElements());
};
