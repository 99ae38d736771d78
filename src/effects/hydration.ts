import { filter, interval, of, take, type Observable } from "rxjs";

// React warns of any attribute that it did not render, and gives no signal that it is hydrating
// but the fields that it leaves on nodes. Should those change, the cost is only that warning.

const isMarked = (node: Node, mark: string): boolean =>
  Object.keys(node).some((key) => key.startsWith(mark));

const isInReactRoot = (node: Node | null): boolean =>
  node !== null && (isMarked(node, "__reactContainer") || isInReactRoot(node.parentNode));

const POLL_MS = 20;
/** React never claims what was put in as raw HTML. */
const MAX_POLLS = 50;

/** Emits once the element may give itself an attribute: at once, unless React has yet to hydrate it. */
export const hydrated = (element: Element): Observable<unknown> => {
  const isClaimed = (): boolean => isMarked(element, "__reactFiber");
  return isClaimed() || !isInReactRoot(element)
    ? of(0)
    : interval(POLL_MS).pipe(
        filter((polls) => polls === MAX_POLLS || isClaimed()),
        take(1),
      );
};
