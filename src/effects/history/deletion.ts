// Deletes lines: because the player asked, because nothing needs them, or to make room.

import { eventsKeyOf, hasOwnEvents } from "../../core/history/listing.js";
import type { LineRecord, Removal, Row } from "../../core/history/records.js";
import { keysStartingWith, pointerKey, updateCounter, type Transaction } from "./database.js";
import { readerOf, type Reader } from "./reader.js";

/** Roughly, with its keys and its entries in the indexes. */
export const bytesOf = (value: LineRecord | Row): number =>
  "tail" in value ? value.tail.length + 1000 : value.text.length + 100;

/** Deletes the rows that a record had, as far back as nothing else leads to them. Returns the bytes freed. */
export const releaseRows = async (
  transaction: Transaction,
  { lastRow, notesRow, namespace }: LineRecord,
): Promise<number> => {
  const [rows, lookups] = [
    transaction.objectStore("rows"),
    transaction.objectStore("lines").index("lookups"),
  ];
  let freed = 0;
  const ids = new Set([lastRow, notesRow ?? lastRow]);
  for (const id of ids) {
    const users = await Promise.all([
      lookups.getKey(["row", id]),
      rows.index("previous").getKey(id),
    ]);
    const row = users.every((key) => key === undefined) ? await rows.get(id) : undefined;
    if (!row) continue;
    await Promise.all([rows.delete(id), transaction.objectStore("counters").delete(["move", id])]);
    freed += bytesOf(row);
    if (row.previous) ids.add(row.previous);
  }
  if (freed > 0) await updateCounter(transaction, ["size", namespace], (size) => size - freed);
  return freed;
};

/** Whether a line is all of its game, and has either no events of its own or just those of another line. */
const isSpare = async (reader: Reader, record: LineRecord): Promise<boolean> => {
  const { key, line, namespace, lastRow } = record;
  if (line.hasLocalMoves || (await reader.lines(["game", line.gameId], 2)).length > 1) return false;
  const isOriginal = (other: LineRecord): boolean =>
    other.key !== key &&
    other.namespace === namespace &&
    hasOwnEvents(other) &&
    eventsKeyOf(other) === eventsKeyOf(record);
  return !hasOwnEvents(record) || (await reader.lines(["row", lastRow])).some(isOriginal);
};

const wasEverSaved = async (reader: Reader, { board, line }: LineRecord): Promise<boolean> =>
  (await reader.lines(["game", line.gameId])).some((each) => each.board === board && each.wasSaved);

/** Deletes lines, except any that has grown or that a pointer leads to. Returns the bytes freed. */
export const deleteLines = async (
  transaction: Transaction,
  lines: readonly Removal[],
): Promise<number> => {
  const reader = readerOf(transaction);
  let freed = 0;
  for (const { key, length, reason } of lines) {
    const record = await reader.line(key);
    if (!record || record.length > length) continue;
    if (reason === "unplayed" && !(await isSpare(reader, record))) continue;
    if (reason === "superseded" && (await wasEverSaved(reader, record))) continue;
    if ((await reader.pointersTo(record.line.gameId)).some(({ line }) => line === key)) continue;
    await transaction.objectStore("lines").delete(key);
    await updateCounter(transaction, ["size", record.namespace], (size) => size - bytesOf(record));
    freed += bytesOf(record) + (await releaseRows(transaction, record));
  }
  return freed;
};

/** The player has asked for this, so even a save or a game to resume goes. */
export const deleteWithPointers = async (
  transaction: Transaction,
  lines: readonly LineRecord[],
): Promise<void> => {
  for (const { key, line } of lines) {
    for (const pointer of await readerOf(transaction).pointersTo(line.gameId))
      if (pointer.line === key)
        await transaction.objectStore("pointers").delete(pointerKey(pointer));
  }
  await deleteLines(transaction, lines);
};

/**
 * Makes room for a record. It deletes the least recently played of the other games in its namespace that no
 * pointer leads to, until it has freed so many bytes. Returns how many it did.
 */
export const evictOldestGames = async (
  transaction: Transaction,
  { namespace, line: written }: LineRecord,
  bytes: number,
): Promise<number> => {
  const reader = readerOf(transaction);
  const lookups = transaction.objectStore("lines").index("lookups");
  let [freed, cursor] = [0, await lookups.openCursor(keysStartingWith(["age", namespace]))];
  for (; cursor && freed < bytes; cursor = await cursor.continue()) {
    const { gameId = "" } = (await reader.line(cursor.primaryKey))?.line ?? {};
    const [game, pointers] = await Promise.all([
      reader.lines(["game", gameId]),
      reader.pointersTo(gameId),
    ]);
    // A game goes whole, when its newest line is reached.
    if (game[0]?.key === cursor.primaryKey && pointers.length === 0 && gameId !== written.gameId)
      freed += await deleteLines(transaction, game);
  }
  return freed;
};
