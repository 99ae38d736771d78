// Reading from the history's database. Every query goes by a key or an index, so none grows with the number of games.

import type { Row } from "../../core/history/model.js";
import {
  lineRecord,
  pointerRecord,
  SHARED,
  type LineRecord,
  type Pointer,
} from "../../core/history/records.js";
import type { LineWithRows, StoredTree } from "../../core/history/restore.js";
import { newestFirst, placesOf, type Location } from "../../core/history/slots.js";
import {
  NOTES,
  decodeReadable,
  keysStartingWith,
  STORES,
  type Database,
  type Transaction,
} from "./database.js";

type ReadTransaction = Transaction<"readonly" | "readwrite">;

export const readTransaction = (database: Database): ReadTransaction =>
  database.transaction(STORES, "readonly");

export const getLine = async (
  from: ReadTransaction,
  key: string,
): Promise<LineRecord | undefined> =>
  decodeReadable(lineRecord, [await from.objectStore("lines").get(key)])[0];

/** The lines of a game or of a whole tree that have not been deleted. */
export const linesBy = async (
  from: ReadTransaction,
  index: "gameId" | "tree",
  value: string,
): Promise<readonly LineRecord[]> =>
  decodeReadable(lineRecord, await from.objectStore("lines").index(index).getAll(value)).filter(
    ({ isDeleted }) => !isDeleted,
  );

export const readHeading = async (from: ReadTransaction, tree: string): Promise<string> =>
  (await from.objectStore("rows").get([tree, 0])) ?? "";

/** These lines of a tree with their rows, and the lines whose events they share. */
export const readLines = async (
  from: ReadTransaction,
  tree: string,
  records: readonly LineRecord[],
): Promise<StoredTree> => {
  const store = from.objectStore("rows");
  const withRows = async (record: LineRecord): Promise<LineWithRows> => {
    const range = IDBKeyRange.bound([record.key, 0], [record.key, Infinity]);
    const [rows, notes] = await Promise.all([store.getAll(range), store.get([record.key, NOTES])]);
    return { record, rows, notes };
  };
  const all = new Map(records.map((record) => [record.key, record]));
  for (const { base } of all.values()) {
    const found = base && !all.has(base.key) && (await getLine(from, base.key));
    if (found) all.set(found.key, found);
  }
  const [heading, ...read] = await Promise.all([
    readHeading(from, tree),
    ...[...all.values()].map(withRows),
  ]);
  const oldestFirst = (a: LineWithRows, b: LineWithRows): number =>
    a.record.createdOrder - b.record.createdOrder;
  return {
    heading,
    lines: read.slice(0, records.length).sort(oldestFirst),
    bases: read.slice(records.length),
  };
};

/** The pointers of one kind that may be meant for a place. `more` narrows them by the next parts of their keys. */
export const pointersAt = async (
  from: ReadTransaction,
  kind: Pointer["kind"],
  game: string,
  place: string,
  ...more: (string | number)[]
): Promise<readonly Pointer[]> => {
  const store = from.objectStore("pointers");
  const found = await Promise.all(
    placesOf(place).map((each) => store.getAll(keysStartingWith(kind, game, each, ...more))),
  );
  return decodeReadable(pointerRecord, found.flat()).sort(newestFirst);
};

/** The games that were last played at a place, the newest first. */
export const rowsAt = async (
  from: ReadTransaction,
  game: string,
  place: string,
  limit?: number,
): Promise<readonly LineRecord[]> => {
  const index = from.objectStore("lines").index("placeKey");
  const found = await Promise.all(
    placesOf(place).map((each) => index.getAll(keysStartingWith(game, each), limit)),
  );
  return decodeReadable(lineRecord, found.flat()).sort(newestFirst);
};

/** The newest rows of Earlier games. Without `autosave`, the only stored games that an element has are those saved at its place. */
export const listRows = async (
  from: ReadTransaction,
  game: string,
  { place, namespace }: Location,
  isAutosaved: boolean,
  limit?: number,
): Promise<readonly Row[]> => {
  const index = from.objectStore("lines").index("listKey");
  const inNamespace = async (name: string | number): Promise<readonly LineRecord[]> =>
    decodeReadable(lineRecord, await index.getAll(keysStartingWith(name, game), limit));
  const found = isAutosaved
    ? (await Promise.all([namespace, SHARED].map(inNamespace))).flat()
    : (await rowsAt(from, game, place)).filter(({ isSaved }) => isSaved);
  const isSave = async ({ isSaved, tree, key }: LineRecord): Promise<boolean> =>
    isSaved === true &&
    (await from.objectStore("pointers").index("tree").getAll(tree)).some(
      ({ kind, line }) => kind === "save" && line === key,
    );
  const rows = found.sort(newestFirst).slice(0, limit);
  return Promise.all(rows.map(async (row) => ({ ...row, isSave: await isSave(row) })));
};
