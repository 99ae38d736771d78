// The history as a source of games: the autosave, the save, and any earlier game.

import { isLeft, isRight, type Either } from "fp-ts/Either";
import { concat, concatMap, defaultIfEmpty, defer, EMPTY, filter, from, identity } from "rxjs";
import { map, of, take, type Observable } from "rxjs";
import { isSameSetup } from "../../core/game/game.js";
import { quoted } from "../../core/game/problem.js";
import {
  mergeRows,
  rowsInMemory,
  type Incoming,
  type Msg,
  type Target,
} from "../../core/history/model.js";
import { openingGame, type OpenedGame } from "../../core/history/opening.js";
import { lineKey, type LineRecord, type Pointer, type Slot } from "../../core/history/records.js";
import type { Failure, StoredTree } from "../../core/history/restore.js";
import {
  findInMemory,
  isPlayedSinceInMemory,
  belongsElsewhere,
  returnTo,
} from "../../core/history/returning.js";
import {
  requestedBoardOf,
  boardHash,
  hasOptions,
  isAt,
  hashingHostGame,
} from "../../core/history/slots.js";
import { newestFirst, saveFor, slotOf } from "../../core/history/slots.js";
import type { Timeline } from "../../core/log/timeline.js";
import { rerunner } from "../../core/log/rerun.js";
import { replayingTree } from "../../core/log/tree-replay.js";
import { hasEvents, linesOf, seek, startsWith, type Tree } from "../../core/log/tree.js";
import {
  notify,
  type Action,
  type Arrival,
  type Command,
  type LoadRequest,
} from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { freshName } from "../entropy.js";
import { inSlices, startingNow, withProgress } from "../jobs.js";
import { dealSource } from "../session/sources.js";
import { orElse, query, type Context } from "./access.js";
import type { Database } from "./database.js";
import { getLine, linesBy, pointersAt, readLines, reading, rowsAt } from "./reader.js";
import { readTabPointers } from "./web-storage.js";
import type { Unreadable } from "./world.js";

/** A stored line, with the other lines of its game. */
interface Found {
  readonly target: Target;
  readonly record: LineRecord;
  readonly stored: StoredTree;
  /** Whether a move has been made on its board since it was saved or left. */
  readonly isPlayedSince: boolean;
}

const readGame = async (database: Database, target: Target): Promise<Found | undefined> => {
  const source = reading(database);
  const record = await getLine(source, target.key);
  if (!record || record.isDeleted) return undefined;
  const { head = record.head, cursor = record.cursor, order = record.order } = target;
  // Until a restarted game has a move, Undo leads back to the game before it.
  const parent =
    record.length === 0 && record.parent
      ? await getLine(source, lineKey(record.tree, record.parent))
      : undefined;
  const [game, before, tree] = await Promise.all([
    linesBy(source, "gameId", record.gameId),
    parent && parent.gameId !== record.gameId ? linesBy(source, "gameId", parent.gameId) : [],
    source.objectStore("trees").get(record.tree),
  ]);
  // The position goes into the record, so that it moves with the events if those have to be migrated.
  const lines = [...before, ...game]
    .filter((line) => line.tree === record.tree)
    .map((line) => (line.key === record.key ? { ...line, head, cursor } : line));
  const stored = await readLines(source, record.tree, lines);
  return { target, record, stored, isPlayedSince: (tree?.movedOrder ?? 0) > order };
};

const tellModel = ({ store }: Context, fields: (Msg & { type: "sourceFound" })["fields"]): void =>
  store.send({ type: "sourceFound", fields });

const arrive = (
  context: Context,
  incoming: Incoming,
  how: Omit<Arrival, "tree">,
): Observable<Action> => {
  tellModel(context, { incoming });
  return of({ type: "open", arrival: { ...how, tree: incoming.tree } });
};

const opening = (
  { store }: Context,
  { stored, record }: Found,
  isForced?: boolean,
): ReturnType<typeof openingGame> =>
  openingGame(store.current().session.declaration.game, freshName(), stored, record, isForced);

