import { defer, distinctUntilChanged, EMPTY, filter, fromEvent, ignoreElements, map } from "rxjs";
import { merge, mergeMap, of, scan, startWith, take, takeUntil, takeWhile, tap, timer } from "rxjs";
import type { Observable } from "rxjs";
import { reached } from "./keyboard.js";

export type Swipe = "up" | "right" | "down" | "left";

/** Far enough that a tap's wobble is no swipe, and near enough to feel immediate. */
const SWIPE_PX = 16;

interface Stroke {
  readonly from: PointerEvent;
  readonly swipe?: Swipe;
}

const extend = ({ from }: Stroke, to: PointerEvent): Stroke => {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.max(Math.abs(right), Math.abs(down)) < SWIPE_PX) return { from };
  if (Math.abs(right) > Math.abs(down)) return { from: to, swipe: right > 0 ? "right" : "left" };
  return { from: to, swipe: down > 0 ? "down" : "up" };
};

/** What becomes of a press, anywhere on the element's page. */
const following = (
  { ownerDocument }: Element,
  press: PointerEvent,
  ...types: string[]
): Observable<PointerEvent> =>
  merge(
    ...types.map((type) => fromEvent<PointerEvent>(ownerDocument, type, { capture: true })),
  ).pipe(filter(({ pointerId }) => pointerId === press.pointerId));

/** The end of a press. */
export const lifting = (element: Element, press: PointerEvent): Observable<PointerEvent> =>
  following(element, press, "pointerup", "pointercancel").pipe(take(1));

/** A host's start screen and a button that stands for a key lie on a board, but are no part of it. */
const onBoard = (board: HTMLElement, type: string): Observable<PointerEvent> =>
  fromEvent<PointerEvent>(board, type).pipe(
    filter((event) => !reached(event, "[slot=start], [data-holds-key]")),
  );

/** Each swipe as soon as it is clear. If they chain, a finger that changes course swipes again. */
export const swipes = (board: HTMLElement, chains = false): Observable<Swipe> =>
  onBoard(board, "pointerdown").pipe(
    // Where a finger scrolls the page, its first few pixels are no swipe.
    filter(() => getComputedStyle(board).touchAction === "none"),
    mergeMap((from) =>
      following(board, from, "pointermove").pipe(
        takeUntil(lifting(board, from)),
        scan(extend, { from }),
        map(({ swipe }) => swipe),
        filter((swipe) => swipe !== undefined),
        chains ? distinctUntilChanged() : take(1),
      ),
    ),
  );

/** A press ends with exactly one of `tap`, `release` and `cancel`. */
export type Gesture = "move" | "press" | "longPress" | "tap" | "release" | "cancel" | "rightClick";

export interface Pointed {
  readonly gesture: Gesture;
  readonly at: PointerEvent;
  readonly target: Element;
  /** Whether any finger, or the main button, is down. */
  readonly isDown: boolean;
}

const LONG_PRESS_MS = 450;

/** All that pointers do on a board. A press is followed off the board, until it ends or `left$` emits. */
export const gestures = (board: HTMLElement, left$: Observable<unknown>): Observable<Pointed> =>
  defer(() => {
    let fingers = 0;
    const pointed = (gesture: Gesture, at: PointerEvent, target?: Element): Pointed => ({
      gesture,
      at,
      target: target ?? reached(at, "*") ?? board,
      isDown: fingers > 0,
    });
    const pressed = (from: PointerEvent): Observable<Pointed> => {
      // On a Mac, a click with Control is a right click.
      if (from.button === 2 || from.ctrlKey) return of(pointed("rightClick", from));
      if (from.button !== 0) return EMPTY;
      fingers++;
      const press = pointed("press", from);
      let [last, isTap] = [from, true];
      const moves$ = following(board, from, "pointermove").pipe(
        tap((to) => ([last, isTap] = [to, isTap && !extend({ from }, to).swipe])),
        map((to) => pointed("move", to)),
      );
      const long$ = timer(LONG_PRESS_MS).pipe(
        filter(() => isTap),
        tap(() => (isTap = false)),
        map(() => pointed("longPress", last, press.target)),
      );
      const end$ = merge(lifting(board, from), left$.pipe(map(() => undefined))).pipe(
        tap(() => fingers--),
        map((to) => {
          if (to?.type !== "pointerup") return pointed("cancel", last, press.target);
          return isTap ? pointed("tap", from, press.target) : pointed("release", to);
        }),
      );
      return merge(moves$, long$, end$).pipe(
        takeWhile(({ gesture }) => gesture === "move" || gesture === "longPress", true),
        startWith(press),
      );
    };
    // A quick mouse leaves the board without a last move at its edge.
    const hovers$ = merge(onBoard(board, "pointermove"), onBoard(board, "pointerleave")).pipe(
      filter(({ pointerType }) => fingers === 0 && pointerType !== "touch"),
      map((at) => pointed("move", at)),
    );
    const menus$ = onBoard(board, "contextmenu").pipe(
      tap((event) => event.preventDefault()),
      ignoreElements(),
    );
    return merge(onBoard(board, "pointerdown").pipe(mergeMap(pressed)), hovers$, menus$);
  });
