// Reads the history for Earlier games, for `history()`, and for a debugger.

import { isRight } from "fp-ts/Either";
import { concatMap, map, type Observable } from "rxjs";
import type { EarlierGame } from "../../core/element/host-events.js";
import type { Game } from "../../core/game/game.js";
import type { Work } from "../../core/game/work.js";
import { hasOwnEvents, listedLines } from "../../core/history/listing.js";
import type { EarlierGameRow, Msg } from "../../core/history/model.js";
import { newestFirst, SHARED_NAMESPACE, type LineRecord } from "../../core/history/records.js";
import { createLineRestorer, restoreSetup } from "../../core/history/restore.js";
import { boardIdOf } from "../../core/history/serialise.js";
import { placesToLookUp } from "../../core/history/slots.js";
import type { StoredGame } from "../../core/history/stored-game.js";
import type { Line } from "../../core/log/line.js";
import { truncate } from "../../core/log/timeline.js";
import { findLine, type Tree } from "../../core/log/tree.js";
import { inSlicesStartingNow } from "../jobs.js";
import type { Key } from "./database.js";
import { query } from "./query.js";
import { readRows, type Reader } from "./reader.js";
import type { HistoryContext } from "./world.js";

/** Without `autosave`, an element sees only its own games, and those that were saved at its place. */
const isVisible = ({ store, writer, locate }: HistoryContext, record: LineRecord): boolean => {
  const { model, session } = store.current();
  const { place, namespace } = locate(session);
  if (session.settings.autosave) return [namespace, SHARED_NAMESPACE].includes(record.namespace);
  const isOwn = record.writer === writer || model.entries.some(({ key }) => key === record.key);
  return (
    isOwn || (record.wasSaved === true && placesToLookUp(place).includes(record.slot?.place ?? ""))
  );
};

const readNewest = async (
  reader: Reader,
  lookups: readonly Key[],
  limit?: number,
): Promise<readonly LineRecord[]> =>
  (await Promise.all(lookups.map((parts) => reader.lines(parts, limit))))
    .flat()
    .sort(newestFirst)
    .slice(0, limit);

export const linesAtPlace = async (
  context: HistoryContext,
  reader: Reader,
  limit: number,
): Promise<readonly LineRecord[]> => {
  const { session } = context.store.current();
  const lookups = placesToLookUp(context.locate(session).place).map((place) => [
    "place",
    session.declaration.game.name,
    place,
  ]);
  return (await readNewest(reader, lookups, limit)).filter((record) => isVisible(context, record));
};

/** Not every line has a row, so this reads more of them until it has enough. */
const readListedLines = async (
  context: HistoryContext,
  reader: Reader,
  limit = Infinity,
  count = limit * 2,
): Promise<readonly LineRecord[]> => {
  const { session } = context.store.current();
  const lookups = [context.locate(session).namespace, SHARED_NAMESPACE].map((name) => [
    "list",
    name,
    session.declaration.game.name,
  ]);
  const found = await readNewest(reader, lookups, count === Infinity ? undefined : count);
  const rows = listedLines(found.filter((record) => isVisible(context, record)));
  return rows.length >= limit || found.length < count
    ? rows.slice(0, limit)
    : readListedLines(context, reader, limit, count * 4);
};

function* withSetups(
  game: Game,
  rows: readonly (readonly [EarlierGameRow, StoredGame])[],
): Work<readonly EarlierGameRow[]> {
  const setups = new Map<string, object | undefined>();
  for (const [{ board }, stored] of rows)
    if (!setups.has(board)) setups.set(board, yield* restoreSetup(game, stored));
  return rows.map(([row]) => ({ ...row, setup: setups.get(row.board) }));
}

/** The newest rows of Earlier games. */
export const loadRows = (
  context: HistoryContext,
  limit?: number,
): Observable<readonly EarlierGameRow[]> =>
  query(context, async (history) =>
    Promise.all(
      (await readListedLines(context, history, limit)).map(async (record) => {
        const { key, board, line, wasSaved } = record;
        const pointers = wasSaved ? await history.pointersTo(line.gameId) : [];
        const isSave = pointers.some((pointer) => pointer.kind === "save" && pointer.line === key);
        const unplayed = { ...record, length: 0, lastRow: board, tail: "[]", notesRow: undefined };
        return [{ ...record, isSave }, await readRows(history, board, [unplayed])] as const;
      }),
    ),
  ).pipe(
    concatMap((rows) =>
      inSlicesStartingNow(
        withSetups(context.store.current().session.declaration.game, rows),
        context.scheduler,
      ),
    ),
  );

/** What the element's `history()` gives. A game's id stands for its latest line, and any other line goes by its key. */
export const earlierGames = (context: HistoryContext): Observable<readonly EarlierGame[]> =>
  loadRows(context).pipe(
    map((rows) => {
      const latest = new Map(rows.toReversed().map(({ line, key }) => [line.gameId, key]));
      return rows.map(
        ({
          key,
          line: { gameId, seed },
          summary: { status, eventCount, cost },
          playedAt,
          slot,
          setup,
        }) => ({
          id: latest.get(gameId) === key ? gameId : key,
          ...{
            status,
            eventCount,
            cost,
            leftAt: playedAt,
            seed,
            setup: structuredClone(setup),
            storageKey: slot?.place,
          },
        }),
      );
    }),
  );

function* restoreOtherLines(tree: Tree, stored: StoredGame): Work<Msg> {
  const restore = createLineRestorer(stored, truncate(tree.line.log, 0));
  const lines: Line[] = [];
  for (const record of stored.lines) {
    const line = yield* restore(record);
    if (isRight(line)) lines.push(line.right);
  }
  return { type: "gathered", lines };
}

/** Finds the board's other lines. A game is opened without them, since a level that is played for months has hundreds. */
export const loadOtherLines = (context: HistoryContext, tree: Tree): Observable<Msg> => {
  const board = boardIdOf(tree.timeline);
  const isOther = (record: LineRecord): boolean =>
    isVisible(context, record) && hasOwnEvents(record) && !findLine(tree, record.line.id);
  return query(
    context,
    async (history) =>
      readRows(history, board, (await history.lines(["board", board])).filter(isOther)),
    tree.timeline.setup,
  ).pipe(
    concatMap((stored) => inSlicesStartingNow(restoreOtherLines(tree, stored), context.scheduler)),
  );
};
