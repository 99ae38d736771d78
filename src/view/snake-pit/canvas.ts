import { distinctUntilChanged, EMPTY, filter, fromEvent, map, merge } from "rxjs";
import { ignoreElements, Observable, of, scan, switchMap, tap } from "rxjs";
import { sameFields } from "../../core/game/equality.js";
import { isManual } from "../../core/program/model.js";
import { tickMsOf } from "../../core/snake-pit/game.js";
import { ghostOn, ghostState, type Model } from "../../core/snake-pit/model.js";
import { artworkOf } from "../../effects/artwork.js";
import { progressOver } from "../../effects/clock.js";
import { whileWanted } from "../../effects/while-wanted.js";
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

const nextPicture = (last: Shown | undefined, model: Model): Shown | undefined => {
  const { playthrough, move } = model.shared;
  if (!playthrough) return undefined;
  const {
    state: now,
    timeline: { setup },
  } = playthrough;
  const [rival, theirs] = [ghostOn(model), ghostState(model)];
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
const visibleIn = (model: Model): unknown => {
  const state = model.shared.playthrough?.state;
  return [state?.pit, state?.ticks, ghostOn(model)];
};

const paintingOn = (canvas: HTMLCanvasElement, rendered$: Observable<Model>): Observable<never> => {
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
    rendered$.pipe(
      tap(({ shared }) => (isManualClock = isManual(shared))),
      distinctUntilChanged(sameFields, visibleIn),
      scan(nextPicture, undefined),
      filter((picture) => picture !== undefined),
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

export const painting = (root: ParentNode, rendered$: Observable<Model>): Observable<never> =>
  rendered$.pipe(
    whileWanted(
      () => root.querySelector("canvas") ?? undefined,
      (canvas) => paintingOn(canvas, rendered$),
    ),
  );
