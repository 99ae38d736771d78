// A board that is drawn outside Lit: on the kit's canvas, or by another library.

import { html, nothing } from "lit";
import { catchError, combineLatest, distinct, EMPTY, exhaustMap, filter, fromEvent } from "rxjs";
import { map, merge, mergeMap, Observable, of, scan, shareReplay, takeWhile } from "rxjs";
import { tap, withLatestFrom } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import { faultOf } from "../../core/game/problem.js";
import { AT_REST, fractionAt, glideAfter, type Glide } from "../../core/session/glide.js";
import { playthroughOf, type Model } from "../../core/session/model.js";
import { failed, type Failed } from "../../core/session/step.js";
import { frameTimes, resizes, sharpen, windowOf } from "../../effects/frames.js";
import type { Canvas, ElementDefinition, Frame } from "./definition.js";
import type { Shaping, ViewContext, ViewTypes } from "./definition.js";
import type { Props } from "./props.js";

export const extentOf = <G extends GameTypes>(
  { width, height }: Canvas<G, ViewTypes>,
  board: Shaping<G>,
): number[] => [width, height].map((side) => (typeof side === "number" ? side : side(board)));

/** The size of the canvas in its own units. A board without one is 1 by 1. */
export const unitsOf = <G extends GameTypes>({ model, definition }: Props<G>): number[] => {
  const board = { setup: playthroughOf(model)?.timeline.setup, options: model.options };
  return definition.canvas ? extentOf(definition.canvas, board) : [1, 1];
};

/** Each has exactly its own shape, in the middle of a board that may have had to give way. */
export const surfaces = <G extends GameTypes>(props: Props<G>, ratio = 1): unknown => {
  const { canvas, mount } = props.definition;
  const [across, down] = canvas && props.context ? unitsOf(props) : [ratio, 1];
  const size = `--across:${across};--down:${down}`;
  return [
    canvas ? html`<canvas data-surface="canvas" .style=${size}></canvas>` : nothing,
    mount ? html`<div data-surface="mount" .style=${size}></div>` : nothing,
  ];
};

/** A frame on each of the screen's while a tick glides, and otherwise one after each render. */
export const framesOn = <G extends GameTypes>(
  board: Element,
  model$: Observable<Model<G>>,
  rendered$: Observable<unknown>,
  props: () => Props<G>,
): Observable<Frame<G>> => {
  const view = windowOf(board);
  const stillness = view.matchMedia("(prefers-reduced-motion)");
  // A context is costly in a race, so the frames of one position share it.
  let context: ViewContext<G, ViewTypes> | undefined;
  const forget = (): void => (context = undefined);
  const frameAt = ({ previous }: Glide<G["state"]>, fraction: number): Frame<G> | undefined => {
    context ??= props().context;
    return context && Object.assign(context, { previous: previous ?? context.state, fraction });
  };
  const glide$ = model$.pipe(
    tap(forget),
    scan<Model<G>, Glide<G["state"]>>(
      (glide, model) => glideAfter(glide, model, view.performance.now()),
      AT_REST,
    ),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  // One loop runs on from tick to tick, and ends when a frame finds that the last glide is over.
  const gliding$ = frameTimes(view).pipe(
    withLatestFrom(glide$, (time, glide) => frameAt(glide, fractionAt(glide, time))),
    takeWhile((frame) => frame !== undefined && frame.fraction < 1, true),
  );
  return rendered$.pipe(
    tap(forget),
    withLatestFrom(glide$),
    exhaustMap(([, glide]) =>
      fractionAt(glide, view.performance.now()) < 1 && !stillness.matches
        ? gliding$
        : of(frameAt(glide, 1)),
    ),
    filter((frame) => frame !== undefined),
  );
};

type Task = () => void;

const painting = <G extends GameTypes>(
  canvas: HTMLCanvasElement,
  { draw, clears = true }: Canvas<G, ViewTypes>,
  frame$: Observable<Frame<G>>,
  measure: () => number[],
): Observable<Task> => {
  const pen = canvas.getContext("2d");
  if (!pen) return EMPTY;
  let isBlank = true;
  let units: number[] | undefined;
  const upsets$ = merge(
    resizes(canvas).pipe(tap(() => (units = undefined))),
    fromEvent(canvas, "contextrestored").pipe(tap(() => (isBlank = true))),
  );
  const paint = (frame: Frame<G>): void => {
    // No observer hears of a transform, so the canvas is also measured when it comes to rest.
    if (!units || frame.fraction === 1) [units, isBlank] = [measure(), sharpen(canvas) || isBlank];
    if (canvas.width * canvas.height === 0) return;
    const [across = 1, down = 1] = units;
    if (clears || isBlank) pen.reset();
    pen.setTransform(canvas.width / across, 0, 0, canvas.height / down, 0, 0);
    const whole = Object.assign(frame, { isBlank: clears || isBlank });
    // If `draw` throws, the next frame starts afresh.
    isBlank = true;
    draw(pen, whole);
    isBlank = false;
  };
  return combineLatest([upsets$, frame$]).pipe(
    map(
      ([, frame]) =>
        () =>
          paint(frame),
    ),
  );
};

/** Each mounting has a place of its own, since a library may take its time to start or to stop. */
const mounting = <G extends GameTypes>(
  holder: Element,
  mount: NonNullable<ElementDefinition<G>["mount"]>,
  context$: Observable<ViewContext<G, ViewTypes>>,
  frame$: Observable<Frame<G>>,
): Observable<Task> =>
  new Observable((subscriber) => {
    const place = holder.appendChild(holder.ownerDocument.createElement("div"));
    subscriber.add(() => place.remove());
    const start = async (): Promise<void> => {
      const renderer = (await mount(place)) ?? {};
      // If the element has left the page by now, this is called at once.
      subscriber.add(() => {
        try {
          renderer.unmount?.();
        } catch (error) {
          // The element has yet to save its game, which a throw would prevent.
          console.error(error);
        }
      });
      if (subscriber.closed) return;
      merge(
        context$.pipe(map((context) => () => renderer.update?.(context))),
        renderer.draw ? frame$.pipe(map((frame) => () => renderer.draw?.(frame))) : EMPTY,
      ).subscribe(subscriber);
    };
    start().catch((error: unknown) => subscriber.error(error));
  });

/** Drawing goes on after a throw, which would recur on every frame, so each is reported only once. */
const carriedOut = (task$: Observable<Task>): Observable<Failed> =>
  task$.pipe(
    mergeMap((task) => {
      try {
        task();
        return EMPTY;
      } catch (error) {
        return of(error);
      }
    }),
    catchError((error: unknown) => of(error)),
    distinct(String),
    tap((error) => console.error(error)),
    map((error) => failed(faultOf(error))),
  );

export const drawing = <G extends GameTypes>(
  board: Element,
  frames: () => Observable<Frame<G>>,
  context$: Observable<ViewContext<G, ViewTypes>>,
  props: () => Props<G>,
): Observable<Failed> => {
  const { canvas, mount } = props().definition;
  const surface = board.querySelector<HTMLCanvasElement>("[data-surface=canvas]");
  const holder = board.querySelector("[data-surface=mount]");
  return merge(
    canvas && surface
      ? carriedOut(painting(surface, canvas, frames(), () => unitsOf(props())))
      : EMPTY,
    mount && holder ? carriedOut(mounting(holder, mount, context$, frames())) : EMPTY,
  );
};
