// A long press on one of the kit's buttons does what holding its key does.

import { EMPTY, filter, fromEvent, ignoreElements, map, merge, mergeMap } from "rxjs";
import { endWith, startWith, take, takeUntil, takeWhile, tap, timer } from "rxjs";
import type { Observable } from "rxjs";
import { closestInEventPath } from "../../effects/input/keyboard.js";
import { pressEnd } from "../../effects/input/pointer.js";
import { playerLeaves } from "../../effects/input/presence.js";
import type { Button } from "./buttons.js";
import type { ConnectedElement } from "./feature.js";
import type { Intent } from "./props.js";

const LONG_PRESS_MS = 450;
/** Slow enough to let go at the move that was wanted. */
const REPEAT_INTERVAL_MS = 150;

/** `find` gives the button as it is by then, since a repeat stops when there is no more to do. */
const intentsWhileHeld = (
  find: () => Button | undefined,
  end$: Observable<unknown>,
): Observable<Intent> => {
  const hold = find()?.hold;
  if (hold) return end$.pipe(take(1), ignoreElements(), startWith(hold[0]), endWith(hold[1]));
  return timer(0, REPEAT_INTERVAL_MS).pipe(
    map(find),
    takeWhile((button): button is Button => button !== undefined && !button.idle),
    map(({ intent }) => intent),
    takeUntil(end$),
  );
};

/** The click at the end of a long press would work the button once more. One by a key has no `detail`. */
const swallowClick = (root: ParentNode): Observable<never> =>
  fromEvent<MouseEvent>(root, "click", { capture: true }).pipe(
    filter(({ detail }) => detail > 0),
    takeUntil(fromEvent(root, "pointerdown", { capture: true })),
    take(1),
    tap((event) => event.stopPropagation()),
    ignoreElements(),
  );

export const longPressIntents = (
  { element, root }: ConnectedElement,
  buttons: () => readonly Button[],
): Observable<Intent> => {
  const targetOf = (event: Event): HTMLElement | undefined =>
    closestInEventPath(event, "[data-long-press]");
  const intents$ = fromEvent<PointerEvent>(root, "pointerdown").pipe(
    mergeMap((press) => {
      const target = targetOf(press);
      if (!target || press.button !== 0) return EMPTY;
      const find = (): Button | undefined =>
        buttons().find(({ label }) => label === target.dataset.longPress);
      const end$ = merge(pressEnd(element, press), playerLeaves(element));
      return timer(LONG_PRESS_MS).pipe(
        takeUntil(merge(end$, fromEvent(target, "pointerleave"))),
        mergeMap(() => merge(intentsWhileHeld(find, end$), swallowClick(root))),
      );
    }),
  );
  const menus$ = fromEvent(root, "contextmenu").pipe(
    tap((event) => targetOf(event) && event.preventDefault()),
    ignoreElements(),
  );
  return merge(intents$, menus$);
};
