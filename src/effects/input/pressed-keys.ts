// Which keys are down. A gamepad and the buttons on the screen both stand in for the keyboard, so all
// three arrive as key events on the element, and each key is known by its event's `code`.

import { EMPTY, fromEvent, ignoreElements, map, merge, mergeMap, scan, tap } from "rxjs";
import type { Observable } from "rxjs";
import {
  claimKeyEvent,
  keyEvents,
  closestInEventPath,
  dispatchKeyEvent,
  type Binding,
} from "./keyboard.js";
import { pressEnd } from "./pointer.js";
import { playerLeaves } from "./presence.js";

export interface PressedKeys<B> {
  /** The binding of each key that is down, by the key's id. */
  readonly down: ReadonlyMap<string, B>;
  /** The key that has just gone down or come up, if it is bound. */
  readonly stroke?: { readonly event: KeyboardEvent; readonly binding: B };
}

export const keyIdOf = ({ code, key }: KeyboardEvent): string => code || key.toLowerCase();

const SCREEN_CODE_PREFIX = "Screen";
export const GAMEPAD_CODE_PREFIX = "Gamepad";

export const isFromGamepad = ({ code }: KeyboardEvent): boolean =>
  code.startsWith(GAMEPAD_CODE_PREFIX);

export const isFromScreenButton = ({ code }: KeyboardEvent): boolean =>
  code.startsWith(SCREEN_CODE_PREFIX);

export const pressedKeys = <B extends Binding<unknown>>(
  host: HTMLElement,
  bindingOf: (key: string, event: KeyboardEvent) => B | undefined,
): Observable<PressedKeys<B>> =>
  merge(keyEvents(host), playerLeaves(host).pipe(map(() => undefined))).pipe(
    scan<KeyboardEvent | undefined, PressedKeys<B>>(
      (before, event) => {
        // No release is heard once the focus has left, nor on a Mac while Command is down.
        if (!event || event.key === "Meta") return { down: new Map() };
        const binding = claimKeyEvent(event, (key) => bindingOf(key, event));
        const down = new Map(before.down);
        if (event.type === "keyup") down.delete(keyIdOf(event));
        else if (binding) down.set(keyIdOf(event), binding);
        return { down, stroke: binding && { event, binding } };
      },
      { down: new Map() },
    ),
  );

/** Makes each element with a `data-holds-key` hold that key down, for as long as a pointer presses it. */
export const screenButtonsAsKeys = (host: HTMLElement, root: ParentNode): Observable<never> => {
  const keyAt = (event: Event): string | undefined =>
    closestInEventPath(event, "[data-holds-key]:not(:disabled)")?.dataset.holdsKey;
  const presses$ = fromEvent<PointerEvent>(root, "pointerdown").pipe(
    mergeMap((event) => {
      const stroke = { key: keyAt(event), code: SCREEN_CODE_PREFIX + event.pointerId };
      if (!stroke.key || event.button !== 0) return EMPTY;
      host.focus({ preventScroll: true });
      dispatchKeyEvent(host, "keydown", stroke);
      return pressEnd(host, event).pipe(tap(() => dispatchKeyEvent(host, "keyup", stroke)));
    }),
  );
  // A click from a keyboard or a screen reader has no press before it, and no `detail`.
  const clicks$ = fromEvent<MouseEvent>(root, "click").pipe(
    tap((event) => {
      const stroke = { key: keyAt(event), code: SCREEN_CODE_PREFIX };
      if (!stroke.key || event.detail > 0) return;
      dispatchKeyEvent(host, "keydown", stroke);
      dispatchKeyEvent(host, "keyup", stroke);
    }),
  );
  const menus$ = fromEvent(root, "contextmenu").pipe(
    tap((event) => keyAt(event) && event.preventDefault()),
  );
  return merge(presses$, clicks$, menus$).pipe(ignoreElements());
};
