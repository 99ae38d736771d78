// Handles the history's messages, and starts a write when one is due.

import { hexHash } from "../game/hash.js";
import type { Problem } from "../game/problem.js";
import { isFinished } from "../log/line.js";
import { findLine } from "../log/tree.js";
import { loadFromFeatureAction, notify, type Change } from "../session/actions.js";
import { isInPlay, type Session } from "../session/session.js";
import { andThen, failed } from "../session/step.js";
import { cacheBoard, cacheLine, withoutEntries } from "./cache.js";
import { onChange, withOwnEdit, type HistoryStep } from "./following.js";
import type { Entry, Environment, Model, MoveElsewhere, Msg, WriteResult } from "./model.js";
import { requestedBoardHash } from "./slots.js";

const ROWS_PER_PAGE = 20;

export const isDirty = ({ write }: Entry): boolean => write !== undefined;

export const isSave = ({ pointer }: Entry): boolean => pointer?.kind === "save";

const save = (model: Model, session: Session, env: Environment): Model => {
  const { board } = model;
  if (!board || !isInPlay(session)) return model;
  const { tree } = board;
  const { place, query } = env.locate();
  const position = { head: tree.line.head, cursor: tree.cursor };
  const pointer = {
    kind: "save",
    ...position,
    query,
    requestedBoard: requestedBoardHash(session),
  } as const;
  const destination = { write: "save", pointer, slot: { ...board.slot, place } } as const;
  return [...tree.others, tree.line]
    .filter(({ gameId }) => gameId === tree.line.gameId)
    .reduce<Model>(
      (next, line) => cacheLine(next, line, { tree, before: tree }, destination, env),
      {
        ...{ ...model, board: { ...board, isSaved: true }, isDue: true },
      },
    );
};

const warn = (model: Model, problem: Problem, isAskedFor = false): HistoryStep => {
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

const onWritten = (
  { writing, ...start }: Model,
  { records, problem, notice }: WriteResult,
): HistoryStep => {
  const taken = new Set(writing?.entries);
  const entries = start.entries.flatMap((entry) =>
    taken.has(entry) ? afterWrite(start, entry, records.has(entry)) : [entry],
  );
  const model: Model = {
    ...{ ...start, entries, failures: problem ? start.failures + 1 : 0 },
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
  // Where another tab has played on in a line, ours has been stored under a new id.
  const renamings = [...records].flatMap(
    ([
      {
        line: { id },
      },
      {
        line: { id: newId, at },
      },
    ]) =>
      id === newId ? [] : [(next: Model) => withOwnEdit(next, { type: "detach", id, newId, at })],
  );
  return andThen([model, notice ? [notify(notice)] : []], report, ...renamings);
};

/** Lets another tab have the game, and makes this tab's copy a game of its own. That is stored only if it is played. */
const onPlayedElsewhere = (model: Model, { gameId, id, length }: MoveElsewhere): HistoryStep => {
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
    { ...model, board: { ...board, isAutosaved: false, isStored: false } },
    {
      type: "detach",
      id: tree.line.id,
      newId: `${tree.id}:${hexHash(tree.line.id + model.order)}`,
      at: tree.line.log.length,
    },
  );
};

const handle = (
  model: Model,
  msg: Msg | Change,
  session: Session,
  env: Environment,
): HistoryStep => {
  const { board, list } = model;
  const withList = (changes: Partial<Model["list"]>): Model => ({
    ...model,
    list: list && { ...list, ...changes },
  });
  switch (msg.type) {
    case "change":
      return onChange(model, msg, env);
    case "save":
      return [save(model, session, env), []];
    case "due":
      return [{ ...model, isDue: true }, []];
    case "written":
      return onWritten(model, msg);
    case "storageFailed":
      return warn(model, msg.problem);
    case "evicted":
      return [{ ...model, hasEvicted: true }, []];
    case "evictedElsewhere":
      return [
        board?.isAutosaved
          ? cacheBoard(model, { ...board, isStored: false }, board.tree, env)
          : model,
        [],
      ];
    case "playedElsewhere":
      return onPlayedElsewhere(model, msg);
    case "found":
      return [{ ...model, ...msg.findings }, []];
    case "openOutdated":
      return [model, [notify(), loadFromFeatureAction("history", "outdated")]];
    case "gathered":
      return withOwnEdit(model, { type: "addLines", lines: msg.lines });
    case "openList":
      return [{ ...model, list: { limit: ROWS_PER_PAGE, isStale: true } }, [{ type: "away" }]];
    case "closeList":
      return [{ ...model, list: undefined }, []];
    case "showMore":
      return [
        list?.isStale === false ? withList({ limit: list.limit * 2, isStale: true }) : model,
        [],
      ];
    case "listed":
      return [withList({ rows: msg.rows, isStale: false }), []];
    case "listFailed":
      return [{ ...model, list: undefined }, [failed(msg.problem)]];
    case "delete":
      return [
        withList(
          list?.confirming === msg.row.key ? { deleting: msg.row } : { confirming: msg.row.key },
        ),
        [],
      ];
    case "deleted": {
      const next = withList({ deleting: undefined, confirming: undefined, isStale: true });
      const ids = msg.records.map(({ line }) => line.id);
      return withOwnEdit(withoutEntries(next, msg.records), { type: "removeLines", ids });
    }
  }
};

/** One write is under way at a time, and it takes all that is dirty. */
const startWriteIfDue = (model: Model): Model => {
  if (model.writing || !model.isDue) return model;
  const [entries, { removals }] = [model.entries.filter(isDirty), model];
  return entries.length + removals.length > 0
    ? { ...model, isDue: false, writing: { entries, removals } }
    : { ...model, isDue: false, journal: undefined };
};

export const update = (
  model: Model,
  msg: Msg | Change,
  session: Session,
  env: Environment,
): HistoryStep => {
  const [next, actions] = handle(model, msg, session, env);
  return [startWriteIfDue(next), actions];
};
