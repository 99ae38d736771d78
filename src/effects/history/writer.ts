// Makes a commit, in one transaction. A line's rows are only ever added to, and only by a tab that
// has seen all of them, so two tabs cannot write over each other.

import { isRight } from "fp-ts/Either";
import { sameJson } from "../../core/game/equality.js";
import { assertValid } from "../../core/game/problem.js";
import { fromRuns, toRuns } from "../../core/log/events.js";
import { mergeHelp } from "../../core/log/help.js";
import { EVENTS_PER_STORED_ROW, lineKey, SHARED_NAMESPACE } from "../../core/history/records.js";
import type { Commit, LineRecord } from "../../core/history/records.js";
import {
  uncheckedRunsCodec,
  parseStoredJson,
  readStoredRuns,
  type LineWithEventRows,
} from "../../core/history/restore.js";
import { runToCompletion } from "../../core/game/work.js";
import { isFull } from "../storage.js";
import { NOTES_ROW_INDEX, pointerKey, transact, withIndexKeys } from "./database.js";
import type { Database, Transaction } from "./database.js";
import { addToStorageUsage, deleteLines, evictOldestGames } from "./deletion.js";
import { getLine, lineRecordsByIndex, readLinesWithRows } from "./reader.js";

/** For each namespace, in bytes. Past it, the least recently played games go until a tenth of it is free. */
const NAMESPACE_BUDGET_BYTES = 200_000_000;

/** About what a line's record and its index entries take, and what a row takes beyond its text. */
const LINE_RECORD_BYTES = 1000;
const ROW_OVERHEAD_BYTES = 60;

type LineWrite = Commit["lines"][number];

export type CommitOutcome =
  | { readonly is: "written"; readonly hasEvicted: boolean }
  | { readonly is: "conflict"; readonly ids: readonly string[] }
  | { readonly is: "missing" };

const lineWriteBytes = ({ rows, notes = "" }: Pick<LineWrite, "rows" | "notes">): number =>
  rows.reduce((size, row) => size + row.length + ROW_OVERHEAD_BYTES, notes.length);

/** A stored line with the very same events, so that to open a file again makes no copy of it. */
const findIdenticalLine = async (
  transaction: Transaction,
  commit: Commit,
  { data, rows }: LineWrite,
): Promise<LineRecord | undefined> => {
  const twin = (await lineRecordsByIndex(transaction, "tree", commit.tree)).find(
    ({ id, length, checksum, edition, namespace, isListed }) =>
      sameJson(
        [length, checksum, edition, namespace],
        [data.length, data.checksum, data.edition, commit.namespace],
      ) &&
      (isListed || !data.isListed) &&
      id !== data.id,
  );
  if (!twin) return undefined;
  const stored = await readLinesWithRows(transaction, commit.tree, [twin]);
  const [theirs] = stored.lines;
  // A file that is opened twice is cut into the same rows. A game that was played has a row for each move.
  if (!theirs || (!twin.base && sameJson(theirs.rows, rows))) return twin;
  const eventsIn = (line: LineWithEventRows): unknown => {
    const read = runToCompletion(readStoredRuns(stored, line));
    return isRight(read) ? toRuns(fromRuns(read.right.runs)) : line.record.id;
  };
  const ours = { record: { ...twin, id: data.id, base: undefined }, rows };
  return sameJson(eventsIn(theirs), eventsIn(ours)) ? twin : undefined;
};

/**
 * The rows to add to a line that has so many events stored, each with the index of its first event.
 * A journal may repeat a commit that was made after all, so a write may overlap what is there.
 */
const rowsNotYetStored = (
  { rows, from }: LineWrite,
  stored: number,
): readonly (readonly [number, string])[] =>
  rows.flatMap((row, place) => {
    const start = from + place * EVENTS_PER_STORED_ROW;
    if (start >= stored) return [[start, row] as const];
    const rest = [...fromRuns(assertValid(parseStoredJson(uncheckedRunsCodec, row)))].slice(
      stored - start,
    );
    return rest.length > 0 ? [[stored, JSON.stringify(toRuns(rest))] as const] : [];
  });

