// A site that works offline is served by a service worker, and a new build comes as a new worker. That
// one waits, since to take over unasked would change the files under a game. So the page offers it.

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

/** A page that is not secure has no workers, and in a sandboxed frame merely to name them throws. */
const withWorkers = <A>(use: (workers: ServiceWorkerContainer) => Observable<A>): Observable<A> =>
  defer(() => use(navigator.serviceWorker)).pipe(catchError(() => EMPTY));

const waiting = (registration: ServiceWorkerRegistration): Observable<unknown> =>
  fromEvent(registration, "updatefound").pipe(
    startWith(undefined),
    switchMap(() =>
      registration.installing ? fromEvent(registration.installing, "statechange") : EMPTY,
    ),
    startWith(undefined),
    filter(() => registration.waiting !== null),
  );

/** An installed app may never be reloaded, so it asks for a new build whenever it comes back into view. */
const checking = (registration: ServiceWorkerRegistration): Observable<never> =>
  fromEvent(document, "visibilitychange").pipe(
    filter(() => !document.hidden),
    mergeMap(() => registration.update().catch(() => undefined)),
    ignoreElements(),
  );

export const updates = (): Observable<Msg> =>
  withWorkers((workers) =>
    merge(
      from(workers.ready).pipe(switchMap((each) => merge(waiting(each), checking(each)))),
      // Another tab has taken the update. On a first visit, the first change is only the first worker's.
      fromEvent(workers, "controllerchange").pipe(skip(workers.controller ? 0 : 1)),
    ),
  ).pipe(map(() => ({ type: "updateFound" })));

/** How long a worker that does not know Workbox's message is waited for. */
const TAKEOVER_MS = 3000;

/** Every game is autosaved as the page goes, so a reload loses nothing. */
export const takeUpdate = (): Observable<never> =>
  withWorkers((workers) =>
    from(workers.ready).pipe(
      switchMap(({ waiting }) => {
        waiting?.postMessage({ type: "SKIP_WAITING" });
        return waiting ? race(fromEvent(workers, "controllerchange"), timer(TAKEOVER_MS)) : of(0);
      }),
    ),
  ).pipe(
    tap(() => location.reload()),
    ignoreElements(),
  );
