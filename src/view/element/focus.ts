// Keeps the keys working, whatever becomes of the focus, and keeps taps on a menu or a dialog off the board.

import { EMPTY, filter, first, fromEvent, ignoreElements, map, merge } from "rxjs";
import { concatMap, Observable, scan, switchMap, tap } from "rxjs";
import { targetMatches, isOnField, passedThrough } from "../../effects/input/keyboard.js";

export const boardIn = (root: ParentNode): HTMLElement | undefined =>
  root.querySelector<HTMLElement>('[part="board"]') ?? undefined;

const openMenuIn = (root: ParentNode): HTMLElement | null =>
  root.querySelector<HTMLElement>("[part=menu]:popover-open");

const capturedEvents = <E extends Event>(root: ParentNode, ...types: string[]): Observable<E> =>
  merge(...types.map((type) => fromEvent<E>(root, type, { capture: true })));

const mutations = (root: ParentNode): Observable<unknown> =>
  new Observable((subscriber) => {
    const observer = new MutationObserver(() => subscriber.next(root));
    observer.observe(root, { subtree: true, childList: true, attributes: true });
    return () => observer.disconnect();
  });

const canHoldFocus = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) && !element.matches(":disabled");

/** Emits if this is disabled, hidden or removed while it has the focus. A browser then drops the focus. */
const whenUnfocusable = (root: ParentNode, focused: HTMLElement): Observable<unknown> =>
  // A browser may say that the focus has left just before it removes the element.
  merge(
    mutations(root),
    fromEvent(focused, "focusout").pipe(concatMap(() => Promise.resolve())),
  ).pipe(
    first(() => !canHoldFocus(focused) || !focused.matches(":focus")),
    filter(() => !canHoldFocus(focused)),
  );

export const keepFocus = (root: ParentNode): Observable<never> =>
  merge(
    // A choice closes the menu. After that or any click, Space is the game's again, and not a button's.
    capturedEvents<MouseEvent>(root, "click").pipe(
      filter((event) => !isOnField(event) && !passedThrough(event, "dialog")),
      filter((event) => {
        const isChoice = targetMatches(event, "[part=menu] *");
        if (isChoice) openMenuIn(root)?.hidePopover();
        return isChoice || event.detail > 0;
      }),
    ),
    capturedEvents<ToggleEvent>(root, "beforetoggle").pipe(
      filter(
        (event) => event.newState === "closed" && targetMatches(event, "[part=menu]:focus-within"),
      ),
    ),
    capturedEvents(root, "focusin").pipe(
      map((event) => passedThrough(event, "*")),
      switchMap((focused) =>
        focused && focused !== boardIn(root) ? whenUnfocusable(root, focused) : EMPTY,
      ),
    ),
  ).pipe(
    tap(() => boardIn(root)?.focus({ preventScroll: true })),
    ignoreElements(),
  );

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

/** The last click in a menu or a dialog. It is the page's, since a choice there may replace the whole element. */
let lastChoice: MouseEvent | undefined;

const isSecondTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
  lastChoice !== undefined &&
  timeStamp - lastChoice.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(clientX - lastChoice.clientX, clientY - lastChoice.clientY) < DOUBLE_TAP_PX;

/** A menu or a dialog lies over the game. Neither a tap that closes it nor the second of a double tap is a move. */
export const ignoreStrayTaps = (root: ParentNode): Observable<never> =>
  capturedEvents<MouseEvent>(
    root,
    "pointerdown",
    "pointerup",
    "mousedown",
    "mouseup",
    "click",
  ).pipe(
    // A click by a key has no `detail`.
    filter(({ type, detail }) => type !== "click" || detail > 0),
    // What a press began as decides for all of its events.
    scan(
      (press: { readonly isShielded: boolean; readonly event?: MouseEvent }, event) => ({
        isShielded:
          event.type === "pointerdown"
            ? !!openMenuIn(root) || isSecondTap(event)
            : press.isShielded,
        event,
      }),
      { isShielded: false },
    ),
    tap(({ isShielded, event }) => {
      if (!event) return;
      const isOnGame =
        passedThrough(event, "[part=board], [part=frame] > .panel") &&
        !passedThrough(event, "dialog");
      // The second click of a double click must not press whichever button has come under it either.
      const isRepeat = event.type === "click" && event.detail > 1 && isSecondTap(event);
      if (event.type === "click" && passedThrough(event, "[part=menu] *, dialog *"))
        lastChoice = event;
      if (!isRepeat && !(isShielded && isOnGame)) return;
      event.stopPropagation();
      openMenuIn(root)?.hidePopover();
    }),
    ignoreElements(),
  );
