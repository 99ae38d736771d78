import { exhaustMap, filter, map, of, scan, shareReplay, takeWhile, withLatestFrom } from "rxjs";
import { merge, type Observable } from "rxjs";
import { NO_GLIDE, glideProgressAt, nextGlide, type Glide } from "../../core/canvas/glide.js";
import type { GameTypes } from "../../core/game/game.js";
import { rulesOf, type Session } from "../../core/session/session.js";
import { frameTimes, windowOf } from "../../effects/canvas/screen.js";
import type { Frame } from "../element/definition.js";
import type { ConnectedElement } from "../element/feature.js";
import { frameOf } from "../element/player-view.js";
import type { Context } from "../element/props.js";

/** Calls `make` when its value is first wanted, and never again. */
const lazy = <A>(make: () => A): (() => A) => {
  let value: A | undefined;
  return () => (value ??= make());
};

/** What to draw: on each of the screen's frames while a tick glides, and otherwise once after each render. */
export const framesToDraw = (
  board: Element,
  session$: Observable<Session>,
  { rendered$, boardContext, session }: ConnectedElement,
): Observable<Frame<GameTypes>> => {
  const view = windowOf(board);
  const stillness = view.matchMedia("(prefers-reduced-motion)");
  const glide$ = session$.pipe(
    scan<Session, Glide>((glide, now) => nextGlide(glide, now, view.performance.now()), NO_GLIDE),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  // A context is costly in a race, so the frames of one position share it.
  const context$ = merge(session$, rendered$).pipe(
    map(() => lazy(boardContext)),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const frameAt = (
    shown: Context | undefined,
    { previous }: Glide,
    fraction: number,
  ): Frame<GameTypes> | undefined =>
    shown && frameOf(shown, rulesOf(session()), fraction, previous);
  // One loop runs on from tick to tick, and ends when a frame finds that the last glide is over.
  const gliding$ = frameTimes(view).pipe(
    withLatestFrom(glide$, context$, (time, glide, shown) =>
      frameAt(shown(), glide, glideProgressAt(glide, time)),
    ),
    takeWhile((frame) => frame !== undefined && frame.fraction < 1, true),
  );
  return rendered$.pipe(
    withLatestFrom(glide$, context$),
    exhaustMap(([, glide, shown]) =>
      glideProgressAt(glide, view.performance.now()) < 1 && !stillness.matches
        ? gliding$
        : of(frameAt(shown(), glide, 1)),
    ),
    filter((frame) => frame !== undefined),
  );
};
