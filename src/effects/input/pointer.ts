// Following a press of a finger or a mouse, and telling a swipe from a tap.

import { distinctUntilChanged, filter, fromEvent, map, merge, mergeMap, scan, take } from "rxjs";
import { ignoreElements, last, takeWhile, tap, type Observable } from "rxjs";
import { closestInEventPath } from "./keyboard.js";

export type Swipe = "up" | "right" | "down" | "left";

/** Far enough that a tap's wobble is no swipe, and near enough to feel immediate. */
const MIN_SWIPE_PX = 16;

interface SwipeProgress {
  readonly from: PointerEvent;
  readonly swipe?: Swipe;
}

export const trackSwipe = ({ from }: SwipeProgress, to: PointerEvent): SwipeProgress => {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.max(Math.abs(right), Math.abs(down)) < MIN_SWIPE_PX) return { from };
  if (Math.abs(right) > Math.abs(down)) return { from: to, swipe: right > 0 ? "right" : "left" };
  return { from: to, swipe: down > 0 ? "down" : "up" };
};

/** The later events of the pointer that made a press, anywhere on the element's page. */
const samePointerEvents = (
  { ownerDocument }: Element,
  press: PointerEvent,
  ...types: string[]
): Observable<PointerEvent> =>
  merge(
    ...types.map((type) => fromEvent<PointerEvent>(ownerDocument, type, { capture: true })),
  ).pipe(filter(({ pointerId }) => pointerId === press.pointerId));

/** For each value of an event's `button`, its bit in `buttons`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

const isButtonDown = ({ buttons }: PointerEvent, button: number): boolean =>
  (buttons & (BUTTON_BITS[button] ?? 0)) !== 0;

/** A mouse has a `pointerdown` only for its first button, and a `pointerup` for its last. Any other is a `pointermove`. */
const isMouseMove = ({ type, pointerType }: PointerEvent): boolean =>
  type === "pointermove" && pointerType === "mouse";

export const beginsPress = (event: PointerEvent): boolean =>
  event.type === "pointerdown" || (isMouseMove(event) && isButtonDown(event, event.button));

export const endsPress = (press: PointerEvent, event: PointerEvent): boolean =>
  isMouseMove(event) ? !isButtonDown(event, press.button) : event.type !== "pointermove";

/** To drag a picture or a link, a browser would cancel the press. It may drag only what an author has marked for that. */
const preventNativeDrags = ({ ownerDocument }: Element): Observable<never> =>
  fromEvent(ownerDocument, "dragstart", { capture: true }).pipe(
    tap((event) => closestInEventPath(event, "[draggable=true]") ?? event.preventDefault()),
    ignoreElements(),
  );

/** The movements of a press, and last the event that ends it. */
export const followPress = (element: Element, press: PointerEvent): Observable<PointerEvent> =>
  merge(
    samePointerEvents(element, press, "pointermove", "pointerup", "pointercancel"),
    preventNativeDrags(element),
  ).pipe(takeWhile((event) => !endsPress(press, event), true));

export const pressEnd = (element: Element, press: PointerEvent): Observable<PointerEvent> =>
  followPress(element, press).pipe(last());

/** A host's start screen and a button that stands for a key lie on a board, but are no part of it. */
export const boardPointerEvents = (board: HTMLElement, type: string): Observable<PointerEvent> =>
  fromEvent<PointerEvent>(board, type).pipe(
    filter((event) => !closestInEventPath(event, "[slot=start], [data-holds-key]")),
  );

/** Each swipe as soon as it is clear. If they chain, a finger that changes course swipes again. */
export const swipes = (board: HTMLElement, chains = false): Observable<Swipe> =>
  boardPointerEvents(board, "pointerdown").pipe(
    // Swipes need `touch-action: none`, or the start of a page scroll would count as one.
    filter(() => getComputedStyle(board).touchAction === "none"),
    mergeMap((from) =>
      followPress(board, from).pipe(
        filter((event) => !endsPress(from, event)),
        scan(trackSwipe, { from }),
        map(({ swipe }) => swipe),
        filter((swipe) => swipe !== undefined),
        chains ? distinctUntilChanged() : take(1),
      ),
    ),
  );

/** A press ends with exactly one of `tap`, `release` and `cancel`. */
export type Gesture = "move" | "press" | "longPress" | "tap" | "release" | "cancel" | "rightClick";
