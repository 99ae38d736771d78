// A connection to an IndexedDB database that is opened when it is first used, and again if it is lost.

import type { IDBPDatabase, OpenDBCallbacks } from "idb";

export interface Connection<Schema> {
  /** Runs some work on the open database. It rejects where IndexedDB is blocked. */
  use<A>(work: (database: IDBPDatabase<Schema>) => Promise<A>): Promise<A>;
}

export const lazyConnection = <Schema>(
  open: (callbacks: OpenDBCallbacks<Schema>) => Promise<IDBPDatabase<Schema>>,
): Connection<Schema> => {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const close = (): void => {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  };
  return {
    use: async (work) => {
      try {
        // Another tab that wants to upgrade or delete the database waits until this one lets go.
        return await work(await (opening ??= open({ blocking: close, terminated: close })));
      } catch (error) {
        // Safari drops a connection without saying so, and then fails every request on it.
        close();
        throw error;
      }
    },
  };
};
