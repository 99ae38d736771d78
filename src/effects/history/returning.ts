// Goes back to a game that the player or the host asks for: the save, an earlier game, or one whose rules have changed.

import { concatAll, EMPTY, of, type Observable } from "rxjs";
import { quoted } from "../../core/game/problem.js";
import { listedLines } from "../../core/history/listing.js";
import type { LineRecord } from "../../core/history/records.js";
import { asNewGame, returnTo } from "../../core/history/returning.js";
import { findSaveToLoad, isVisitor, requestedBoardHash, slotOf } from "../../core/history/slots.js";
import { notify, type Action } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { visibleLines } from "./listing.js";
import { openFound, pointersAt, readGame, unreadableAt } from "./opening.js";
import { query, type History } from "./query.js";
import type { HistoryContext } from "./world.js";

export const loadSave = (context: HistoryContext): Observable<Action> => {
  const { session } = context.store.current();
  const location = context.locate(session);
  return query(context, async (history) => {
    const saves = await pointersAt(history, "save", session.declaration.game.name, location.place);
    const save = findSaveToLoad(saves, location, requestedBoardHash(session));
    const found = save && (await readGame(history, save));
    if (history.problem) return of(failed(history.problem));
    if (!found) return of(unreadableAt(history, "save", location.place) ?? notify("nothingSaved"));
    return openFound(context, found, (tree) => ({
      tree: returnTo(tree, true, found.isPlayedSince),
      cause: "load",
      isChosen: true,
      notice: "loaded",
    }));
  }).pipe(concatAll());
};

/** A game stands for its latest line that has a row, or else its latest. */
const latestLineOf = async (history: History, gameId: string): Promise<LineRecord | undefined> => {
  const lines = await history.lines(["game", gameId]);
  return listedLines(lines)[0] ?? lines[0];
};

const RECENT_LINES = 20;

/** The last game that the player moved in, other than the one on the board. */
const findLastGame = async (
  context: HistoryContext,
  history: History,
): Promise<LineRecord | undefined> => {
  const { model, session } = context.store.current();
  const shown = treeOf(session)?.line.gameId;
  const recent = await Promise.all(
    model.recent.filter((id) => id !== shown).map((id) => latestLineOf(history, id)),
  );
  const others = listedLines(await visibleLines(context, history, "place", RECENT_LINES)).filter(
    ({ line }) => line.gameId !== shown,
  );
  return recent.find(Boolean) ?? others.find(({ line }) => line.hasLocalMoves) ?? others[0];
};

const noGameWithId = (id: string): Action =>
  failed({ code: "invalid", message: `The history has no game with the id ${quoted(id)}.` });

/** `id` is that of a game, or the key of one line. */
export const bringBack = (context: HistoryContext, id?: string): Observable<Action> => {
  const { model, session } = context.store.current();
  const here = slotOf(session, context.locate(session), model.hostGame);
  return query(context, async (history) => {
    const record =
      id === undefined
        ? await findLastGame(context, history)
        : ((await history.line(id)) ?? (await latestLineOf(history, id)));
    const found =
      record?.game === session.declaration.game.name &&
      (await readGame(history, { line: record.key }));
    if (!found) return id === undefined ? EMPTY : of(noGameWithId(id));
    const { slot: home, line } = found.record;
    const slot = home && isVisitor(session, here, home, line.seats) ? home : undefined;
    return openFound(context, found, (tree) => ({
      tree: { ...returnTo(tree, false, found.isPlayedSince), home: slot?.place },
      slot,
      cause: "resume",
      isChosen: true,
      notice: id === undefined ? "broughtBack" : "earlierOpened",
    }));
  }).pipe(concatAll());
};

export const openUnderNewRules = (context: HistoryContext): Observable<Action> =>
  query(context, async (history) => {
    const { outdated } = context.store.current().model;
    const found = outdated && (await readGame(history, outdated));
    if (!found) return history.problem ? of(failed(history.problem)) : EMPTY;
    const how = { cause: "open", isChosen: true, notice: "openedUnderNewRules" } as const;
    return openFound(context, found, (tree) => ({ ...how, tree: asNewGame(tree) }), true);
  }).pipe(concatAll());
