// The history as a source of games: the autosave, the save, and any earlier game.

import { isLeft, isRight, type Either } from "fp-ts/Either";
import { concat, concatMap, defaultIfEmpty, defer, EMPTY, filter, from, identity } from "rxjs";
import { map, of, take, type Observable } from "rxjs";
import { isSameSetup } from "../../core/game/game.js";
import { quoted } from "../../core/game/problem.js";
import {
  mergeRows,
  unstoredGameRows,
  type IncomingBoard,
  type Msg,
  type LineToOpen,
} from "../../core/history/model.js";
import { openStoredGame, type OpenedGame } from "../../core/history/opening.js";
import {
  lineKey,
  type LineRecord,
  type LinePointer,
  type Slot,
} from "../../core/history/records.js";
import type { RestoreFailure, StoredTree } from "../../core/history/restore.js";
import {
  findLineInMemory,
  hasMovedSinceLineLeft,
  belongsToAnotherPlace,
  returnToLine,
} from "../../core/history/returning.js";
import {
  requestedBoardHash,
  boardHash,
  hasSameOptions,
  isPointerAtPlace,
  hashHostGame,
} from "../../core/history/slots.js";
import { newestFirst, findSaveToLoad, slotOf } from "../../core/history/slots.js";
import type { Timeline } from "../../core/log/timeline.js";
import { createLogRerunner } from "../../core/log/rerun.js";
import { replayTreeUnderNewRules } from "../../core/log/tree-replay.js";
import { hasEvents, linesOf, seek, timelineStartsWith, type Tree } from "../../core/log/tree.js";
import {
  notify,
  type Action,
  type GameArrival,
  type FeatureCommand,
  type LoadRequest,
} from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { freshName } from "../entropy.js";
import { inSlices, inSlicesStartingNow, inSlicesWithProgress } from "../jobs.js";
import { dealSource } from "../session/sources.js";
import { onStorageError, queryAfterWrites, type HistoryContext } from "./access.js";
import type { Database } from "./database.js";
import {
  getLine,
  lineRecordsByIndex,
  readPointersAtPlace,
  readLinesWithRows,
  beginReadTransaction,
  listedLinesAtPlace,
} from "./reader.js";
import { readTabPointers } from "./web-storage.js";
import type { UnreadableValue } from "./world.js";

/** A stored line, with the other lines of its game. */
interface FoundGame {
  readonly target: LineToOpen;
  readonly record: LineRecord;
  readonly stored: StoredTree;
  /** Whether a move has been made on its board since it was saved or left. */
  readonly isPlayedSince: boolean;
}

const readStoredGame = async (
  database: Database,
  target: LineToOpen,
): Promise<FoundGame | undefined> => {
  const source = beginReadTransaction(database);
  const record = await getLine(source, target.key);
  if (!record || record.isDeleted) return undefined;
  const { head = record.head, cursor = record.cursor, order = record.order } = target;
  // Until a restarted game has a move, Undo leads back to the game before it.
  const parent =
    record.length === 0 && record.parent
      ? await getLine(source, lineKey(record.tree, record.parent))
      : undefined;
  const [game, before, tree] = await Promise.all([
    lineRecordsByIndex(source, "gameId", record.gameId),
    parent && parent.gameId !== record.gameId
      ? lineRecordsByIndex(source, "gameId", parent.gameId)
      : [],
    source.objectStore("trees").get(record.tree),
  ]);
  // The position goes into the record, so that it moves with the events if those have to be migrated.
  const lines = [...before, ...game]
    .filter((line) => line.tree === record.tree)
    .map((line) => (line.key === record.key ? { ...line, head, cursor } : line));
  const stored = await readLinesWithRows(source, record.tree, lines);
  return { target, record, stored, isPlayedSince: (tree?.movedOrder ?? 0) > order };
};

const sendSourceFound = (
  { store }: HistoryContext,
  fields: (Msg & { type: "sourceFound" })["fields"],
): void => store.send({ type: "sourceFound", fields });

const putOnBoard = (
  context: HistoryContext,
  incoming: IncomingBoard,
  how: Omit<GameArrival, "tree">,
): Observable<Action> => {
  sendSourceFound(context, { incoming });
  return of({ type: "open", arrival: { ...how, tree: incoming.tree } });
};

const openFoundGame = (
  { store }: HistoryContext,
  { stored, record }: FoundGame,
  isForced?: boolean,
): ReturnType<typeof openStoredGame> =>
  openStoredGame(store.current().session.declaration.game, freshName(), stored, record, isForced);

