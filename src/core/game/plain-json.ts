// What JSON can hold. `JSON.stringify` writes `null` or `{}` for most other values, without a word.

import { right } from "fp-ts/Either";
import { pathOf } from "./codec.js";
import { refuse, type Result } from "./problem.js";

export function jsonCopy<A>(value: A): A;
export function jsonCopy(value: unknown): unknown {
  const copy: unknown = JSON.parse(JSON.stringify(value));
  return copy;
}

/** An object from another frame has another `Object`, so this goes by the prototypes' depth. */
const isPlainObject = (value: object): boolean => {
  const prototype = Reflect.getPrototypeOf(value);
  return prototype === null || Reflect.getPrototypeOf(prototype) === null;
};

/** What a value is, if JSON has no such kind of value. */
const strayKind = (value: unknown): string | undefined => {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value !== "object") return value === undefined ? "undefined" : `a ${typeof value}`;
  if (Array.isArray(value) || isPlainObject(value)) return undefined;
  return `an instance of ${value.constructor?.name || "a class"}`;
};

interface Stray {
  readonly keys: readonly string[];
  readonly kind: string;
}

const strayIn = (value: unknown, within: readonly unknown[]): Stray | undefined => {
  const kind = within.includes(value) ? "an object that holds itself" : strayKind(value);
  if (kind) return { keys: [], kind };
  if (typeof value !== "object" || value === null) return undefined;
  // A field that is undefined is the same as none, but in a list it would become null.
  const parts: Iterable<readonly [number | string, unknown]> = Array.isArray(value)
    ? value.entries()
    : Object.entries(value).filter(([, field]) => field !== undefined);
  const ancestors = [...within, value];
  for (const [key, part] of parts) {
    const stray = strayIn(part, ancestors);
    if (stray) return { ...stray, keys: [String(key), ...stray.keys] };
  }
  return undefined;
};

/** A copy of the value as a file would give it back, unless JSON would lose some part of it. */
export const plainCopy = <A>(value: A, place: string): Result<A> => {
  const stray = strayIn(value, []);
  return stray
    ? refuse("invalid", `${pathOf(place, stray.keys)} must be plain JSON, but it is ${stray.kind}.`)
    : right(jsonCopy(value));
};
