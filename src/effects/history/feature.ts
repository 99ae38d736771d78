// The history without its view: what it writes and when, and the games that it finds.

import { isRight } from "fp-ts/Either";
import {
  catchError,
  concatMap,
  defer,
  delayWhen,
  EMPTY,
  filter,
  firstValueFrom,
  identity,
  map,
  Observable,
  of,
  timer,
} from "rxjs";
import type { SchedulerLike } from "rxjs";
import { object, text, wholeNumber } from "../../core/game/codec.js";
import type { Problem } from "../../core/game/problem.js";
import { runToCompletion, catchInWork } from "../../core/game/work.js";
import {
  isSaveRequest,
  prepareCommit,
  cachedTreeIdOf,
  type PreparedCommit,
  type WriteRequest,
} from "../../core/history/commits.js";
import {
  INITIAL_MODEL,
  type Model,
  type Msg,
  type EarlierGameRow,
  type WriteResult,
} from "../../core/history/model.js";
import { lineKey, type Commit } from "../../core/history/records.js";
import type { StorageLocation } from "../../core/history/slots.js";
import { pendingWrites, update, type Environment } from "../../core/history/update.js";
import { findLine, linesOf } from "../../core/log/tree.js";
import { isInPlay, type Session } from "../../core/session/session.js";
import { freshName } from "../entropy.js";
import { inSlicesStartingNow } from "../jobs.js";
import { withoutIndexPage, type Place } from "../place.js";
import type { Subscriptions } from "../runtime.js";
import type { Feature, FeatureState, FeatureStore } from "../session/feature.js";
import { storageProblem } from "../storage.js";
import { whileWanted } from "../while-wanted.js";
import {
  migrateOldValues,
  onStorageError,
  queryAfterWrites,
  whenDatabaseOpens,
  type HistoryContext,
} from "./access.js";
import { transact } from "./database.js";
import { deleteEarlierGame } from "./deletion.js";
import { earlierGames, loadOtherLines, loadEarlierGameRows } from "./listing.js";
import { autosaveSource, openGameForCommand } from "./sources.js";
import {
  ignoringStorageErrors,
  setTabPointer,
  writeJournal,
  type JournalEntry,
} from "./web-storage.js";
import type { HistoryServices } from "./world.js";
import { writeCommitOrEvict } from "./writer.js";

/** How long a running game's changes wait to be written. It is the most that a crash of the browser can lose. */
const WRITE_EVERY_MS = 1000;

/** After this many, a write that keeps failing waits for the next move. */
const MAX_WRITE_RETRIES = 3;

/** More than this could not fit in the journal, so it is not worth preparing as the page closes. */
const MAX_JOURNAL_EVENTS = 20_000;

const moveAnnouncementCodec = object({
  gameId: text,
  writer: text,
  id: text,
  length: wholeNumber(0),
});

const noticeKeyAfterSave = (context: HistoryContext, { slot }: WriteRequest): Observable<string> =>
  migrateOldValues(context).pipe(
    map((unreadable) => {
      if (context.world.isTemporary()) return "storageIsTemporary";
      return unreadable.some(({ kind, place }) => kind === "save" && place === slot.place)
        ? "savedBeside"
        : "saved";
    }),
  );

/** Tells other tabs that have the same game that a move has been made in it here. */
const announceMove = (world: HistoryServices, { tree, moved }: WriteRequest): void => {
  const line = findLine(tree, moved);
  if (line)
    world.post({ gameId: line.gameId, writer: tree.id, id: line.id, length: line.log.length });
};

const prepareAndWriteCommit = (
  context: HistoryContext,
  request: WriteRequest,
): Observable<WriteResult> => {
  const { world, store, scheduler } = context;
  // A browser may go on refusing for a while after games have been deleted, and that must not cost them all.
  const eviction = {
    mayEvict: !store.current().model.problem,
    onEvicted: () => store.send({ type: "evicted" }),
    budget: world.budget,
  };
  const send = async ({ commit: prepared, stored }: PreparedCommit): Promise<WriteResult> => {
    const outcome = await world.database.use((database) =>
      writeCommitOrEvict(database, prepared, eviction),
    );
    if (outcome.is !== "written") return outcome;
    announceMove(world, request);
    const notice = isSaveRequest(request)
      ? await firstValueFrom(noticeKeyAfterSave(context, request))
      : undefined;
    return { is: "written", stored, notice };
  };
  return whenDatabaseOpens(context).pipe(
    concatMap(() =>
      inSlicesStartingNow(
        catchInWork<PreparedCommit | Problem>(prepareCommit(request), identity),
        scheduler,
      ),
    ),
    // To prepare a commit runs the game's own `snapshot` and `summary`, which may throw.
    concatMap((prepared) =>
      "code" in prepared ? of<WriteResult>({ is: "failed", problem: prepared }) : send(prepared),
    ),
    catchError((error) => of<WriteResult>({ is: "failed", problem: storageProblem(error) })),
  );
};

const countUnwrittenEvents = ({ tree, stored }: WriteRequest): number =>
  linesOf(tree).reduce(
    (sum, { id, at, log }) => sum + log.length - (stored.get(id)?.line.log.length ?? at),
    0,
  );

const prepareCommitIfSmall = (request: WriteRequest): Commit | undefined =>
  countUnwrittenEvents(request) <= MAX_JOURNAL_EVENTS
    ? ignoringStorageErrors(() => runToCompletion(prepareCommit(request)).commit, undefined)
    : undefined;

