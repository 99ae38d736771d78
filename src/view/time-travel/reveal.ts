import { distinctUntilChanged, fromEvent, map, merge, Observable } from "rxjs";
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

/** The row at the top. A list that was hidden, as in a closed tab, is scrolled once it has a size. */
const topRows = (list: Element, place: number): Observable<number> => {
  const revealed$ = new Observable<void>((subscriber) => {
    const show = (): void => subscriber.next(reveal(list, place));
    const observer = new ResizeObserver(show);
    observer.observe(list);
    show();
    return () => observer.disconnect();
  });
  return merge(revealed$, fromEvent(list, "scroll")).pipe(
    map(() => Math.floor(list.scrollTop / ROW_PX)),
  );
};

/** Keeps the selected row in view as the cursor moves, and otherwise leaves scrolling to the user. */
export const revealing = (root: ParentNode, rendered$: Observable<Model>): Observable<Msg> =>
  rendered$.pipe(
    whileWanted(
      ({ session }) => {
        const list = root.querySelector(".list");
        if (!session || !list) return undefined;
        const { cursor } = session.playthrough;
        return { list, cursor, place: selectedIn(rowsIn(session), cursor) };
      },
      ({ list, place }) => topRows(list, place),
    ),
    distinctUntilChanged(),
    map((topRow) => ({ type: "choose", choices: { topRow } })),
  );
