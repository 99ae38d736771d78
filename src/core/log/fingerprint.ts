/**
 * A text that is equal for two values exactly when they hold the same. Whatever JSON cannot hold is
 * marked by its kind, as in `<Map>`.
 */
export const fingerprint = (value: unknown, within: readonly object[] = []): string => {
  if (typeof value === "number" && !Number.isFinite(value)) return `<${Math.abs(value)}>${value}`;
  if (["string", "number", "boolean"].includes(typeof value) || value === null) {
    return JSON.stringify(value);
  }
  if (typeof value === "bigint") return `<bigint>${value}`;
  if (typeof value !== "object") return `<${typeof value}>`;
  if (within.includes(value)) return "<itself>";
  const inner = (each: unknown): string => fingerprint(each, [...within, value]);
  if (Array.isArray(value)) return `[${Array.from(value, inner).join()}]`;
  const fields = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([name, each]) => `${JSON.stringify(name)}:${inner(each)}`);
  const kind = value.constructor?.name ?? "Object";
  if (kind === "Object") return `{${fields.join()}}`;
  const hidden = value instanceof Map || value instanceof Set ? [...value] : value.valueOf();
  return `<${kind}>${hidden === value ? "" : inner(hidden)}{${fields.join()}}`;
};