const journalEntries = (request: WriteRequest): readonly JournalEntry[] => {
  const changes = prepareCommitIfSmall(request);
  const alone = { ...request, tree: { ...request.tree, others: [] }, stored: new Map() };
  return changes ? [{ changes, wholeLine: prepareCommitIfSmall(alone) }] : [];
};

const writeSubscriptions = (
  context: HistoryContext,
  environment: (session: Session) => Environment,
): Subscriptions<FeatureState<Model>, Msg> => {
  const { world, store, scheduler } = context;
  const name = freshName();
  return [
    whileWanted(
      ({ model }) => model.writing && { request: model.writing },
      ({ request }) =>
        prepareAndWriteCommit(context, request).pipe(
          map((result) => ({ type: "written", result })),
        ),
    ),
    whileWanted(
      ({ model: { boards, writing: request, failures = 0 } }) =>
        !request && failures <= MAX_WRITE_RETRIES && boards.some(({ status }) => status === "dirty")
          ? WRITE_EVERY_MS * Math.pow(4, failures)
          : undefined,
      (ms) => timer(ms, scheduler).pipe(map(() => ({ type: "due" }))),
    ),
    whileWanted(
      ({ model }) => model.journal,
      () =>
        new Observable(() => {
          const { model, session } = store.current();
          const requests = [
            ...(model.writing ? [model.writing] : []),
            ...pendingWrites(model, environment(session)),
          ];
          // A page that is closing will not see these commits end, so it cannot announce them then.
          for (const request of requests) announceMove(world, request);
          return writeJournal(world.local, name, requests.flatMap(journalEntries));
        }),
    ),
    whileWanted(
      ({
        model: {
          boards: [board],
        },
      }) =>
        board?.isAutosaved && board.status !== "transient"
          ? {
              game: board.tree.timeline.game.name,
              slot: board.slot,
              line: lineKey(cachedTreeIdOf(board.tree.timeline), board.tree.line.id),
            }
          : undefined,
      ({ game, ...pointer }) => defer(() => (setTabPointer(world.tab, game, pointer), EMPTY)),
    ),
  ];
};

const deleteAndReport = (context: HistoryContext, row: EarlierGameRow): Observable<Msg> =>
  queryAfterWrites(context, (database) =>
    transact(database, (transaction) => deleteEarlierGame(transaction, row)),
  ).pipe(
    map((): Msg => ({ type: "deleted", row })),
    // A game that is only in memory can be deleted whatever the state of the database.
    onStorageError((problem): Observable<Msg> =>
      of(row.size > 0 ? { type: "listFailed", problem } : { type: "deleted", row }),
    ),
  );

const browsingSubscriptions = (
  context: HistoryContext,
): Subscriptions<FeatureState<Model>, Msg> => [
  whileWanted(
    ({ model: { list } }) => (list?.isStale ? list.limit : undefined),
    (limit) =>
      loadEarlierGameRows(context, limit).pipe(map((found) => ({ type: "listed", rows: found }))),
  ),
  whileWanted(
    ({ model: { list } }) => {
      const row = list?.rows?.find(({ key }) => key === list.deleting);
      return row && { row };
    },
    ({ row }) => deleteAndReport(context, row),
  ),
  whileWanted(
    ({ session }) =>
      session.isInspected && isInPlay(session)
        ? { id: session.board.tree.id, game: session.declaration.game }
        : undefined,
    () =>
      defer(() => {
        const { session } = context.store.current();
        return isInPlay(session) ? loadOtherLines(context, session.board.tree) : EMPTY;
      }),
  ),
  // Whoever has a debugger open has probably just changed the rules, and wants to see what that does.
  whileWanted(
    ({ model, session }) =>
      session.isInspected && isInPlay(session) && session.notice?.key === "rulesChanged"
        ? model.outdated
        : undefined,
    () => of({ type: "openOutdated" }),
  ),
];

export interface HistoryFeature extends Feature<Model, Msg> {
  readonly contextOf: (store: FeatureStore<Model, Msg>) => HistoryContext;
}

export const createHistoryFeature = (
  world: HistoryServices,
  place: () => Place,
  scheduler: SchedulerLike,
): HistoryFeature => {
  const locate = ({ settings: { storageKey } }: Session): StorageLocation => {
    const { key, query: search, namespace } = place();
    return {
      place: withoutIndexPage(storageKey ?? key),
      query: storageKey === undefined ? search : undefined,
      namespace,
    };
  };
  const environment = (session: Session): Environment => ({
    now: scheduler.now(),
    locate: () => locate(session),
  });
  const contextOf = (store: FeatureStore<Model, Msg>): HistoryContext => ({
    world,
    store,
    scheduler,
    locate,
  });
  return {
    contextOf,
    init: INITIAL_MODEL,
    update: (model, msg, session) => update(model, msg, session, environment(session)),
    command: ({ name }) => ({ type: name === "save" ? "save" : "openList" }),
    background: (store) => [
      ...writeSubscriptions(contextOf(store), environment),
      ...browsingSubscriptions(contextOf(store)),
    ],
    subscriptions: [
      (state$) =>
        world.message$.pipe(
          map((message) => moveAnnouncementCodec.decode(message)),
          filter(isRight),
          // To give up a line while it is being written would store its new moves twice.
          delayWhen(() => state$.pipe(filter(({ model }) => !model.writing))),
          map(({ right }) => ({ type: "playedElsewhere", ...right })),
        ),
    ],
    isBusy: ({ model }) =>
      model.saves.length > 0 || (model.writing !== undefined && isSaveRequest(model.writing)),
    find: (command, store) => openGameForCommand(contextOf(store), command),
    source: (request, store, found) => autosaveSource(contextOf(store), request, found),
    games: (store) => earlierGames(contextOf(store)),
  };
};
