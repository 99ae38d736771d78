// Stores lines. A write holds all of its line, so it can be repeated, and it does not matter what has
// been deleted since the last. Only the rows that the database lacks are put.

import type { LineRecord, Row, Write } from "../../core/history/records.js";
import { isFull } from "../storage.js";
import { lookupsOf, pointerKey, transact, updateCounter } from "./database.js";
import type { Database, Transaction } from "./database.js";
import { bytesOf, evictOldestGames, releaseRows } from "./deletion.js";
import { readerOf, resolveWrite } from "./reader.js";

/** For each namespace, in bytes. Past it, the least recently played games go until a tenth of it is free. */
const BUDGET_BYTES = 200_000_000;

/** A browser frees the space of deleted records only after a while, so more is freed than is needed. */
const MIN_EVICTED_SHARE = 0.02;

/** Puts a record in the place of `old`, with any of its rows that are not there. */
export const putLine = async (
  transaction: Transaction,
  record: LineRecord,
  rows: readonly Row[],
  old?: LineRecord,
): Promise<void> => {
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
  if (old) await updateCounter(transaction, ["size", old.namespace], (size) => size - bytesOf(old));
  await updateCounter(transaction, ["size", record.namespace], (size) => size + added);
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
  return writes.map(({ record, ...write }) => ({
    ...write,
    record: {
      ...record,
      order: record.order + shift,
      createdOrder: record.createdOrder + shift,
      movedOrder: record.movedOrder && record.movedOrder + shift,
    },
  }));
};

/** What may be deleted to make room, and whom to tell. */
export interface Eviction {
  readonly budget?: number;
  /** Whether games may also go when the browser refuses the write. */
  readonly isAllowedWhenFull?: boolean;
  readonly onEvicted: () => void;
}

/** Gives the record that the line was stored as. */
const applyWrite = async (transaction: Transaction, write: Write): Promise<LineRecord> => {
  const reader = readerOf(transaction);
  const { game, board, slot, order, movedOrder } = write.record;
  if (movedOrder && (!write.isMoveOnly || (await reader.row(board))))
    await updateCounter(transaction, ["move", board], (last) => Math.max(last, movedOrder));
  if (write.isMoveOnly) return write.record;
  const [record, old] = await resolveWrite(reader, write);
  await putLine(transaction, record, write.rows, old);
  if (write.pointer && slot) {
    const target = { line: record.key, gameId: record.line.gameId };
    const pointer = { ...write.pointer, ...target, game, slot, order };
    await transaction.objectStore("pointers").put(pointer, pointerKey(pointer));
  }
  return record;
};

const sizeOf = async (transaction: Transaction, { namespace }: LineRecord): Promise<number> =>
  (await transaction.objectStore("counters").get(["size", namespace])) ?? 0;

const applyWrites = async (
  transaction: Transaction,
  writes: readonly Write[],
  { budget = BUDGET_BYTES, onEvicted }: Eviction,
): Promise<readonly LineRecord[]> => {
  const records: LineRecord[] = [];
  for (const write of await orderAfterStored(transaction, writes))
    records.push(await applyWrite(transaction, write));
  const last = records.at(-1);
  const size = last ? await sizeOf(transaction, last) : 0;
  if (last && size > budget && (await evictOldestGames(transaction, last, size - budget * 0.9)))
    onEvicted();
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
      const size = await sizeOf(transaction, record);
      const wanted = Math.max(2 * needed, size * MIN_EVICTED_SHARE);
      if ((await evictOldestGames(transaction, record, wanted)) < needed) throw error;
    });
    eviction.onEvicted();
    return attempt();
  }
};
