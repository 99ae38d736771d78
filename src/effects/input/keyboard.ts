import { filter, fromEvent, map, merge, type Observable } from "rxjs";

export interface Binding<Msg> {
  readonly down?: Msg;
  readonly up?: Msg;
  /** Whether the system's own repeat of a held key sends `down` again. */
  readonly repeats?: boolean;
}

/** A node in an iframe is no instance of this window's `Element`. */
const isElement = (target?: EventTarget): target is HTMLElement => "matches" in Object(target);

/** The innermost element that an event passes and that matches the selector. */
export const closestInEventPath = (event: Event, selector: string): HTMLElement | undefined =>
  event
    .composedPath()
    .filter(isElement)
    .find((element) => element.matches(selector));

export const targetMatches = (event: Event, selector: string): boolean =>
  closestInEventPath(event, "*")?.matches(selector) ?? false;

export const targetsFormField = (event: Event): boolean =>
  targetMatches(event, "input, select, :read-write");

/** A field keeps its keys, but for Escape, and a button those that press it. */
const isForFocusedControl = (event: KeyboardEvent): boolean =>
  (event.key !== "Escape" && targetsFormField(event)) ||
  ([" ", "Enter"].includes(event.key) && targetMatches(event, "button, summary, a"));

/**
 * A key means what it types. Failing that, it means whatever is bound to its place, such as `KeyW`.
 * A digit, or a letter of a layout that is not Latin, also means what a US keyboard has there.
 */
export const bindingByKeyOrCode = <B>(
  { key, code }: KeyboardEvent,
  bindingOf: (key: string) => B | undefined,
): B | undefined => {
  const typed = bindingOf(key.toLowerCase());
  const [, kind, usKey] = /^(Key|Digit)(.)/.exec(code) ?? [];
  if (typed || !usKey) return typed;
  const hasNoOtherPlace = kind === "Digit" || !/^[ -~\p{sc=Latn}]$/u.test(key);
  return (
    bindingOf(code.toLowerCase()) ?? (hasNoOtherPlace ? bindingOf(usKey.toLowerCase()) : undefined)
  );
};

/** Option and AltGr are how many keyboards type `ż` or `[`. Windows reports AltGr as Ctrl and Alt. */
const isTypedWithAlt = ({ key, altKey, metaKey }: KeyboardEvent): boolean =>
  altKey && !metaKey && /^[^ a-z\d]$/iu.test(key);

const bindingUnlessShortcut = <B extends Binding<unknown>>(
  event: KeyboardEvent,
  bindingOf: (key: string) => B | undefined,
): B | undefined => {
  if (isTypedWithAlt(event)) return bindingOf(event.key.toLowerCase());
  const binding = bindingByKeyOrCode(event, bindingOf);
  // A key that is held must be let go of, whatever else has been pressed since.
  const isRelease = event.type === "keyup" && binding?.down && binding.up;
  return (event.ctrlKey || event.altKey || event.metaKey) && !isRelease ? undefined : binding;
};

/** `bindingOf` is asked with the key in lower case. A bound key goes no further; any other is left to the page. */
export const claimKeyEvent = <B extends Binding<unknown>>(
  event: KeyboardEvent,
  bindingOf: (key: string) => B | undefined,
): B | undefined => {
  const binding = isForFocusedControl(event) ? undefined : bindingUnlessShortcut(event, bindingOf);
  if (binding) {
    event.preventDefault();
    event.stopPropagation();
  }
  return binding;
};

export const messageForKeyEvent = <Msg>(
  { type, repeat }: KeyboardEvent,
  { down, up, repeats }: Binding<Msg> = {},
): Msg | undefined => (type === "keyup" ? up : repeats || !repeat ? down : undefined);

/** A browser that autofills a form sends key events that have no `key`. Those are left out. */
export const keyEvents = (target: HTMLElement): Observable<KeyboardEvent> =>
  merge(
    fromEvent<KeyboardEvent>(target, "keydown"),
    fromEvent<KeyboardEvent>(target, "keyup"),
  ).pipe(filter((event) => typeof event.key === "string"));

/** Messages for the keys pressed while the focus is inside the target. */
export const boundKeyMessages = <Msg>(
  target: HTMLElement,
  bindingOf: (key: string) => Binding<Msg> | undefined,
): Observable<Msg> =>
  keyEvents(target).pipe(
    map((event) => messageForKeyEvent(event, claimKeyEvent(event, bindingOf))),
    filter((msg) => msg !== undefined),
  );

/** Works a key for a gamepad or a button, and says whether it was used. It does not bubble to the page. */
export const dispatchKeyEvent = (
  host: Element,
  type: "keydown" | "keyup",
  key: KeyboardEventInit,
): boolean => !host.dispatchEvent(new KeyboardEvent(type, { ...key, cancelable: true }));