/** Replays a stored game in slices, and goes on with it. If that fails, it says why, and the stored game stays as it is. */
const replayStoredGame = (
  context: HistoryContext,
  found: FoundGame,
  next: (game: OpenedGame) => Observable<Action>,
  isForced?: boolean,
): Observable<Action> => {
  const done = (opened: Either<RestoreFailure, OpenedGame>): Observable<Action> => {
    if (isRight(opened)) return next(opened.right);
    if (opened.left !== "outdated") return of(failed(opened.left));
    sendSourceFound(context, { outdated: found.target });
    return of(notify("rulesChanged"));
  };
  const { scheduler } = context;
  const work = openFoundGame(context, found, isForced);
  return inSlicesStartingNow(work, scheduler, inSlicesWithProgress(work, identity, scheduler)).pipe(
    concatMap((step) => ("type" in step ? of(step) : done(step))),
  );
};

const unreadableFailureActions = (
  unreadable: readonly UnreadableValue[],
  kind: LinePointer["kind"],
  place: string,
): readonly Action[] =>
  unreadable
    .filter((each) => each.kind === kind && each.place === place)
    .slice(0, 1)
    .map(({ problem }) => failed(problem));

const MAX_RECENT_ROWS = 20;

/** A pointer from the database, or one of a tab's own. */
type Resumable = Pick<LinePointer, "slot" | "line" | "version">;

/**
 * A game that went on from the host's file may name that file by another hash, if it was stored by an
 * earlier release or under other rules. It is then recognised by its board and its moves.
 */
const findGameContinuingFile = (
  context: HistoryContext,
  pointers: readonly Resumable[],
  file: Timeline,
): Observable<FoundGame | undefined> =>
  from(pointers).pipe(
    concatMap(({ line }) =>
      context.world.database.use((database) => readStoredGame(database, { key: line })),
    ),
    filter((found) => found !== undefined),
    concatMap((found) =>
      inSlices(openFoundGame(context, found), context.scheduler).pipe(
        map((opened) => ({ found, opened })),
      ),
    ),
    filter(({ opened }) => {
      if (isLeft(opened)) return false;
      const { tree } = opened.right;
      return (
        isSameSetup(file.game, file.setup, tree.timeline.setup) &&
        linesOf(tree).some(({ log }) => timelineStartsWith(log, file))
      );
    }),
    map(({ found }) => found),
    take(1),
    defaultIfEmpty(undefined),
  );

interface SlotContents {
  readonly found?: FoundGame;
  readonly pointers: readonly Resumable[];
  /** The latest games at this place, to tell whether Earlier games has anything to offer. */
  readonly rows: readonly LineRecord[];
  readonly problems: readonly Action[];
}

/** Resumes the game that this tab last had in the slot, or else the last that any tab had. `file` is the game that the host has named. */
const resumeGameInSlot = (
  context: HistoryContext,
  slot: Slot,
  file?: Timeline,
): Observable<Action> => {
  const { session } = context.store.current();
  const { game } = session.declaration;
  const isAlike = (stored: Slot): boolean =>
    stored.seed === slot.seed && hasSameOptions(game, stored, slot);
  const isSlot = (stored: Slot): boolean =>
    isAlike(stored) && (slot.hostGame === undefined || stored.hostGame === slot.hostGame);
  const read = async (
    database: Database,
    unreadable: readonly UnreadableValue[],
  ): Promise<SlotContents> => {
    const source = beginReadTransaction(database);
    const [all, rows] = await Promise.all([
      readPointersAtPlace(source, "autosave", game.name, slot.place, slot.seed ?? 0),
      listedLinesAtPlace(source, game.name, slot.place, 2),
    ]);
    const pointers = [
      ...readTabPointers(context.world.tab, game.name, slot.place).map((own) => ({
        ...own,
        version: game.version,
      })),
      ...all.filter((pointer) => isPointerAtPlace(pointer, slot.place)),
    ].filter((pointer) => isAlike(pointer.slot));
    let found: FoundGame | undefined;
    for (const { slot: stored, line } of pointers) {
      if (!found && isSlot(stored)) found = await readStoredGame(database, { key: line });
    }
    return {
      found,
      pointers,
      rows,
      problems: unreadableFailureActions(unreadable, "autosave", slot.place),
    };
  };
  return queryAfterWrites(context, read).pipe(
    concatMap((result) => {
      if (result.found || !file) return of(result);
      const mayBeRenamed = ({ slot: { hostGame = "" }, version }: Resumable): boolean =>
        hostGame !== "" &&
        (version !== game.version ||
          (hostGame.startsWith(boardHash(file)) && !hostGame.includes(".")));
      return findGameContinuingFile(context, result.pointers.filter(mayBeRenamed), file).pipe(
        map((found) => ({ ...result, found })),
      );
    }),
    concatMap(({ found, rows, problems }) => {
      const hasEarlier = rows.some(({ gameId }) => gameId !== found?.record.gameId);
      const offer = context.store.current().model.offer ?? (hasEarlier ? "inMenu" : undefined);
      sendSourceFound(context, { offer, isSlotFree: !found && problems.length === 0 });
      if (!found) return problems;
      const restored$ = replayStoredGame(context, found, ({ tree, stored }) =>
        putOnBoard(
          context,
          { tree, stored, status: "clean" },
          { cause: "resume", notice: hasEvents(tree) ? "resumed" : undefined },
        ),
      );
      // A deal that nobody played is no loss, so if it cannot be resumed, nothing is said.
      const isPlayed = found.stored.lines.some(({ record }) => record.length > 0);
      return restored$.pipe(filter(({ type }) => isPlayed || type === "open"));
    }),
    onStorageError((problem) => (context.store.send({ type: "storageFailed", problem }), EMPTY)),
  );
};

