// The history's IndexedDB database: its stores, and how a line is looked up.

import { tryCatch } from "fp-ts/Option";
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { OpenDBCallbacks } from "idb";
import type { LineRecord, Pointer, Row } from "../../core/history/records.js";

export type Key = (string | number)[];

export interface Schema extends DBSchema {
  lines: {
    key: string;
    value: LineRecord & { readonly lookups: Key[] };
    indexes: { lookups: Key };
  };
  rows: { key: string; value: Row; indexes: { previous: string } };
  pointers: { key: Key; value: Pointer; indexes: { gameId: string } };
  /** The last `["order"]`, each `["size", namespace]` in bytes, and the order of each `["move", board]` that came last. */
  counters: { key: Key; value: number };
}

export const DATABASE_NAME = "rewind-arcade:games";
export const STORE_NAMES = ["lines", "rows", "pointers", "counters"] as const;

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  typeof STORE_NAMES,
  Mode
>;

export const openHistoryDatabase = (callbacks: OpenDBCallbacks<Schema>): Promise<Database> =>
  openDB<Schema>(DATABASE_NAME, 1, {
    ...callbacks,
    upgrade: (database) => {
      const lines = database.createObjectStore("lines", { keyPath: "key" });
      lines.createIndex("lookups", "lookups", { multiEntry: true });
      database.createObjectStore("rows", { keyPath: "id" }).createIndex("previous", "previous");
      database.createObjectStore("pointers").createIndex("gameId", "gameId");
      database.createObjectStore("counters");
    },
  });

/** Every key by which a line can be found. IndexedDB reads from the low end, so a negative order gives the newest first. */
export const lookupsOf = ({
  line,
  board,
  game,
  namespace,
  slot,
  order,
  ...rows
}: LineRecord): Key[] => [
  ["game", line.gameId],
  ["board", board],
  ["list", namespace, game, -order],
  ["place", game, slot?.place ?? 0, -order],
  ["age", namespace, order],
  ...[rows.lastRow, rows.notesRow ?? []].flat().map((id) => ["row", id]),
];

/** A slot has one autosave, and a place has one save for each query string. */
export const pointerKey = ({ kind, game, slot, query }: Pointer): Key => {
  const { place, seed = 0, hostGame = 0, options = null } = slot;
  return [
    kind,
    game,
    place,
    ...(kind === "save" ? [query ?? 0] : [seed, hostGame, JSON.stringify(options)]),
  ];
};

/** All the keys that begin with these parts. An array sorts after any text or number. */
export const keysStartingWith = (parts: Key): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

/** Runs some work in one transaction, and resolves once that has committed. If the work throws, nothing is written. */
export const transact = async <A>(
  database: Database,
  work: (transaction: Transaction) => Promise<A>,
  durability?: IDBTransactionDurability,
): Promise<A> => {
  const transaction = database.transaction(STORE_NAMES, "readwrite", { durability });
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    // To abort throws if the transaction has ended already. Its own error is then the cause of any other.
    tryCatch(() => transaction.abort());
    throw transaction.error ?? error;
  }
};

/** If a read fails, its own request says so. */
export const beginReading = (database: Database): Transaction<"readonly"> => {
  const transaction = database.transaction(STORE_NAMES);
  transaction.done.catch(() => {});
  return transaction;
};

export const updateCounter = async (
  transaction: Transaction,
  key: Key,
  change: (value: number) => number,
): Promise<number> => {
  const counters = transaction.objectStore("counters");
  const value = Math.max(change((await counters.get(key)) ?? 0), 0);
  await counters.put(value, key);
  return value;
};
