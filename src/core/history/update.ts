// Follows the session, and decides what to write and when. No other part of the element has to say
// that something needs saving.

import { offersControl } from "../element/settings.js";
import { sameJson } from "../game/equality.js";
import type { Problem } from "../game/problem.js";
import { applyEdit, detachLineAsNewGame, withoutLine, type TreeEdit } from "../log/tree-edits.js";
import { isFinished, type Line } from "../log/line.js";
import { findLine, hasEvents, linesOf, type Tree } from "../log/tree.js";
import {
  edit,
  loadFromFeatureAction,
  notify,
  eventsPlayedIn,
  type Action,
  type Change,
} from "../session/actions.js";
import { isClockGoing } from "../session/clock.js";
import { clockOf, isInPlay, treeOf, type Session } from "../session/session.js";
import { andThen, failed, type Step } from "../session/step.js";
import { isSaveRequest, listedLineIds, type WriteRequest } from "./commits.js";
import {
  MAX_BOARDS_IN_MEMORY,
  pruneBoards,
  updateBoard,
  type TrackedBoard,
  type Model,
  type Msg,
  type EarlierGameRow,
  type WriteResult,
} from "./model.js";
import { requestedBoardHash, slotOf, type StorageLocation } from "./slots.js";

type ModelAndActions = Step<Model, Action>;

/** What the update needs to know of the world. */
export interface Environment {
  readonly now: number;
  readonly locate: () => StorageLocation;
}

const ROWS_PER_PAGE = 20;
const MAX_RECENT_GAMES = 10;

/** Later than anything before it, even if the clock stands still or goes back. */
const nextTimestamp = ({ boards }: Model, { now }: Environment): number =>
  Math.max(now, (boards[0]?.time ?? 0) + 1);

/** Notes that another game has taken the place of this one, so that the player can be offered it back. */
const rememberLeftGame = (model: Model, { line }: Tree): Model => {
  const recent = line.hasLocalMoves
    ? [line.gameId, ...model.recent.filter((id) => id !== line.gameId)]
    : model.recent;
  const offer = model.offer || line.log.length > 0 || line.at > 0 ? "inNotice" : undefined;
  return { ...model, recent: recent.slice(0, MAX_RECENT_GAMES), offer };
};

/** Brings the current board up to date with the tree that the session has, or takes that as a new board. */
const syncBoardWithTree = (model: Model, tree: Tree, session: Session, env: Environment): Model => {
  const [last, ...rest] = model.boards;
  if (last?.tree === tree) return model;
  const time = nextTimestamp(model, env);
  const { autosave: isAutosaved, readonly } = session.settings;
  if (last?.tree.id !== tree.id) {
    const movedAt = tree.line.hasLocalMoves ? time : undefined;
    const slot = slotOf(session, env.locate(), model.hostGame);
    const status = isAutosaved && movedAt ? "dirty" : "transient";
    const board: TrackedBoard = {
      tree,
      slot,
      status,
      isAutosaved,
      stored: new Map(),
      time,
      movedAt,
      leftAt: new Map(),
      rules: session.declaration.game,
    };
    return { ...model, boards: [board, ...model.boards], isDue: true };
  }

  const [was, now] = [last.tree.line, tree.line];
  const hasMoved = now.log.length > (findLine(last.tree, now.id)?.log.length ?? now.at);
  const isSameLine = was === now && last.tree.others === tree.others;
  // To look through a game changes only its cursor, which is kept only for a game that is stored already.
  const isChanged = isSameLine
    ? last.status !== "transient" && !readonly
    : hasEvents(tree) || last.status !== "transient";
  const needsWrite = last.isAutosaved ? isChanged : hasMoved && last.stored.size > 0;
  const board: TrackedBoard = {
    ...{ ...last, tree, time, rules: session.declaration.game },
    status: needsWrite ? "dirty" : last.status,
    leftAt: was.id === now.id ? last.leftAt : new Map(last.leftAt).set(was.id, last.time),
    ...(hasMoved && { movedAt: time, moved: now.id }),
  };
  const isRunning = clockOf(session).is === "running" || isClockGoing(session);
  // A running game is written every second, but it gets its place in the history with its first move.
  const mayWait = isRunning && was.hasLocalMoves;
  const isDue = model.isDue || (needsWrite && !isSameLine && !mayWait && !model.problem);
  const next = { ...model, boards: [board, ...rest], isDue, failures: 0 };
  return was.gameId === now.gameId ? next : rememberLeftGame(next, last.tree);
};