const currentSlot = (context: HistoryContext): Slot => {
  const { model, session } = context.store.current();
  return slotOf(session, context.locate(session), model.hostGame);
};

/** The source for an element that has `autosave`. `named` is the host's own game, if it has given one. */
export const autosaveSource = (
  context: HistoryContext,
  request: LoadRequest,
  named?: GameArrival,
): Observable<Action> => {
  const { session } = context.store.current();
  const resumeAs = (hostGame?: string, file?: Timeline): Observable<Action> => {
    sendSourceFound(context, { hostGame });
    return resumeGameInSlot(context, { ...currentSlot(context), hostGame }, file);
  };
  if (named) {
    const { timeline } = named.tree;
    return inSlicesStartingNow(hashHostGame(timeline), context.scheduler).pipe(
      concatMap((hostGame) => resumeAs(hostGame, timeline)),
    );
  }
  const { changed = [], deal } = request;
  if (deal) return resumeAs();
  if (changed.includes("autosave")) {
    // A framework may switch autosave on just after the first deal. The stored game must then be
    // resumed, as it would have been a moment sooner.
    const tree = treeOf(session);
    const isUntouchedDeal =
      tree && !hasEvents(tree) && tree.line.seed !== undefined && !session.attributes?.recording;
    return isUntouchedDeal ? resumeAs() : EMPTY;
  }
  // Each storage key has its own game.
  const dealt$ = defer(() => dealSource({ deal: "seeded" }, session, context.scheduler)());
  return changed.includes("storageKey") ? concat(resumeAs(), dealt$) : EMPTY;
};

/** Puts a line on the board: the copy in memory if that is up to date, or else the stored one. */
const bringBackLine = (
  context: HistoryContext,
  target: LineToOpen,
  found: FoundGame | undefined,
  how: Omit<GameArrival, "tree">,
): Observable<Action> => {
  const { model, session } = context.store.current();
  const isSave = target.order !== undefined;
  const visit = (incoming: IncomingBoard, home?: Slot): Observable<Action> => {
    const isAway =
      !isSave &&
      home &&
      belongsToAnotherPlace(session, currentSlot(context), home, incoming.tree.line);
    const tree: Tree = { ...incoming.tree, home: isAway ? home.place : undefined };
    return putOnBoard(
      context,
      { ...incoming, tree, ...(isAway && { slot: home }) },
      { ...how, isChosen: true },
    );
  };
  const inMemory = findLineInMemory(model, target.key, found?.record.length);
  if (inMemory) {
    const { board, line } = inMemory;
    const isPlayedSince =
      (isSave ? undefined : hasMovedSinceLineLeft(model, inMemory)) ?? found?.isPlayedSince;
    const position = line === board.tree.line ? { cursor: board.tree.cursor, ...target } : target;
    const tree = returnToLine(board.tree, line, position, isPlayedSince === true);
    const { game } = session.declaration;
    if (board.rules === game) return visit({ tree }, board.slot);
    // The element has been defined again since this board was left.
    return inSlicesStartingNow(
      replayTreeUnderNewRules(tree, createLogRerunner(game)),
      context.scheduler,
    ).pipe(
      concatMap((replayed) =>
        isLeft(replayed)
          ? of(failed(replayed.left))
          : visit({ tree: seek(replayed.right, tree.cursor) }, board.slot),
      ),
    );
  }
  if (!found) return EMPTY;
  return replayStoredGame(context, found, ({ tree, stored }) => {
    const position = {
      ...target,
      head: isSave ? tree.line.head : undefined,
      cursor: tree.cursor,
    };
    return visit(
      { tree: returnToLine(tree, tree.line, position, found.isPlayedSince), stored },
      found.record.slot,
    );
  });
};

