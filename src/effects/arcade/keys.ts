// Forwards keys to the game from anywhere on the page, unless the focused element needs them itself.

import { EMPTY, filter, fromEvent, ignoreElements, map, merge, startWith, tap } from "rxjs";
import {
  mergeAll,
  observeOn,
  asapScheduler,
  takeUntil,
  toArray,
  withLatestFrom,
  type Observable,
} from "rxjs";
import { isInPlay } from "../../core/session/session.js";
import { findGameElement, type PageServices } from "./page.js";

const KEY_CONSUMER_SELECTOR =
  'time-travel, select, textarea, input:not([type="checkbox"], [readonly]), :read-write';
const PRESSABLE_SELECTOR = "a, button, summary, input";

/**
 * Whether a key should go to the game. Space and Enter press a button that the player has tabbed to,
 * but not one that they clicked.
 */
const isKeyForGame = ({ target, key }: KeyboardEvent, isTabbing: boolean): boolean =>
  !(target instanceof Element) ||
  !target.matches(
    isTabbing && [" ", "Enter"].includes(key)
      ? [KEY_CONSUMER_SELECTOR, PRESSABLE_SELECTOR].join()
      : KEY_CONSUMER_SELECTOR,
  );

/** A game that is being watched takes no keys, so Space goes to the debugger, which plays or pauses it. */
const sendSpaceToDebugger = ({ root }: PageServices, event: KeyboardEvent): void => {
  event.preventDefault();
  const space = new KeyboardEvent("keydown", { key: " ", cancelable: true });
  if (!event.repeat) root.querySelector("time-travel")?.dispatchEvent(space);
};

const copyKeyEvent = ({
  type,
  key,
  code,
  repeat,
  ctrlKey,
  altKey,
  metaKey,
}: KeyboardEvent): KeyboardEvent =>
  new KeyboardEvent(type, { key, code, repeat, ctrlKey, altKey, metaKey, cancelable: true });

/**
 * Sends the game a copy of a key event. If the game uses it, which it shows by cancelling it, the game
 * gets the focus too.
 */
const forwardKeyToGame = (page: PageServices, event: KeyboardEvent): void => {
  const game = findGameElement(page);
  if (event.key === " " && game?.hasAttribute("readonly")) return sendSpaceToDebugger(page, event);
  if (!game || event.target === game || game.dispatchEvent(copyKeyEvent(event))) return;
  event.preventDefault();
  game.focus();
};

export const forwardKeys = (page: PageServices): Observable<never> => {
  const keys$ = fromEvent<KeyboardEvent>(document, "keydown");
  const tabs$ = keys$.pipe(filter(({ key }) => key === "Tab"));
  const isTabbing$ = merge(tabs$, fromEvent(document, "pointerdown")).pipe(
    map(({ type }) => type === "keydown"),
    startWith(true),
  );
  return keys$.pipe(
    withLatestFrom(isTabbing$),
    filter(([event, isTabbing]) => !event.defaultPrevented && isKeyForGame(event, isTabbing)),
    tap(([event]) => forwardKeyToGame(page, event)),
    ignoreElements(),
  );
};

/** A key that is older than this when the game appears was pressed at a blank screen, and is dropped. */
const MAX_EARLY_KEY_AGE_MS = 500;

/**
 * A new element ignores keys while it reads its autosave, which usually takes a few frames. This
 * collects the keys that it got in that time, and gives them to it again when it has its game.
 */
export const replayEarlyKeys = (page: PageServices): Observable<never> => {
  const game = findGameElement(page);
  if (!game) return EMPTY;
  const ready$ = page.changes$().pipe(
    filter(({ session }) => isInPlay(session)),
    // The page first has its turn, in which it may restart a finished game.
    observeOn(asapScheduler),
  );
  return merge(
    fromEvent<KeyboardEvent>(game, "keydown"),
    fromEvent<KeyboardEvent>(game, "keyup"),
  ).pipe(
    filter(({ type, defaultPrevented }) => type === "keyup" || !defaultPrevented),
    takeUntil(ready$),
    toArray(),
    mergeAll(),
    filter(({ timeStamp }) => performance.now() - timeStamp < MAX_EARLY_KEY_AGE_MS),
    tap((event) => game.dispatchEvent(copyKeyEvent(event))),
    ignoreElements(),
  );
};
