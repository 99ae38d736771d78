import { right } from "fp-ts/Either";
import { asyncScheduler, catchError, defer, EMPTY, filter, fromEvent, map, merge } from "rxjs";
import { of, switchMap, tap, type Observable } from "rxjs";
import { refuse, type Result } from "../../core/game/problem.js";
import type { WhyNoGame, Model, Msg } from "../../core/time-travel/model.js";
import { freshName } from "../../effects/entropy.js";
import { chosenFileTexts } from "../../effects/file-input.js";
import { boundKeyMessages, closestInEventPath } from "../../effects/input/keyboard.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { keepMarkedAsInspected } from "../../effects/time-travel/attachment.js";
import { isElement, watchTargetElement } from "../../effects/time-travel/finder.js";
import { subscriptions } from "../../effects/time-travel/subscriptions.js";
import { tagDefinitionsOf } from "../element/kind.js";
import { hasPort, PORT_KEY } from "../element/port.js";
import { keepCursorInView, keepBranchInView, keepNoticeInView } from "./scroll.js";

/** How the host names the game, and how much of it the debugger shows. */
export interface GameReference {
  readonly target?: unknown;
  readonly id?: string;
  readonly isCompact?: boolean;
}

const observeGame = (found: Element | WhyNoGame, isCompact?: boolean): Observable<Msg> => {
  if (hasPort(found)) {
    const kinds$ = tagDefinitionsOf(found.constructor);
    const observed$ = found[PORT_KEY].changes$.pipe(
      map((change): Msg => ({
        type: "observed",
        source: found,
        change,
        keys: kinds$?.value.definition.keys,
      })),
    );
    // A compact viewer lists no branches, so it does not ask for the board's other lines.
    return merge(observed$, isCompact ? EMPTY : keepMarkedAsInspected(found[PORT_KEY]));
  }
  const absence: WhyNoGame = isElement(found) ? { is: "no-game", tag: found.localName } : found;
  return of({ type: "absent", absence });
};

/** Space on the element itself plays or pauses. An arcade passes the key on by dispatching such an event. */
const playOrPauseOnSpace = (host: HTMLElement): Observable<Msg> =>
  fromEvent<KeyboardEvent>(host, "keydown").pipe(
    filter((event) => event.key === " " && event.composedPath()[0] === host),
    tap((event) => event.preventDefault()),
    filter(({ repeat }) => !repeat),
    map(() => ({ type: "playOrPause" })),
  );

const NO_CLIPBOARD = refuse(
  "unreadable",
  "The browser does not let this page read the clipboard. Save the text as a file, and import that.",
);

/** What is on the clipboard, at each press of Paste. */
const pastedTexts = (root: EventTarget): Observable<Result<string>> =>
  fromEvent(root, "click").pipe(
    filter((event) => closestInEventPath(event, "button.paste") !== undefined),
    switchMap(() =>
      defer(() => navigator.clipboard.readText()).pipe(
        map((text): Result<string> => right(text)),
        catchError(() => of(NO_CLIPBOARD)),
      ),
    ),
  );

/** All that runs while the debugger is on a page. `rendered$` has each model once it is in the DOM. */
export const debuggerSubscriptions = (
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
          watchTargetElement(host, target, id).pipe(
            switchMap((found) => observeGame(found, isCompact)),
          ),
      ),
    ),
  // With nothing to cancel, Escape is left to the page, which may close a dialog with it.
  whileWanted(
    ({ inspection }) =>
      inspection?.draft || inspection?.job || inspection?.importing ? true : undefined,
    () =>
      boundKeyMessages<Msg>(host, (key) =>
        key === "escape" ? { down: { type: "cancel" } } : undefined,
      ),
  ),
  () =>
    merge(chosenFileTexts(root), pastedTexts(root)).pipe(
      map((text) => ({ type: "import", text, treeId: freshName() })),
    ),
  () => playOrPauseOnSpace(host),
  () => keepCursorInView(root, rendered$),
  () => keepBranchInView(root, rendered$),
  () => keepNoticeInView(root, rendered$),
];
