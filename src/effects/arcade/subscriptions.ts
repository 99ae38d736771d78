import { asyncScheduler, catchError, filter, from, fromEvent, map, merge, of } from "rxjs";
import { identity, withLatestFrom, type Observable } from "rxjs";
import type { Job } from "../../core/arcade/jobs.js";
import type { Model, Msg } from "../../core/arcade/model.js";
import type { Entry } from "../../core/arcade/records.js";
import { nextToRate } from "../../core/arcade/scoring.js";
import { isWatching, stageOf } from "../../core/arcade/stage.js";
import { choices } from "../files.js";
import { jobs } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";
import { dates } from "./calendar.js";
import { gameEvents, settingChanges } from "./game.js";
import { spareKeys } from "./keys.js";
import { unpack } from "./links.js";
import { MEMORY_KEY, type PageStorage } from "./memory.js";
import { holding, openLink } from "./open-link.js";

const rated = (entry: Entry): Observable<Msg> =>
  from(unpack(entry.packed)).pipe(
    map((text): Job => ({ entry, text })),
    jobs<Job, Job, Msg>(identity, () => import("../../core/arcade/jobs.js"), asyncScheduler),
  );

/** After a choice by pointer the arrow keys should steer; after one by key, go on choosing. */
const choicesByPointer = (): Observable<Msg> =>
  fromEvent(document, "change").pipe(
    withLatestFrom(merge(fromEvent(document, "pointerdown"), fromEvent(document, "keydown"))),
    filter(([{ target }, { type }]) => target instanceof HTMLSelectElement && type !== "keydown"),
    map(() => ({ type: "pointed" })),
  );

/** Another tab may have made room, or the player is leaving and there may be no later chance. */
const chancesToStore = (): Observable<unknown> =>
  merge(
    fromEvent(window, "storage"),
    fromEvent(window, "pagehide"),
    fromEvent(document, "visibilitychange"),
  );

/** `loadDebugger` is the view's to give, since effects know no element. */
export const subscriptions = (
  memory: PageStorage,
  loadDebugger: () => Promise<unknown>,
): Subscriptions<Model, Msg> => [
  gameEvents,
  settingChanges,
  spareKeys,
  dates,
  whileWanted(nextToRate, rated),
  () => choices(document).pipe(map((text) => ({ type: "import", text }))),
  choicesByPointer,
  () => fromEvent(window, "popstate").pipe(map(() => ({ type: "arrived", href: location.href }))),
  () =>
    fromEvent<StorageEvent>(window, "storage").pipe(
      filter(({ key }) => key?.startsWith(MEMORY_KEY) === true),
      map(() => ({ type: "recalled", memory: memory.recall() })),
    ),
  () =>
    chancesToStore().pipe(
      filter(memory.isBehind),
      map(() => ({ type: "stored", result: memory.store() })),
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