const loadSave = (context: HistoryContext): Observable<Action> => {
  const { session } = context.store.current();
  const location = context.locate(session);
  return queryAfterWrites(context, async (database, unreadable) => {
    const saves = await readPointersAtPlace(
      beginReadTransaction(database),
      "save",
      session.declaration.game.name,
      location.place,
    );
    const save = findSaveToLoad(saves, location, requestedBoardHash(session));
    const found = save && (await readStoredGame(database, { ...save, key: save.line }));
    return { found, problems: unreadableFailureActions(unreadable, "save", location.place) };
  }).pipe(
    concatMap(({ found, problems }) => {
      if (found)
        return bringBackLine(context, found.target, found, { cause: "load", notice: "loaded" });
      return problems.length > 0 ? problems : [notify("nothingSaved")];
    }),
    onStorageError((problem) => of(failed(problem))),
  );
};

/** `id` is that of a game, which means its latest line, or the key of one line. With none, it is the last game that the player moved in. */
const openEarlierGame = (context: HistoryContext, id?: string): Observable<Action> => {
  const { model, session } = context.store.current();
  const shown = treeOf(session)?.line.gameId;
  const ids = id === undefined ? model.recent.filter((each) => each !== shown) : [id];
  const choose = (stored: readonly LineRecord[]): LineRecord | undefined => {
    // A file that was only opened may have no row of its own.
    const rows = mergeRows(unstoredGameRows(context.store.current().model), stored).toSorted(
      (a, b) => Number(b.isListed) - Number(a.isListed),
    );
    const named = ids.flatMap((each) =>
      rows.filter(({ key, gameId }) => key === each || gameId === each),
    );
    const others =
      id === undefined ? rows.filter(({ gameId, isListed }) => isListed && gameId !== shown) : [];
    return named[0] ?? others.find(({ hasLocalMoves }) => hasLocalMoves) ?? others[0];
  };
  const read = async (database: Database): Promise<{ row?: LineRecord; found?: FoundGame }> => {
    const source = beginReadTransaction(database);
    const { name } = session.declaration.game;
    const [line, here, ...games] = await Promise.all([
      id === undefined ? undefined : getLine(source, id),
      id === undefined
        ? listedLinesAtPlace(source, name, context.locate(session).place, MAX_RECENT_ROWS)
        : [],
      ...ids.map((each) => lineRecordsByIndex(source, "gameId", each)),
    ]);
    const mine = here.filter(({ isSaved }) => isSaved || session.settings.autosave);
    const stored = [...(line && !line.isDeleted ? [line] : []), ...mine, ...games.flat()];
    const row = choose(stored.filter(({ game }) => game === name).sort(newestFirst));
    return { row, found: row && (await readStoredGame(database, { key: row.key })) };
  };
  return queryAfterWrites(context, read).pipe(
    onStorageError(() => of({ row: choose([]), found: undefined })),
    concatMap(({ row, found }) => {
      const notice = id === undefined ? "broughtBack" : "earlierOpened";
      if (row) return bringBackLine(context, { key: row.key }, found, { cause: "resume", notice });
      return id === undefined
        ? EMPTY
        : of(
            failed({
              code: "invalid",
              message: `The history has no game with the id ${quoted(id)}.`,
            }),
          );
    }),
  );
};

const openUnderNewRules = (context: HistoryContext): Observable<Action> => {
  const { outdated } = context.store.current().model;
  const how = { cause: "open", isChosen: true, notice: "openedUnderNewRules" } as const;
  return queryAfterWrites(
    context,
    async (database) => outdated && readStoredGame(database, outdated),
  ).pipe(
    concatMap((found) =>
      found
        ? replayStoredGame(context, found, (game) => putOnBoard(context, game, how), true)
        : EMPTY,
    ),
    onStorageError((problem) => of(failed(problem))),
  );
};

export const openGameForCommand = (
  context: HistoryContext,
  { name, argument }: FeatureCommand,
): Observable<Action> => {
  switch (name) {
    case "save":
      return loadSave(context);
    case "earlier":
      return openEarlierGame(context, argument);
    case "outdated":
      return openUnderNewRules(context);
    default:
      return resumeGameInSlot(context, currentSlot(context));
  }
};
