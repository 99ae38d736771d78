// Reading, printing and comparing arbitrary values. A snapshot is plain JSON, but a state may hold
// Sets, Maps, typed arrays and
// instances of classes, may lead back to itself, and may be very large or very deep.

import { isObject } from "../game/equality.js";

/** A value that is indexed by number: an array, a typed array or a string. */
export interface ListLike {
  readonly length: number;
  [Symbol.iterator](): Iterator<unknown>;
  readonly [index: number]: unknown;
  slice(from: number, to: number): ListLike;
}

const isList = (value: unknown): value is ListLike =>
  typeof value === "string" ||
  Array.isArray(value) ||
  (ArrayBuffer.isView(value) && "length" in value);

const isCollection = (value: unknown): value is Iterable<unknown> & { readonly size: number } =>
  value instanceof Set || value instanceof Map;

/** A Map is a list of pairs, since its keys may be anything. */
export const asListLike = (value: unknown): ListLike | undefined => {
  if (isCollection(value)) return [...value];
  return isList(value) ? value : undefined;
};

export const collectionSize = (value: unknown): number | undefined => {
  if (isCollection(value)) return value.size;
  return isObject(value) && isList(value) ? value.length : undefined;
};

/** A getter may throw, and the debugger is most needed where a game's code is at fault. */
export const readFieldSafely = (value: unknown, name: string): unknown => {
  try {
    return typeof value === "function" || (isObject(value) && Object.hasOwn(value, name))
      ? Reflect.get(value, name)
      : undefined;
  } catch (error) {
    return error;
  }
};

export const fieldNamesOf = (value: unknown): readonly string[] =>
  isObject(value) ? Object.keys(value) : [];

/** Whether a value is printed whole, and has no parts to expand. */
const isAtomic = (value: unknown): boolean =>
  !isObject(value) || value instanceof Date || value instanceof RegExp || value instanceof Error;

const atomicText = (value: unknown, room: number): string => {
  if (typeof value === "string") return JSON.stringify(value.slice(0, room));
  if (typeof value === "function") return `function ${value.name}`;
  if (value instanceof Date) return String(value.toJSON());
  return typeof value === "bigint" ? `${value}n` : String(value);
};

/** The class of a value, unless it is one that JSON has. */
const classNamePrefix = (value: unknown): string => {
  const name = readFieldSafely(
    readFieldSafely(Object.getPrototypeOf(value), "constructor"),
    "name",
  );
  return typeof name === "string" && name !== "Object" && name !== "Array" ? `${name} ` : "";
};

function* previewTextPieces(
  value: unknown,
  room: number,
  around: readonly unknown[],
): Generator<string> {
  if (isAtomic(value) || around.includes(value)) {
    yield isAtomic(value) ? atomicText(value, room) : "(circular)";
    return;
  }
  const items = isCollection(value) || isList(value) ? value : undefined;
  yield classNamePrefix(value) + (items ? "[" : "{");
  let comma = "";
  for (const each of items ?? fieldNamesOf(value)) {
    yield items ? comma : `${comma}${JSON.stringify(each)}:`;
    yield* previewTextPieces(items ? each : readFieldSafely(value, String(each)), room, [
      ...around,
      value,
    ]);
    comma = ",";
  }
  yield items ? "]" : "}";
}

/** The first `room` characters of a value, written as JSON where it is that. It reads no further. */
export const previewText = (value: unknown, room: number): string => {
  let text = "";
  for (const piece of value === undefined ? [] : previewTextPieces(value, room, [])) {
    if ((text += piece).length >= room) break;
  }
  return text.slice(0, room);
};

/**
 * Equality to any depth. It skips parts that are the same object, and it does not recurse, so depth
 * cannot overflow the stack.
 */
export const isDeepEqual = (first: unknown, second: unknown): boolean => {
  const met = new Map<unknown, Set<unknown>>();
  const pairs: (readonly [unknown, unknown])[] = [[first, second]];
  const add = (a: unknown, b: unknown): unknown => Object.is(a, b) || pairs.push([a, b]);
  for (let pair = pairs.pop(); pair; pair = pairs.pop()) {
    const [a, b] = pair;
    if (a === b || met.get(a)?.has(b)) continue;
    if (isAtomic(a) || isAtomic(b)) {
      if (typeof a !== typeof b || isAtomic(a) !== isAtomic(b)) return false;
      if (atomicText(a, Infinity) !== atomicText(b, Infinity)) return false;
      continue;
    }
    if (classNamePrefix(a) !== classNamePrefix(b) || collectionSize(a) !== collectionSize(b))
      return false;
    met.set(a, (met.get(a) ?? new Set()).add(b));
    const [listA, listB] = [asListLike(a), asListLike(b)];
    if (listA && listB) {
      for (let index = 0; index < listA.length; index++) add(listA[index], listB[index]);
    } else {
      for (const name of new Set([...fieldNamesOf(a), ...fieldNamesOf(b)]))
        add(readFieldSafely(a, name), readFieldSafely(b, name));
    }
  }
  return true;
};
