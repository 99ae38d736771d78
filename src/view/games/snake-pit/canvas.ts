import { distinctUntilChanged, EMPTY, filter, fromEvent, map, merge } from "rxjs";
import { ignoreElements, Observable, of, scan, switchMap, tap } from "rxjs";
import { tickMsOf } from "../../../core/games/snake-pit/game.js";
import { artworkOf } from "../artwork.js";
import type { Context } from "./context.js";
import { INKS, paint, type Patch, type Picture, type Style } from "./paint.js";

// When the canvas is painted: for each new position, over the tick that leads to it, and when
// its size or its style changes. At rest, nothing runs.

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

/** Emits now, and whenever the canvas's size or the screen's density changes. */
const resizes = (canvas: Element): Observable<void> =>
  new Observable((subscriber) => {
    let density: MediaQueryList | undefined;
    const resized = (): void => {
      density?.removeEventListener("change", resized);
      density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", resized);
      subscriber.next();
    };
    const observer = new ResizeObserver(resized);
    observer.observe(canvas);
    resized();
    return () => {
      observer.disconnect();
      density?.removeEventListener("change", resized);
    };
  });

/** Keeps one pixel of the canvas to each of the screen's, under any transform. A change clears it. */
const sharpened = (canvas: HTMLCanvasElement, picture: Picture): Picture => {
  const box = canvas.getBoundingClientRect();
  const [width = 0, height = 0] = [box.width, box.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (width === canvas.width && height === canvas.height) return picture;
  Object.assign(canvas, { width, height });
  return { ...picture, changed: undefined };
};

/** All that a glide moves: the head's two cells, and the tail's. */
const endsOf = ({ player, ghost }: Picture): Patch[] =>
  (ghost ? [player, ghost] : [player]).flatMap(({ now, before = now }) =>
    (["head", "tail"] as const).map((end): Patch => [now.pit.snake[end], before.pit.snake[end]]),
  );

type Shown = Picture & { readonly rival: unknown };

const nextPicture = (
  last: Shown | undefined,
  { state: now, setup, move, race }: Context,
): Shown => {
  const [rival, theirs] = [race?.ghostAtEnd, race?.ghost];
  const isStep =
    last &&
    last.rival === rival &&
    move?.before.pit === last.player.now.pit &&
    now.ticks === move.before.ticks + 1 &&
    now.status !== "lost";
  if (!isStep) return { setup, rival, player: { now }, ghost: theirs && { now: theirs } };
  const player = { now, before: last.player.now };
  const hasGhostMoved = theirs?.status !== "lost" && theirs?.ticks === now.ticks;
  const ghost = theirs && { now: theirs, before: hasGhostMoved ? last.ghost?.now : undefined };
  // The last glide may not have finished, so its cells are painted once more.
  const changed = endsOf(last);
  const { newest } = now.pit.apples;
  if (newest !== undefined) changed.push([newest, newest]);
  return { setup, rival, player, ghost, changed };
};

/** A queued turn or a pause changes the state, but not the picture. */
const looksTheSame = (a: Context, b: Context): boolean =>
  a.state.pit === b.state.pit &&
  a.state.ticks === b.state.ticks &&
  a.race?.ghostAtEnd === b.race?.ghostAtEnd;

/** From 0 to 1 on each frame. It is measured in time, so it lasts as long at any refresh rate. */
const progressOver = (durationMs: number, view: Window): Observable<number> =>
  new Observable((subscriber) => {
    const start = performance.now();
    let frame = 0;
    const step = (): void => {
      const progress = Math.min((performance.now() - start) / durationMs, 1);
      if (progress < 1) frame = view.requestAnimationFrame(step);
      subscriber.next(progress);
    };
    step();
    return () => view.cancelAnimationFrame(frame);
  });

const paintingOn = (
  canvas: HTMLCanvasElement,
  context$: Observable<Context>,
): Observable<never> => {
  const [pen, field] = [canvas.getContext("2d"), canvas.parentElement];
  if (!pen || !field) return EMPTY;
  const [stillness, view] = [
    matchMedia("(prefers-reduced-motion)"),
    canvas.ownerDocument.defaultView ?? window,
  ];
  let isManualClock = false;
  const glide = ({ player, setup }: Picture): Observable<number> =>
    player.before && !isManualClock && !stillness.matches
      ? progressOver(tickMsOf(setup), view)
      : of(1);
  const painted = (style: Style): Observable<unknown> =>
    context$.pipe(
      tap(({ settings }) => (isManualClock = settings.clock === "manual")),
      distinctUntilChanged(looksTheSame),
      scan<Context, Shown, undefined>(nextPicture, undefined),
      map((picture) => sharpened(canvas, picture)),
      tap((picture) => paint(pen, style, picture, 1, picture.changed)),
      switchMap((picture) =>
        glide(picture).pipe(
          tap((progress) => paint(pen, style, picture, progress, endsOf(picture))),
        ),
      ),
    );
  // The inks have a transition, whose end is the one sign that a theme has changed.
  return merge(
    resizes(canvas),
    fromEvent(field, "transitionend"),
    fromEvent(canvas, "contextrestored"),
  ).pipe(
    switchMap(() => styleOf(field)),
    switchMap(painted),
    ignoreElements(),
  );
};

export const painting = (board: HTMLElement, context$: Observable<Context>): Observable<never> =>
  context$.pipe(
    map(() => board.querySelector("canvas")),
    distinctUntilChanged(),
    switchMap((canvas) => (canvas ? paintingOn(canvas, context$) : EMPTY)),
  );