/** Writes one line, and returns how many bytes that has added to the commit's namespace. */
export const putLine = async (
  transaction: Transaction,
  commit: Commit,
  write: LineWrite,
  old: LineRecord | undefined,
  [createdOrder, order]: readonly [number, number],
): Promise<number> => {
  const { namespace, game, tree, writer, time } = commit;
  const { data, notes } = write;
  const key = lineKey(tree, data.id);
  const mayBeCopy = !old && !write.base && !data.hasLocalMoves && data.length > 0;
  const twin = mayBeCopy ? await findIdenticalLine(transaction, commit, write) : undefined;
  const base = old ? old.base : twin ? { key: twin.key, length: twin.length } : write.base;
  const added = new Map(twin ? [] : rowsNotYetStored(write, old?.length ?? 0));
  // Help that another tab has had in this position was help to this one too.
  const help =
    old?.length && old.writer !== writer && !data.summary.isOver
      ? mergeHelp(old.help, data.help)
      : data.help;

  const isCopy = base?.length === data.length && !data.hasLocalMoves;
  const isSaved =
    old?.isSaved || commit.pointers.some(({ kind, line }) => kind === "save" && line === key);
  // Only the line on the board, and any that has been played since the last commit, count as recent.
  const isRecent = !old || data.id === commit.current || added.size > 0;
  const size =
    (old?.size ?? LINE_RECORD_BYTES + (commit.heading?.length ?? 0)) +
    lineWriteBytes({ rows: [...added.values()], notes });
  const record: LineRecord = {
    ...data,
    ...{ key, tree, game, namespace, base, size, isSaved, help },
    ...(isRecent
      ? { order, playedAt: time || undefined }
      : { order: old.order, playedAt: old.playedAt, slot: old.slot }),
    createdOrder: old?.createdOrder ?? createdOrder,
    writer: added.size > 0 || !old ? writer : old.writer,
    isListed: (data.isListed && !isCopy) || (isSaved && data.length > 0),
  };
  const rows = transaction.objectStore("rows");
  await Promise.all([
    transaction.objectStore("lines").put(withIndexKeys(record)),
    notes !== undefined && rows.put(notes, [key, NOTES_ROW_INDEX]),
    ...[...added].map(([start, row]) => rows.put(row, [key, start])),
  ]);
  return size - (old?.namespace === namespace ? old.size : 0);
};

/** Sets the pointers. A line that had no events of its own was stored only for its pointer's sake, and goes with that. */
const movePointers = async (
  transaction: Transaction,
  { pointers }: Commit,
  order: number,
): Promise<void> => {
  const store = transaction.objectStore("pointers");
  for (const pointer of pointers) {
    const [old] = await Promise.all([
      store.get(pointerKey(pointer)),
      store.put({ ...pointer, order }, pointerKey(pointer)),
    ]);
    const left =
      old && old.line !== pointer.line ? await getLine(transaction, old.line) : undefined;
    const isUnused =
      left &&
      !left.isListed &&
      left.length === (left.base?.length ?? 0) &&
      (left.length === 0 || !left.hasLocalMoves);
    if (isUnused) await deleteLines(transaction, left.tree, ({ key }) => key === left.key);
  }
};

