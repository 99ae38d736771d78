/** Equality for the small, plain values that codecs and snapshots build in a fixed field order. */
export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

const isPlain = (value: unknown): value is Readonly<Record<string, unknown>> =>
  value?.constructor === Object || Array.isArray(value);

/** Whether two values are the same, or are plain objects or arrays whose fields are. */
export const sameFields = (a: unknown, b: unknown, isSameField = Object.is): boolean => {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b) || a.constructor !== b.constructor) return false;
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length &&
    names.every((name) => name in b && isSameField(a[name], b[name]))
  );
};

const sorted = (_: string, value: unknown): unknown =>
  isPlain(value) && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same text for equal values, whatever the order of their fields. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, sorted);

/** Like `sameFields`, but to any depth. */
export const sameThroughout = (a: unknown, b: unknown): boolean => sameFields(a, b, sameThroughout);
