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
import { query, type History } from "./query.js";
import { readRows, type Reader } from "./reader.js";
import type { HistoryContext } from "./world.js";

const readNewest = async (
  reader: Reader,
  lookups: readonly Key[],
  limit?: number,
): Promise<readonly LineRecord[]> => {
  const found = await Promise.all(lookups.map((parts) => reader.lines(parts, limit)));
  return found.flat().sort(newestFirst).slice(0, limit);
};

/**
 * The newest lines that an element can see, of those at its place or in its whole namespace. Without
 * `autosave`, it sees only its own games and those that were saved at its place.
 */
export const visibleLines = async (
  { store, locate }: HistoryContext,
  history: History,
  scope: "place" | "namespace",
  limit?: number,
): Promise<readonly LineRecord[]> => {
  const { session } = store.current();
  const { name } = session.declaration.game;
  const { place, namespace } = locate(session);
  const atPlace = placesToLookUp(place).map((each) => ["place", name, each]);
  const inNamespace = [namespace, SHARED_NAMESPACE].map((each) => ["list", each, name]);
  if (session.settings.autosave)
    return readNewest(history, scope === "place" ? atPlace : inNamespace, limit);
  const saved = (await readNewest(history, atPlace)).filter(({ wasSaved }) => wasSaved);
  return [...new Set([...history.cached, ...saved])].sort(newestFirst).slice(0, limit);
};

/** Not every line has a row, so this reads more of them until it has enough. */
const readListedLines = async (
  context: HistoryContext,
  history: History,
  limit = Infinity,
  count = limit * 2,
): Promise<readonly LineRecord[]> => {
  const lines = await visibleLines(
    context,
    history,
    "namespace",
    count < Infinity ? count : undefined,
  );
  const rows = listedLines(lines);
  return rows.length >= limit || lines.length < count
    ? rows.slice(0, limit)
    : readListedLines(context, history, limit, count * 4);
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
      return rows.map(({ key, line, summary, playedAt, slot, setup }) => ({
        id: latest.get(line.gameId) === key ? line.gameId : key,
        status: summary.status,
        eventCount: summary.eventCount,
        cost: summary.cost,
        leftAt: playedAt,
        seed: line.seed,
        setup: structuredClone(setup),
        storageKey: slot?.place,
      }));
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
  const { session } = context.store.current();
  const namespaces = [context.locate(session).namespace, SHARED_NAMESPACE];
  const isOther = (record: LineRecord): boolean =>
    record.board === board &&
    namespaces.includes(record.namespace) &&
    hasOwnEvents(record) &&
    !findLine(tree, record.line.id);
  const read = async (history: History): Promise<StoredGame> => {
    const lines = await (session.settings.autosave
      ? history.lines(["board", board])
      : visibleLines(context, history, "place"));
    return readRows(history, board, lines.filter(isOther));
  };
  return query(context, read, tree.timeline.setup).pipe(
    concatMap((stored) => inSlicesStartingNow(restoreOtherLines(tree, stored), context.scheduler)),
  );
};
