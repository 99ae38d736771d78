import { asyncScheduler, EMPTY, filter, fromEvent, map, merge, of, switchMap, tap } from "rxjs";
import type { Observable } from "rxjs";
import type { WhyNoGame, Model, Msg } from "../../core/time-travel/model.js";
import { freshName } from "../../effects/entropy.js";
import { chosenFiles } from "../../effects/file-input.js";
import { keys } from "../../effects/input/keyboard.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { markAsInspected } from "../../effects/time-travel/attachment.js";
import { isElement, targetElements } from "../../effects/time-travel/finder.js";
import { subscriptions } from "../../effects/time-travel/subscriptions.js";
import { kindsOf } from "../element/kind.js";
import { hasPort, PORT } from "../element/port.js";
import { keepCursorInView, keepBranchInView, keepNoticeInView } from "./scroll.js";

/** How the host names the game, and how much of it the debugger shows. */
export interface GameReference {
  readonly target?: unknown;
  readonly id?: string;
  readonly isCompact?: boolean;
}

const observeGame = (found: Element | WhyNoGame, isCompact?: boolean): Observable<Msg> => {
  if (hasPort(found)) {
    const kinds$ = kindsOf(found.constructor);
    const observed$ = found[PORT].changes$.pipe(
      map((change): Msg => ({
        type: "observed",
        source: found,
        change,
        keys: kinds$?.value.definition.keys,
      })),
    );
    // A compact viewer lists no branches, so it does not ask for the board's other lines.
    return merge(observed$, isCompact ? EMPTY : markAsInspected(found[PORT]));
  }
  const absence: WhyNoGame = isElement(found) ? { is: "no-game", tag: found.localName } : found;
  return of({ type: "absent", absence });
};

/** Space on the element itself plays or pauses. An arcade passes the key on by dispatching such an event. */
const spacePresses = (host: HTMLElement): Observable<Msg> =>
  fromEvent<KeyboardEvent>(host, "keydown").pipe(
    filter((event) => event.key === " " && event.composedPath()[0] === host),
    tap((event) => event.preventDefault()),
    filter(({ repeat }) => !repeat),
    map(() => ({ type: "playOrPause" })),
  );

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
        ({ target, id, isCompact }) =>
          targetElements(host, target, id).pipe(
            switchMap((found) => observeGame(found, isCompact)),
          ),
      ),
    ),
  // With nothing to cancel, Escape is left to the page, which may close a dialog with it.
  whileWanted(
    ({ inspection }) =>
      inspection?.draft || inspection?.job || inspection?.importing ? true : undefined,
    () => keys<Msg>(host, (key) => (key === "escape" ? { down: { type: "cancel" } } : undefined)),
  ),
  () => chosenFiles(root).pipe(map((text) => ({ type: "import", text, treeId: freshName() }))),
  () => spacePresses(host),
  () => keepCursorInView(root, rendered$),
  () => keepBranchInView(root, rendered$),
  () => keepNoticeInView(root, rendered$),
];
