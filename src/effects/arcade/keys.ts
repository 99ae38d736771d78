import { filter, fromEvent, ignoreElements, map, merge, startWith, tap } from "rxjs";
import { withLatestFrom, type Observable } from "rxjs";
import { gameOnStage } from "./game.js";

// The page has one game, so its keys work wherever the focus is, unless they are needed there.

const KEEPS_KEYS = '#game, time-travel, select, textarea, input:not([type="checkbox"], [readonly])';
const PRESSABLE = "a, button, summary, input";

/** Space and Enter press a button that the player has tabbed to, but not one that they clicked. */
const isSpare = ({ target, key }: KeyboardEvent, isTabbing: boolean): boolean =>
  !(target instanceof Element) ||
  !target.matches(
    isTabbing && [" ", "Enter"].includes(key) ? [KEEPS_KEYS, PRESSABLE].join() : KEEPS_KEYS,
  );

/** The game cancels a key that it has used, and then it gets the focus too. */
const offer = (event: KeyboardEvent): void => {
  const { key, code, repeat, ctrlKey, altKey, metaKey } = event;
  const copy = { key, code, repeat, ctrlKey, altKey, metaKey, cancelable: true };
  const game = gameOnStage();
  if (!game || game.dispatchEvent(new KeyboardEvent("keydown", copy))) return;
  event.preventDefault();
  game.focus();
};

export const spareKeys = (): Observable<never> => {
  const keys$ = fromEvent<KeyboardEvent>(document, "keydown");
  const tabs$ = keys$.pipe(filter(({ key }) => key === "Tab"));
  const isTabbing$ = merge(tabs$, fromEvent(document, "pointerdown")).pipe(
    map(({ type }) => type === "keydown"),
    startWith(true),
  );
  return keys$.pipe(
    withLatestFrom(isTabbing$),
    filter(([event, isTabbing]) => !event.defaultPrevented && isSpare(event, isTabbing)),
    tap(([event]) => offer(event)),
    ignoreElements(),
  );
};