const onGameOpened = (
  model: Model,
  { action, before, session }: Change,
  env: Environment,
): ModelAndActions => {
  const tree = treeOf(session);
  if (action.type !== "open" || !action.arrival || !tree) return [model, []];
  const { cause, isChosen } = action.arrival;
  const { autosave: isAutosaved, readonly } = session.settings;
  const left = treeOf(before);
  const incoming = model.incoming?.tree.id === tree.id ? model.incoming : undefined;
  // A game that came unasked must not take the place of the one to resume until it has been played.
  const isToStore =
    isAutosaved && !readonly && (isChosen || (cause === "deal" && model.isSlotFree));
  const known = model.boards.find((board) => board.tree.id === tree.id);
  // A recording that the host sets later is opened as it is, and does not name the games that follow it.
  const hostGame =
    cause === "open" && !isChosen && !action.arrival.mayResume ? undefined : model.hostGame;
  const board: TrackedBoard = {
    ...{ stored: new Map(), leftAt: new Map(), ...known },
    ...{ slot: slotOf(session, env.locate(), hostGame), ...incoming, tree, isAutosaved },
    status: isToStore || known?.status === "dirty" ? "dirty" : (incoming?.status ?? "transient"),
    time: nextTimestamp(model, env),
    rules: session.declaration.game,
    ...(known && { leftAt: new Map(known.leftAt).set(known.tree.line.id, known.time) }),
  };
  const boards = [board, ...model.boards.filter((each) => each !== known)];
  const arrived = {
    ...model,
    boards,
    hostGame,
    incoming: undefined,
    isSlotFree: false,
    hasEvicted: false,
    isDue: true,
  };
  const isAnotherGame = left !== undefined && left.line.gameId !== tree.line.gameId;
  const next = isAnotherGame ? rememberLeftGame(arrived, left) : arrived;
  // The notice offers the last game only where the player may just have lost sight of it.
  const isOffered =
    cause === "resume"
      ? !isChosen && !hasEvents(tree)
      : isAnotherGame || model.offer === "inNotice";
  const offer = next.offer && (isOffered ? "inNotice" : "inMenu");
  const isReplaced = offer === "inNotice" && !isChosen && cause !== "resume" && !session.notice;
  return [
    { ...next, offer },
    isReplaced && offersControl(session.settings, "any") ? [notify("replaced")] : [],
  ];
};

const replaceBoardTree = (model: Model, tree: Tree): Model =>
  updateBoard(model, tree.id, (board) => ({ ...board, tree }));

/** A debugger adds lines too, when it puts back one that it removed. Those are new to this feature. */
const isEditAlreadyApplied = ({ boards: [board] }: Model, treeEdit: TreeEdit): boolean =>
  treeEdit.type === "addLines"
    ? treeEdit.lines.every(({ id }) => board && findLine(board.tree, id))
    : treeEdit.type === "detach" || treeEdit.type === "unloadLines";

/**
 * A level may be restarted thousands of times, and a move costs more with each line in memory. So the
 * oldest games go: those that are safe in the database or, without `autosave`, any.
 */
