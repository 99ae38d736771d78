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
import { gameOnStage, type Page } from "./page.js";

const KEEPS_KEYS =
  'time-travel, select, textarea, input:not([type="checkbox"], [readonly]), :read-write';
const PRESSABLE = "a, button, summary, input";

/**
 * Whether a key should go to the game. Space and Enter press a button that the player has tabbed to,
 * but not one that they clicked.
 */
const isForGame = ({ target, key }: KeyboardEvent, isTabbing: boolean): boolean =>
  !(target instanceof Element) ||
  !target.matches(
    isTabbing && [" ", "Enter"].includes(key) ? [KEEPS_KEYS, PRESSABLE].join() : KEEPS_KEYS,
  );

/** A game that is being watched takes no keys, so Space goes to the debugger, which plays or pauses it. */
const playOrPause = ({ root }: Page, event: KeyboardEvent): void => {
  event.preventDefault();
  const space = new KeyboardEvent("keydown", { key: " ", cancelable: true });
  if (!event.repeat) root.querySelector("time-travel")?.dispatchEvent(space);
};

const copyOf = ({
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
const forward = (page: Page, event: KeyboardEvent): void => {
  const game = gameOnStage(page);
  if (event.key === " " && game?.hasAttribute("readonly")) return playOrPause(page, event);
  if (!game || event.target === game || game.dispatchEvent(copyOf(event))) return;
  event.preventDefault();
  game.focus();
};

export const forwardKeys = (page: Page): Observable<never> => {
  const keys$ = fromEvent<KeyboardEvent>(document, "keydown");
  const tabs$ = keys$.pipe(filter(({ key }) => key === "Tab"));
  const isTabbing$ = merge(tabs$, fromEvent(document, "pointerdown")).pipe(
    map(({ type }) => type === "keydown"),
    startWith(true),
  );
  return keys$.pipe(
    withLatestFrom(isTabbing$),
    filter(([event, isTabbing]) => !event.defaultPrevented && isForGame(event, isTabbing)),
    tap(([event]) => forward(page, event)),
    ignoreElements(),
  );
};

/** A key that is older than this when the game appears was pressed at a blank screen, and is dropped. */
const EARLY_KEY_MS = 500;

/**
 * A new element ignores keys while it reads its autosave, which usually takes a few frames. This
 * collects the keys that it got in that time, and gives them to it again when it has its game.
 */
export const replayEarlyKeys = (page: Page): Observable<never> => {
  const game = gameOnStage(page);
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
    filter(({ timeStamp }) => performance.now() - timeStamp < EARLY_KEY_MS),
    tap((event) => game.dispatchEvent(copyOf(event))),
    ignoreElements(),
  );
};
