// A site that works offline has a service worker, and a new build arrives as a new worker. It waits
// until the player accepts the page's offer to reload, since otherwise the files would change in mid-
// game.

import {
  catchError,
  defer,
  EMPTY,
  filter,
  from,
  fromEvent,
  ignoreElements,
  map,
  merge,
} from "rxjs";
import { mergeMap, of, race, skip, startWith, switchMap, tap, timer, type Observable } from "rxjs";
import type { Msg } from "../../core/arcade/model.js";

/** An insecure page has no `navigator.serviceWorker`, and in a sandboxed frame reading that property throws. */
const withServiceWorkers = <A>(
  use: (workers: ServiceWorkerContainer) => Observable<A>,
): Observable<A> => defer(() => use(navigator.serviceWorker)).pipe(catchError(() => EMPTY));

const watchForWaitingWorker = (registration: ServiceWorkerRegistration): Observable<unknown> =>
  fromEvent(registration, "updatefound").pipe(
    startWith(undefined),
    switchMap(() =>
      registration.installing ? fromEvent(registration.installing, "statechange") : EMPTY,
    ),
    startWith(undefined),
    filter(() => registration.waiting !== null),
  );

/** An installed app may never be reloaded, so it asks for a new build whenever it comes back into view. */
const checkForBuildOnReturn = (registration: ServiceWorkerRegistration): Observable<never> =>
  fromEvent(document, "visibilitychange").pipe(
    filter(() => !document.hidden),
    mergeMap(() => registration.update().catch(() => undefined)),
    ignoreElements(),
  );

export const watchForNewBuild = (): Observable<Msg> =>
  withServiceWorkers((workers) =>
    merge(
      from(workers.ready).pipe(
        switchMap((each) => merge(watchForWaitingWorker(each), checkForBuildOnReturn(each))),
      ),
      // The controller changes when another tab accepts the update. On a first visit it also changes
      // once as the first worker starts, which is no update.
      fromEvent(workers, "controllerchange").pipe(skip(workers.controller ? 0 : 1)),
    ),
  ).pipe(map(() => ({ type: "updateFound" })));

/** How long to wait for the new worker to take over. One that Workbox did not generate may ignore the request. */
const TAKEOVER_TIMEOUT_MS = 3000;

/** Every game is autosaved as the page goes, so a reload loses nothing. */
export const activateUpdateAndReload = (): Observable<never> =>
  withServiceWorkers((workers) =>
    from(workers.ready).pipe(
      switchMap(({ waiting }) => {
        waiting?.postMessage({ type: "SKIP_WAITING" });
        return waiting
          ? race(fromEvent(workers, "controllerchange"), timer(TAKEOVER_TIMEOUT_MS))
          : of(0);
      }),
    ),
  ).pipe(
    tap(() => location.reload()),
    ignoreElements(),
  );