const unloadOldLinesActions = (
  { boards: [board] }: Model,
  { isInspected }: Session,
): readonly Action[] => {
  if (!board || isInspected || board.tree.others.length < 2 * MAX_BOARDS_IN_MEMORY) return [];
  const { tree, stored, isAutosaved } = board;
  const isUnsafe = (line: Line): boolean => isAutosaved && stored.get(line.id)?.line !== line;
  const kept = [
    tree.line,
    ...tree.others.slice(-MAX_BOARDS_IN_MEMORY),
    ...tree.others.filter(isUnsafe),
  ];
  const games = new Set(kept.map(({ gameId }) => gameId));
  const ids = new Set(tree.others.flatMap(({ id, gameId }) => (games.has(gameId) ? [] : [id])));
  return ids.size > 0 ? [edit({ type: "unloadLines", ids })] : [];
};

const markLinesReleased = (model: Model, treeId: string, ids: ReadonlySet<string>): Model =>
  updateBoard(model, treeId, (board) => ({
    ...board,
    stored: new Map(
      [...board.stored].map(([id, line]) => [
        id,
        ids.has(id) ? { ...line, isReleased: true } : line,
      ]),
    ),
    leftAt: new Map([...board.leftAt].filter(([id]) => !ids.has(id))),
  }));

const onSessionChange = (start: Model, change: Change, env: Environment): ModelAndActions => {
  const { action, before, session } = change;
  const [left, tree] = [treeOf(before), treeOf(session)];
  // This feature may have started late, or have been spared some changes, so it looks at the game that was left too.
  const model =
    left && action.type === "open" ? syncBoardWithTree(start, left, before, env) : start;
  if (action.type === "open" && action.arrival) return onGameOpened(model, change, env);
  // An edit that this feature asked for has been made to its own copy already, and is no reason to write.
  const isOwnEdit = action.type === "edit" && isEditAlreadyApplied(model, action.edit);
  const tracked = !tree
    ? model
    : isOwnEdit
      ? replaceBoardTree(model, tree)
      : syncBoardWithTree(model, tree, session, env);
  switch (action.type) {
    case "away":
      return [{ ...tracked, isDue: true, journal: (tracked.journal ?? 0) + 1 }, []];
    case "restart":
      return [tracked, unloadOldLinesActions(tracked, session)];
    case "edit":
      return [
        tree && action.edit.type === "unloadLines"
          ? markLinesReleased(tracked, tree.id, action.edit.ids)
          : tracked,
        [],
      ];
    case "configure":
      return [
        tree && session.settings.autosave !== before.settings.autosave
          ? applyAutosaveSetting(tracked, session, env)
          : tracked,
        [],
      ];
    case "declare": {
      if (!tree)
        return [left ? { ...rememberLeftGame(tracked, left), offer: "inMenu" } : tracked, []];
      // A stored game that the last rules could not resume may suit these.
      const isPlaceholder =
        !hasEvents(tree) &&
        tracked.boards[0]?.status === "transient" &&
        model.hostGame === undefined;
      const mayResume =
        isPlaceholder && session.settings.autosave && !session.settings.readonly && left !== tree;
      const moved = moveSlotToNewOptions(tracked, tree, before, session);
      return [moved, mayResume ? [notify(), loadFromFeatureAction("history", "autosave")] : []];
    }
    default: {
      const isMove =
        action.type === "undo" ||
        action.type === "redo" ||
        eventsPlayedIn(change).some(session.declaration.game.isMove);
      return [
        isMove && tracked.offer === "inNotice" ? { ...tracked, offer: "inMenu" } : tracked,
        [],
      ];
    }
  }
};

/** New rules may have other defaults. A reload will look for the game under those, so it is stored there. */
const moveSlotToNewOptions = (
  model: Model,
  tree: Tree,
  before: Session,
  { options }: Session,
): Model => {
  if (sameJson(before.options, options)) return model;
  return updateBoard({ ...model, isDue: true }, tree.id, (board) =>
    sameJson(board.slot.options, before.options)
      ? {
          ...board,
          slot: { ...board.slot, options: { ...options } },
          status: board.status === "clean" ? "dirty" : board.status,
        }
      : board,
  );
};

