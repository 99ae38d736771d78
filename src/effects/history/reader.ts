// Reading from the history's database. Every query goes by a key or an index, so none grows with the number of games.

import type { EarlierGameRow } from "../../core/history/model.js";
import {
  lineRecordCodec,
  pointerRecordCodec,
  SHARED_NAMESPACE,
  type LineRecord,
  type LinePointer,
} from "../../core/history/records.js";
import type { LineWithEventRows, StoredTree } from "../../core/history/restore.js";
import { newestFirst, placesToLookUp, type StorageLocation } from "../../core/history/slots.js";
import {
  NOTES_ROW_INDEX,
  decodeSkippingInvalid,
  keysStartingWith,
  STORE_NAMES,
  type Database,
  type Transaction,
} from "./database.js";

type ReadTransaction = Transaction<"readonly" | "readwrite">;

export const beginReadTransaction = (database: Database): ReadTransaction =>
  database.transaction(STORE_NAMES, "readonly");

export const getLine = async (
  from: ReadTransaction,
  key: string,
): Promise<LineRecord | undefined> =>
  decodeSkippingInvalid(lineRecordCodec, [await from.objectStore("lines").get(key)])[0];

/** The lines of a game or of a whole tree that have not been deleted. */
export const lineRecordsByIndex = async (
  from: ReadTransaction,
  index: "gameId" | "tree",
  value: string,
): Promise<readonly LineRecord[]> =>
  decodeSkippingInvalid(
    lineRecordCodec,
    await from.objectStore("lines").index(index).getAll(value),
  ).filter(({ isDeleted }) => !isDeleted);

export const readTreeHeading = async (from: ReadTransaction, tree: string): Promise<string> =>
  (await from.objectStore("rows").get([tree, 0])) ?? "";

/** These lines of a tree with their rows, and the lines whose events they share. */
export const readLinesWithRows = async (
  from: ReadTransaction,
  tree: string,
  records: readonly LineRecord[],
): Promise<StoredTree> => {
  const store = from.objectStore("rows");
  const withRows = async (record: LineRecord): Promise<LineWithEventRows> => {
    const range = IDBKeyRange.bound([record.key, 0], [record.key, Infinity]);
    const [rows, notes] = await Promise.all([
      store.getAll(range),
      store.get([record.key, NOTES_ROW_INDEX]),
    ]);
    return { record, rows, notes };
  };
  const all = new Map(records.map((record) => [record.key, record]));
  for (const { base } of all.values()) {
    const found = base && !all.has(base.key) && (await getLine(from, base.key));
    if (found) all.set(found.key, found);
  }
  const [heading, ...read] = await Promise.all([
    readTreeHeading(from, tree),
    ...[...all.values()].map(withRows),
  ]);
  const oldestFirst = (a: LineWithEventRows, b: LineWithEventRows): number =>
    a.record.createdOrder - b.record.createdOrder;
  return {
    heading,
    lines: read.slice(0, records.length).sort(oldestFirst),
    bases: read.slice(records.length),
  };
};

/** The pointers of one kind that may be meant for a place. `more` narrows them by the next parts of their keys. */
export const readPointersAtPlace = async (
  from: ReadTransaction,
  kind: LinePointer["kind"],
  game: string,
  place: string,
  ...more: (string | number)[]
): Promise<readonly LinePointer[]> => {
  const store = from.objectStore("pointers");
  const found = await Promise.all(
    placesToLookUp(place).map((each) => store.getAll(keysStartingWith(kind, game, each, ...more))),
  );
  return decodeSkippingInvalid(pointerRecordCodec, found.flat()).sort(newestFirst);
};

/** The games that were last played at a place, the newest first. */
export const listedLinesAtPlace = async (
  from: ReadTransaction,
  game: string,
  place: string,
  limit?: number,
): Promise<readonly LineRecord[]> => {
  const index = from.objectStore("lines").index("placeKey");
  const found = await Promise.all(
    placesToLookUp(place).map((each) => index.getAll(keysStartingWith(game, each), limit)),
  );
  return decodeSkippingInvalid(lineRecordCodec, found.flat()).sort(newestFirst);
};

/** The newest rows of Earlier games. Without `autosave`, the only stored games that an element has are those saved at its place. */
export const queryEarlierGameRows = async (
  from: ReadTransaction,
  game: string,
  { place, namespace }: StorageLocation,
  isAutosaved: boolean,
  limit?: number,
): Promise<readonly EarlierGameRow[]> => {
  const index = from.objectStore("lines").index("listKey");
  const inNamespace = async (name: string | number): Promise<readonly LineRecord[]> =>
    decodeSkippingInvalid(lineRecordCodec, await index.getAll(keysStartingWith(name, game), limit));
  const found = isAutosaved
    ? (await Promise.all([namespace, SHARED_NAMESPACE].map(inNamespace))).flat()
    : (await listedLinesAtPlace(from, game, place)).filter(({ isSaved }) => isSaved);
  const isSave = async ({ isSaved, tree, key }: LineRecord): Promise<boolean> =>
    isSaved === true &&
    (await from.objectStore("pointers").index("tree").getAll(tree)).some(
      ({ kind, line }) => kind === "save" && line === key,
    );
  const rows = found.sort(newestFirst).slice(0, limit);
  return Promise.all(rows.map(async (row) => ({ ...row, isSave: await isSave(row) })));
};
