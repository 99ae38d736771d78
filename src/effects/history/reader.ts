// Reads the history, always by a key or an index.

import { isRight } from "fp-ts/Either";
import type { Codec } from "../../core/game/codec.js";
import { forkOnConflict, mergeWrite } from "../../core/history/merge.js";
import { lineRecordCodec, newestFirst, pointerCodec } from "../../core/history/records.js";
import type { LineRecord, Pointer, Row, Write } from "../../core/history/records.js";
import type { StoredGame } from "../../core/history/stored-game.js";
import { keysStartingWith, lookupsOf, type Key, type Transaction } from "./database.js";

/** Lists come with the newest first. */
export interface Reader {
  line(key: string): Promise<LineRecord | undefined>;
  /** The lines that have a lookup which begins with these parts. */
  lines(parts: Key, limit?: number): Promise<readonly LineRecord[]>;
  row(id: string): Promise<Row | undefined>;
  pointers(parts: Key): Promise<readonly Pointer[]>;
  pointersTo(gameId: string): Promise<readonly Pointer[]>;
  lastMoveOrder(board: string): Promise<number>;
}

/** A record that cannot be read may be a later release's, so it is passed over and left alone. */
const decodeAll = <A extends { readonly order: number }>(
  codec: Codec<A>,
  values: readonly unknown[] = [],
): readonly A[] =>
  values
    .map(codec.decode)
    .filter(isRight)
    .map(({ right }) => right)
    .sort(newestFirst);

/** Without a transaction, there is nothing to find. */
export const readerOf = (from?: Transaction<"readonly" | "readwrite">): Reader => {
  const [lines, pointers] = [from?.objectStore("lines"), from?.objectStore("pointers")];
  return {
    line: async (key) => decodeAll(lineRecordCodec, [await lines?.get(key)])[0],
    lines: async (parts, limit) =>
      decodeAll(
        lineRecordCodec,
        await lines?.index("lookups").getAll(keysStartingWith(parts), limit),
      ),
    row: async (id) => from?.objectStore("rows").get(id),
    pointers: async (parts) =>
      decodeAll(pointerCodec, await pointers?.getAll(keysStartingWith(parts))),
    pointersTo: async (gameId) =>
      decodeAll(pointerCodec, await pointers?.index("gameId").getAll(gameId)),
    lastMoveOrder: async (board) => (await from?.objectStore("counters").get(["move", board])) ?? 0,
  };
};

/** What a write would store, and the record that it would replace. */
export const resolveWrite = async (
  reader: Reader,
  write: Write,
): Promise<readonly [LineRecord, LineRecord?]> => {
  const stored = await reader.line(write.record.key);
  const fork = forkOnConflict(write, stored);
  return fork ? resolveWrite(reader, fork) : [mergeWrite(write, stored), stored];
};

/** The history as it would be if these writes had been made, apart from their pointers. `cached` has their lines. */
export const withWrites = async (
  stored: Reader,
  writes: readonly Write[],
): Promise<Reader & { readonly cached: readonly LineRecord[] }> => {
  const records = new Map<string, LineRecord>();
  const reads = new Map(writes.map(({ record: { key } }) => [key, stored.line(key)]));
  await Promise.all(reads.values());
  const line: Reader["line"] = async (key) =>
    records.get(key) ?? reads.get(key) ?? stored.line(key);
  for (const write of writes) {
    const [record] = await resolveWrite({ ...stored, line }, write);
    records.set(record.key, record);
  }
  const rows = new Map(writes.flatMap((write) => write.rows).map((row) => [row.id, row]));
  return {
    ...stored,
    cached: [...records.values()],
    line,
    lines: async (parts, limit) => {
      const isWanted = (lookup: Key): boolean =>
        parts.every((part, place) => part === lookup[place]);
      const wanted = [...records.values()].filter((record) => lookupsOf(record).some(isWanted));
      const others = (await stored.lines(parts, limit)).filter(({ key }) => !records.has(key));
      return [...wanted, ...others].sort(newestFirst).slice(0, limit);
    },
    row: async (id) => rows.get(id) ?? stored.row(id),
    lastMoveOrder: async (board) =>
      writes.reduce(
        (latest, { record }) =>
          record.board === board ? Math.max(latest, record.movedOrder ?? 0) : latest,
        await stored.lastMoveOrder(board),
      ),
  };
};

/** Adds their rows to some lines of one board, which are sorted with the newest first. */
export const readRows = async (
  reader: Reader,
  board: string,
  lines: readonly LineRecord[],
): Promise<StoredGame> => {
  const rows = new Map<string, Row>();
  // A set's iterator also visits what is added on the way, so this follows each chain to its start.
  const ids = new Set([
    board,
    ...lines.flatMap(({ lastRow, notesRow = board }) => [lastRow, notesRow]),
  ]);
  for (const id of ids) {
    const row = await reader.row(id);
    if (row) rows.set(id, row);
    if (row?.previous) ids.add(row.previous);
  }
  return { board, lines: lines.toReversed(), rows };
};