const applyAutosaveSetting = (model: Model, session: Session, env: Environment): Model => {
  const [board, ...rest] = model.boards;
  if (!board) return model;
  const { autosave: isAutosaved } = session.settings;
  // What has not been written yet was played while `autosave` was on, so it is written all the same.
  const saves =
    board.status === "dirty" ? [...model.saves, writeRequestFor(board, env)] : model.saves;
  const status = isAutosaved && board.movedAt ? "dirty" : "transient";
  const slot = { ...board.slot, place: env.locate().place };
  return {
    ...model,
    saves,
    isDue: true,
    boards: [{ ...board, isAutosaved, status, slot }, ...rest],
  };
};

const writeRequestFor = (
  { tree, slot, stored, time, isAutosaved, moved }: TrackedBoard,
  env: Environment,
): WriteRequest => ({
  ...{ tree, slot, stored, time, moved, namespace: env.locate().namespace },
  scope: isAutosaved ? "tree" : "none",
  pointers: isAutosaved ? [{ kind: "autosave" }] : [],
});

/** All that has yet to be written, in order. */
export const pendingWrites = (
  { boards, saves }: Model,
  env: Environment,
): readonly WriteRequest[] => [
  ...saves.map((save) => {
    const known = boards.find(({ tree }) => tree.id === save.tree.id)?.stored ?? [];
    // The board may have gained lines since the save was asked for. They must not look as if it had removed them.
    return { ...save, stored: new Map([...known].filter(([id]) => findLine(save.tree, id))) };
  }),
  ...boards
    .filter(({ status, hasFailed }) => status === "dirty" && !hasFailed)
    .map((board) => writeRequestFor(board, env))
    .reverse(),
  // A board that is written late must not take the place of a newer one as the game to resume.
  ...boards
    .filter(({ status, hasFailed }) => status === "dirty" && hasFailed)
    .map((board) => ({
      ...writeRequestFor(board, env),
      ...(board !== boards[0] && { pointers: [] }),
    })),
];

const startNextWriteIfDue = (model: Model, env: Environment): Model => {
  if (model.writing || !(model.isDue || model.saves.length > 0)) return model;
  const [writing] = pendingWrites(model, env);
  if (!writing) return { ...model, isDue: false, journal: undefined };
  if (model.saves.length > 0) return { ...model, writing, saves: model.saves.slice(1) };
  const started = updateBoard(model, writing.tree.id, (board) => ({
    ...board,
    status: "clean",
    moved: undefined,
  }));
  return { ...started, writing, isDue: started.boards.some(({ status }) => status === "dirty") };
};

const queueSave = (model: Model, session: Session, env: Environment): Model => {
  const [board] = model.boards;
  if (!board || !isInPlay(session)) return model;
  const { place, query } = env.locate();
  const request: WriteRequest = {
    ...writeRequestFor(board, env),
    slot: { ...board.slot, place },
    time: nextTimestamp(model, env),
    scope: board.isAutosaved ? "tree" : "game",
    pointers: [{ kind: "save", query, requestedBoard: requestedBoardHash(session) }],
  };
  // The save tells the database of the moves before it, so they will not look like moves made since.
  const saves = [...model.saves, request];
  return { ...updateBoard(model, board.tree.id, (each) => ({ ...each, moved: undefined })), saves };
};

const warnOfStorageProblem = (
  model: Model,
  problem: Problem,
  isAskedFor?: boolean,
): ModelAndActions => {
  const isNews = isAskedFor || model.problem?.message !== problem.message;
  return [{ ...model, problem }, isNews ? [{ type: "warn", problem }, failed(problem)] : []];
};

