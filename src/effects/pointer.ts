import { distinctUntilChanged, filter, fromEvent, map, merge, mergeMap, scan } from "rxjs";
import { takeUntil, type Observable } from "rxjs";

export type Swipe = "up" | "right" | "down" | "left";

/** Far enough that a tap's wobble is no swipe, and near enough to feel immediate. */
const SWIPE_PX = 16;

interface Stroke {
  readonly from: PointerEvent;
  readonly swipe?: Swipe;
}

const extend = ({ from }: Stroke, to: PointerEvent): Stroke => {
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.max(Math.abs(right), Math.abs(down)) < SWIPE_PX) return { from };
  if (Math.abs(right) > Math.abs(down)) return { from: to, swipe: right > 0 ? "right" : "left" };
  return { from: to, swipe: down > 0 ? "down" : "up" };
};

/** Each swipe as soon as it is clear. A finger that changes course swipes again without lifting. */
export const swipes = (target: HTMLElement): Observable<Swipe> => {
  const on = (type: string, finger?: PointerEvent): Observable<PointerEvent> =>
    fromEvent<PointerEvent>(target, type).pipe(
      filter(({ pointerId }) => !finger || pointerId === finger.pointerId),
    );
  return on("pointerdown").pipe(
    // Where a finger scrolls the page, its first few pixels are no swipe.
    filter(() => getComputedStyle(target).touchAction === "none"),
    mergeMap((from) =>
      on("pointermove", from).pipe(
        takeUntil(
          merge(...["pointerup", "pointercancel", "pointerleave"].map((type) => on(type, from))),
        ),
        scan(extend, { from }),
        map(({ swipe }) => swipe),
        filter((swipe) => swipe !== undefined),
        distinctUntilChanged(),
      ),
    ),
  );
};
