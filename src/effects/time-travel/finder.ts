// Nothing here uses `instanceof`, which is false for a node that belongs to another window.

import { isObject } from "../../core/game/equality.js";
import { distinctUntilChanged, from, map, Observable, of, startWith, switchMap } from "rxjs";
import type { WhyNoGame } from "../../core/time-travel/model.js";

export const isElement = (value: unknown): value is Element =>
  isObject(value) && "localName" in value;

const hasGetElementById = (root: Node): root is Node & NonElementParentNode =>
  "getElementById" in root;

/**
 * The element with this id in the document or shadow root of `node`. It emits again when that
 * element is added or removed.
 */
const watchElementById = (node: Node, id: string): Observable<Element | null> =>
  new Observable<Element | null>((subscriber) => {
    const root = node.getRootNode();
    const lookUp = (): void =>
      subscriber.next(hasGetElementById(root) ? root.getElementById(id) : null);
    const observer = new MutationObserver(lookUp);
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ["id"] });
    lookUp();
    return () => observer.disconnect();
  }).pipe(distinctUntilChanged());

const elementOnceDefined = (element: Element): Observable<Element | WhyNoGame> => {
  const tag = element.localName;
  const upgraded = (): Element => {
    // An element that is not in a document is not upgraded unless asked.
    customElements.upgrade(element);
    return element;
  };
  if (!tag.includes("-") || customElements.get(tag)) return of(upgraded());
  // The promise fails for the few built-in tags with a hyphen, which are then found to be no game.
  const defined = customElements.whenDefined(tag).catch(() => undefined);
  return from(defined).pipe(
    map(upgraded),
    startWith<Element | WhyNoGame>({ is: "undefined", tag }),
  );
};

/**
 * The element that `target` or `id` names, once it exists and is defined. Until then, the reason
 * that there is none.
 */
export const watchTargetElement = (
  host: Node,
  target: unknown,
  id: string | undefined,
): Observable<Element | WhyNoGame> => {
  if (isElement(target)) return elementOnceDefined(target);
  if (!id) return of({ is: "unnamed" });
  return watchElementById(host, id).pipe(
    switchMap((element) =>
      element ? elementOnceDefined(element) : of<WhyNoGame>({ is: "missing", id }),
    ),
  );
};
