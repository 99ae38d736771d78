import { Observable } from "rxjs";

// A gamepad stands in for the keyboard, so every game has it with no bindings of its own.

/** By their places in the standard layout: A, B, Start and the direction pad. */
const BUTTONS = { " ": 0, b: 1, p: 9, ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 };

const DEAD_ZONE = 0.5;

const keysOf = ({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] => {
  const stick = Math.abs(x) > Math.abs(y) ? (x < 0 ? "Left" : "Right") : y < 0 ? "Up" : "Down";
  return [
    ...Object.entries(BUTTONS).flatMap(([key, index]) => (buttons[index]?.pressed ? key : [])),
    ...(Math.hypot(x, y) > DEAD_ZONE ? [`Arrow${stick}`] : []),
  ];
};

/** Whether the game used the key. It is for the game alone, so it does not bubble to the page. */
const sent = (host: Element, type: string, key: string): boolean =>
  !host.dispatchEvent(new KeyboardEvent(type, { key, cancelable: true }));

/** A direction that the game does not use moves among its buttons, and A presses one. */
const press = (host: Element, key: string): void => {
  const root = host.shadowRoot;
  const focused = root?.activeElement;
  if (key === " " && focused instanceof HTMLButtonElement) return focused.click();
  if (sent(host, "keydown", key))
    return root?.querySelector<HTMLElement>('[part="board"]')?.focus();
  if (key === "b") sent(host, "keydown", "u");
  if (!key.startsWith("Arrow")) return;
  const buttons = [...(root?.querySelectorAll("button") ?? [])].filter((each) =>
    each.checkVisibility(),
  );
  const index = buttons.findIndex((button) => button === focused);
  const isBack = /Up|Left/.test(key);
  buttons
    .at(isBack ? Math.max(index, 0) - 1 : (index + 1) % buttons.length)
    ?.focus({ focusVisible: true });
};

/** Browsers report a pad only when they are asked, so this asks on each frame. */
export const gamepadOn = (host: Element): Observable<never> => {
  let held: string[] = [];
  return new Observable(() => {
    const poll = (): void => {
      const now = navigator.getGamepads().flatMap((pad) => (pad ? keysOf(pad) : []));
      for (const key of now) if (!held.includes(key)) press(host, key);
      for (const key of held) if (!now.includes(key)) sent(host, "keyup", key);
      held = now;
      frame = requestAnimationFrame(poll);
    };
    let frame = requestAnimationFrame(poll);
    return () => cancelAnimationFrame(frame);
  });
};
