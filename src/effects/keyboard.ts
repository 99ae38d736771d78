import { filter, fromEvent, map, merge, type Observable } from "rxjs";

export interface Binding<Msg> {
  readonly msg: Msg;
  readonly on?: "keydown" | "keyup";
  /** Whether holding the key down sends the message again and again. */
  readonly repeats?: boolean;
}

/** Space on a focused button presses that button. */
const pressesButton = (event: KeyboardEvent): boolean =>
  event.key === " " && event.composedPath()[0] instanceof HTMLButtonElement;

/**
 * Messages for the keys pressed while the focus is inside the target. `bindingOf` is asked with the
 * key in lower case. A bound key never scrolls the page; any other is left alone.
 */
export const keys = <Msg>(
  target: HTMLElement,
  bindingOf: (key: string) => Binding<Msg> | undefined,
): Observable<Msg> =>
  merge(
    fromEvent<KeyboardEvent>(target, "keydown"),
    fromEvent<KeyboardEvent>(target, "keyup"),
  ).pipe(
    filter((event) => !event.ctrlKey && !event.altKey && !event.metaKey && !pressesButton(event)),
    map((event) => {
      const binding = bindingOf(event.key.toLowerCase());
      if (!binding) return undefined;
      event.preventDefault();
      const isDue = event.type === (binding.on ?? "keydown") && (binding.repeats || !event.repeat);
      return isDue ? binding.msg : undefined;
    }),
    filter((msg) => msg !== undefined),
  );
