// Reads a stored game, replays it, and puts it on the board.

import { isRight, type Either } from "fp-ts/Either";
import { concatMap, identity, of, type Observable } from "rxjs";
import type { Work } from "../../core/game/work.js";
import type { Findings } from "../../core/history/model.js";
import {
  lineKey,
  newestFirst,
  type LineRecord,
  type Pointer,
  type Removal,
  type Slot,
} from "../../core/history/records.js";
import { restoreGame, type RestoredGame, type RestoreFailure } from "../../core/history/restore.js";
import { isPointerAtPlace, placesToLookUp } from "../../core/history/slots.js";
import type { StoredGame } from "../../core/history/stored-game.js";
import type { Tree } from "../../core/log/tree.js";
import { notify, type Action, type GameArrival } from "../../core/session/actions.js";
import { failed } from "../../core/session/step.js";
import { freshName } from "../entropy.js";
import { inSlicesStartingNow, inSlicesWithProgress } from "../jobs.js";
import type { Key } from "./database.js";
import type { History } from "./query.js";
import { readRows, type Reader } from "./reader.js";
import type { HistoryContext } from "./world.js";

/** A line to open. A save also says where in that line, and when it was made. */
export type Target = Pick<Pointer, "line"> & Partial<Pick<Pointer, "head" | "cursor" | "order">>;

/** A stored line, with the other lines of its game. */
export interface FoundGame {
  readonly target: Target;
  readonly record: LineRecord;
  readonly stored: StoredGame;
  /** Whether a move has been made on its board since it was saved or left. */
  readonly isPlayedSince: boolean;
}

export const readGame = async (reader: Reader, target: Target): Promise<FoundGame | undefined> => {
  const record = await reader.line(target.line);
  if (!record) return undefined;
  const { key, board, line, length } = record;
  const { head = line.head, cursor = record.cursor, order = record.order } = target;
  // Until a restarted game has a move, Undo leads back to the game before it.
  const parent =
    length === 0 && line.parent ? await reader.line(lineKey(board, line.parent)) : undefined;
  const ids = new Set([line.gameId, parent?.line.gameId ?? line.gameId]);
  const games = await Promise.all([...ids].map((id) => reader.lines(["game", id])));
  // The position goes into the record, so that it moves with the events if those have to be migrated.
  const lines = games
    .flat()
    .filter((each) => each.board === board)
    .map((each) => (each.key === key ? { ...each, cursor, line: { ...line, head } } : each));
  const [stored, movedOrder] = await Promise.all([
    readRows(reader, board, lines),
    reader.lastMoveOrder(board),
  ]);
  // The game may also have been played on under another version of the rules, which has another board.
  const moves = [movedOrder, ...games.flat().map((each) => each.movedOrder ?? 0)];
  return { target, record, stored, isPlayedSince: moves.some((move) => move > order) };
};

/** The pointers of one kind that are meant for a place, the newest first. `more` narrows them by the next parts of their keys. */
export const pointersAt = async (
  reader: Reader,
  kind: Pointer["kind"],
  game: string,
  place: string,
  ...more: Key
): Promise<readonly Pointer[]> => {
  const found = await Promise.all(
    placesToLookUp(place).map((each) => reader.pointers([kind, game, each, ...more])),
  );
  return found
    .flat()
    .filter((pointer) => isPointerAtPlace(pointer, place))
    .sort(newestFirst);
};

/** Why a place has no autosave or save, if that is because an earlier release's cannot be read. */
export const unreadableAt = (
  { unreadable }: History,
  kind: Pointer["kind"],
  place: string,
): Action | undefined =>
  unreadable.flatMap((each) =>
    each.kind === kind && each.place === place ? [failed(each.problem)] : [],
  )[0];

export const report = ({ store }: HistoryContext, findings: Findings): void =>
  store.send({ type: "found", findings });

export const restoreFound = (
  { store }: HistoryContext,
  { stored, record }: FoundGame,
  isForced?: boolean,
): Work<Either<RestoreFailure, RestoredGame>> =>
  restoreGame(store.current().session.declaration.game, freshName(), stored, record.key, isForced);

/** Replays a game in slices, and opens what `prepare` makes of it. If that fails, it says why, and the stored game stays as it is. */
export const openFound = (
  context: HistoryContext,
  found: FoundGame,
  prepare: (tree: Tree) => GameArrival & { readonly slot?: Slot },
  isForced = false,
): Observable<Action> => {
  const finish = (restored: Either<RestoreFailure, RestoredGame>): Action => {
    if (isRight(restored)) {
      const { slot, ...arrival } = prepare(restored.right.tree);
      const { isMigrated } = restored.right;
      const migratedFrom = (isMigrated && !isForced ? found.stored.lines : []).map(
        ({ key, length }): Removal => ({ key, length, reason: "superseded" }),
      );
      const isWhollyStored = !isMigrated && !isForced;
      report(context, {
        incoming: { tree: arrival.tree, isWhollyStored, migratedFrom, ...(slot && { slot }) },
      });
      return { type: "open", arrival };
    }
    if (restored.left !== "outdated") return failed(restored.left);
    report(context, { outdated: found.target });
    return notify("rulesChanged");
  };
  const { scheduler } = context;
  const work = restoreFound(context, found, isForced);
  return inSlicesStartingNow(work, scheduler, inSlicesWithProgress(work, identity, scheduler)).pipe(
    concatMap((step) => of("type" in step ? step : finish(step))),
  );
};
