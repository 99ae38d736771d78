// The way into the database for anything that reads it.

import { catchError, concatMap, defer, first, from, of, throwError, timeout } from "rxjs";
import type { Observable, OperatorFunction, SchedulerLike } from "rxjs";
import type { Problem } from "../../core/game/problem.js";
import type { Model, Msg } from "../../core/history/model.js";
import type { StorageLocation } from "../../core/history/slots.js";
import type { Session } from "../../core/session/session.js";
import type { FeatureState, FeatureStore } from "../session/feature.js";
import { storageProblem } from "../storage.js";
import type { Database } from "./database.js";
import { keysWithPrefix, recoverJournals } from "./web-storage.js";
import type { UnreadableValue, HistoryServices } from "./world.js";

/** What the history's effects have to work with. */
export interface HistoryContext {
  readonly world: HistoryServices;
  readonly store: FeatureStore<Model, Msg>;
  readonly scheduler: SchedulerLike;
  readonly locate: (session: Session) => StorageLocation;
}

/** Thrown where the database cannot be used, so that it can be told from a fault in a game's rules. */
export class StorageError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Some browsers never answer a request to open a database. The game must not wait for ever. */
const OPEN_TIMEOUT_MS = 10_000;

/** Whether every write that has been asked for has been made, or has failed. */
const hasNoPendingWrites = ({ model }: FeatureState<Model>): boolean =>
  !model.writing && model.saves.length === 0 && !model.isDue;

/** The keys under which earlier releases stored a game's history. */
const hasOldValues = ({ local, tab }: HistoryServices, game: string): boolean =>
  [
    `rewind-arcade:history:${game}:`,
    `rewind-arcade:tab:${game}:`,
    ...["save", "autosave", "branches"].map((slot) => `rewind-arcade:${game}:${slot}:`),
  ].some((prefix) => [local, tab].some((storage) => keysWithPrefix(storage, prefix).length > 0));

/** The migration's code is fetched only where there is something for it to do. */
export const migrateOldValues = (
  { world, store, scheduler }: HistoryContext,
  shown?: object,
): Observable<readonly UnreadableValue[]> => {
  const { game } = store.current().session.declaration;
  if (!hasOldValues(world, game.name)) return of([]);
  return from(world.loadMigration()).pipe(
    concatMap(({ migrate }) => migrate(world, game, scheduler, shown)),
    // The old values stay as they are until that code can be fetched, and there is room for them.
    catchError((error) => (console.error(error), of([]))),
  );
};

export const whenDatabaseOpens = ({ world, scheduler }: HistoryContext): Observable<unknown> =>
  defer(() => world.database.use(() => Promise.resolve())).pipe(
    timeout({ first: OPEN_TIMEOUT_MS, scheduler }),
  );

/** Runs a query once the database has all that this element has played, that closed pages left, and that earlier releases stored. */
export const queryAfterWrites = <A>(
  context: HistoryContext,
  read: (database: Database, unreadable: readonly UnreadableValue[]) => Promise<A>,
  shown?: object,
): Observable<A> => {
  const { world, store } = context;
  return defer(() => (store.send({ type: "due" }), whenDatabaseOpens(context))).pipe(
    concatMap(() => store.model$.pipe(first(hasNoPendingWrites))),
    // A journal that cannot be recovered for lack of room stays, and must not stop the games being read.
    concatMap(() =>
      world.database.use((database) => recoverJournals(database, world.local)).catch(() => {}),
    ),
    concatMap(() => migrateOldValues(context, shown)),
    concatMap((unreadable) => world.database.use((database) => read(database, unreadable))),
    catchError((error) => throwError(() => new StorageError(storageProblem(error)))),
  );
};

/** Where the database cannot be used, the games in memory are all that there are. */
export const onStorageError = <A, B>(
  fallback: (problem: Problem) => Observable<B>,
): OperatorFunction<A, A | B> =>
  catchError((error: unknown): Observable<B> =>
    error instanceof StorageError ? fallback(error.problem) : throwError(() => error),
  );
