// Keeps the keys working, whatever becomes of the focus, and keeps a menu's taps off the board.

import { EMPTY, filter, first, fromEvent, ignoreElements, map, merge } from "rxjs";
import { concatMap, Observable, switchMap, tap } from "rxjs";
import { isOn, isOnField, reached } from "../../effects/keyboard.js";

export const boardIn = (root: ParentNode): HTMLElement | undefined =>
  root.querySelector<HTMLElement>('[part="board"]') ?? undefined;

const openMenuIn = (root: ParentNode): HTMLElement | null =>
  root.querySelector<HTMLElement>("[part=menu]:popover-open");

const captured = <E extends Event>(root: ParentNode, ...types: string[]): Observable<E> =>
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
const vanishing = (root: ParentNode, focused: HTMLElement): Observable<unknown> =>
  // A browser may say that the focus has left just before it removes the element.
  merge(
    mutations(root),
    fromEvent(focused, "focusout").pipe(concatMap(() => Promise.resolve())),
  ).pipe(
    first(() => !canHoldFocus(focused) || !focused.matches(":focus")),
    filter(() => !canHoldFocus(focused)),
  );

export const refocusing = (root: ParentNode): Observable<never> =>
  merge(
    // A choice closes the menu. After that or any click, Space is the game's again, and not a button's.
    captured<MouseEvent>(root, "click").pipe(
      filter((event) => !isOnField(event)),
      filter((event) => {
        const isChoice = isOn(event, "[part=menu] *");
        if (isChoice) openMenuIn(root)?.hidePopover();
        return isChoice || event.detail > 0;
      }),
    ),
    captured<ToggleEvent>(root, "beforetoggle").pipe(
      filter((event) => event.newState === "closed" && isOn(event, "[part=menu]:focus-within")),
    ),
    captured(root, "focusin").pipe(
      map((event) => reached(event, "*")),
      switchMap((focused) =>
        focused && focused !== boardIn(root) ? vanishing(root, focused) : EMPTY,
      ),
    ),
  ).pipe(
    tap(() => boardIn(root)?.focus({ preventScroll: true })),
    ignoreElements(),
  );

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

/** The menu lies over the game. Neither a tap that closes it nor the second of a double tap is a move. */
export const shielding = (root: ParentNode): Observable<never> => {
  let choice: MouseEvent | undefined;
  let isShielded = false;
  const isSecondTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
    choice !== undefined &&
    timeStamp - choice.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - choice.clientX, clientY - choice.clientY) < DOUBLE_TAP_PX;
  const types = ["pointerdown", "pointerup", "mousedown", "mouseup", "click"];
  return captured<MouseEvent>(root, ...types).pipe(
    // A click by a key has no `detail`.
    filter(({ type, detail }) => type !== "click" || detail > 0),
    tap((event) => {
      if (event.type === "click" && isOn(event, "[part=menu] *")) choice = event;
      if (event.type === "pointerdown") isShielded = !!openMenuIn(root) || isSecondTap(event);
      if (!isShielded || !reached(event, "[part=board], [part=frame] > .panel")) return;
      event.stopPropagation();
      openMenuIn(root)?.hidePopover();
    }),
    ignoreElements(),
  );
};
