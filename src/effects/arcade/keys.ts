// The page has one game, so its keys work wherever the focus is, unless they are needed there.

import { filter, fromEvent, ignoreElements, map, merge, startWith, tap } from "rxjs";
import { withLatestFrom, type Observable } from "rxjs";
import { gameOnStage, type Page } from "./page.js";

const KEEPS_KEYS =
  'time-travel, select, textarea, input:not([type="checkbox"], [readonly]), :read-write';
const PRESSABLE = "a, button, summary, input";

/** Space and Enter press a button that the player has tabbed to, but not one that they clicked. */
const isSpare = ({ target, key }: KeyboardEvent, isTabbing: boolean): boolean =>
  !(target instanceof Element) ||
  !target.matches(
    isTabbing && [" ", "Enter"].includes(key) ? [KEEPS_KEYS, PRESSABLE].join() : KEEPS_KEYS,
  );

/** A game that is being watched takes no keys, so there Space is for the play button beside it. */
const playOrPause = ({ root }: Page, event: KeyboardEvent): void => {
  event.preventDefault();
  const space = new KeyboardEvent("keydown", { key: " ", cancelable: true });
  if (!event.repeat) root.querySelector("time-travel")?.dispatchEvent(space);
};

/** The game cancels a key that it has used, and then it gets the focus too. */
const offer = (page: Page, event: KeyboardEvent): void => {
  const { key, code, repeat, ctrlKey, altKey, metaKey } = event;
  const copy = { key, code, repeat, ctrlKey, altKey, metaKey, cancelable: true };
  const game = gameOnStage(page);
  if (key === " " && game?.hasAttribute("readonly")) return playOrPause(page, event);
  if (!game || event.target === game || game.dispatchEvent(new KeyboardEvent("keydown", copy)))
    return;
  event.preventDefault();
  game.focus();
};

export const spareKeys = (page: Page): Observable<never> => {
  const keys$ = fromEvent<KeyboardEvent>(document, "keydown");
  const tabs$ = keys$.pipe(filter(({ key }) => key === "Tab"));
  const isTabbing$ = merge(tabs$, fromEvent(document, "pointerdown")).pipe(
    map(({ type }) => type === "keydown"),
    startWith(true),
  );
  return keys$.pipe(
    withLatestFrom(isTabbing$),
    filter(([event, isTabbing]) => !event.defaultPrevented && isSpare(event, isTabbing)),
    tap(([event]) => offer(page, event)),
    ignoreElements(),
  );
};
