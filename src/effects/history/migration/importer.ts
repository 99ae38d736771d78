// Writes converted games to the database. It may already have a game, or a shorter or a longer version
// of it: a save is a copy of its game, two tabs may migrate at once, and an old tab may have played on.
// So each line is compared with what is stored, and only what is new is written.

import { isRight } from "fp-ts/Either";
import { lastMoveOrderOf } from "../../../core/history/migration/conversion.js";
import type { ConvertedGame, ConvertedLine } from "../../../core/history/migration/conversion.js";
import { startsWithEvents, type Runs } from "../../../core/history/migration/old-game.js";
import { lineKey, SHARED_NAMESPACE, type LineRecord } from "../../../core/history/records.js";
import { storedRunsOf } from "../../../core/history/rules-migration.js";
import { countEvents } from "../../../core/log/events.js";
import { mergeHelp } from "../../../core/log/help.js";
import { pointerKey, updateCounter, type Transaction } from "../database.js";
import { readerOf, readRows, type Reader } from "../reader.js";
import { putLine } from "../writer.js";

/** Whether a stored line and a log agree for as long as both go on. */
const agreesWithStoredLine = async (
  reader: Reader,
  record: LineRecord,
  runs: Runs,
): Promise<boolean> => {
  const stored = storedRunsOf(await readRows(reader, record.board, [record]), record);
  return (
    isRight(stored) &&
    (startsWithEvents(runs, stored.right) || startsWithEvents(stored.right, runs))
  );
};

/** The stored line that a game from format 1 is, or has gone on from. Games in `taken` are spoken for. */
const findMatchingStoredLine = async (
  reader: Reader,
  { old, board }: ConvertedGame,
  taken: readonly string[],
): Promise<LineRecord | undefined> => {
  if (!old.matches) return undefined;
  const wanted = countEvents(old.current.runs);
  const lines = await reader.lines(["board", board]);
  const own = lines.filter(({ line }) => line.gameId === old.gameId);
  const others = lines.filter(
    ({ line, slot, length }) =>
      // Only a game from format 1 does not say whether it came from a file.
      line.isFromFile === undefined &&
      slot?.place === old.slot?.place &&
      !taken.includes(line.gameId) &&
      length > 0 &&
      (length === wanted || (length < wanted && old.matches === "firstEvents")),
  );
  const distance = ({ length }: LineRecord): number => Math.abs(length - wanted);
  for (const record of (own.length > 0 ? own : others).sort((a, b) => distance(a) - distance(b))) {
    if (await agreesWithStoredLine(reader, record, old.current.runs)) return record;
  }
  return undefined;
};

/** Finds the id for a log. A line with that id that has gone another way stays, and the log goes beside it. */
const findUsableLineId = async (
  reader: Reader,
  board: string,
  id: string,
  runs: Runs,
): Promise<readonly [string, LineRecord | undefined]> => {
  const stored = await reader.line(lineKey(board, id));
  const isUsable = !stored || (await agreesWithStoredLine(reader, stored, runs));
  return isUsable ? [id, stored] : findUsableLineId(reader, board, `${id}+`, runs);
};

/** The record to store: the old release's, unless the stored one is longer, or as long and no older. */
const newerOf = ({ old }: ConvertedGame, record: LineRecord, stored?: LineRecord): LineRecord => {
  if (!stored) return record;
  // A save's own position is in its pointer, and its help may include a mark that is not the game's.
  const isNewer = !old.isSave && record.order > stored.order;
  if (record.length < stored.length || (record.length === stored.length && !isNewer)) return stored;
  // Help that the player has had in this release is not in the old value.
  const help = mergeHelp(
    record.line.help,
    stored.namespace === SHARED_NAMESPACE ? [] : stored.line.help,
  );
  return {
    ...record,
    line: { ...record.line, help },
    wasSaved: stored.wasSaved,
    createdOrder: stored.createdOrder,
    order: Math.max(record.order, stored.order),
    slot: record.slot?.options ? record.slot : stored.slot,
  };
};

/** Sets each of a game's pointers to its current line, unless the stored pointer is newer. */
const importPointers = async (
  transaction: Transaction,
  { old }: ConvertedGame,
  { game, key, line }: LineRecord,
): Promise<void> => {
  const pointers = transaction.objectStore("pointers");
  for (const each of old.pointers) {
    const pointer = { ...each, game, version: old.version, gameId: line.gameId, line: key };
    const stored = await pointers.get(pointerKey(pointer));
    if (pointer.order >= (stored?.order ?? 0)) await pointers.put(pointer, pointerKey(pointer));
  }
};

const importGame = async (
  transaction: Transaction,
  converted: ConvertedGame,
  movedOrder: number,
  match?: LineRecord,
): Promise<void> => {
  const { old, board, lines } = converted;
  const gameId = match?.line.gameId ?? old.gameId;
  /** The stored id for the number of each branch. */
  const ids = new Map<string | undefined, string>();
  // Format 1 may give a game again without its list of branches. It is then still the branch that it was.
  const known = lines.length === 1 ? match?.line : undefined;
  const importLine = async ({ record, rows, runs }: ConvertedLine): Promise<void> => {
    const number = record.line.id;
    const [id, stored] = await findUsableLineId(
      readerOf(transaction),
      board,
      known?.id ?? `${gameId}.${number}`,
      runs,
    );
    ids.set(number, id);
    const { cause, at, skipped } = known ?? record.line;
    const parent = known?.parent ?? ids.get(record.line.parent);
    const line = { ...record.line, id, gameId, cause, at, skipped, parent };
    const newer = newerOf(converted, { ...record, key: lineKey(board, id), line }, stored);
    const isCurrent = number === String(old.current.number);
    const wasSaved =
      newer.wasSaved || (isCurrent && old.pointers.some(({ kind }) => kind === "save"));
    await putLine(transaction, { ...newer, wasSaved }, rows, stored);
    if (isCurrent) await importPointers(transaction, converted, newer);
  };
  for (const line of lines) await importLine(line);
  await updateCounter(transaction, ["move", board], (last) => Math.max(last, movedOrder));
  await updateCounter(transaction, ["order"], (last) => Math.max(last, old.order, movedOrder));
};

/** Returns the id that a game has in the database, for each one that has been matched with a stored game. */
export const importGames = async (
  transaction: Transaction,
  games: readonly ConvertedGame[],
): Promise<ReadonlyMap<string, string>> => {
  const inOrder = games.toSorted((a, b) => a.old.order - b.old.order);
  // All are matched before any is written, so that no old game is matched with another that has just been imported.
  const matches = new Map<ConvertedGame, LineRecord>();
  for (const each of inOrder) {
    const taken = [...matches.values()].map(({ line }) => line.gameId);
    const match = await findMatchingStoredLine(readerOf(transaction), each, taken);
    if (match) matches.set(each, match);
  }
  for (const each of inOrder)
    await importGame(transaction, each, lastMoveOrderOf(each, games), matches.get(each));
  return new Map([...matches].map(([{ old }, { line }]) => [old.gameId, line.gameId]));
};
