// Deleting lines: because the player asked, because nothing needs them, or to make room.

import { lineRecordCodec, type LineRecord } from "../../core/history/records.js";
import {
  pointerKey,
  decodeSkippingInvalid,
  keysStartingWith,
  withIndexKeys,
  type Transaction,
} from "./database.js";

const linesOfTree = async (
  transaction: Transaction,
  tree: string,
): Promise<readonly LineRecord[]> =>
  decodeSkippingInvalid(
    lineRecordCodec,
    await transaction.objectStore("lines").index("tree").getAll(tree),
  );

export const addToStorageUsage = async (
  transaction: Transaction,
  namespace: string | number,
  bytes: number,
  order = 0,
): Promise<number> => {
  const usage = transaction.objectStore("usage");
  const before = await usage.get(namespace);
  const size = Math.max((before?.size ?? 0) + bytes, 0);
  await usage.put({ size, order: Math.max(before?.order ?? 0, order) }, namespace);
  return size;
};

/**
 * Deletes the lines of a tree that `isDoomed` picks, except any that a pointer leads to. A line whose
 * events another line shares is only marked, and goes with the last of those. Returns the bytes freed.
 */
export const deleteLines = async (
  transaction: Transaction,
  tree: string,
  isDoomed: (line: LineRecord) => boolean,
): Promise<number> => {
  const [lines, pointers] = await Promise.all([
    linesOfTree(transaction, tree),
    transaction.objectStore("pointers").index("tree").getAll(tree),
  ]);
  const pinned = new Set(pointers.map(({ line }) => line));
  const isKept = (line: LineRecord): boolean =>
    pinned.has(line.key) || !(line.isDeleted || isDoomed(line));
  const byKey = new Map(lines.map((line) => [line.key, line]));
  // A set's iterator also visits what is added on the way, so this takes in the bases of the bases.
  const needed = new Set<LineRecord | undefined>(lines.filter(isKept));
  for (const line of needed) needed.add(byKey.get(line?.base?.key ?? ""));

  const [store, rows] = [transaction.objectStore("lines"), transaction.objectStore("rows")];
  let freed = 0;
  for (const line of lines.filter((each) => !isKept(each))) {
    if (needed.has(line)) await store.put(withIndexKeys({ ...line, isDeleted: true }));
    else {
      await Promise.all([store.delete(line.key), rows.delete(keysStartingWith(line.key))]);
      await addToStorageUsage(transaction, line.namespace, -line.size);
      freed += line.size;
    }
  }
  if ((await store.index("tree").count(tree)) === 0) {
    await Promise.all([transaction.objectStore("trees").delete(tree), rows.delete([tree, 0])]);
  }
  return freed;
};

/** The lines that go with a row of Earlier games. The last row of a game takes the game's unlisted lines with it. */
const lineKeysDeletedWithRow = async (
  transaction: Transaction,
  row: LineRecord,
): Promise<ReadonlySet<string>> => {
  const game = (await linesOfTree(transaction, row.tree)).filter(
    (line) => line.gameId === row.gameId && !line.isDeleted,
  );
  const isLastRow = game.every((line) => line.key === row.key || !line.isListed);
  return new Set(isLastRow ? game.map(({ key }) => key) : [row.key]);
};

/** The player has asked for this, so even a save or a game to resume goes. */
export const deleteEarlierGame = async (
  transaction: Transaction,
  row: LineRecord,
): Promise<void> => {
  const doomed = await lineKeysDeletedWithRow(transaction, row);
  const pointers = transaction.objectStore("pointers");
  for (const pointer of await pointers.index("tree").getAll(row.tree)) {
    if (doomed.has(pointer.line)) await pointers.delete(pointerKey(pointer));
  }
  await deleteLines(transaction, row.tree, ({ key }) => doomed.has(key));
};

/** Deletes the least recently played games that no pointer leads to, until it has freed so many bytes. Returns how many it did. */
export const evictOldestGames = async (
  transaction: Transaction,
  namespace: string | number,
  bytes: number,
): Promise<number> => {
  let freed = 0;
  let cursor = await transaction
    .objectStore("lines")
    .index("ageKey")
    .openCursor(keysStartingWith(namespace));
  for (; cursor && freed < bytes; cursor = await cursor.continue()) {
    const [row] = decodeSkippingInvalid(lineRecordCodec, [cursor.value]);
    const pointers = row
      ? await transaction.objectStore("pointers").index("tree").getAll(row.tree)
      : [];
    if (!row || pointers.some(({ gameId }) => gameId === row.gameId)) continue;
    const doomed = await lineKeysDeletedWithRow(transaction, row);
    freed += await deleteLines(transaction, row.tree, ({ key }) => doomed.has(key));
  }
  return freed;
};
