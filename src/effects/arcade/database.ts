// The IndexedDB database that holds each arcade's player data, as JSON text under its `storageKey`.

import { isRight } from "fp-ts/Either";
import { openDB, type DBSchema, type IDBPObjectStore } from "idb";
import { formatPlayerData, EMPTY_PLAYER_DATA } from "../../core/arcade/player-data.js";
import { parsePlayerData, type PlayerData } from "../../core/arcade/player-data.js";
import type { Problem } from "../../core/game/problem.js";
import { lazyConnection } from "../database.js";

export const DATABASE_NAME = "rewind-arcade:records";

type PlayerDataKey = string | [storageKey: string, number: number];

interface Schema extends DBSchema {
  records: { key: PlayerDataKey; value: unknown };
}

type RecordsObjectStore = IDBPObjectStore<Schema, ["records"], "records", "readonly" | "readwrite">;

/** The player's data, and what the page should say about its storage, if anything. */
export interface StoredPlayerData {
  readonly data: PlayerData;
  readonly problem?: Problem;
  /** Whether `data` has changes whose transaction is still to come. */
  readonly isDirty?: boolean;
}

type PlayerDataUpdate = (data: PlayerData) => PlayerData;

export interface PlayerDatabase {
  /** Reads the data and, with `update`, writes it back in the same transaction. Resolves after the commit. */
  transact(update?: PlayerDataUpdate): Promise<StoredPlayerData>;
}

/**
 * A value that cannot be read may be a newer version's, so it is never written over. The arcade uses
 * the first of `storageKey`, `[storageKey, 2]`, … that is readable or free.
 */
const findReadableOrFreeEntry = async (
  records: RecordsObjectStore,
  storageKey: string,
): Promise<StoredPlayerData & { key: PlayerDataKey }> => {
  let problem: Problem | undefined;
  for (let number = 1; ; number++) {
    const key: PlayerDataKey = number === 1 ? storageKey : [storageKey, number];
    const value = await records.get(key);
    if (value === undefined) return { key, data: EMPTY_PLAYER_DATA, problem };
    const parsed = parsePlayerData(typeof value === "string" ? value : "");
    if (isRight(parsed)) return { key, data: parsed.right };
    const { code, message } = parsed.left;
    problem ??= { code, message: `What is stored cannot be read, and has been kept: ${message}` };
  }
};

export const openPlayerDatabase = (storageKey: string): PlayerDatabase => {
  const database = lazyConnection<Schema>((callbacks) =>
    openDB(DATABASE_NAME, 1, {
      ...callbacks,
      upgrade: (created) => void created.createObjectStore("records"),
    }),
  );

  const run = (update?: PlayerDataUpdate): Promise<StoredPlayerData> =>
    database.use(async (opened) => {
      // The caller removes its copies in `localStorage` after the commit, so that must reach the disk.
      const transaction = opened.transaction("records", update ? "readwrite" : "readonly", {
        durability: "strict",
      });
      const readAndWrite = async (): Promise<StoredPlayerData> => {
        const { key, data, problem } = await findReadableOrFreeEntry(transaction.store, storageKey);
        if (!update) return { data, problem };
        const updated = update(data);
        await transaction.store.put?.(formatPlayerData(updated), key);
        return { data: updated, problem };
      };
      const [stored] = await Promise.all([readAndWrite(), transaction.done]);
      return stored;
    });

  // A failure closes the connection, in case the browser had dropped it, so the second try has a new one.
  return { transact: (update) => run(update).catch(() => run(update)) };
};
