// A stored line has a checksum of its last snapshot, so that a change of the rules is noticed. The
// checksum lists the snapshot's fields, so a field that is added later does not count as a change.

import { accepting, anObject, object, text } from "../game/codec.js";
import { canonicalJson, isObject } from "../game/equality.js";
import { hexHash } from "../game/hash.js";

/** The names of an object's fields, each with its own shape. The items of a list share one shape. */
export interface FieldShape {
  readonly [field: string]: FieldShape;
}

interface Checksum {
  readonly shape: FieldShape;
  readonly hash: string;
}

const isShape = (value: unknown): value is FieldShape =>
  anObject.is(value) && Object.values(value).every(isShape);

export const checksumCodec = object({ shape: accepting("a shape", isShape), hash: text });

const shapeOf = (values: readonly unknown[]): FieldShape => {
  const fields = new Map<string, unknown[]>();
  const gather = (value: unknown): void => {
    if (Array.isArray(value)) return value.forEach(gather);
    if (!isObject(value)) return;
    for (const [name, inner] of Object.entries(value)) {
      const found = fields.get(name) ?? [];
      found.push(inner);
      fields.set(name, found);
    }
  };
  values.forEach(gather);
  return Object.fromEntries([...fields].map(([name, inner]) => [name, shapeOf(inner)]));
};

/** A value with only the fields that a shape names. */
const restrictToShape = (shape: FieldShape, value: unknown): unknown => {
  if (Array.isArray(value)) return value.map((item) => restrictToShape(shape, item));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name]) => Object.hasOwn(shape, name))
      .map(([name, inner]) => [name, restrictToShape(shape[name] ?? {}, inner)]),
  );
};

export const checksumOf = (snapshot: object): Checksum => ({
  shape: shapeOf([snapshot]),
  hash: hexHash(canonicalJson(snapshot)),
});

export const matchesChecksum = ({ shape, hash }: Checksum, snapshot: object): boolean =>
  hexHash(canonicalJson(restrictToShape(shape, snapshot))) === hash;
