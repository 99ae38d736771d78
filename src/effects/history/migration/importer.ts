// Writes converted games to the database. It may already have a game, or a shorter or a longer version
// of it: a save is a copy of its game, two tabs may migrate at once, and an old tab may have played on.
// So each line is compared with what is stored, and only what is new is written.

import { isRight } from "fp-ts/Either";
import { runToCompletion } from "../../../core/game/work.js";
import {
  serialiseRunsToRows,
  lastMoveOrderOf,
} from "../../../core/history/migration/conversion.js";
import type { ConvertedGame, ConvertedLine } from "../../../core/history/migration/conversion.js";
import { startsWithEvents, type Runs } from "../../../core/history/migration/old-game.js";
import {
  lineKey,
  SHARED_NAMESPACE,
  type Commit,
  type LineRecord,
} from "../../../core/history/records.js";
import { readStoredRuns } from "../../../core/history/restore.js";
import { countEvents } from "../../../core/log/events.js";
import { mergeHelp } from "../../../core/log/help.js";
import { pointerKey, withIndexKeys, type Transaction } from "../database.js";
import { addToStorageUsage } from "../deletion.js";
import { getLine, lineRecordsByIndex, readLinesWithRows } from "../reader.js";
import { putLine } from "../writer.js";

/** Stands where a line names the tree in memory that last added events to it. */
const MIGRATION_WRITER_ID = "migration";

/** Whether a stored line and a log agree for as long as both go on. */
const agreesWithStoredLine = async (
  transaction: Transaction,
  line: LineRecord,
  runs: Runs,
): Promise<boolean> => {
  const stored = await readLinesWithRows(transaction, line.tree, [line]);
  const read = stored.lines[0] && runToCompletion(readStoredRuns(stored, stored.lines[0]));
  if (!read || !isRight(read)) return false;
  return startsWithEvents(runs, read.right.runs) || startsWithEvents(read.right.runs, runs);
};

/** The stored line that a game from format 1 is, or has gone on from. Games in `taken` are spoken for. */
const findMatchingStoredLine = async (
  transaction: Transaction,
  { old, tree }: ConvertedGame,
  taken: readonly string[],
): Promise<LineRecord | undefined> => {
  if (!old.matches) return undefined;
  const length = countEvents(old.current.runs);
  const lines = await lineRecordsByIndex(transaction, "tree", tree);
  const own = lines.filter(({ gameId }) => gameId === old.gameId);
  const others = lines.filter(
    (line) =>
      // Only a game from format 1 does not say whether it came from a file.
      line.isFromFile === undefined &&
      line.slot?.place === old.slot?.place &&
      !taken.includes(line.gameId) &&
      line.length > 0 &&
      (line.length === length || (line.length < length && old.matches === "firstEvents")),
  );
  const distance = (line: LineRecord): number => Math.abs(line.length - length);
  for (const line of (own.length > 0 ? own : others).sort((a, b) => distance(a) - distance(b))) {
    if (await agreesWithStoredLine(transaction, line, old.current.runs)) return line;
  }
  return undefined;
};

/** Finds the id for a log. A line with that id that has gone another way stays, and the log goes beside it. */
const findUsableLineId = async (
  transaction: Transaction,
  tree: string,
  id: string,
  runs: Runs,
): Promise<readonly [string, LineRecord | undefined]> => {
  const stored = await getLine(transaction, lineKey(tree, id));
  const isUsable = !stored || (await agreesWithStoredLine(transaction, stored, runs));
  return isUsable ? [id, stored] : findUsableLineId(transaction, tree, `${id}+`, runs);
};

/** Writes a line, unless the stored one is longer, or as long and no older. Returns how many bytes that has added. */
const importLine = async (
  transaction: Transaction,
  { old, heading }: ConvertedGame,
  { record, rows, notes, runs }: ConvertedLine,
  stored?: LineRecord,
): Promise<number> => {
  const { game, tree, id, base, length, createdOrder } = record;
  const commit: Commit = {
    ...{
      namespace: SHARED_NAMESPACE,
      game,
      tree,
      heading,
      writer: MIGRATION_WRITER_ID,
      time: old.playedAt ?? 0,
    },
    ...{ current: id, lines: [], removed: [], pointers: [] },
  };
  if (!stored) {
    const write = { data: record, isNew: true, base, from: base?.length ?? 0, rows, notes };
    return putLine(transaction, commit, write, undefined, [createdOrder, record.order]);
  }
  // A save's own position is in its pointer, and its help may include a mark that is not the game's.
  const isNewer = !old.isSave && record.order > stored.order;
  if (length < stored.length || (length === stored.length && !isNewer)) return 0;
  // Help that the player has had in this release is not in the old value.
  const help =
    stored.namespace === SHARED_NAMESPACE ? record.help : mergeHelp(record.help, stored.help);
  const slot = record.slot?.options ? record.slot : stored.slot;
  const write = {
    ...{ data: { ...record, help, slot }, isNew: false, from: stored.length, notes },
    rows: runToCompletion(serialiseRunsToRows(runs, stored.length)),
  };
  const order = Math.max(record.order, stored.order);
  return putLine(transaction, commit, write, stored, [createdOrder, order]);
};

