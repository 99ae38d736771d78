// The history's IndexedDB database: its stores, their indexes, and how each record is read.

import { isRight } from "fp-ts/Either";
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { OpenDBCallbacks } from "idb";
import type { Codec } from "../../core/game/codec.js";
import type { LineRecord, LinePointerData } from "../../core/history/records.js";

type Key = (string | number)[];

/** An index leaves out a record that lacks its field, so only a line with a row in Earlier games has these. */
interface LineIndexKeys {
  /** Orders are negative here, since IndexedDB reads a range only from its low end. */
  readonly listKey?: Key;
  readonly placeKey?: Key;
  readonly ageKey?: Key;
}

export interface Schema extends DBSchema {
  /** `movedOrder` is the order of the last commit that had a move on this board. */
  trees: { key: string; value: { readonly movedOrder?: number } };
  lines: {
    key: string;
    value: LineRecord & LineIndexKeys;
    indexes: { tree: string; gameId: string; listKey: Key; placeKey: Key; ageKey: Key };
  };
  /** A tree's heading under `[tree, 0]`, a line's notes under `[key, -1]`, and its events under `[key, index]`. */
  rows: { key: [string, number]; value: string };
  pointers: {
    key: Key;
    value: LinePointerData & { readonly order: number };
    indexes: { tree: string };
  };
  /** For each namespace, its size in bytes and its last order. */
  usage: { key: string | number; value: { readonly size: number; readonly order: number } };
}

export const HISTORY_DATABASE_NAME = "rewind-arcade:history";
export const STORE_NAMES = ["trees", "lines", "rows", "pointers", "usage"] as const;
export const NOTES_ROW_INDEX = -1;

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  typeof STORE_NAMES,
  Mode
>;

export const openHistoryDatabase = (callbacks: OpenDBCallbacks<Schema>): Promise<Database> =>
  openDB<Schema>(HISTORY_DATABASE_NAME, 1, {
    ...callbacks,
    upgrade: (database) => {
      for (const name of ["trees", "rows", "usage"] as const) database.createObjectStore(name);
      database.createObjectStore("pointers").createIndex("tree", "tree");
      const lines = database.createObjectStore("lines", { keyPath: "key" });
      for (const name of ["tree", "gameId", "listKey", "placeKey", "ageKey"] as const)
        lines.createIndex(name, name);
    },
  });

/** Runs some work in one transaction, and resolves once that has committed. If the work throws, nothing is written. */
export const transact = async <A>(
  database: Database,
  work: (transaction: Transaction) => Promise<A>,
  durability: IDBTransactionDurability = "default",
): Promise<A> => {
  const transaction = database.transaction(STORE_NAMES, "readwrite", { durability });
  const abortOnThrow = work(transaction).catch((error: unknown) => {
    // A transaction that has failed has aborted itself, and would throw if it were aborted again.
    try {
      transaction.abort();
    } catch {
      // The error that matters is the one below.
    }
    throw transaction.error ?? error;
  });
  const [result, done] = await Promise.allSettled([abortOnThrow, transaction.done]);
  if (result.status === "rejected") throw result.reason;
  if (done.status === "rejected") throw done.reason;
  return result.value;
};

/** All the keys that begin with these parts. An array sorts after any text or number. */
export const keysStartingWith = (...parts: Key): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

export const withIndexKeys = (record: LineRecord): LineRecord & LineIndexKeys => {
  const { namespace, game, slot, order, isListed, isDeleted } = record;
  if (!isListed || isDeleted) return record;
  const placeKey = slot && [game, slot.place, -order];
  return { ...record, listKey: [namespace, game, -order], placeKey, ageKey: [namespace, order] };
};

/** A slot has one autosave, and a place has one save for each query string. */
export const pointerKey = ({ kind, game, slot, query }: LinePointerData): Key =>
  kind === "save"
    ? [kind, game, slot.place, query ?? 0]
    : [
        kind,
        game,
        slot.place,
        slot.seed ?? 0,
        slot.hostGame ?? 0,
        JSON.stringify(slot.options ?? null),
      ];

/** A record that cannot be read may be a later release's, so it is passed over and left alone. */
export const decodeSkippingInvalid = <A>(codec: Codec<A>, values: readonly unknown[]): A[] =>
  values.flatMap((value) => {
    const decoded = codec.decode(value);
    return isRight(decoded) ? [decoded.right] : [];
  });
