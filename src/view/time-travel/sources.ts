import { asyncScheduler, EMPTY, filter, fromEvent, map, merge, of, switchMap, tap } from "rxjs";
import type { Observable } from "rxjs";
import type { WhyNoGame, Model, Msg } from "../../core/time-travel/model.js";
import { freshName } from "../../effects/entropy.js";
import { chosenFileTexts } from "../../effects/file-input.js";
import { boundKeyMessages } from "../../effects/input/keyboard.js";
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
  () => chosenFileTexts(root).pipe(map((text) => ({ type: "import", text, treeId: freshName() }))),
  () => playOrPauseOnSpace(host),
  () => keepCursorInView(root, rendered$),
  () => keepBranchInView(root, rendered$),
  () => keepNoticeInView(root, rendered$),
];
