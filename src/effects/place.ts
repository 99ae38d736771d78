// An element with no `storage-key` is known by its tag, its page's path and its id.

import { SHADOW_HOST_SEPARATOR } from "../core/element/settings.js";

export interface Place {
  readonly key: string;
  /** The page's query string. */
  readonly query?: string;
  /** An arcade sets this as `data-namespace`, to keep its games' history apart from other arcades'. */
  readonly namespace: string;
}

/** A server gives the same page for `/game/` and `/game/index.html`. */
export const withoutIndexPage = (key: string): string => key.replace(/\/index\.html?:/, "/:");

/** The ids of the elements whose shadow roots hold this one, from the inside out. */
const shadowHostIds = (node: Node): readonly string[] => {
  const root = node.getRootNode();
  return root instanceof ShadowRoot
    ? [root.host.id, ...shadowHostIds(root.host)].filter(Boolean)
    : [];
};

/** For each name, the elements that have had it, in the order in which they came. */
const elementsByPlaceName = new Map<string, WeakRef<Element>[]>();

/** A page that is replacing an element may for a moment hold two with one id. They are the same one. */
const canTakeOverPlace = (element: Element, holder?: Element): boolean =>
  !holder?.isConnected ||
  holder.hasAttribute("storage-key") ||
  (element.id !== "" && holder.getRootNode() === element.getRootNode());

/** Elements that would have the same name get a number each, from 1. */
const numberAmongNamesakes = (element: Element, name: string): number => {
  const holders = elementsByPlaceName.get(name) ?? [];
  const own = holders.findIndex((holder) => holder.deref() === element);
  if (own >= 0) return own + 1;
  const free = holders.findIndex((holder) => canTakeOverPlace(element, holder.deref()));
  const place = free < 0 ? holders.length : free;
  holders[place] = new WeakRef(element);
  elementsByPlaceName.set(name, holders);
  return place + 1;
};

/**
 * Returns a function that gives an element's place. The path is read only once, and the rest only
 * while the element is on the page, since its last autosave may come after the page has moved on.
 */
export const createPlaceGetter = (element: Element): (() => Place) => {
  let path: string | undefined;
  let known: Place | undefined;
  return () => {
    if (known && !element.isConnected) return known;
    const name = `${element.localName}:${(path ??= location.pathname)}:${element.id}`;
    const hosts = shadowHostIds(element)
      .map((id) => SHADOW_HOST_SEPARATOR + id)
      .join("");
    const number = numberAmongNamesakes(element, name + hosts);
    return (known = {
      key: name + (number > 1 ? `(${number})` : "") + hosts,
      query: location.search,
      namespace: element.getAttribute("data-namespace") ?? "",
    });
  };
};
