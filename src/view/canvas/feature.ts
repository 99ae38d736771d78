// A board that is drawn outside Lit: on the kit's canvas, or by another library.

import { html, nothing } from "lit";
import { combineLatest, EMPTY, fromEvent, ignoreElements, map, Observable } from "rxjs";
import { merge, scan, startWith } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import {
  sizeOrDensityChanges,
  sizeOnScreen,
  themeOrFontChanges,
} from "../../effects/canvas/screen.js";
import { stateless } from "../../effects/session/feature.js";
import { whileWanted } from "../../effects/while-wanted.js";
import {
  paintCanvasFrame,
  resizeCanvas,
  surfaceSizeStyle,
  boardSizeInUnits,
} from "../element/board-shape.js";
import type { Frame } from "../element/definition.js";
import { defineFeature, type ConnectedElement } from "../element/feature.js";
import { renderContexts } from "../element/input.js";
import { framesToDraw } from "./frames.js";

type Frame$ = Observable<Frame<GameTypes>>;

/** An element in an iframe is no instance of this window's classes. */
const isCanvas = (element: Element): element is HTMLCanvasElement => element.localName === "canvas";

/** What the last frame left on the canvas. */
interface LastPaint {
  /** The canvas's size in the game's own units. */
  readonly units?: readonly number[];
  /** These count the resizes, and the times that the picture has been lost or outdated. */
  readonly resize?: number;
  readonly loss?: number;
  /** Whether the next frame must be drawn in full. */
  readonly isBlank: boolean;
}

const countEmissions = (event$: Observable<unknown>): Observable<number> =>
  event$.pipe(map((_, count) => count));

const paintFrames = (
  surface: HTMLCanvasElement,
  frame$: Frame$,
  page: ConnectedElement,
): Observable<unknown> => {
  const { canvas } = page.definition;
  const pen = surface.getContext("2d");
  if (!canvas || !pen) return EMPTY;
  const loss$ = countEmissions(
    merge(fromEvent(surface, "contextrestored"), themeOrFontChanges(surface)).pipe(
      startWith(undefined),
    ),
  );
  return combineLatest([countEmissions(sizeOrDensityChanges(surface)), loss$, frame$]).pipe(
    scan(
      (last: LastPaint, [resize, loss, frame]): LastPaint => {
        // No observer hears of a transform, so the canvas is also measured when it comes to rest.
        const isMeasured = resize === last.resize && frame.fraction < 1;
        const units = (isMeasured && last.units) || boardSizeInUnits(page.props());
        const isBlank =
          (!isMeasured && resizeCanvas(surface, units, sizeOnScreen(surface))) ||
          last.isBlank ||
          loss !== last.loss;
        const hasArea = surface.width * surface.height > 0;
        const isDrawn =
          hasArea &&
          page.attempt(() => (paintCanvasFrame(pen, canvas, units, frame, isBlank), true));
        return { units, resize, loss, isBlank: !isDrawn };
      },
      { isBlank: true },
    ),
  );
};

/** Each mounting has a place of its own, since a library may take its time to start or to stop. */
const mountRenderer = (
  holder: Element,
  frame$: Frame$,
  page: ConnectedElement,
): Observable<unknown> =>
  new Observable((subscriber) => {
    const { definition, attempt, reportFault } = page;
    const place = holder.appendChild(holder.ownerDocument.createElement("div"));
    subscriber.add(() => place.remove());
    const start = async (): Promise<void> => {
      const renderer = (await definition.mount?.(place)) ?? {};
      // If the element has left the page by now, this is called at once.
      subscriber.add(() => attempt(() => renderer.unmount?.()));
      if (subscriber.closed) return;
      subscriber.add(
        renderContexts(page).subscribe((context) => attempt(() => renderer.update?.(context))),
      );
      if (!renderer.draw) return;
      subscriber.add(
        combineLatest([frame$, themeOrFontChanges(holder).pipe(startWith(undefined))]).subscribe(
          ([frame]) => attempt(() => renderer.draw?.(frame)),
        ),
      );
    };
    start().catch(reportFault);
  });

export default defineFeature(() => ({
  ...stateless,
  dom: (page) =>
    ["canvas", "mount"].map(
      (kind) => (state$) =>
        page.rendered$.pipe(
          whileWanted(
            () => page.board()?.querySelector(`:scope > [data-surface=${kind}]`) ?? undefined,
            (surface) => {
              const frame$ = framesToDraw(
                surface,
                state$.pipe(map(({ session }) => session)),
                page,
              );
              return isCanvas(surface)
                ? paintFrames(surface, frame$, page)
                : mountRenderer(surface, frame$, page);
            },
          ),
          ignoreElements(),
        ),
    ),
  view: (_, props) => {
    const { canvas, mount } = props.definition;
    const style = surfaceSizeStyle(props);
    return {
      surface: [
        canvas ? html`<canvas data-surface="canvas" .style=${style}></canvas>` : nothing,
        mount ? html`<div data-surface="mount" .style=${style}></div>` : nothing,
      ],
    };
  },
}));
