// Frameworks set a property to whatever the template holds, so "10" must mean what 10 does.
// These only even out such spellings; the core decodes the result and refuses what is wrong.

const isBlank = (value: unknown): boolean => value === null || value === undefined || value === "";

export const optional = (value: unknown): unknown => (isBlank(value) ? undefined : value);

export const numeric = (value: unknown): unknown =>
  typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : optional(value);

export const textual = (value: unknown): unknown =>
  typeof value === "number" ? String(value) : optional(value);

export const keyword = (value: unknown): unknown =>
  optional(typeof value === "string" ? value.trim().toLowerCase() : value);

/** Off is the same as absent; the empty string is how a bare attribute arrives as a property. */
export const switched = (value: unknown): unknown =>
  value === "" || (value === false || value === null ? undefined : value);
