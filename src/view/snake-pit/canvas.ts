import { html, type TemplateResult } from "lit";
import { distinctUntilChanged, EMPTY, filter, fromEvent, map, merge } from "rxjs";
import { ignoreElements, Observable, of, scan, switchMap, tap } from "rxjs";
import { sameFields } from "../../core/game/equality.js";
import { isManual } from "../../core/program/model.js";
import { tickMsOf } from "../../core/snake-pit/game.js";
import { ghostState, type Model } from "../../core/snake-pit/model.js";
import { snapshot, type Snapshot, type State } from "../../core/snake-pit/rules.js";
import type { Setup } from "../../core/snake-pit/setup.js";
import { progressOver } from "../../effects/clock.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { aspectOf, paint, type Ink, type Picture, type Runner } from "./paint.js";

// When the canvas is painted: for each new position, over the tick that leads to it, and when
// its size or its colours change. At rest, nothing runs.

/** Each has an empty element whose `color` the style sheet sets, since a canvas cannot read CSS. */
const INKS: readonly Ink[] = ["panel", "wall", "snake", "head", "apple", "leaf", "ghost"];

/** Without a setup, it holds the place of a square field. */
export const view = ({ setup }: { readonly setup?: Setup }): TemplateResult => {
  const aspect = setup ? aspectOf(setup) : 1;
  return html`
    <canvas .style=${`aspect-ratio: ${aspect}; width: ${Math.min(aspect, 1) * 100}%`}></canvas>
    ${INKS.map((ink) => html`<i data-ink=${ink}></i>`)}
  `;
};

const readInks = (board: Element): Record<Ink, string> => {
  const ink = (name: Ink): string =>
    getComputedStyle(board.querySelector(`[data-ink=${name}]`) ?? board).color;
  return {
    panel: ink("panel"),
    wall: ink("wall"),
    snake: ink("snake"),
    head: ink("head"),
    apple: ink("apple"),
    leaf: ink("leaf"),
    ghost: ink("ghost"),
  };
};

/** Keeps one pixel of the canvas to each of the screen's, and emits whenever that clears it. */
const sharpened = (canvas: HTMLCanvasElement): Observable<void> =>
  new Observable((subscriber) => {
    let density: MediaQueryList | undefined;
    const resize = (): void => {
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      density?.removeEventListener("change", resize);
      density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", resize);
      subscriber.next();
    };
    const observer = new ResizeObserver(resize);
    observer.observe(canvas);
    resize();
    return () => {
      observer.disconnect();
      density?.removeEventListener("change", resize);
    };
  });

const runner = (state: State, previous: Snapshot | undefined): Runner => {
  const now = snapshot(state);
  const hasMoved = previous?.ticks === now.ticks - 1 && now.status !== "lost";
  return { now, before: hasMoved ? previous : undefined };
};

const nextPicture = (previous: Picture | undefined, model: Model): Picture | undefined => {
  const { playthrough } = model.shared;
  if (!playthrough) return undefined;
  const { setup } = playthrough.timeline;
  const glides =
    previous?.setup === setup &&
    !isManual(model.shared) &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const from = glides ? previous : undefined;
  const ghost = ghostState(model);
  return {
    setup,
    player: runner(playthrough.state, from?.player.now),
    ghost: ghost && runner(ghost, from?.ghost?.now),
  };
};

const glide = ({ player, setup }: Picture): Observable<number> =>
  player.before ? progressOver(tickMsOf(setup)) : of(1);

/** A queued turn or a pause changes the state, but not the picture. */
const visibleIn = ({ shared: { playthrough }, race }: Model): unknown => [
  playthrough?.state.pit,
  playthrough?.state.ticks,
  race.ghost,
];

const paintingOn = (canvas: HTMLCanvasElement, rendered$: Observable<Model>): Observable<never> => {
  const [pen, board] = [canvas.getContext("2d"), canvas.parentElement];
  if (!pen || !board) return EMPTY;
  const frames$ = rendered$.pipe(
    distinctUntilChanged(sameFields, visibleIn),
    scan(nextPicture, undefined),
    filter((picture) => picture !== undefined),
    switchMap((picture) => glide(picture).pipe(map((progress) => ({ picture, progress })))),
  );
  // The inks have a transition, whose end is the one sign that a theme has changed.
  return merge(sharpened(canvas), fromEvent(board, "transitionend")).pipe(
    map(() => readInks(board)),
    switchMap((inks) =>
      frames$.pipe(tap(({ picture, progress }) => paint(pen, inks, picture, progress))),
    ),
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
