import { Observable } from "rxjs";
import { GAMEPAD_CODE_PREFIX } from "./pressed-keys.js";
import { dispatchKeyEvent } from "./keyboard.js";

// A gamepad stands in for the keyboard, so every game has it with no bindings of its own.

/** By their places in the standard layout: A, B, Start and the direction pad. */
const BUTTON_INDEX_BY_KEY = {
  " ": 0,
  b: 1,
  p: 9,
  ArrowUp: 12,
  ArrowDown: 13,
  ArrowLeft: 14,
  ArrowRight: 15,
};

/** X, Y, the bumpers and the triggers. */
const SPARE_BUTTONS = [2, 3, 4, 5, 6, 7];

const DEAD_ZONE = 0.5;

type KeyButtonPairs = readonly (readonly [key: string, button: number | undefined])[];

/** Each of a game's held controls, given by its keys, gets a spare button if it has no other. */
const assignButtonsToKeys = (controls: readonly (readonly string[])[]): KeyButtonPairs => [
  ...Object.entries(BUTTON_INDEX_BY_KEY),
  ...controls
    .filter((keys) => !keys.some((key) => key in BUTTON_INDEX_BY_KEY))
    .map(([key = ""], index) => [key, SPARE_BUTTONS[index]] as const),
];

/** How far along an axis the stick holds an arrow. At full tilt this gives eight equal directions. */
const MIN_TILT_TO_HOLD = 0.38;

/** The stick holds each of the game's held arrows that it leans to. Otherwise it is one arrow, the nearest. */
const stickKeys = ([x = 0, y = 0]: readonly number[], held: readonly string[]): string[] => {
  if (Math.hypot(x, y) <= DEAD_ZONE) return [];
  const [across, down] = [x < 0 ? "ArrowLeft" : "ArrowRight", y < 0 ? "ArrowUp" : "ArrowDown"];
  const leans = (key: string): boolean => Math.abs(key === across ? x : y) > MIN_TILT_TO_HOLD;
  const holding = [across, down].filter((key) => held.includes(key) && leans(key));
  return holding.length > 0 ? holding : [Math.abs(x) > Math.abs(y) ? across : down];
};

/** A device with no mapping may be a pedal or a throttle, whose axes rest anywhere. */
const keysDownOnPad = (
  pad: Gamepad | null,
  layout: KeyButtonPairs,
  held: readonly string[],
): string[] =>
  !pad || pad.mapping === ""
    ? []
    : [
        ...layout.flatMap(([key, index = -1]) => (pad.buttons[index]?.pressed ? key : [])),
        ...stickKeys(pad.axes, held),
      ];

const sendGamepadKey = (
  host: Element,
  type: "keydown" | "keyup",
  key: string,
  repeat = false,
): boolean => dispatchKeyEvent(host, type, { key, code: GAMEPAD_CODE_PREFIX + key, repeat });

const moveFocus = (among: ParentNode, focused: unknown, key: string): void => {
  const buttons = [...among.querySelectorAll<HTMLElement>("button:enabled")].filter((each) =>
    each.checkVisibility(),
  );
  const index = buttons.findIndex((button) => button === focused);
  const isBack = /Up|Left/.test(key);
  buttons
    .at(isBack ? Math.max(index, 0) - 1 : (index + 1) % buttons.length)
    ?.focus({ focusVisible: true });
};

/** A direction that the game does not use moves among its buttons, A presses one, and B closes a menu. */
const handleGamepadPress = (host: Element, key: string): void => {
  const root = host.shadowRoot;
  if (!root) return;
  const focused = root.querySelector<HTMLElement>("button:focus");
  const menu = root.querySelector<HTMLElement>(":popover-open");
  const list = root.querySelector<HTMLDialogElement>("dialog[open]");
  const over = list ?? menu;
  if (key === " " && focused) return focused.click();
  if (over && key === "b") return list ? list.close() : over.hidePopover();
  if (!over && sendGamepadKey(host, "keydown", key))
    return root.querySelector<HTMLElement>('[part="board"]')?.focus();
  if (key === "b" && sendGamepadKey(host, "keydown", "u")) sendGamepadKey(host, "keyup", "u");
  if (key.startsWith("Arrow")) moveFocus(over ?? root, focused, key);
};

/**
 * The keys that were down at the last look. A pad belongs to the page, so a button that is held
 * while the focus moves, even to another game, is not pressed a second time.
 */
let keysDownAtLastPoll = new Set<string>();

/** Browsers report a pad only when they are asked, so this asks on each frame. */
export const pollGamepadsAsKeys = (
  host: Element,
  controls: readonly (readonly string[])[],
): Observable<never> =>
  new Observable(() => {
    const [layout, held] = [assignButtonsToKeys(controls), controls.flat()];
    let isFirst = true;
    const poll = (): void => {
      // A press may move the focus and so end this stream, which must then find the frame to cancel.
      frame = requestAnimationFrame(poll);
      const before = keysDownAtLastPoll;
      // Some systems report one controller twice.
      keysDownAtLastPoll = new Set(
        navigator.getGamepads().flatMap((pad) => keysDownOnPad(pad, layout, held)),
      );
      for (const key of before)
        if (!keysDownAtLastPoll.has(key) && !isFirst) sendGamepadKey(host, "keyup", key);
      for (const key of keysDownAtLastPoll) {
        if (!before.has(key)) handleGamepadPress(host, key);
        else if (isFirst) sendGamepadKey(host, "keydown", key, true);
      }
      isFirst = false;
    };
    let frame = requestAnimationFrame(poll);
    return () => {
      cancelAnimationFrame(frame);
      // A pad that is unplugged lets go of nothing by itself.
      for (const key of keysDownAtLastPoll) sendGamepadKey(host, "keyup", key);
    };
  });
