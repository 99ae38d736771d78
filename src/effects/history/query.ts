// The way into the history for anything that reads it.

import { catchError, concatMap, defer, first, from, of, timeout, type Observable } from "rxjs";
import type { Problem } from "../../core/game/problem.js";
import type { LineRecord, Pointer } from "../../core/history/records.js";
import { serialise } from "../../core/history/serialise.js";
import { inSlicesStartingNow } from "../jobs.js";
import { storageProblem } from "../storage.js";
import { beginReading } from "./database.js";
import { recoverJournals } from "./journal.js";
import { readerOf, withWrites, type Reader } from "./reader.js";
import type { HistoryContext } from "./world.js";
import type { Eviction } from "./writer.js";

/** A value that an earlier release stored, and that has been left where it is because it cannot be read. */
export interface UnreadableValue {
  readonly kind: Pointer["kind"];
  readonly place: string;
  readonly problem: Problem;
}

/** The database with the element's cache in front of it. Where the database cannot be used, `problem` says why. */
export interface History extends Reader {
  readonly problem?: Problem;
  /** The lines in the cache. */
  readonly cached: readonly LineRecord[];
  readonly unreadable: readonly UnreadableValue[];
}

/** Some browsers never answer a request to open a database. The game must not wait for ever. */
const OPEN_TIMEOUT_MS = 10_000;

export const whenDatabaseOpens = ({ world, scheduler }: HistoryContext): Observable<unknown> =>
  defer(() => world.database.use(() => Promise.resolve())).pipe(
    timeout({ first: OPEN_TIMEOUT_MS, scheduler }),
  );

export const evictionFor = ({ world, store, name }: HistoryContext): Eviction => ({
  budget: world.budget,
  // A browser may go on refusing for a while after games have been deleted, and that must not cost them all.
  isAllowedWhenFull: !store.current().model.problem,
  onEvicted: () => (
    store.send({ type: "evicted" }),
    world.post({ type: "evictedElsewhere", sender: name })
  ),
});

/** The migration's code is fetched only where there is something for it to do. `shown` is the setup whose lines a debugger wants. */
export const migrateOldValues = (
  { world, store, scheduler }: HistoryContext,
  shown?: object,
): Observable<readonly UnreadableValue[]> => {
  const { game } = store.current().session.declaration;
  const hasOldValues = [`history:${game.name}:`, `tab:${game.name}:`, `${game.name}:`].some(
    (prefix) =>
      [world.local, world.tab].some(
        (storage) => storage.keys(`rewind-arcade:${prefix}`).length > 0,
      ),
  );
  if (!hasOldValues) return of([]);
  return from(world.loadMigration()).pipe(
    concatMap(({ migrate }) => migrate(world, game, scheduler, shown)),
    // The old values stay as they are until that code can be fetched, and there is room for them.
    catchError((error) => (console.error(error), of([]))),
  );
};

/** A journal that cannot be recovered for lack of room stays, and must not stop anything else. */
export const recoverOtherJournals = (context: HistoryContext): Promise<void> => {
  const { world, name } = context;
  const eviction = { ...evictionFor(context), isAllowedWhenFull: false };
  return world.database
    .use((database) => recoverJournals(database, world.local, name, eviction))
    .catch(() => {});
};

/** Runs `read` once the database has all that it will take from this element, from closed pages and from earlier releases. */
export const query = <A>(
  context: HistoryContext,
  read: (history: History) => Promise<A>,
  shown?: object,
): Observable<A> => {
  const { world, store, scheduler } = context;
  const writes$ = defer(() =>
    inSlicesStartingNow(serialise(store.current().model.entries), scheduler),
  );
  const fromDatabase = (unreadable: History["unreadable"]): Observable<A> =>
    writes$.pipe(
      concatMap((writes) =>
        world.database.use(async (database) => {
          const reader = await withWrites(readerOf(beginReading(database)), writes);
          return read({ ...reader, unreadable });
        }),
      ),
    );
  const fromCacheOnly = (error: unknown): Observable<A> =>
    writes$.pipe(
      concatMap((writes) => withWrites(readerOf(), writes)),
      concatMap((reader) => read({ ...reader, unreadable: [], problem: storageProblem(error) })),
    );
  return defer(() => (store.send({ type: "due" }), whenDatabaseOpens(context))).pipe(
    concatMap(() => store.model$.pipe(first(({ model }) => !model.writing && !model.isDue))),
    concatMap(() => recoverOtherJournals(context)),
    concatMap(() => migrateOldValues(context, shown)),
    concatMap(fromDatabase),
    catchError(fromCacheOnly),
  );
};
