// Stores lines. A write holds all of its line, so it can be repeated, and it does not matter what has
// been deleted since the last. Only the rows that the database lacks are put.

import type { LineRecord, Pointer, Row, Write } from "../../core/history/records.js";
import { isFull } from "../storage.js";
import { lookupsOf, pointerKey, transact, updateCounter } from "./database.js";
import type { Database, Transaction } from "./database.js";
import { bytesOf, deleteIfSpare, evictOldestGames, releaseRows } from "./deletion.js";
import { readerOf, resolveWrite } from "./reader.js";

/** For each namespace, in bytes. Past it, the least recently played games go until a tenth of it is free. */
const BUDGET_BYTES = 200_000_000;

/** A browser frees the space of deleted records only after a while, so more is freed than is needed. */
const MIN_EVICTED_SHARE = 0.02;

/** Puts a record in the place of `old`, with any of its rows that are not there. Returns the size of its namespace. */
export const putLine = async (
  transaction: Transaction,
  record: LineRecord,
  rows: readonly Row[],
  old?: LineRecord,
): Promise<number> => {
  const store = transaction.objectStore("rows");
  const byId = new Map(rows.map((row) => [row.id, row]));
  let added = bytesOf(record);
  const putChain = async (id = ""): Promise<void> => {
    const row = byId.get(id);
    // A row is never stored without the ones before it, so the first that is found ends the chain.
    if (!row || (await store.get(id))?.text === row.text) return;
    added += bytesOf(row);
    await Promise.all([store.put(row), putChain(row.previous)]);
  };
  await Promise.all([record.lastRow, record.notesRow].map(putChain));
  await transaction.objectStore("lines").put({ ...record, lookups: lookupsOf(record) });
  if (old && old.notesRow !== record.notesRow) await releaseRows(transaction, old);
  const replaced = old?.namespace === record.namespace ? bytesOf(old) : 0;
  return updateCounter(transaction, ["size", record.namespace], (size) => size + added - replaced);
};

const putPointer = async (transaction: Transaction, pointer: Pointer): Promise<void> => {
  const [store, key] = [transaction.objectStore("pointers"), pointerKey(pointer)];
  const [old] = await Promise.all([store.get(key), store.put(pointer, key)]);
  if (old && old.line !== pointer.line) await deleteIfSpare(transaction, old.line);
};

/** Moves some writes on in time, all by as much, so that they come after everything that is stored. */
const orderAfterStored = async (
  transaction: Transaction,
  writes: readonly Write[],
): Promise<readonly Write[]> => {
  const [first = 0, last = 0] = [writes[0]?.record.order, writes.at(-1)?.record.order];
  const latest = await updateCounter(
    transaction,
    ["order"],
    (order) => last + Math.max(order + 1 - first, 0),
  );
  const shift = latest - last;
  return writes.map(({ record, movedOrder, ...write }) => ({
    ...{ ...write, movedOrder: movedOrder && movedOrder + shift },
    record: { ...record, order: record.order + shift, createdOrder: record.createdOrder + shift },
  }));
};

/** What may be deleted to make room, and whom to tell. */
export interface Eviction {
  readonly budget?: number;
  /** Whether games may also go when the browser refuses the write. */
  readonly isAllowedWhenFull?: boolean;
  readonly onEvicted: () => void;
}

const applyWrites = async (
  transaction: Transaction,
  writes: readonly Write[],
  eviction: Eviction,
): Promise<readonly LineRecord[]> => {
  const { budget = BUDGET_BYTES, onEvicted } = eviction;
  const records: LineRecord[] = [];
  for (const write of await orderAfterStored(transaction, writes)) {
    const { rows, pointer, movedOrder, isMoveOnly } = write;
    const { game, board, namespace, slot, order } = write.record;
    if (movedOrder)
      await updateCounter(transaction, ["move", board], (last) => Math.max(last, movedOrder));
    const [record, old] = isMoveOnly
      ? [write.record]
      : await resolveWrite(readerOf(transaction), write);
    records.push(record);
    if (isMoveOnly) continue;
    const size = await putLine(transaction, record, rows, old);
    if (pointer && slot)
      await putPointer(transaction, {
        ...pointer,
        game,
        slot,
        order,
        line: record.key,
        gameId: record.line.gameId,
      });
    const isLast = records.length === writes.length;
    if (
      isLast &&
      size > budget &&
      (await evictOldestGames(transaction, namespace, size - budget * 0.9)) > 0
    )
      onEvicted();
  }
  return records;
};

/**
 * Makes one game's writes in a transaction, and gives the record that each was stored as. If the browser
 * refuses, old games make way and it is tried once more, unless it has no events or could never fit.
 */
export const commit = async (
  database: Database,
  writes: readonly Write[],
  eviction: Eviction,
): Promise<readonly LineRecord[]> => {
  const attempt = (): Promise<readonly LineRecord[]> =>
    transact(database, (transaction) => applyWrites(transaction, writes, eviction));
  try {
    return await attempt();
  } catch (error) {
    const { record, rows = [] } = writes.findLast((write) => write.record.length > 0) ?? {};
    if (!record || !isFull(error) || !eviction.isAllowedWhenFull) throw error;
    await transact(database, async (transaction) => {
      const stored = await Promise.all(
        rows.map(({ id }) => transaction.objectStore("rows").getKey(id)),
      );
      const needed = rows.reduce(
        (sum, row, place) => sum + (stored[place] ? 0 : bytesOf(row)),
        bytesOf(record),
      );
      const size = (await transaction.objectStore("counters").get(["size", record.namespace])) ?? 0;
      const wanted = Math.max(2 * needed, size * MIN_EVICTED_SHARE);
      if ((await evictOldestGames(transaction, record.namespace, wanted)) < needed) throw error;
    });
    eviction.onEvicted();
    return attempt();
  }
};
