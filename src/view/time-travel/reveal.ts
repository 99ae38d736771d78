import { map, Observable } from "rxjs";
import type { Model } from "../../core/time-travel/model.js";
import { selectedIn } from "../../core/time-travel/rows.js";
import { whileWanted } from "../../effects/runtime.js";
import { ROW_PX, rowsIn } from "./list.js";

/** Rows kept in view on each side of the selected one. */
const MARGIN = 2;

/** Scrolls the list alone: `scrollIntoView` would drag the page along on every tick. */
const reveal = (list: Element, place: number): void => {
  const highest = (place - MARGIN) * ROW_PX;
  const lowest = (place + 1 + MARGIN) * ROW_PX - list.clientHeight;
  list.scrollTop = Math.min(highest, Math.max(lowest, list.scrollTop));
};

/** A list that was hidden, as in a closed tab, is scrolled once it has a size. */
const keptInView = (list: Element, place: number): Observable<never> =>
  new Observable(() => {
    const observer = new ResizeObserver(() => reveal(list, place));
    observer.observe(list);
    reveal(list, place);
    return () => observer.disconnect();
  });

/** Keeps the selected row in view as the cursor moves, and otherwise leaves scrolling to the user. */
export const revealing = (root: ParentNode, rendered$: Observable<Model>): Observable<never> =>
  rendered$.pipe(
    map(({ session }) => {
      const list = root.querySelector(".list");
      if (!session || !list) return undefined;
      const rows = rowsIn(session);
      // The virtualizer sets the height too, but too late for the scroll that follows.
      list
        .querySelector<HTMLElement>(".rows")
        ?.style.setProperty("height", `${rows.length * ROW_PX}px`);
      const { cursor } = session.line;
      return { list, cursor, place: selectedIn(rows, cursor) };
    }),
    whileWanted(
      (selection) => selection,
      ({ list, place }) => keptInView(list, place),
    ),
  );
