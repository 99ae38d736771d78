import {
  animationFrameScheduler,
  distinctUntilChanged,
  filter,
  fromEvent,
  ignoreElements,
} from "rxjs";
import { map, merge, Observable, observeOn, tap } from "rxjs";
import type { Model, Msg } from "../../core/time-travel/model.js";
import { selectedIn } from "../../core/time-travel/rows.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { ROW_PX, rowsIn } from "./list.js";

/** Rows kept in view on each side of the selected one. */
const MARGIN = 2;

/** Scrolls the list alone: `scrollIntoView` would drag the page along on every tick. */
const reveal = (list: Element, place: number): void => {
  const highest = (place - MARGIN) * ROW_PX;
  const lowest = (place + 1 + MARGIN) * ROW_PX - list.clientHeight;
  list.scrollTop = Math.min(highest, Math.max(lowest, list.scrollTop));
};

/**
 * Emits before the next paint, and on each resize. A list that is hidden has no size to scroll by
 * until it is shown.
 */
const resizes = (list: Element): Observable<void> =>
  new Observable((subscriber) => {
    const observer = new ResizeObserver(() => subscriber.next());
    observer.observe(list);
    return () => observer.disconnect();
  });

/**
 * Scrolls the row at `place` into view, and emits the index of the top row whenever that may have
 * changed.
 */
const topRows = (list: Element, place: number): Observable<number> => {
  const revealed$ = resizes(list).pipe(tap(() => reveal(list, place)));
  return merge(revealed$, fromEvent(list, "scroll")).pipe(
    map(() => Math.floor(list.scrollTop / ROW_PX)),
  );
};

/** Keeps the selected row in view as the cursor moves, and otherwise leaves scrolling to the user. */
export const keepCursorInView = (root: ParentNode, rendered$: Observable<Model>): Observable<Msg> =>
  rendered$.pipe(
    whileWanted(
      ({ inspection }) => {
        const list = root.querySelector(".list");
        if (!inspection || !list) return undefined;
        const { cursor } = inspection.tree;
        return { list, cursor, place: selectedIn(rowsIn(inspection), cursor) };
      },
      ({ list, place }) => topRows(list, place),
    ),
    distinctUntilChanged(),
    map((topRow) => ({ type: "choose", choices: { topRow } })),
  );

const revealItem = (list: Element, { offsetTop, offsetHeight }: HTMLElement): void => {
  const lowest = offsetTop + offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(offsetTop, Math.max(lowest, list.scrollTop));
};

/** Brings a branch into view in its list when it becomes the current one, or moves down it. */
export const keepBranchInView = (
  root: ParentNode,
  rendered$: Observable<Model>,
): Observable<never> =>
  rendered$.pipe(
    whileWanted(
      ({ inspection }) => {
        const item = root.querySelector(".branch[aria-current=true]")?.parentElement;
        const list = item?.parentElement;
        return item && list ? { list, item, others: inspection?.tree.others } : undefined;
      },
      ({ list, item }) => resizes(list).pipe(tap(() => revealItem(list, item))),
    ),
    ignoreElements(),
  );

/** Notices that are caused by play. The page must not scroll to them while someone is playing. */
const UNPROMPTED: readonly unknown[] = ["stopped", "editDropped"];

/** An answer may lie just off the screen. It is shown after any move of the focus, which scrolls too. */
export const keepNoticeInView = (
  root: ParentNode,
  rendered$: Observable<Model>,
): Observable<never> =>
  rendered$.pipe(
    map(({ inspection }) => inspection?.notice),
    distinctUntilChanged(),
    filter((notice) => notice !== undefined && !UNPROMPTED.includes(notice.key)),
    observeOn(animationFrameScheduler),
    tap(() => root.querySelector(".answer")?.scrollIntoView({ block: "nearest" })),
    ignoreElements(),
  );
