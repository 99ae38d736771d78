// The history without its view: what it writes and when, and the games that it finds.

import {
  catchError,
  concatMap,
  defer,
  EMPTY,
  map,
  of,
  type Observable,
  type SchedulerLike,
} from "rxjs";
import { linesDeletedWith } from "../../core/history/listing.js";
import {
  INITIAL_MODEL,
  type EarlierGameRow,
  type Model,
  type Msg,
} from "../../core/history/model.js";
import type { StorageLocation } from "../../core/history/slots.js";
import { update } from "../../core/history/update.js";
import { isSave } from "../../core/history/write-back.js";
import { isInPlay, treeOf, type Session } from "../../core/session/session.js";
import { freshName } from "../entropy.js";
import { withoutIndexPage, type Place } from "../place.js";
import type { Subscriptions } from "../runtime.js";
import type { Feature, FeatureState, FeatureStore } from "../session/feature.js";
import { storageProblem } from "../storage.js";
import { whileWanted } from "../while-wanted.js";
import { transact } from "./database.js";
import { deleteWithPointers } from "./deletion.js";
import { earlierGames, loadOtherLines, loadRows } from "./listing.js";
import { query } from "./query.js";
import { autosaveSource, resume } from "./resuming.js";
import { bringBack, loadSave, openUnderNewRules } from "./returning.js";
import type { HistoryContext, HistoryServices } from "./world.js";
import { messagesFromOtherTabs, writingSubscriptions } from "./subscriptions.js";

const deleteRow = (context: HistoryContext, { key, line }: EarlierGameRow): Observable<Msg> =>
  query(context, async (history) => ({
    problem: history.problem,
    game: await history.lines(["game", line.gameId]),
  })).pipe(
    concatMap(async ({ game, problem }): Promise<Msg> => {
      const records = linesDeletedWith(game, [key]);
      // Where the database cannot be read, the list has only the games in the cache.
      if (!problem)
        await context.world.database.use((database) =>
          transact(database, (each) => deleteWithPointers(each, records)),
        );
      return { type: "deleted", records };
    }),
    catchError((error) => of<Msg>({ type: "listFailed", problem: storageProblem(error) })),
  );

const browsingSubscriptions = (
  context: HistoryContext,
): Subscriptions<FeatureState<Model>, Msg> => [
  whileWanted(
    ({ model: { list } }) => (list?.isStale ? list.limit : undefined),
    (limit) => loadRows(context, limit).pipe(map((rows) => ({ type: "listed", rows }))),
  ),
  whileWanted(
    ({ model }) => model.list?.deleting,
    (row) => deleteRow(context, row),
  ),
  whileWanted(
    ({ session }) =>
      session.isInspected && isInPlay(session)
        ? [session.board.tree.id, session.declaration.game]
        : undefined,
    () =>
      defer(() => {
        const tree = treeOf(context.store.current().session);
        return tree ? loadOtherLines(context, tree) : EMPTY;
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
  const name = freshName();
  const locate = ({ settings: { storageKey } }: Session): StorageLocation => {
    const { key, query: search, namespace } = place();
    return {
      place: withoutIndexPage(storageKey ?? key),
      query: storageKey === undefined ? search : undefined,
      namespace,
    };
  };
  const contextOf: HistoryFeature["contextOf"] = (store) => ({
    world,
    store,
    scheduler,
    locate,
    name,
  });
  return {
    contextOf,
    init: INITIAL_MODEL,
    update: (model, msg, session) =>
      update(model, msg, session, { now: scheduler.now(), locate: () => locate(session) }),
    command: (command) => ({ type: command.name === "save" ? "save" : "openList" }),
    background: (store) => [
      ...writingSubscriptions(contextOf(store)),
      ...browsingSubscriptions(contextOf(store)),
    ],
    subscriptions: [() => messagesFromOtherTabs(world, name)],
    isBusy: ({ model }) => model.entries.some(isSave),
    find: ({ name: wanted, argument }, store) => {
      if (wanted === "save") return loadSave(contextOf(store));
      if (wanted === "earlier") return bringBack(contextOf(store), argument);
      if (wanted === "outdated") return openUnderNewRules(contextOf(store));
      return resume(contextOf(store), store.current().model.hostGame);
    },
    source: (request, store, found) => autosaveSource(contextOf(store), request, found),
    games: (store) => earlierGames(contextOf(store)),
  };
};