/** Replays a stored game in slices, and goes on with it. If that fails, it says why, and the stored game stays as it is. */
const restore = (
  context: Context,
  found: Found,
  next: (game: OpenedGame) => Observable<Action>,
  isForced?: boolean,
): Observable<Action> => {
  const done = (opened: Either<Failure, OpenedGame>): Observable<Action> => {
    if (isRight(opened)) return next(opened.right);
    if (opened.left !== "outdated") return of(failed(opened.left));
    tellModel(context, { outdated: found.target });
    return of(notify("rulesChanged"));
  };
  const { scheduler } = context;
  const work = opening(context, found, isForced);
  return startingNow(work, scheduler, withProgress(work, identity, scheduler)).pipe(
    concatMap((step) => ("type" in step ? of(step) : done(step))),
  );
};

const complaints = (
  unreadable: readonly Unreadable[],
  kind: Pointer["kind"],
  place: string,
): readonly Action[] =>
  unreadable
    .filter((each) => each.kind === kind && each.place === place)
    .slice(0, 1)
    .map(({ problem }) => failed(problem));

const RECENT_ROWS = 20;

/** A pointer from the database, or one of a tab's own. */
type Resumable = Pick<Pointer, "slot" | "line" | "version">;

/**
 * A game that went on from the host's file may name that file by another hash, if it was stored by an
 * earlier release or under other rules. It is then recognised by its board and its moves.
 */
const wentOnFrom = (
  context: Context,
  pointers: readonly Resumable[],
  file: Timeline,
): Observable<Found | undefined> =>
  from(pointers).pipe(
    concatMap(({ line }) =>
      context.world.database.use((database) => readGame(database, { key: line })),
    ),
    filter((found) => found !== undefined),
    concatMap((found) =>
      inSlices(opening(context, found), context.scheduler).pipe(
        map((opened) => ({ found, opened })),
      ),
    ),
    filter(({ opened }) => {
      if (isLeft(opened)) return false;
      const { tree } = opened.right;
      return (
        isSameSetup(file.game, file.setup, tree.timeline.setup) &&
        linesOf(tree).some(({ log }) => startsWith(log, file))
      );
    }),
    map(({ found }) => found),
    take(1),
    defaultIfEmpty(undefined),
  );

interface SlotContents {
  readonly found?: Found;
  readonly pointers: readonly Resumable[];
  /** The latest games at this place, to tell whether Earlier games has anything to offer. */
  readonly rows: readonly LineRecord[];
  readonly problems: readonly Action[];
}

