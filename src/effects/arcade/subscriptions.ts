import { catchError, filter, from, fromEvent, map, merge, of } from "rxjs";
import { withLatestFrom, type Observable } from "rxjs";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";
import type { Model, Msg } from "../../core/arcade/model.js";
import { isWatching, stageOf } from "../../core/arcade/stage.js";
import { gameEvents } from "./game.js";
import { MEMORY_KEY, type PageStorage } from "./memory.js";
import { holding, openLink } from "./open-link.js";

/** The date on the player's own calendar. */
export const today = (now = new Date()): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A page left open overnight learns the date when the player comes back, and runs no timer. */
const dates = (): Observable<Msg> =>
  merge(fromEvent(document, "visibilitychange"), fromEvent(document, "focusin")).pipe(
    map(() => ({ type: "dated", today: today() })),
  );

/** After a choice by pointer the arrow keys should steer; after one by key, go on choosing. */
const choicesByPointer = (): Observable<Msg> =>
  fromEvent(document, "change").pipe(
    withLatestFrom(merge(fromEvent(document, "pointerdown"), fromEvent(document, "keydown"))),
    filter(([{ target }, { type }]) => target instanceof HTMLSelectElement && type !== "keydown"),
    map(() => ({ type: "pointed" })),
  );

/** `loadDebugger` is the view's to give, since effects know no element. */
export const subscriptions = (
  memory: PageStorage,
  loadDebugger: () => Promise<unknown>,
): Subscriptions<Model, Msg> => [
  gameEvents,
  dates,
  choicesByPointer,
  () => fromEvent(window, "popstate").pipe(map(() => ({ type: "arrived", href: location.href }))),
  () =>
    fromEvent<StorageEvent>(window, "storage").pipe(
      filter(({ key }) => key?.startsWith(MEMORY_KEY) === true),
      map(() => ({ type: "recalled", memory: memory.recall() })),
    ),
  whileWanted(
    ({ route, linked }) =>
      route?.is === "link" && route.packed !== linked?.packed ? route.packed : undefined,
    openLink,
  ),
  whileWanted(({ linked }) => linked?.url, holding),
  whileWanted(
    (model) => model.isDebugging || isWatching(stageOf(model)) || undefined,
    () =>
      from(loadDebugger()).pipe(
        map((): Msg => ({ type: "debuggerLoaded" })),
        catchError(() => of<Msg>({ type: "debuggerMissing" })),
      ),
  ),
];
