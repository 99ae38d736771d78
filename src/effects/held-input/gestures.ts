// Turns a board's pointer events into the gestures that a game's `pointer` is given.

import { EMPTY, filter, ignoreElements, map, merge, mergeMap, of, scan, startWith } from "rxjs";
import { takeWhile, tap, timer, type Observable } from "rxjs";
import { closestInEventPath } from "../input/keyboard.js";
import {
  beginsPress,
  boardPointerEvents,
  endsPress,
  followPress,
  trackSwipe,
  type Gesture,
} from "../input/pointer.js";

interface PointerGesture {
  readonly gesture: Gesture;
  readonly at: PointerEvent;
  readonly target: Element;
  /** Whether this is the movement of a mouse or a pen that is not pressed. */
  readonly isHover?: boolean;
}

export interface GestureWithButtonState extends PointerGesture {
  /** Whether any finger, or the main button, is down. */
  readonly isDown: boolean;
}

const LONG_PRESS_MS = 450;
const PRESS_ENDING_GESTURES: readonly Gesture[] = ["tap", "release", "cancel"];

/** A press so far. It can still become a tap until it has moved or lasted too long. */
interface PressState {
  readonly last: PointerEvent;
  readonly mayBeTap: boolean;
  /** What its latest event means, if anything. */
  readonly gestured?: PointerGesture;
}

/** One press, from its start to its end. It is followed off the board, until it ends or `left$` emits. */
const gesturesOfPress = (
  board: HTMLElement,
  from: PointerEvent,
  left$: Observable<unknown>,
): Observable<PointerGesture> => {
  const targetOf = (event: PointerEvent): Element => closestInEventPath(event, "*") ?? board;
  const target = targetOf(from);
  // On a Mac, a click with Control is a right click.
  if (from.button === 2 || from.ctrlKey) return of({ gesture: "rightClick", at: from, target });
  if (from.button !== 0) return EMPTY;
  const next = (
    { last, mayBeTap }: PressState,
    input: PointerEvent | "long" | "left",
  ): PressState => {
    if (input === "long") {
      return {
        last,
        mayBeTap: false,
        gestured: mayBeTap ? { gesture: "longPress", at: last, target } : undefined,
      };
    }
    if (input === "left" || input.type === "pointercancel") {
      return { last, mayBeTap, gestured: { gesture: "cancel", at: last, target } };
    }
    const here = { at: input, target: targetOf(input) };
    if (endsPress(from, input)) {
      const gestured: PointerGesture = mayBeTap
        ? { gesture: "tap", at: from, target }
        : { gesture: "release", ...here };
      return { last, mayBeTap, gestured };
    }
    const hasStrayed = trackSwipe({ from }, input).swipe !== undefined;
    return {
      last: input,
      mayBeTap: mayBeTap && !hasStrayed,
      gestured: { gesture: "move", ...here },
    };
  };
  return merge(
    followPress(board, from),
    timer(LONG_PRESS_MS).pipe(map(() => "long" as const)),
    left$.pipe(map(() => "left" as const)),
  ).pipe(
    scan(next, { last: from, mayBeTap: true }),
    map(({ gestured }) => gestured),
    filter((gestured) => gestured !== undefined),
    takeWhile(({ gesture }) => !PRESS_ENDING_GESTURES.includes(gesture), true),
    startWith<PointerGesture>({ gesture: "press", at: from, target }),
  );
};

/** All that pointers do on a board. */
export const gestures = (
  board: HTMLElement,
  left$: Observable<unknown>,
): Observable<GestureWithButtonState> => {
  const presses$ = merge(
    boardPointerEvents(board, "pointerdown"),
    boardPointerEvents(board, "pointermove"),
  ).pipe(
    filter(beginsPress),
    mergeMap((from) => gesturesOfPress(board, from, left$)),
  );
  // A quick mouse leaves the board without a last move at its edge.
  const hovers$ = merge(
    boardPointerEvents(board, "pointermove"),
    boardPointerEvents(board, "pointerleave"),
  ).pipe(
    filter(({ pointerType }) => pointerType !== "touch"),
    map((at): PointerGesture => ({
      gesture: "move",
      at,
      target: closestInEventPath(at, "*") ?? board,
      isHover: true,
    })),
  );
  const menus$ = boardPointerEvents(board, "contextmenu").pipe(
    tap((event) => event.preventDefault()),
    ignoreElements(),
  );
  return merge(presses$, hovers$, menus$).pipe(
    scan(
      (
        { fingers }: { readonly fingers: number; readonly gestured?: PointerGesture },
        gestured,
      ) => ({
        fingers:
          fingers +
          Number(gestured.gesture === "press") -
          Number(PRESS_ENDING_GESTURES.includes(gestured.gesture)),
        gestured,
      }),
      { fingers: 0 },
    ),
    // While a button is down, its press reports the movements.
    mergeMap(({ fingers, gestured }) =>
      !gestured || (gestured.isHover && fingers > 0) ? [] : [{ ...gestured, isDown: fingers > 0 }],
    ),
  );
};
