import { Observable } from "rxjs";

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

/** Keeps one pixel of the canvas to each of the screen's, under any transform. Says if that cleared it. */
export const resizeToDevicePixels = (canvas: HTMLCanvasElement): boolean => {
  const box = canvas.getBoundingClientRect();
  const [width = 0, height = 0] = [box.width, box.height].map((side) =>
    Math.round(side * windowOf(canvas).devicePixelRatio),
  );
  // A hidden canvas keeps its size. If it were shown again within the frame, no observer would hear of that.
  const isResized = width * height > 0 && (width !== canvas.width || height !== canvas.height);
  if (isResized) Object.assign(canvas, { width, height });
  return isResized;
};
