import { filter, fromEvent, map, merge, type Observable } from "rxjs";

export interface Binding<Msg> {
  readonly msg: Msg;
  readonly on?: "keydown" | "keyup";
  /** Whether holding the key down sends the message again and again. */
  readonly repeats?: boolean;
}

const isOn = (event: Event, selector: string): boolean => {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(selector);
};

export const isOnField = (event: Event): boolean => isOn(event, "input, select, :read-write");

/** A field keeps its keys, but for Escape, and a button those that press it. */
const isTaken = (event: KeyboardEvent): boolean =>
  (event.key !== "Escape" && isOnField(event)) ||
  ([" ", "Enter"].includes(event.key) && isOn(event, "button, summary, a"));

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
    filter((event) => !event.ctrlKey && !event.altKey && !event.metaKey && !isTaken(event)),
    map((event) => {
      const binding = bindingOf(event.key.toLowerCase());
      if (!binding) return undefined;
      event.preventDefault();
      const isDue = event.type === (binding.on ?? "keydown") && (binding.repeats || !event.repeat);
      return isDue ? binding.msg : undefined;
    }),
    filter((msg) => msg !== undefined),
  );
