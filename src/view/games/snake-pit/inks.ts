// The colours and the artwork that the style sheet gives the field.

import { distinctUntilChanged, filter, fromEvent, map, merge, Observable, of, scan } from "rxjs";
import { switchMap } from "rxjs";
import { artworkOf } from "../artwork.js";
import { INKS, type Style } from "./paint.js";

const styleOf = (field: Element): Observable<Style> => {
  const probe = (name: string): Element => field.querySelector(`[data-ink=${name}]`) ?? field;
  const inks = new Map(INKS.map((name) => [name, getComputedStyle(probe(name)).color]));
  const plain: Style = { ink: (name) => inks.get(name) ?? "" };
  return merge(
    of({}),
    ...["apple", "head"].map((name) =>
      artworkOf(probe(name)).pipe(
        filter(Boolean),
        map((art) => ({ [name]: art })),
      ),
    ),
  ).pipe(scan((style, art): Style => ({ ...style, ...art }), plain));
};

/**
 * The inks have a transition, whose end is the one sign that a theme has changed. A hidden field
 * has no transitions, so it is read again when it gets a size.
 */
const restylings = (field: Element): Observable<unknown> =>
  merge(
    fromEvent(field, "transitionend"),
    new Observable((subscriber) => {
      const observer = new ResizeObserver(() => subscriber.next(field));
      observer.observe(field);
      subscriber.next(field);
      return () => observer.disconnect();
    }),
  );

export const hostStyles = (board: HTMLElement, context$: Observable<unknown>): Observable<Style> =>
  context$.pipe(
    map(() => board.querySelector(".field")),
    filter((field) => field !== null),
    distinctUntilChanged(),
    switchMap((field) => restylings(field).pipe(switchMap(() => styleOf(field)))),
  );