/** Resumes the game that this tab last had in the slot, or else the last that any tab had. `file` is the game that the host has named. */
const resume = (context: Context, slot: Slot, file?: Timeline): Observable<Action> => {
  const { session } = context.store.current();
  const { game } = session.declaration;
  const isAlike = (stored: Slot): boolean =>
    stored.seed === slot.seed && hasOptions(game, stored, slot);
  const isSlot = (stored: Slot): boolean =>
    isAlike(stored) && (slot.hostGame === undefined || stored.hostGame === slot.hostGame);
  const read = async (
    database: Database,
    unreadable: readonly Unreadable[],
  ): Promise<SlotContents> => {
    const source = reading(database);
    const [all, rows] = await Promise.all([
      pointersAt(source, "autosave", game.name, slot.place, slot.seed ?? 0),
      rowsAt(source, game.name, slot.place, 2),
    ]);
    const pointers = [
      ...readTabPointers(context.world.tab, game.name, slot.place).map((own) => ({
        ...own,
        version: game.version,
      })),
      ...all.filter((pointer) => isAt(pointer, slot.place)),
    ].filter((pointer) => isAlike(pointer.slot));
    let found: Found | undefined;
    for (const { slot: stored, line } of pointers) {
      if (!found && isSlot(stored)) found = await readGame(database, { key: line });
    }
    return { found, pointers, rows, problems: complaints(unreadable, "autosave", slot.place) };
  };
  return query(context, read).pipe(
    concatMap((result) => {
      if (result.found || !file) return of(result);
      const mayBeRenamed = ({ slot: { hostGame = "" }, version }: Resumable): boolean =>
        hostGame !== "" &&
        (version !== game.version ||
          (hostGame.startsWith(boardHash(file)) && !hostGame.includes(".")));
      return wentOnFrom(context, result.pointers.filter(mayBeRenamed), file).pipe(
        map((found) => ({ ...result, found })),
      );
    }),
    concatMap(({ found, rows, problems }) => {
      const hasEarlier = rows.some(({ gameId }) => gameId !== found?.record.gameId);
      const offer = context.store.current().model.offer ?? (hasEarlier ? "inMenu" : undefined);
      tellModel(context, { offer, isSlotFree: !found && problems.length === 0 });
      if (!found) return problems;
      const restored$ = restore(context, found, ({ tree, stored }) =>
        arrive(
          context,
          { tree, stored, status: "clean" },
          { cause: "resume", notice: hasEvents(tree) ? "resumed" : undefined },
        ),
      );
      // A deal that nobody played is no loss, so if it cannot be resumed, nothing is said.
      const isPlayed = found.stored.lines.some(({ record }) => record.length > 0);
      return restored$.pipe(filter(({ type }) => isPlayed || type === "open"));
    }),
    orElse((problem) => (context.store.send({ type: "storageFailed", problem }), EMPTY)),
  );
};

const currentSlot = (context: Context): Slot => {
  const { model, session } = context.store.current();
  return slotOf(session, context.locate(session), model.hostGame);
};

