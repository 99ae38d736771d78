// Which keys are down. A gamepad and the buttons on the screen both stand in for the keyboard, so all
// three arrive as key events on the element, and each key is known by its event's `code`.

import { map, merge, scan, type Observable } from "rxjs";
import { claimKeyEvent, keyEvents, type Binding } from "./keyboard.js";
import { playerLeaves } from "./presence.js";

export interface PressedKeys<B> {
  /** The binding of each key that is down, by the key's id. */
  readonly down: ReadonlyMap<string, B>;
  /** The key that has just gone down or come up, if it is bound. */
  readonly stroke?: { readonly event: KeyboardEvent; readonly binding: B };
}

export const keyIdOf = ({ code, key }: KeyboardEvent): string => code || key.toLowerCase();

export const SCREEN_CODE_PREFIX = "Screen";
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
