// Runs Earlier games while it is open. Its code is fetched when the player first opens it.

import { isRight } from "fp-ts/Either";
import { render } from "lit";
import { catchError, concatMap, distinct, EMPTY, filter, ignoreElements, map } from "rxjs";
import { merge, mergeMap, Observable, tap } from "rxjs";
import type { EarlierGameRow, Msg } from "../../core/history/model.js";
import { restoreGame } from "../../core/history/restore.js";
import type { Tree } from "../../core/log/tree.js";
import { query } from "../../effects/history/query.js";
import { readRows } from "../../effects/history/reader.js";
import type { HistoryContext } from "../../effects/history/world.js";
import { inSlicesStartingNow } from "../../effects/jobs.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { adoptStyles } from "../element/adopt-styles.js";
import type { ConnectedElement } from "../element/feature.js";
import { earlierGamesDialogView } from "./list.js";
import { drawBoardThumbnail } from "./picture.js";
import { historyStyles } from "./styles.js";

/** Emits each element that matches the selector when it is first scrolled into view, or near it. */
const elementsEnteringView = (
  dialog: Element,
  selector: string,
  { rendered$ }: ConnectedElement,
): Observable<HTMLElement> =>
  new Observable((subscriber) => {
    const elements = new Map<Element, HTMLElement>();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          const element = elements.get(target);
          if (isIntersecting && element) subscriber.next(element);
        }
      },
      { root: dialog, rootMargin: "200px" },
    );
    subscriber.add(() => observer.disconnect());
    subscriber.add(
      rendered$
        .pipe(
          mergeMap(() => [...dialog.querySelectorAll<HTMLElement>(selector)]),
          distinct(),
        )
        .subscribe((element) => observer.observe((elements.set(element, element), element))),
    );
  });

/** The position that a row shows, if today's rules can replay it. */
const loadTreeAtRow = (context: HistoryContext, row: EarlierGameRow): Observable<Tree> => {
  const { eventCount } = row.summary;
  const record = { ...row, cursor: eventCount, line: { ...row.line, head: eventCount } };
  const { game } = context.store.current().session.declaration;
  return query(context, (history) => readRows(history, row.board, [record])).pipe(
    concatMap((stored) =>
      inSlicesStartingNow(restoreGame(game, "", stored, row.key), context.scheduler),
    ),
    filter(isRight),
    map(({ right }) => right.tree),
  );
};

/** A picture takes a replay, so only the rows that are in view get one, a row at a time. */
const drawPicturesInView = (
  dialog: Element,
  page: ConnectedElement,
  context: HistoryContext,
): Observable<never> =>
  elementsEnteringView(dialog, "[data-picture]", page).pipe(
    distinct(),
    concatMap((holder) => {
      const row = context.store
        .current()
        .model.list?.rows?.find(({ key }) => key === holder.dataset.picture);
      if (!row) return EMPTY;
      return loadTreeAtRow(context, row).pipe(
        tap((tree) => page.attempt(() => drawBoardThumbnail(holder, tree, page))),
        catchError(() => EMPTY),
      );
    }),
    ignoreElements(),
  );

/** What goes on while the list is open. A dialog is made modal by a call, and not by its markup. */
const runOpenDialog = (
  dialog: HTMLDialogElement,
  page: ConnectedElement,
  context: HistoryContext,
): Observable<Msg> =>
  merge(
    adoptStyles(page, historyStyles),
    new Observable<never>(() => void (dialog.open || dialog.showModal())),
    drawPicturesInView(dialog, page, context),
    elementsEnteringView(dialog, "[data-more]", page).pipe(map((): Msg => ({ type: "showMore" }))),
  );

/** Draws the list into `holder` after each of the element's renders. */
export const renderEarlierGames = (
  holder: HTMLElement,
  page: ConnectedElement,
  context: HistoryContext,
): Observable<Msg> => {
  const { store, world } = context;
  return page.rendered$.pipe(
    tap((props) => {
      const { list } = store.current().model;
      page.attempt(() =>
        render(
          list && earlierGamesDialogView(props, list, world.isTemporary(), store.send),
          holder,
        ),
      );
      // A row that has been deleted takes the focus with it.
      if (!holder.querySelector(":focus"))
        holder.querySelector<HTMLElement>("dialog[open] button")?.focus();
    }),
    whileWanted(
      () => holder.querySelector("dialog") ?? undefined,
      (dialog) => runOpenDialog(dialog, page, context),
    ),
  );
};
