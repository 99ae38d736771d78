import { filter, fromEvent, map, merge, type Observable } from "rxjs";

export interface Binding<Msg> {
  readonly down?: Msg;
  readonly up?: Msg;
  /** Whether holding the key sends `down` again and again. */
  readonly repeats?: boolean;
}

export const isOn = (event: Event, selector: string): boolean => {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(selector);
};

export const isOnField = (event: Event): boolean => isOn(event, "input, select, :read-write");

/** A field keeps its keys, but for Escape, and a button those that press it. */
const isTaken = (event: KeyboardEvent): boolean =>
  (event.key !== "Escape" && isOnField(event)) ||
  ([" ", "Enter"].includes(event.key) && isOn(event, "button, summary, a"));

/**
 * A key means what it types. Failing that, it means whatever is bound to its place, such as `KeyW`.
 * A digit, or a letter of a layout that is not Latin, also means what a US keyboard has there.
 */
export const lookUp = <Msg>(
  { key, code }: KeyboardEvent,
  bindingOf: (key: string) => Binding<Msg> | undefined,
): Binding<Msg> | undefined => {
  const typed = bindingOf(key.toLowerCase());
  const [, kind, usKey] = /^(Key|Digit)(.)/.exec(code) ?? [];
  if (typed || !usKey) return typed;
  const hasNoOtherPlace = kind === "Digit" || !/^[ -~\p{sc=Latn}]$/u.test(key);
  return (
    bindingOf(code.toLowerCase()) ?? (hasNoOtherPlace ? bindingOf(usKey.toLowerCase()) : undefined)
  );
};

/**
 * Messages for the keys pressed while the focus is inside the target. `bindingOf` is asked with the
 * key in lower case. A bound key goes no further; any other is left to the page.
 */
export const keys = <Msg>(
  target: HTMLElement,
  bindingOf: (key: string) => Binding<Msg> | undefined,
): Observable<Msg> =>
  merge(
    fromEvent<KeyboardEvent>(target, "keydown"),
    fromEvent<KeyboardEvent>(target, "keyup"),
  ).pipe(
    filter((event) => !isTaken(event)),
    map((event) => {
      const binding = lookUp(event, bindingOf);
      // A key that is held must be let go of, whatever else has been pressed since.
      const isRelease = event.type === "keyup" && binding?.down && binding.up;
      if (!binding || ((event.ctrlKey || event.altKey || event.metaKey) && !isRelease))
        return undefined;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "keyup") return binding.up;
      return binding.repeats || !event.repeat ? binding.down : undefined;
    }),
    filter((msg) => msg !== undefined),
  );