/** Sets each of a game's pointers to its current line, unless the stored pointer is newer. */
const importPointers = async (
  transaction: Transaction,
  { old }: ConvertedGame,
  line: LineRecord,
): Promise<void> => {
  const { game, tree, gameId, key } = line;
  const pointers = transaction.objectStore("pointers");
  for (const each of old.pointers) {
    const pointer = { ...each, game, version: old.version, tree, gameId, line: key };
    const stored = await pointers.get(pointerKey(pointer));
    if (pointer.order >= (stored?.order ?? 0)) await pointers.put(pointer, pointerKey(pointer));
  }
  if (old.pointers.some(({ kind }) => kind === "save")) {
    const saved = { ...line, isSaved: true, isListed: line.length > 0 };
    await transaction.objectStore("lines").put(withIndexKeys(saved));
  }
};

const importGame = async (
  transaction: Transaction,
  converted: ConvertedGame,
  movedOrder: number,
  match?: LineRecord,
): Promise<void> => {
  const { old, tree, heading, lines } = converted;
  const gameId = match?.gameId ?? old.gameId;
  /** The stored id for the number of each branch. */
  const ids = new Map<string | undefined, string>();
  const keyOf = (number: string): string => lineKey(tree, ids.get(number) ?? "");
  // Format 1 may give a game again without its list of branches. It is then still the branch that it was.
  const known = lines.length === 1 ? match : undefined;
  let growth = 0;
  for (const line of lines) {
    const { id: number, parent, base } = line.record;
    const [id, stored] = await findUsableLineId(
      transaction,
      tree,
      known?.id ?? `${gameId}.${number}`,
      line.runs,
    );
    ids.set(number, id);
    const { cause, at, skipped } = known ?? line.record;
    const record = {
      ...{ ...line.record, id, gameId, cause, at, skipped },
      parent: known?.parent ?? ids.get(parent),
      base: base && { ...base, key: keyOf(base.key) },
    };
    growth += await importLine(transaction, converted, { ...line, record }, stored);
  }
  const current = await getLine(transaction, keyOf(String(old.current.number)));
  if (current) await importPointers(transaction, converted, current);

  const trees = transaction.objectStore("trees");
  const before = await trees.get(tree);
  await Promise.all([
    transaction.objectStore("rows").put(heading, [tree, 0]),
    trees.put({ movedOrder: Math.max(before?.movedOrder ?? 0, movedOrder) }, tree),
    addToStorageUsage(transaction, SHARED_NAMESPACE, growth, Math.max(old.order, movedOrder)),
  ]);
};

/** Returns the id that a game has in the database, for each one that has been matched with a stored game. */
export const importGames = async (
  transaction: Transaction,
  games: readonly ConvertedGame[],
): Promise<ReadonlyMap<string, string>> => {
  // Earlier releases stored a copy of a game at each Load and Open. Copies are imported last, so that
  // the writer finds the original and stores none of its events again.
  const isCopy = ({ old }: ConvertedGame): number => Number(!old.hasLocalMoves && !old.isSave);
  const inOrder = games.toSorted((a, b) => isCopy(a) - isCopy(b) || a.old.order - b.old.order);
  // All are matched before any is written, so that no old game is matched with another that has just been imported.
  const matches = new Map<ConvertedGame, LineRecord>();
  for (const each of inOrder) {
    const taken = [...matches.values()].map(({ gameId }) => gameId);
    const match = await findMatchingStoredLine(transaction, each, taken);
    if (match) matches.set(each, match);
  }
  for (const each of inOrder)
    await importGame(transaction, each, lastMoveOrderOf(each, games), matches.get(each));
  return new Map([...matches].map(([{ old }, { gameId }]) => [old.gameId, gameId]));
};
