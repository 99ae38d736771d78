// When the cache is written, and what follows from a write by this element or by another.

import { hexHash } from "../game/hash.js";
import type { Problem } from "../game/problem.js";
import { asGameOfItsOwn, isFinished } from "../log/line.js";
import { findLine } from "../log/tree.js";
import { notify } from "../session/actions.js";
import { isInPlay, type Session } from "../session/session.js";
import { andThen, failed } from "../session/step.js";
import { cacheLines, linesOfGame } from "./cache.js";
import { withOwnEdit, type HistoryStep } from "./following.js";
import type { Entry, Environment, Model, MoveElsewhere, WriteResult } from "./model.js";
import type { LineRecord } from "./records.js";
import { requestedBoardHash } from "./slots.js";

export const isDirty = ({ write }: Entry): boolean => write !== undefined;

export const isSave = ({ pointer }: Entry): boolean => pointer?.kind === "save";

export const save = (model: Model, session: Session, env: Environment): Model => {
  const { board } = model;
  if (!board || !isInPlay(session)) return model;
  const { tree, slot } = board;
  const { place, query } = env.locate();
  const details = {
    head: tree.line.head,
    cursor: tree.cursor,
    query,
    requestedBoard: requestedBoardHash(session),
  };
  const purpose = { write: "save", pointer: { kind: "save", ...details } } as const;
  const here = { ...board, slot: { ...slot, place } };
  return cacheLines(
    { ...model, usesSaves: true, isDue: true },
    linesOfGame(tree),
    here,
    tree,
    purpose,
    env.now,
  );
};

/** Another tab has made room, and cannot know that this one would resume its game. So that is stored again, with no pointer. */
export const onEvictedElsewhere = (model: Model, now: number): Model => {
  const { board } = model;
  if (!board?.isAutosaved || model.entries.some(isDirty)) return model;
  return cacheLines(
    model,
    linesOfGame(board.tree),
    board,
    board.tree,
    { write: "autosave", isRewrite: true },
    now,
  );
};

export const warn = (model: Model, problem: Problem, isAskedFor = false): HistoryStep => {
  const isNews = isAskedFor || model.problem?.message !== problem.message;
  return [{ ...model, problem }, isNews ? [{ type: "warn", problem }, failed(problem)] : []];
};

/** What is left of an entry that a write has taken, whether or not it was written. */
const afterWrite = ({ board }: Model, entry: Entry, isWritten: boolean): readonly Entry[] => {
  // A save that has failed must not replace the last one at some later time.
  if (entry.write === "save") return [];
  if (isWritten) return entry.write === "move" ? [{ ...entry, write: undefined }] : [];
  // Nor must a game that is written late take the place of a newer one as the game to resume.
  return [entry.line.id === board?.tree.line.id ? entry : { ...entry, pointer: undefined }];
};

/**
 * Another tab had played on in a line, so ours has been stored under a new id. The tree takes that id, and
 * so does any later entry of the line, which might otherwise be forked again without the tree's knowing.
 */
const followFork = (model: Model, written: Entry, { key, line: fork }: LineRecord): HistoryStep => {
  const entries = model.entries.map((entry) =>
    entry.key === written.key && entry.writer === written.writer
      ? { ...entry, key, line: asGameOfItsOwn(entry.line, fork.id, fork.at) }
      : entry,
  );
  return withOwnEdit(
    { ...model, entries },
    { type: "detach", id: written.line.id, newId: fork.id, at: fork.at },
  );
};

export const onWritten = (
  { writing, ...start }: Model,
  { records, problem, notice }: WriteResult,
): HistoryStep => {
  const taken = new Set(writing?.entries);
  const entries = start.entries.flatMap((entry) =>
    taken.has(entry) ? afterWrite(start, entry, records.has(entry)) : [entry],
  );
  const model: Model = {
    ...start,
    entries,
    failures: problem ? start.failures + 1 : 0,
    order: [...records.values()].reduce(
      (latest, { order }) => Math.max(latest, order),
      start.order,
    ),
    removals: start.removals.filter((removal) => problem || !writing?.removals.includes(removal)),
    journal: start.journal && entries.some(isDirty) ? entries : undefined,
  };
  // An unplayed deal is no loss, so nobody is troubled with it.
  const lost = [...taken].filter(
    (entry) => !records.has(entry) && (isSave(entry) || entry.line.log.length > 0),
  );
  const report = (next: Model): HistoryStep => {
    if (!problem) return [{ ...next, problem }, next.problem ? [{ type: "warn" }] : []];
    return lost.length > 0 ? warn(next, problem, lost.some(isSave)) : [next, []];
  };
  const renamings = [...records]
    .filter(([entry, record]) => entry.key !== record.key)
    .map(
      ([entry, record]) =>
        (next: Model) =>
          followFork(next, entry, record),
    );
  return andThen([model, notice ? [notify(notice)] : []], report, ...renamings);
};

/** Lets another tab have the game, and makes this tab's copy a game of its own. That is stored only if it is played. */
export const onPlayedElsewhere = (
  model: Model,
  { gameId, id, length }: MoveElsewhere,
): HistoryStep => {
  const { board, entries } = model;
  if (board?.tree.line.gameId !== gameId || isFinished(board.tree.line)) return [model, []];
  const { tree } = board;
  // The message may come after those moves have been read from the database.
  const isKnown = (findLine(tree, id)?.log.length ?? 0) >= length;
  // Moves that have yet to be written will meet the other tab's in the database, and be parted from them there.
  const hasMoved = entries.some(
    ({ line, write, movedOrder }) => line.id === tree.line.id && write && movedOrder,
  );
  if (isKnown || hasMoved) return [model, []];
  return withOwnEdit(
    { ...model, board: { ...board, isAutosaved: false, isWhollyStored: false } },
    {
      type: "detach",
      id: tree.line.id,
      newId: `${tree.id}:${hexHash(tree.line.id + model.order)}`,
      at: tree.line.log.length,
    },
  );
};

/** One write is under way at a time, and it takes all that is dirty. */
export const startWriteIfDue = (model: Model): Model => {
  if (model.writing || !model.isDue) return model;
  const [entries, { removals }] = [model.entries.filter(isDirty), model];
  return entries.length + removals.length > 0
    ? { ...model, isDue: false, writing: { entries, removals } }
    : { ...model, isDue: false, journal: undefined };
};
