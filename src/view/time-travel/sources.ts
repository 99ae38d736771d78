import { asyncScheduler, map, merge, of, switchMap, type Observable } from "rxjs";
import type { Dealable } from "../../core/program/model.js";
import type { Absence, Model, Msg } from "../../core/time-travel/model.js";
import { choices } from "../../effects/files.js";
import { keys } from "../../effects/keyboard.js";
import { whileWanted } from "../../effects/runtime.js";
import { targets } from "../../effects/time-travel/finder.js";
import { subscriptions } from "../../effects/time-travel/subscriptions.js";
import { PORT, type Port } from "../port.js";
import { revealing } from "./reveal.js";

/** How the host names the game. */
export interface Naming {
  readonly target?: unknown;
  readonly id?: string;
}

/** Anything with a port is a game, whichever copy of the package it comes from. */
export const isGame = (value: unknown): value is HTMLElement & { [PORT]: Port<Dealable> } =>
  value instanceof HTMLElement && PORT in value;

const observing = (found: Element | Absence): Observable<Msg> => {
  if (isGame(found)) {
    return found[PORT].model$.pipe(map((game) => ({ type: "observed", source: found, game })));
  }
  const absence: Absence =
    found instanceof Element ? { is: "no-game", tag: found.localName } : found;
  return of({ type: "absent", absence });
};

interface Streams {
  readonly naming$: Observable<Naming>;
  readonly model$: Observable<Model>;
  /** Each model, once it is in the DOM. */
  readonly rendered$: Observable<Model>;
}

/** All that runs while the debugger is on a page. */
export const sources = (
  host: HTMLElement,
  root: ParentNode,
  { naming$, model$, rendered$ }: Streams,
): Observable<Msg> =>
  merge(
    subscriptions(asyncScheduler)(model$),
    naming$.pipe(
      whileWanted(
        (naming) => naming,
        ({ target, id }) => targets(host, target, id).pipe(switchMap(observing)),
      ),
    ),
    // With nothing to cancel, Escape is left to the page, which may close a dialog with it.
    model$.pipe(
      whileWanted(
        ({ session }) => (session?.draft || session?.job ? true : undefined),
        () =>
          keys<Msg>(host, (key) => (key === "escape" ? { msg: { type: "cancel" } } : undefined)),
      ),
    ),
    choices(root).pipe(map((text): Msg => ({ type: "import", text }))),
    revealing(root, rendered$),
  );