/** The source for an element that has `autosave`. `named` is the host's own game, if it has given one. */
export const autosaveSource = (
  context: Context,
  request: LoadRequest,
  named?: Arrival,
): Observable<Action> => {
  const { session } = context.store.current();
  const resumeAs = (hostGame?: string, file?: Timeline): Observable<Action> => {
    tellModel(context, { hostGame });
    return resume(context, { ...currentSlot(context), hostGame }, file);
  };
  if (named) {
    const { timeline } = named.tree;
    return startingNow(hashingHostGame(timeline), context.scheduler).pipe(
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
const bringBack = (
  context: Context,
  target: Target,
  found: Found | undefined,
  how: Omit<Arrival, "tree">,
): Observable<Action> => {
  const { model, session } = context.store.current();
  const isSave = target.order !== undefined;
  const visit = (incoming: Incoming, home?: Slot): Observable<Action> => {
    const isAway =
      !isSave && home && belongsElsewhere(session, currentSlot(context), home, incoming.tree.line);
    const tree: Tree = { ...incoming.tree, home: isAway ? home.place : undefined };
    return arrive(
      context,
      { ...incoming, tree, ...(isAway && { slot: home }) },
      { ...how, isChosen: true },
    );
  };
  const inMemory = findInMemory(model, target.key, found?.record.length);
  if (inMemory) {
    const { board, line } = inMemory;
    const isPlayedSince =
      (isSave ? undefined : isPlayedSinceInMemory(model, inMemory)) ?? found?.isPlayedSince;
    const position = line === board.tree.line ? { cursor: board.tree.cursor, ...target } : target;
    const tree = returnTo(board.tree, line, position, isPlayedSince === true);
    const { game } = session.declaration;
    if (board.rules === game) return visit({ tree }, board.slot);
    // The element has been defined again since this board was left.
    return startingNow(replayingTree(tree, rerunner(game)), context.scheduler).pipe(
      concatMap((replayed) =>
        isLeft(replayed)
          ? of(failed(replayed.left))
          : visit({ tree: seek(replayed.right, tree.cursor) }, board.slot),
      ),
    );
  }
  if (!found) return EMPTY;
  return restore(context, found, ({ tree, stored }) => {
    const position = {
      ...target,
      head: isSave ? tree.line.head : undefined,
      cursor: tree.cursor,
    };
    return visit(
      { tree: returnTo(tree, tree.line, position, found.isPlayedSince), stored },
      found.record.slot,
    );
  });
};

const load = (context: Context): Observable<Action> => {
  const { session } = context.store.current();
  const location = context.locate(session);
  return query(context, async (database, unreadable) => {
    const saves = await pointersAt(
      reading(database),
      "save",
      session.declaration.game.name,
      location.place,
    );
    const save = saveFor(saves, location, requestedBoardOf(session));
    const found = save && (await readGame(database, { ...save, key: save.line }));
    return { found, problems: complaints(unreadable, "save", location.place) };
  }).pipe(
    concatMap(({ found, problems }) => {
      if (found)
        return bringBack(context, found.target, found, { cause: "load", notice: "loaded" });
      return problems.length > 0 ? problems : [notify("nothingSaved")];
    }),
    orElse((problem) => of(failed(problem))),
  );
};

/** `id` is that of a game, which means its latest line, or the key of one line. With none, it is the last game that the player moved in. */
const earlier = (context: Context, id?: string): Observable<Action> => {
  const { model, session } = context.store.current();
  const shown = treeOf(session)?.line.gameId;
  const ids = id === undefined ? model.recent.filter((each) => each !== shown) : [id];
  const choose = (stored: readonly LineRecord[]): LineRecord | undefined => {
    // A file that was only opened may have no row of its own.
    const rows = mergeRows(rowsInMemory(context.store.current().model), stored).toSorted(
      (a, b) => Number(b.isListed) - Number(a.isListed),
    );
    const named = ids.flatMap((each) =>
      rows.filter(({ key, gameId }) => key === each || gameId === each),
    );
    const others =
      id === undefined ? rows.filter(({ gameId, isListed }) => isListed && gameId !== shown) : [];
    return named[0] ?? others.find(({ hasLocalMoves }) => hasLocalMoves) ?? others[0];
  };
  const read = async (database: Database): Promise<{ row?: LineRecord; found?: Found }> => {
    const source = reading(database);
    const { name } = session.declaration.game;
    const [line, here, ...games] = await Promise.all([
      id === undefined ? undefined : getLine(source, id),
      id === undefined ? rowsAt(source, name, context.locate(session).place, RECENT_ROWS) : [],
      ...ids.map((each) => linesBy(source, "gameId", each)),
    ]);
    const mine = here.filter(({ isSaved }) => isSaved || session.settings.autosave);
    const stored = [...(line && !line.isDeleted ? [line] : []), ...mine, ...games.flat()];
    const row = choose(stored.filter(({ game }) => game === name).sort(newestFirst));
    return { row, found: row && (await readGame(database, { key: row.key })) };
  };
  return query(context, read).pipe(
    orElse(() => of({ row: choose([]), found: undefined })),
    concatMap(({ row, found }) => {
      const notice = id === undefined ? "broughtBack" : "earlierOpened";
      if (row) return bringBack(context, { key: row.key }, found, { cause: "resume", notice });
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

const openUnderNewRules = (context: Context): Observable<Action> => {
  const { outdated } = context.store.current().model;
  const how = { cause: "open", isChosen: true, notice: "openedUnderNewRules" } as const;
  return query(context, async (database) => outdated && readGame(database, outdated)).pipe(
    concatMap((found) =>
      found ? restore(context, found, (game) => arrive(context, game, how), true) : EMPTY,
    ),
    orElse((problem) => of(failed(problem))),
  );
};

export const find = (context: Context, { name, argument }: Command): Observable<Action> => {
  switch (name) {
    case "save":
      return load(context);
    case "earlier":
      return earlier(context, argument);
    case "outdated":
      return openUnderNewRules(context);
    default:
      return resume(context, currentSlot(context));
  }
};