export const applyCommit = async (
  transaction: Transaction,
  commit: Commit,
  budget = NAMESPACE_BUDGET_BYTES,
): Promise<CommitOutcome> => {
  const { namespace, tree, writer, heading } = commit;
  const [treeRecord, usage, shared, ...olds] = await Promise.all([
    transaction.objectStore("trees").get(tree),
    transaction.objectStore("usage").get(namespace),
    transaction.objectStore("usage").get(SHARED_NAMESPACE),
    ...commit.lines.map(({ data }) => getLine(transaction, lineKey(tree, data.id))),
  ]);
  const writes = commit.lines.map((write, place) => ({ write, old: olds[place] }));
  const ownKeys = commit.lines.map(({ data }) => lineKey(tree, data.id));
  const baseKeys = commit.lines.flatMap(({ base }) =>
    base && !ownKeys.includes(base.key) ? [base.key] : [],
  );
  const bases = await Promise.all(baseKeys.map((key) => getLine(transaction, key)));
  const isMissing = writes.some(
    ({ write, old }) => !write.isNew && (!old || old.length < write.from),
  );
  if (isMissing || bases.includes(undefined) || (!treeRecord && heading === undefined))
    return { is: "missing" };
  if (!treeRecord && writes.length === 0) return { is: "written", hasEvicted: false };

  const isTakenOver = ({ write, old }: (typeof writes)[number]): boolean =>
    old !== undefined && old.writer !== writer && (write.isNew || old.length > write.from);
  const conflicts = writes.filter(
    (each) => isTakenOver(each) && (each.write.rows.length > 0 || each.write.isNew),
  );
  if (conflicts.length > 0)
    return { is: "conflict", ids: conflicts.map(({ write }) => write.data.id) };

  // A tab that has fallen behind, and has only looked about, has nothing to add to a line.
  const upToDate = writes.filter(({ write, old }) => (old?.length ?? 0) <= write.data.length);
  // Shared games are listed with this namespace's, so a new commit must come after them too.
  const newest = Math.max(commit.time, (usage?.order ?? 0) + 1, (shared?.order ?? 0) + 1);
  // A commit with no pointer is that of a game which was left some time ago.
  const first = commit.pointers.length > 0 ? newest : commit.time;
  const last = first + upToDate.length;
  let growth = 0;
  let movedOrder = commit.moved ? last : treeRecord?.movedOrder;
  for (const [place, { write, old }] of upToDate.entries()) {
    const order = write.data.id === commit.current ? last : first + place;
    if (write.data.id === commit.moved) movedOrder = order;
    growth += await putLine(transaction, commit, write, old, [first + place, order]);
  }
  await Promise.all([
    heading !== undefined && transaction.objectStore("rows").put(heading, [tree, 0]),
    transaction.objectStore("trees").put({ movedOrder }, tree),
  ]);
  await movePointers(transaction, commit, last);
  const size = await addToStorageUsage(transaction, namespace, growth, last);

  const removed = new Map(commit.removed.map(({ key, length }) => [key, length]));
  for (const each of new Set(commit.removed.map(({ key }) => key.slice(0, key.indexOf("/"))))) {
    await deleteLines(transaction, each, ({ key, length }) => removed.get(key) === length);
  }
  const freed =
    size > budget ? await evictOldestGames(transaction, namespace, size - budget * 0.9) : 0;
  return { is: "written", hasEvicted: freed > 0 };
};

/** A browser frees the space of deleted records only after a while, so a little more is freed than is needed. */
const MIN_EVICTED_FRACTION = 0.02;

export interface EvictionOptions {
  readonly mayEvict: boolean;
  /** Called once games have been deleted, whether or not that has made room. */
  readonly onEvicted: () => void;
  readonly budget?: number;
}

/**
 * If the browser refuses the commit, and `mayEvict` allows, old games make way and it is tried once more.
 * Nothing is deleted for a commit that has no events, or for one that is larger than all that could go.
 */
export const writeCommitOrEvict = async (
  database: Database,
  commit: Commit,
  { mayEvict, onEvicted, budget }: EvictionOptions,
): Promise<CommitOutcome> => {
  const attempt = async (): Promise<CommitOutcome> => {
    const outcome = await transact(database, (transaction) =>
      applyCommit(transaction, commit, budget),
    );
    if (outcome.is === "written" && outcome.hasEvicted) onEvicted();
    return outcome;
  };
  try {
    return await attempt();
  } catch (error) {
    const needed = commit.lines.reduce((size, line) => size + lineWriteBytes(line), 0);
    if (!isFull(error) || !mayEvict || needed === 0) throw error;
    await transact(database, async (transaction) => {
      const { size = 0 } = (await transaction.objectStore("usage").get(commit.namespace)) ?? {};
      const wanted = Math.max(2 * (needed + LINE_RECORD_BYTES), size * MIN_EVICTED_FRACTION);
      if ((await evictOldestGames(transaction, commit.namespace, wanted)) < needed) throw error;
    });
    onEvicted();
    return attempt();
  }
};
