import {
  animationFrameScheduler,
  distinctUntilChanged,
  filter,
  fromEvent,
  ignoreElements,
} from "rxjs";
import { map, merge, Observable, observeOn, tap } from "rxjs";
import type { Model, Msg } from "../../core/time-travel/model.js";
import { selectedRowIndex } from "../../core/time-travel/rows.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { ROW_HEIGHT_PX, rowsToList } from "./list.js";

/** Rows kept in view on each side of the selected one. */
const SCROLL_MARGIN_ROWS = 2;

/** Scrolls the list alone: `scrollIntoView` would drag the page along on every tick. */
const scrollRowIntoView = (list: Element, place: number): void => {
  const highest = (place - SCROLL_MARGIN_ROWS) * ROW_HEIGHT_PX;
  const lowest = (place + 1 + SCROLL_MARGIN_ROWS) * ROW_HEIGHT_PX - list.clientHeight;
  list.scrollTop = Math.min(highest, Math.max(lowest, list.scrollTop));
};

/**
 * Emits before the next paint, and on each resize. A list that is hidden has no size to scroll by
 * until it is shown.
 */
const observeResizes = (list: Element): Observable<void> =>
  new Observable((subscriber) => {
    const observer = new ResizeObserver(() => subscriber.next());
    observer.observe(list);
    return () => observer.disconnect();
  });

/**
 * Scrolls the row at `place` into view, and emits the index of the top row whenever that may have
 * changed.
 */
const revealRowAndTrackTop = (list: Element, place: number): Observable<number> => {
  const revealed$ = observeResizes(list).pipe(tap(() => scrollRowIntoView(list, place)));
  return merge(revealed$, fromEvent(list, "scroll")).pipe(
    map(() => Math.floor(list.scrollTop / ROW_HEIGHT_PX)),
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
        return { list, cursor, place: selectedRowIndex(rowsToList(inspection), cursor) };
      },
      ({ list, place }) => revealRowAndTrackTop(list, place),
    ),
    distinctUntilChanged(),
    map((topRow) => ({ type: "choose", choices: { topRow } })),
  );

const scrollItemIntoView = (list: Element, { offsetTop, offsetHeight }: HTMLElement): void => {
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
      ({ list, item }) => observeResizes(list).pipe(tap(() => scrollItemIntoView(list, item))),
    ),
    ignoreElements(),
  );

/** Notices that are caused by play. The page must not scroll to them while someone is playing. */
const UNPROMPTED_NOTICE_KEYS: readonly unknown[] = ["stopped", "editDropped"];

/** An answer may lie just off the screen. It is shown after any move of the focus, which scrolls too. */
export const keepNoticeInView = (
  root: ParentNode,
  rendered$: Observable<Model>,
): Observable<never> =>
  rendered$.pipe(
    map(({ inspection }) => inspection?.notice),
    distinctUntilChanged(),
    filter((notice) => notice !== undefined && !UNPROMPTED_NOTICE_KEYS.includes(notice.key)),
    observeOn(animationFrameScheduler),
    tap(() => root.querySelector(".answer")?.scrollIntoView({ block: "nearest" })),
    ignoreElements(),
  );