/** Lets another tab have a line, and goes on with this tab's copy of it as a game of its own. */
const leaveLineToOtherTab = (
  model: Model,
  session: Session,
  treeId: string,
  id: string,
): ModelAndActions => {
  const board = model.boards.find(({ tree }) => tree.id === treeId);
  if (!board || !findLine(board.tree, id)) return [model, []];
  const known = board.stored.get(id);
  const at = known?.length ?? 0;
  const stored = known
    ? new Map(board.stored).set(id, { ...known, isReleased: true })
    : board.stored;
  const tree = detachLineAsNewGame(board.tree, id, at);
  // A tab that has only fallen behind has nothing to write, and catches up when it is reloaded.
  const status = board.status === "dirty" ? "dirty" : "transient";
  const saves = model.saves.map((each) =>
    each.tree.id === treeId
      ? { ...each, tree: detachLineAsNewGame({ ...each.tree, count: board.tree.count }, id, at) }
      : each,
  );
  return [
    { ...updateBoard(model, treeId, () => ({ ...board, tree, stored, status })), saves },
    treeOf(session)?.id === treeId ? [edit({ type: "detach", id, at })] : [],
  ];
};

const onWriteResult = (start: Model, session: Session, result: WriteResult): ModelAndActions => {
  const { writing } = start;
  if (!writing) return [start, []];
  const treeId = writing.tree.id;
  const isSave = isSaveRequest(writing);
  const model = { ...start, writing: undefined, journal: start.journal && start.journal + 1 };
  if (result.is === "written") {
    const done = updateBoard(model, treeId, (board) => ({
      ...board,
      hasFailed: false,
      stored: new Map(
        [...new Map([...result.stored, ...storedSinceWriteBegan(board, writing)])].filter(
          ([, { isReleased }]) => !isReleased,
        ),
      ),
    }));
    const isMended = model.problem !== undefined && !done.boards.some(({ hasFailed }) => hasFailed);
    const isDue = done.isDue || model.problem !== undefined || model.journal !== undefined;
    return [
      { ...done, isDue, ...(isMended && { problem: undefined }) },
      [
        ...(isMended ? [{ type: "warn" } as const] : []),
        ...(isSave ? [notify(result.notice ?? "saved")] : []),
      ],
    ];
  }
  const undone = isSave
    ? { ...model, saves: result.is === "failed" ? model.saves : [writing, ...model.saves] }
    : updateBoard(model, treeId, (board) => ({
        ...board,
        status: "dirty",
        hasFailed: board.hasFailed || result.is === "failed",
        moved: board.moved ?? writing.moved,
      }));
  switch (result.is) {
    case "failed": {
      const isDue = undone.boards.some(({ status, hasFailed }) => status === "dirty" && !hasFailed);
      const stopped = { ...undone, isDue, failures: (model.failures ?? 0) + 1 };
      // An unplayed deal is no loss, so nobody is troubled with it.
      return isSave || hasEvents(writing.tree)
        ? warnOfStorageProblem(stopped, result.problem, isSave)
        : [stopped, []];
    }
    case "missing":
      return [
        {
          ...updateBoard(undone, treeId, (board) => ({ ...board, stored: new Map() })),
          isDue: true,
        },
        [],
      ];
    case "conflict":
      return andThen<Model, Action>(
        [{ ...undone, isDue: true }, []],
        ...result.ids.map((id) => (each: Model) => leaveLineToOtherTab(each, session, treeId, id)),
      );
  }
};

/** What has become known of a board's stored lines while a write was under way. */
const storedSinceWriteBegan = (
  { stored }: TrackedBoard,
  writing: WriteRequest,
): TrackedBoard["stored"] =>
  new Map([...stored].filter(([id, line]) => writing.stored.get(id) !== line));

/** As in the database, the last row of a game takes the game's unlisted lines with it. */
const lineIdsDeletedWithRow = (tree: Tree, { id, gameId }: EarlierGameRow): readonly string[] => {
  const listed = listedLineIds(tree);
  const game = linesOf(tree).flatMap((line) => (line.gameId === gameId ? [line.id] : []));
  const isLastRow = game.every((each) => each === id || !listed.has(each));
  return game.filter((each) => each === id || (isLastRow && game.includes(id)));
};

