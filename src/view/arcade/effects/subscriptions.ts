import { catchError, filter, from, fromEvent, ignoreElements, map, merge, of } from "rxjs";
import { withLatestFrom, type Observable } from "rxjs";
import { whileWanted, type Subscriptions } from "../../../effects/runtime.js";
import type { Model, Msg } from "../program/model.js";
import { isWatching, stageOf } from "../program/stage.js";
import { gameNews } from "./game.js";
import { unpack } from "./links.js";
import { MEMORY_KEY, type Keeper } from "./memory.js";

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

const loadDebugger = (): Observable<Msg> =>
  from(import("../../time-travel/element.js")).pipe(
    ignoreElements(),
    catchError(() => of<Msg>({ type: "debuggerMissing" })),
  );

export const subscriptions =
  (memory: Keeper): Subscriptions<Model, Msg> =>
  (model$) =>
    merge(
      gameNews(model$),
      dates(),
      choicesByPointer(),
      fromEvent(window, "popstate").pipe(
        map((): Msg => ({ type: "arrived", href: location.href })),
      ),
      fromEvent<StorageEvent>(window, "storage").pipe(
        filter(({ key }) => key?.startsWith(MEMORY_KEY) === true),
        map((): Msg => ({ type: "recalled", memory: memory.recall() })),
      ),
      model$.pipe(
        whileWanted(
          ({ place, linked }) =>
            place?.is === "link" && place.packed !== linked?.packed ? place.packed : undefined,
          (packed) =>
            from(unpack(packed)).pipe(
              map((recording): Msg => ({ type: "unpacked", packed, recording })),
            ),
        ),
      ),
      model$.pipe(
        whileWanted(
          (model) => model.isDebugging || isWatching(stageOf(model)) || undefined,
          loadDebugger,
        ),
      ),
    );
