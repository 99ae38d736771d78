// The symbol on each colour: ours, or the host's own artwork.

import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  fromEvent,
  map,
  merge,
  of,
  switchMap,
} from "rxjs";
import type { Observable } from "rxjs";
import { html, svg } from "../../kit.js";
import { artworkOf, type Artwork } from "../artwork.js";
import { SYMBOLS } from "./shapes.js";

/** The host's own symbol for each colour. */
export type Artworks = readonly Artwork[];

export const NO_ARTWORK: Artworks = [];

/** Each colour has an empty element, whose `content` the host's style sheet sets. */
export const probes = html`<div class="artwork" aria-hidden="true">
  ${SYMBOLS.map((_, colour) => html`<i data-colour=${colour}></i>`)}
</div>`;

/** The probes have a transition, whose end is the one sign that a style has changed. */
const artworksIn = (holder: Element): Observable<Artworks> =>
  merge(of(undefined), fromEvent(holder, "transitionend")).pipe(
    switchMap(() =>
      combineLatest([...holder.children].map((probe) => merge(of(undefined), artworkOf(probe)))),
    ),
    map((all) => (all.some(Boolean) ? all : NO_ARTWORK)),
  );

export const hostSymbols = (
  board: HTMLElement,
  context$: Observable<unknown>,
): Observable<Artworks> =>
  context$.pipe(
    map(() => board.querySelector(".artwork")),
    distinctUntilChanged(),
    switchMap((holder) => (holder ? artworksIn(holder) : EMPTY)),
  );

/** A colour's symbol, filling the unit square. */
export const symbol = (artworks: Artworks, colour: number): unknown => {
  const art = artworks[colour];
  if (!art) return svg`<path class="symbol" d="M.5 .5${SYMBOLS[colour]}" />`;
  return typeof art === "string"
    ? svg`<text class="art" transform="translate(.5 .52) scale(.05)">${art}</text>`
    : svg`<image class="art" href=${art.src} x=".1" y=".1" width=".8" height=".8" />`;
};