/** Takes deleted lines out of memory too. The line on the board is never offered for deletion. */
const forgetDeletedRow = (model: Model, session: Session, row: EarlierGameRow): ModelAndActions => {
  const boards = model.boards.flatMap((board, age) => {
    const doomed = age === 0 ? [] : lineIdsDeletedWithRow(board.tree, row);
    if (doomed.length > board.tree.others.length) return [];
    return doomed.length > 0
      ? [{ ...board, tree: doomed.reduce(withoutLine, board.tree) }]
      : [board];
  });
  const shown = treeOf(session);
  const removals = shown ? lineIdsDeletedWithRow(shown, row) : [];
  const list = model.list && {
    ...model.list,
    deleting: undefined,
    confirming: undefined,
    isStale: true,
  };
  return [{ ...model, boards, list }, removals.map((id) => edit({ type: "removeLine", id }))];
};

const handleMessage = (
  model: Model,
  msg: Msg | Change,
  session: Session,
  env: Environment,
): ModelAndActions => {
  const { list } = model;
  switch (msg.type) {
    case "change":
      return onSessionChange(model, msg, env);
    case "save":
      return [queueSave(model, session, env), []];
    case "due":
      return [{ ...model, isDue: true }, []];
    case "openOutdated":
      return [model, [notify(), loadFromFeatureAction("history", "outdated")]];
    case "evicted":
      return [{ ...model, hasEvicted: true }, []];
    case "written":
      return onWriteResult(model, session, msg.result);
    case "playedElsewhere": {
      const tree = treeOf(session);
      const isOurs =
        tree?.line.gameId === msg.gameId && tree.id !== msg.writer && !isFinished(tree.line);
      // The message may come after those moves have been read from the database.
      return isOurs && (findLine(tree, msg.id)?.log.length ?? 0) < msg.length
        ? leaveLineToOtherTab(model, session, tree.id, tree.line.id)
        : [model, []];
    }
    case "sourceFound":
      return [{ ...model, ...msg.fields }, []];
    case "storageFailed":
      return warnOfStorageProblem(model, msg.problem);
    case "gathered": {
      const [board] = model.boards;
      if (board?.tree.id !== msg.treeId || msg.lines.length === 0) return [model, []];
      const addLines = { type: "addLines", lines: msg.lines } as const;
      const stored = new Map([...msg.stored, ...board.stored]);
      const tree = applyEdit(board.tree, addLines);
      return [updateBoard(model, msg.treeId, () => ({ ...board, tree, stored })), [edit(addLines)]];
    }
    case "openList":
      return [{ ...model, list: { limit: ROWS_PER_PAGE, isStale: true } }, [{ type: "away" }]];
    case "closeList":
      return [{ ...model, list: undefined }, []];
    case "showMore":
      return [
        list && !list.isStale
          ? { ...model, list: { ...list, limit: list.limit * 2, isStale: true } }
          : model,
        [],
      ];
    case "listed":
      return [{ ...model, list: list && { ...list, rows: msg.rows, isStale: false } }, []];
    case "delete": {
      const step = list?.confirming === msg.key ? { deleting: msg.key } : { confirming: msg.key };
      return [{ ...model, list: list && { ...list, ...step } }, []];
    }
    case "listFailed":
      return [{ ...model, list: undefined }, [failed(msg.problem)]];
    case "deleted":
      return forgetDeletedRow(model, session, msg.row);
  }
};

export const update = (
  model: Model,
  msg: Msg | Change,
  session: Session,
  env: Environment,
): ModelAndActions => {
  const [next, actions] = handleMessage(model, msg, session, env);
  return [next === model ? model : pruneBoards(startNextWriteIfDue(next, env)), actions];
};
