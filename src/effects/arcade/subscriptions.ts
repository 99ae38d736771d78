import {
  catchError,
  filter,
  from,
  fromEvent,
  ignoreElements,
  interval,
  map,
  merge,
  mergeMap,
  of,
  switchMap,
  withLatestFrom,
} from "rxjs";
import type { Observable } from "rxjs";
import type { Model, Msg } from "../../core/arcade/model.js";
import { wantedGame } from "../../core/arcade/navigation.js";
import { nextToRate } from "../../core/arcade/scoring.js";
import { isWatching, keyOf, stageOf } from "../../core/arcade/stage.js";
import { choices } from "../file-input.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";
import { dates } from "./calendar.js";
import { gameMessages, redefinitions } from "./game.js";
import { spareKeys } from "./keys.js";
import { holding, openLink } from "./open-link.js";
import type { Page } from "./page.js";
import { placed, rated } from "./solving.js";
import { updates } from "./updates.js";

/** After a choice by pointer the arrow keys should steer; after one by key, go on choosing. */
const choicesByPointer = ({ root }: Page): Observable<Msg> =>
  fromEvent(root, "change").pipe(
    withLatestFrom(merge(fromEvent(document, "pointerdown"), fromEvent(document, "keydown"))),
    filter(([{ target }, { type }]) => target instanceof HTMLSelectElement && type !== "keydown"),
    map(() => ({ type: "pointed" })),
  );

const RETRY_MS = 10_000;

const ofStorage = ({ playerStore }: Page): Subscriptions<Model, Msg> => {
  const syncOn = (event$: Observable<unknown>): Observable<never> =>
    event$.pipe(mergeMap(playerStore.sync), ignoreElements());
  return [
    () => playerStore.stored$.pipe(map((stored) => ({ type: "dataLoaded", ...stored }))),
    // A tab that still runs an earlier release writes to `localStorage`.
    () =>
      syncOn(
        fromEvent<StorageEvent>(window, "storage").pipe(
          filter(
            ({ key, newValue }) => key !== null && newValue !== null && playerStore.isOldKey(key),
          ),
        ),
      ),
    // A tab that is being left may get no later chance to write, and one that was frozen has missed changes.
    () => syncOn(fromEvent(document, "visibilitychange")),
    whileWanted(
      ({ storageTrouble }) => storageTrouble?.code === "storage" || undefined,
      () => syncOn(interval(RETRY_MS)),
    ),
  ];
};

const ofLinks = (page: Page): Subscriptions<Model, Msg> => [
  whileWanted(
    ({ route, linked, games }) =>
      route?.is === "link" && route.packed !== linked?.packed
        ? { games, packed: route.packed, game: route.game }
        : undefined,
    ({ games, packed, game }) => openLink(page, games, packed, game),
  ),
  whileWanted(({ linked }) => linked?.url, holding),
  whileWanted(
    (model) => {
      const stage = stageOf(model);
      return stage?.is === "link"
        ? { listing: stage.listing, recording: stage.recording }
        : undefined;
    },
    ({ listing, recording }) => placed(page, listing, recording),
  ),
];

const loading = (page: Page, name: string): Observable<Msg> =>
  from(page.loadGame(name)).pipe(map((game) => ({ type: "loaded", name, game })));

const ofGames = (page: Page): Subscriptions<Model, Msg> => [
  whileWanted(wantedGame, (name) => loading(page, name)),
  whileWanted(
    (model) => {
      const stage = stageOf(model);
      return stage && { key: keyOf(stage), name: stage.listing.name };
    },
    ({ name }) =>
      merge(
        gameMessages(page.changes$(), Date.now),
        redefinitions(page.changes$()).pipe(switchMap(() => loading(page, name))),
      ),
  ),
  whileWanted(nextToRate, (entry) => rated(page, entry)),
  whileWanted(
    (model) => model.isDebugging || isWatching(stageOf(model)) || undefined,
    () =>
      from(page.loadDebugger()).pipe(
        map((): Msg => ({ type: "debuggerLoaded" })),
        catchError(() => of<Msg>({ type: "debuggerMissing" })),
      ),
  ),
];

export const subscriptions = (page: Page): Subscriptions<Model, Msg> => [
  ...ofGames(page),
  ...ofLinks(page),
  ...ofStorage(page),
  dates,
  updates,
  () => spareKeys(page),
  () => choices(page.root).pipe(map((text) => ({ type: "import", text }))),
  () => choicesByPointer(page),
  () => fromEvent(window, "popstate").pipe(map(() => ({ type: "arrived", href: location.href }))),
];
