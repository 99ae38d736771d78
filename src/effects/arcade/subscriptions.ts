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
import { gameNameToLoad } from "../../core/arcade/navigation.js";
import { nextResultToRate } from "../../core/arcade/scoring.js";
import { isWatchingLink, stageKeyOf, stageOf } from "../../core/arcade/stage.js";
import { chosenFileTexts } from "../file-input.js";
import type { Subscriptions } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";
import { watchLocalDate } from "./calendar.js";
import { watchUnfinishedGames } from "./gallery.js";
import { gameMessages, watchRedefinitions } from "./game.js";
import { replayEarlyKeys, forwardKeys } from "./keys.js";
import { keepBlobUrl, readLinkedGame } from "./link-reader.js";
import type { PageServices } from "./page.js";
import { findLinkPreset, rateResultEntry } from "./solver-jobs.js";
import { watchForNewBuild } from "./updates.js";

/**
 * After the player uses a `<select>` by mouse or touch, the focus returns to the game. By keyboard it
 * stays, so that the arrow keys can go on choosing.
 */
const pointerSelectChanges = ({ root }: PageServices): Observable<Msg> =>
  fromEvent(root, "change").pipe(
    withLatestFrom(merge(fromEvent(document, "pointerdown"), fromEvent(document, "keydown"))),
    filter(([{ target }, { type }]) => target instanceof HTMLSelectElement && type !== "keydown"),
    map(() => ({ type: "selectedByPointer" })),
  );

const STORAGE_RETRY_MS = 10_000;

const storageSubscriptions = ({ playerStore }: PageServices): Subscriptions<Model, Msg> => {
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
      ({ storageProblem }) => storageProblem?.code === "storage" || undefined,
      () => syncOn(interval(STORAGE_RETRY_MS)),
    ),
  ];
};

const linkSubscriptions = (page: PageServices): Subscriptions<Model, Msg> => [
  whileWanted(
    ({ route, linked, games }) =>
      route?.is === "link" && route.packed !== linked?.packed
        ? { games, packed: route.packed, game: route.game }
        : undefined,
    ({ games, packed, game }) => readLinkedGame(page, games, packed, game),
  ),
  whileWanted(({ linked }) => linked?.url, keepBlobUrl),
  whileWanted(
    (model) => {
      const stage = stageOf(model);
      return stage?.is === "link"
        ? { listing: stage.listing, recording: stage.recording }
        : undefined;
    },
    ({ listing, recording }) => findLinkPreset(page, listing, recording),
  ),
];

const loadGameAndReport = (page: PageServices, name: string): Observable<Msg> =>
  from(page.loadGame(name)).pipe(map((game) => ({ type: "gameLoaded", name, game })));

const gameSubscriptions = (page: PageServices): Subscriptions<Model, Msg> => [
  whileWanted(gameNameToLoad, (name) => loadGameAndReport(page, name)),
  whileWanted(
    (model) => {
      const stage = stageOf(model);
      return stage && { key: stageKeyOf(stage), name: stage.listing.name };
    },
    ({ name }) =>
      merge(
        gameMessages(page.changes$(), Date.now),
        replayEarlyKeys(page),
        watchRedefinitions(page.changes$()).pipe(switchMap(() => loadGameAndReport(page, name))),
      ),
  ),
  whileWanted(nextResultToRate, (entry) => rateResultEntry(page, entry)),
  whileWanted(
    (model) => model.isDebugging || isWatchingLink(stageOf(model)) || undefined,
    () =>
      from(page.loadDebugger()).pipe(
        map((): Msg => ({ type: "debuggerLoaded" })),
        catchError(() => of<Msg>({ type: "debuggerMissing" })),
      ),
  ),
];

export const subscriptions = (page: PageServices): Subscriptions<Model, Msg> => [
  ...gameSubscriptions(page),
  ...linkSubscriptions(page),
  ...storageSubscriptions(page),
  watchUnfinishedGames(page),
  watchLocalDate,
  watchForNewBuild,
  () => forwardKeys(page),
  () => chosenFileTexts(page.root).pipe(map((text) => ({ type: "import", text }))),
  () => pointerSelectChanges(page),
  () =>
    fromEvent(window, "popstate").pipe(
      map(() => ({ type: "addressChanged", href: location.href })),
    ),
];
