import { asyncScheduler, map, of, switchMap, type Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import type { Absence, Model, Msg } from "../../core/time-travel/model.js";
import { choices } from "../../effects/files.js";
import { keys } from "../../effects/keyboard.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { isElement, targets } from "../../effects/time-travel/finder.js";
import { subscriptions } from "../../effects/time-travel/subscriptions.js";
import { KIND, type Kind } from "../element/kind.js";
import { STORE, type Store } from "../element/store.js";
import { revealing, revealingBranch, revealingNotice } from "./reveal.js";

/** How the host names the game. */
export interface GameReference {
  readonly target?: unknown;
  readonly id?: string;
}

/** @internal Anything with a store is a game, whichever copy of the package it comes from. */
export const isGame = (value: unknown): value is HTMLElement & { [STORE]: Store<GameTypes> } =>
  isElement(value) && STORE in value;

const observing = (found: Element | Absence): Observable<Msg> => {
  if (isGame(found)) {
    const made: { readonly name: string; readonly [KIND]?: Kind<GameTypes> } = found.constructor;
    return found[STORE].model$.pipe(
      map((game) => ({ type: "observed", source: found, game, keys: made[KIND]?.definition.keys })),
    );
  }
  const absence: Absence = isElement(found) ? { is: "no-game", tag: found.localName } : found;
  return of({ type: "absent", absence });
};

/** All that runs while the debugger is on a page. `rendered$` has each model once it is in the DOM. */
export const sources = (
  host: HTMLElement,
  root: ParentNode,
  reference$: Observable<GameReference>,
  rendered$: Observable<Model>,
): Subscriptions<Model, Msg> => [
  ...subscriptions(asyncScheduler),
  () =>
    reference$.pipe(
      whileWanted(
        (reference) => reference,
        ({ target, id }) => targets(host, target, id).pipe(switchMap(observing)),
      ),
    ),
  // With nothing to cancel, Escape is left to the page, which may close a dialog with it.
  whileWanted(
    ({ inspection }) =>
      inspection?.draft || inspection?.job || inspection?.importing ? true : undefined,
    () => keys<Msg>(host, (key) => (key === "escape" ? { down: { type: "cancel" } } : undefined)),
  ),
  () => choices(root).pipe(map((text) => ({ type: "import", text }))),
  () => revealing(root, rendered$),
  () => revealingBranch(root, rendered$),
  () => revealingNotice(root, rendered$),
];
