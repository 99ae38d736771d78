import { filter, fromEvent, merge, Observable } from "rxjs";

/** An element may have been moved to an iframe, which has a clock and a screen of its own. */
export const windowOf = ({ ownerDocument }: Element): Window => ownerDocument.defaultView ?? window;

/** The time of each animation frame. */
export const frameTimes = (view: Window): Observable<number> =>
  new Observable((subscriber) => {
    const step = (time: number): void => {
      subscriber.next(time);
      if (!subscriber.closed) frame = view.requestAnimationFrame(step);
    };
    let frame = view.requestAnimationFrame(step);
    return () => view.cancelAnimationFrame(frame);
  });

/** Emits now, and whenever the element's size or the screen's density changes. */
export const sizeOrDensityChanges = (element: Element): Observable<void> =>
  new Observable((subscriber) => {
    const view = windowOf(element);
    let density: MediaQueryList | undefined;
    const resized = (): void => {
      density?.removeEventListener("change", resized);
      density = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
      density.addEventListener("change", resized);
      subscriber.next();
    };
    const observer = new ResizeObserver(resized);
    observer.observe(element);
    resized();
    return () => {
      observer.disconnect();
      density?.removeEventListener("change", resized);
    };
  });

/**
 * Emits when a drawing may have the wrong colours or letters. No event says that a host has changed
 * its theme, so a surface's styles give the theme's colours a transition, whose end does.
 */
export const themeOrFontChanges = (surface: Element): Observable<unknown> =>
  merge(
    fromEvent(surface, "transitionend").pipe(filter(({ target }) => target === surface)),
    fromEvent(surface.ownerDocument.fonts, "loadingdone"),
    ...["(prefers-color-scheme: dark)", "(forced-colors)"].map((query) =>
      fromEvent(windowOf(surface).matchMedia(query), "change"),
    ),
  );

/** In the screen's own pixels, under any transform. */
export const sizeOnScreen = (element: Element): number[] => {
  const { width, height } = element.getBoundingClientRect();
  return [width, height].map((side) => Math.round(side * windowOf(element).devicePixelRatio));
};
