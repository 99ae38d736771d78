// Keeps the keys working, whatever becomes of the focus, and keeps taps on a menu or a dialog off the board.

import { EMPTY, filter, first, fromEvent, ignoreElements, map, merge } from "rxjs";
import { concatMap, Observable, scan, switchMap, tap } from "rxjs";
import {
  targetMatches,
  targetsFormField,
  closestInEventPath,
} from "../../effects/input/keyboard.js";

export const findBoardElement = (root: ParentNode): HTMLElement | undefined =>
  root.querySelector<HTMLElement>('[part="board"]') ?? undefined;

const findOpenMenu = (root: ParentNode): HTMLElement | null =>
  root.querySelector<HTMLElement>("[part=menu]:popover-open");

const capturedEvents = <E extends Event>(root: ParentNode, ...types: string[]): Observable<E> =>
  merge(...types.map((type) => fromEvent<E>(root, type, { capture: true })));

const observeMutations = (root: ParentNode): Observable<unknown> =>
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
    observeMutations(root),
    fromEvent(focused, "focusout").pipe(concatMap(() => Promise.resolve())),
  ).pipe(
    first(() => !canHoldFocus(focused) || !focused.matches(":focus")),
    filter(() => !canHoldFocus(focused)),
  );

export const returnFocusToBoard = (root: ParentNode): Observable<never> =>
  merge(
    // A choice closes the menu. After that or any click, Space is the game's again, and not a button's.
    capturedEvents<MouseEvent>(root, "click").pipe(
      filter((event) => !targetsFormField(event) && !closestInEventPath(event, "dialog")),
      filter((event) => {
        const isChoice = targetMatches(event, "[part=menu] *");
        if (isChoice) findOpenMenu(root)?.hidePopover();
        return isChoice || event.detail > 0;
      }),
    ),
    capturedEvents<ToggleEvent>(root, "beforetoggle").pipe(
      filter(
        (event) => event.newState === "closed" && targetMatches(event, "[part=menu]:focus-within"),
      ),
    ),
    capturedEvents(root, "focusin").pipe(
      map((event) => closestInEventPath(event, "*")),
      switchMap((focused) =>
        focused && focused !== findBoardElement(root) ? whenUnfocusable(root, focused) : EMPTY,
      ),
    ),
  ).pipe(
    tap(() => findBoardElement(root)?.focus({ preventScroll: true })),
    ignoreElements(),
  );

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

const IN_OVERLAY = "[part=menu] *, dialog *";

/** The last click in a menu or a dialog, or that lifted the cover. It is the page's, since a choice there may replace the whole element. */
let lastClosingClick: MouseEvent | undefined;

const isSecondTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
  lastClosingClick !== undefined &&
  timeStamp - lastClosingClick.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(clientX - lastClosingClick.clientX, clientY - lastClosingClick.clientY) <
    DOUBLE_TAP_PX;

/** Whether a click may take away what is under the pointer, and so put something else there. */
const isClosing = (root: ParentNode, click: MouseEvent): boolean =>
  !!closestInEventPath(
    click,
    root.querySelector("[part=cover]") ? `${IN_OVERLAY}, .main` : IN_OVERLAY,
  );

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
            ? !!findOpenMenu(root) || isSecondTap(event)
            : press.isShielded,
        event,
      }),
      { isShielded: false },
    ),
    tap(({ isShielded, event }) => {
      if (!event) return;
      const isOnGame =
        closestInEventPath(event, "[part=board], [part=frame] > .panel") &&
        !closestInEventPath(event, "dialog");
      // The second click of a double click must not press whichever button has come under it either.
      const isRepeat = event.type === "click" && event.detail > 1 && isSecondTap(event);
      if (event.type === "click" && isClosing(root, event)) lastClosingClick = event;
      if (!isRepeat && !(isShielded && isOnGame)) return;
      event.stopPropagation();
      findOpenMenu(root)?.hidePopover();
    }),
    ignoreElements(),
  );
