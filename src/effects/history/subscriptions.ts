// The streams that take the cache to the database, and that keep other tabs informed.

import { isRight } from "fp-ts/Either";
import {
  catchError,
  concatMap,
  defer,
  EMPTY,
  filter,
  firstValueFrom,
  map,
  Observable,
  of,
  timer,
} from "rxjs";
import { text, variants, wholeNumber } from "../../core/game/codec.js";
import { runToCompletion } from "../../core/game/work.js";
import { forkIdOf } from "../../core/history/merge.js";
import type { Entry, Model, Msg, WriteResult } from "../../core/history/model.js";
import { lineKey, type LineRecord } from "../../core/history/records.js";
import { boardIdOf, keyOf, serialise } from "../../core/history/serialise.js";
import { isDirty, isSave } from "../../core/history/write-back.js";
import { inSlicesStartingNow } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import type { FeatureState } from "../session/feature.js";
import { storageProblem } from "../storage.js";
import { whileWanted } from "../while-wanted.js";
import { transact } from "./database.js";
import { deleteLines } from "./deletion.js";
import { writeJournal } from "./journal.js";
import { evictionFor, migrateOldValues, recoverOtherJournals, whenDatabaseOpens } from "./query.js";
import { setTabPointer, type TabPointer } from "./tab-pointers.js";
import type { HistoryContext, HistoryServices } from "./world.js";
import { commit } from "./writer.js";

/** How long a running game's changes wait to be written. It is the most that a crash of the browser can lose. */
const WRITE_EVERY_MS = 1000;

/** After this many, a write that keeps failing waits for the next move. */
const MAX_RETRIES = 3;

const messageCodec = variants({
  playedElsewhere: { sender: text, gameId: text, id: text, length: wholeNumber(0) },
  evictedElsewhere: { sender: text },
});

export const messagesFromOtherTabs = (world: HistoryServices, name: string): Observable<Msg> =>
  world.message$.pipe(
    map(messageCodec.decode),
    filter(isRight),
    map(({ right }) => right),
    filter((message) => message.sender !== name),
  );

const announceMoves = ({ world, name }: HistoryContext, entries: readonly Entry[]): void => {
  for (const { line } of entries.filter(({ movedOrder }) => movedOrder)) {
    const { gameId, id, log } = line;
    world.post({ type: "playedElsewhere", sender: name, gameId, id, length: log.length });
  }
};

const noticeAfterSave = async (context: HistoryContext, { slot }: Entry): Promise<string> => {
  const unreadable = await firstValueFrom(migrateOldValues(context));
  if (context.world.isTemporary()) return "storageIsTemporary";
  return unreadable.some(({ kind, place }) => kind === "save" && place === slot?.place)
    ? "savedBeside"
    : "saved";
};

/** Splits a list wherever the game changes. */
const splitByGame = (entries: readonly Entry[]): readonly (readonly Entry[])[] => {
  const starts = [...entries.keys()].filter(
    (at) => entries[at]?.line.gameId !== entries[at - 1]?.line.gameId,
  );
  return starts.map((start, place) => entries.slice(start, starts[place + 1]));
};

/** Each game has its own transaction, so that one which does not fit cannot hold up the next. */
const write = async (
  context: HistoryContext,
  { entries, removals }: NonNullable<Model["writing"]>,
): Promise<WriteResult> => {
  const { world, scheduler } = context;
  // What a closed tab has left was played before this, and must be stored before it.
  await recoverOtherJournals(context);
  const [records, errors] = [new Map<Entry, LineRecord>(), new Array<unknown>()];
  for (const game of splitByGame(entries)) {
    const writes = await firstValueFrom(inSlicesStartingNow(serialise(game), scheduler));
    const eviction = {
      ...evictionFor(context),
      ...(errors.length > 0 && { isAllowedWhenFull: false }),
    };
    const stored = await world.database
      .use((database) => commit(database, writes, eviction))
      .catch((error: unknown) => void errors.push(error));
    game.forEach((entry, place) => stored?.[place] && records.set(entry, stored[place]));
    announceMoves(context, game);
  }
  // A line may have been removed because another has all its events, so that one must be stored first.
  if (removals.length > 0 && errors.length === 0)
    await world.database
      .use((database) => transact(database, (transaction) => deleteLines(transaction, removals)))
      .catch((error: unknown) => errors.push(error));
  const saved = [...records.keys()].findLast(isSave);
  const problem = errors.length > 0 ? storageProblem(errors[0]) : undefined;
  return {
    type: "written",
    records,
    problem,
    notice: saved && (await noticeAfterSave(context, saved)),
  };
};

const tabPointerFor = ({ board, journal }: Model): (TabPointer & { game: string }) | undefined => {
  if (!board?.isAutosaved || board.tree.remote) return undefined;
  const { tree, slot } = board;
  const line = keyOf(tree.line);
  const waiting = journal?.findLast(({ key }) => key === line);
  const fork = waiting && lineKey(boardIdOf(tree.timeline), forkIdOf(waiting, waiting.from));
  return { game: tree.timeline.game.name, slot, line, fork };
};

export const writingSubscriptions = (
  context: HistoryContext,
): Subscriptions<FeatureState<Model>, Msg> => [
  whileWanted(
    ({ model }) => model.writing,
    (writing) =>
      whenDatabaseOpens(context).pipe(
        concatMap(() => write(context, writing)),
        catchError((error) =>
          of<Msg>({ type: "written", records: new Map(), problem: storageProblem(error) }),
        ),
      ),
  ),
  whileWanted(
    ({ model: { entries, writing, failures } }) =>
      !writing && failures <= MAX_RETRIES && entries.some(isDirty)
        ? WRITE_EVERY_MS * Math.pow(4, failures)
        : undefined,
    (ms) => timer(ms, context.scheduler).pipe(map(() => ({ type: "due" }))),
  ),
  whileWanted(
    ({ model }) => model.journal?.filter(isDirty),
    (entries) =>
      new Observable(() => {
        // A page that is closing will not see these commits end, so it cannot announce them then.
        announceMoves(context, entries);
        return writeJournal(context.world.local, context.name, runToCompletion(serialise(entries)));
      }),
  ),
  whileWanted(
    ({ model }) => tabPointerFor(model),
    ({ game, ...pointer }) => defer(() => (setTabPointer(context.world.tab, game, pointer), EMPTY)),
  ),
];
