// Reading the history for Earlier games, for `history()`, and for a debugger.

import { isRight } from "fp-ts/Either";
import { concatMap, defer, map, of, type Observable } from "rxjs";
import type { EarlierGame } from "../../core/element/host-events.js";
import type { Game } from "../../core/game/game.js";
import type { Work } from "../../core/game/work.js";
import { cachedTreeIdOf } from "../../core/history/commits.js";
import {
  mergeRows,
  unstoredGameRows,
  type Msg,
  type EarlierGameRow,
} from "../../core/history/model.js";
import { openStoredGame, readStoredSetup, restoredLinesById } from "../../core/history/opening.js";
import { SHARED_NAMESPACE } from "../../core/history/records.js";
import { restoreLines, type StoredTree } from "../../core/history/restore.js";
import { findLineInMemory } from "../../core/history/returning.js";
import type { Line } from "../../core/log/line.js";
import { emptyRecording } from "../../core/log/recording.js";
import { appendInSlices, eventsOf, truncate } from "../../core/log/timeline.js";
import { findLine, linesOf, moveHead, withCurrentLine, type Tree } from "../../core/log/tree.js";
import { inSlices, inSlicesStartingNow } from "../jobs.js";
import { onStorageError, queryAfterWrites, type HistoryContext } from "./access.js";
import type { Database } from "./database.js";
import {
  lineRecordsByIndex,
  queryEarlierGameRows,
  readTreeHeading,
  readLinesWithRows,
  beginReadTransaction,
} from "./reader.js";

function* addSetupsToRows(
  game: Game,
  stored: readonly EarlierGameRow[],
  headings: ReadonlyMap<string, string>,
): Work<readonly EarlierGameRow[]> {
  const setups = new Map<string, object | undefined>();
  const all: EarlierGameRow[] = [];
  for (const row of stored) {
    if (!setups.has(row.tree))
      setups.set(row.tree, yield* readStoredSetup(game, headings.get(row.tree) ?? "", row));
    all.push({ ...row, setup: setups.get(row.tree) });
    yield;
  }
  return all;
}

/** The newest rows of Earlier games, from the database and from memory. */
export const loadEarlierGameRows = (
  context: HistoryContext,
  limit?: number,
): Observable<readonly EarlierGameRow[]> => {
  const { store, locate, scheduler } = context;
  const { session } = store.current();
  const { game } = session.declaration;
  return queryAfterWrites(context, async (database) => {
    const source = beginReadTransaction(database);
    const stored = await queryEarlierGameRows(
      source,
      game.name,
      locate(session),
      session.settings.autosave,
      limit,
    );
    const trees = [...new Set(stored.map(({ tree }) => tree))];
    const headings = await Promise.all(
      trees.map(async (tree) => [tree, await readTreeHeading(source, tree)] as const),
    );
    return addSetupsToRows(game, stored, new Map(headings));
  }).pipe(
    concatMap((work) => inSlicesStartingNow(work, scheduler)),
    onStorageError(() => of<readonly EarlierGameRow[]>([])),
    map((stored) => mergeRows(unstoredGameRows(store.current().model), stored).slice(0, limit)),
  );
};

/** The position that a row shows, if today's rules can replay it. */
export const loadTreeAtRow = (
  context: HistoryContext,
  row: EarlierGameRow,
): Observable<Tree | undefined> => {
  const { model, session } = context.store.current();
  const { eventCount } = row.summary;
  const inMemory = findLineInMemory(model, row.key, row.length);
  if (inMemory)
    return of(withCurrentLine(inMemory.board.tree, { ...inMemory.line, head: eventCount }));
  const record = { ...row, head: eventCount };
  return defer(() =>
    context.world.database.use((database) =>
      readLinesWithRows(beginReadTransaction(database), row.tree, [record]),
    ),
  ).pipe(
    concatMap((stored) =>
      inSlicesStartingNow(
        openStoredGame(session.declaration.game, "", stored, record),
        context.scheduler,
      ),
    ),
    map((opened) =>
      isRight(opened) ? moveHead(opened.right.tree, opened.right.tree.line.head) : undefined,
    ),
  );
};

/** What the element's `history()` gives. A game's id stands for its latest line, and any other line goes by its key. */
export const earlierGames = (context: HistoryContext): Observable<readonly EarlierGame[]> =>
  loadEarlierGameRows(context).pipe(
    map((all) => {
      const latest = new Map(all.toReversed().map((row) => [row.gameId, row]));
      return all.map((row) => {
        const { key, gameId, playedAt: leftAt, seed, slot, setup } = row;
        const { status, eventCount, cost } = row.summary;
        const id = latest.get(gameId) === row ? gameId : key;
        return {
          id,
          status,
          eventCount,
          cost,
          leftAt,
          seed,
          setup: structuredClone(setup),
          storageKey: slot?.place,
        };
      });
    }),
  );

/** Far below the numbers of a tree's own lines, so that a debugger lists the others first. */
const FIRST_LOADED_LINE_NUMBER = -1_000_000;

function* restoreOtherLines({ store }: HistoryContext, tree: Tree, found?: StoredTree): Work<Msg> {
  const empty = truncate(tree.line.log, 0);
  const stored = restoredLinesById(
    found ? yield* restoreLines(found, empty) : [],
    FIRST_LOADED_LINE_NUMBER,
  );
  const lines = new Map<string, Line>([...stored].map(([id, { line }]) => [id, line]));
  // A timeline is tied to its own copy of the setup, so the lines of another tree in memory are replayed too.
  for (const { tree: other } of store.current().model.boards.toReversed()) {
    if (other.id === tree.id || cachedTreeIdOf(other.timeline) !== cachedTreeIdOf(empty)) continue;
    for (const line of linesOf(other)) {
      if (
        line.log.length === 0 ||
        line.log.game !== empty.game ||
        lines.has(line.id) ||
        findLine(tree, line.id)
      )
        continue;
      const log = yield* appendInSlices(empty, eventsOf(line.log));
      lines.set(line.id, { ...line, log, number: FIRST_LOADED_LINE_NUMBER / 2 + lines.size });
    }
  }
  return { type: "gathered", treeId: tree.id, lines: [...lines.values()], stored };
}

/** Finds the board's other lines. A game is opened without them, since a level that is played for months has hundreds. */
export const loadOtherLines = (context: HistoryContext, tree: Tree): Observable<Msg> => {
  const { session } = context.store.current();
  const { namespace } = context.locate(session);
  const { game, setup } = tree.timeline;
  const treeId = cachedTreeIdOf(tree.timeline);
  const read = async (database: Database): Promise<StoredTree> => {
    const source = beginReadTransaction(database);
    const others = (await lineRecordsByIndex(source, "tree", treeId)).filter(
      (line) =>
        [namespace, SHARED_NAMESPACE].includes(line.namespace) &&
        line.edition === emptyRecording(game, {}).edition &&
        (line.isListed || line.length > (line.base?.length ?? 0)) &&
        !findLine(tree, line.id),
    );
    return readLinesWithRows(source, treeId, others);
  };
  const found$ = session.settings.autosave
    ? queryAfterWrites<StoredTree | undefined>(context, read, setup)
    : of(undefined);
  return found$.pipe(
    onStorageError(() => of(undefined)),
    concatMap((found) => inSlices(restoreOtherLines(context, tree, found), context.scheduler)),
  );
};
