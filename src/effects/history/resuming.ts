// The autosave as a source of games.

import { isRight } from "fp-ts/Either";
import { concat, concatAll, concatMap, defer, EMPTY, filter, of, type Observable } from "rxjs";
import { isSameSetup, type Game } from "../../core/game/game.js";
import type { Work } from "../../core/game/work.js";
import { listedLines } from "../../core/history/listing.js";
import type { LineRecord, Slot } from "../../core/history/records.js";
import { boardHash, hashHostGame, isAlike, slotOf } from "../../core/history/slots.js";
import type { Line } from "../../core/log/line.js";
import type { Timeline } from "../../core/log/timeline.js";
import { hasEvents, linesOf, timelineStartsWith } from "../../core/log/tree.js";
import type { Action, GameArrival, LoadRequest } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import { inSlicesStartingNow } from "../jobs.js";
import { dealSource } from "../session/sources.js";
import {
  openFound,
  pointersAt,
  readGame,
  report,
  restoreFound,
  unreadableAt,
  type FoundGame,
} from "./opening.js";
import { query, type History } from "./query.js";
import { readTabPointers } from "./tab-pointers.js";
import type { HistoryContext } from "./world.js";

interface SlotContents {
  /** The game that this tab last had in the slot, or else the last that any tab had. */
  readonly found?: FoundGame;
  /** Games that may have gone on from the host's file, which an earlier release or other rules knew by another hash. */
  readonly candidates: readonly FoundGame[];
}

const readSlot = async (
  { world }: HistoryContext,
  history: History,
  game: Game,
  slot: Slot,
  file?: Timeline,
): Promise<SlotContents> => {
  const own = readTabPointers(world.tab, game.name, slot.place).flatMap(
    ({ slot: its, line, fork }) =>
      (fork ? [fork, line] : [line]).map((key) => ({
        slot: its,
        line: key,
        version: game.version,
      })),
  );
  const shared = await pointersAt(history, "autosave", game.name, slot.place, slot.seed ?? 0);
  const candidates: FoundGame[] = [];
  for (const { line, version, slot: stored } of [...own, ...shared]) {
    const { hostGame = "" } = stored;
    const isInSlot = slot.hostGame === undefined || hostGame === slot.hostGame;
    const isOldHash = file && hostGame.startsWith(boardHash(file)) && !hostGame.includes(".");
    const isWanted = isInSlot || isOldHash || (hostGame && version !== game.version);
    const found = isWanted && isAlike(game, stored, slot) && (await readGame(history, { line }));
    if (found && isInSlot) return { found, candidates: [] };
    if (found) candidates.push(found);
  }
  return { candidates };
};

/** The first game that has the board and the moves of the host's file. */
function* findContinuation(
  context: HistoryContext,
  games: readonly FoundGame[],
  file?: Timeline,
): Work<FoundGame | undefined> {
  const continuesFile = ({ log }: Line): boolean =>
    file !== undefined &&
    isSameSetup(file.game, file.setup, log.setup) &&
    timelineStartsWith(log, file);
  for (const found of games) {
    const restored = yield* restoreFound(context, found);
    const lines = isRight(restored) ? linesOf(restored.right.tree) : [];
    if (lines.some(continuesFile)) return found;
  }
  return undefined;
}

/** Enough of the latest lines at a place to tell whether it has another game to offer. */
const LATEST_LINES = 8;

/** `file` is the game that the host has named, and `hostGame` is its hash. */
export const resume = (
  context: HistoryContext,
  hostGame?: string,
  file?: Timeline,
): Observable<Action> => {
  const { store, scheduler } = context;
  const { model, session } = store.current();
  const { game } = session.declaration;
  const slot = slotOf(session, context.locate(session), hostGame);
  const open = (
    history: History,
    latest: readonly LineRecord[],
    found?: FoundGame,
  ): Observable<Action> => {
    const { problem } = history;
    const failure = unreadableAt(history, "autosave", slot.place);
    const hasEarlier = listedLines(latest).some(
      ({ line }) => line.gameId !== found?.record.line.gameId,
    );
    const offer = model.offer ?? (hasEarlier ? "inMenu" : undefined);
    report(context, { hostGame, offer, isSlotFree: !found && !failure && !problem });
    if (problem) store.send({ type: "storageFailed", problem });
    if (!found) return failure ? of(failure) : EMPTY;
    // A deal that nobody played is no loss, so if it cannot be resumed, nothing is said.
    const isPlayed = found.stored.lines.some(({ length }) => length > 0);
    return openFound(context, found, (tree) => ({
      tree,
      cause: "resume",
      notice: isPlayed ? "resumed" : undefined,
    })).pipe(filter(({ type }) => isPlayed || type === "open"));
  };
  return query(context, async (history) => {
    const [latest, { found, candidates }] = await Promise.all([
      history.lines(["place", game.name, slot.place], LATEST_LINES),
      readSlot(context, history, game, slot, file),
    ]);
    return inSlicesStartingNow(findContinuation(context, candidates, file), scheduler).pipe(
      concatMap((continued) => open(history, latest, found ?? continued)),
    );
  }).pipe(concatAll());
};

/** The source for an element that has `autosave`. `named` is the host's own game, if it has given one. */
export const autosaveSource = (
  context: HistoryContext,
  { changed = [], deal }: LoadRequest,
  named?: GameArrival,
): Observable<Action> => {
  const { store, scheduler } = context;
  const { session } = store.current();
  if (named) {
    const file = named.tree.timeline;
    return inSlicesStartingNow(hashHostGame(file), scheduler).pipe(
      concatMap((hash) => resume(context, hash, file)),
    );
  }
  if (deal) return resume(context);
  if (changed.includes("autosave")) {
    // A framework may switch autosave on just after the first deal. The stored game must then be
    // resumed, as it would have been a moment sooner.
    const tree = treeOf(session);
    const isUntouchedDeal =
      tree && !hasEvents(tree) && tree.line.seed !== undefined && !session.attributes?.recording;
    return isUntouchedDeal ? resume(context) : EMPTY;
  }
  // Each storage key has its own game.
  const dealt$ = defer(() => dealSource({ deal: "seeded" }, session, scheduler)());
  return changed.includes("storageKey") ? concat(resume(context), dealt$) : EMPTY;
};
