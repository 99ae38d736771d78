/**
 * A text that is equal for two values exactly when they hold the same. Whatever JSON cannot hold is
 * marked by its kind, as in `<Map>`. `within` lists the objects that hold this one.
 */
export const fingerprint = (value: unknown, within: object[] = []): string => {
  if (typeof value === "number") {
    return Number.isFinite(value) ? String(value) : `<${Math.abs(value)}>${value}`;
  }
  if (typeof value === "boolean" || value === null) return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `<bigint>${value}`;
  if (typeof value !== "object") return `<${typeof value}>`;
  if (within.includes(value)) return "<itself>";
  within.push(value);
  const text = Array.isArray(value) ? listPrint(value, within) : objectPrint(value, within);
  within.pop();
  return text;
};

const listPrint = (list: readonly unknown[], within: object[]): string => {
  let text = "[";
  for (const item of list) text += `${fingerprint(item, within)},`;
  return `${text}]`;
};

const objectPrint = (value: object, within: object[]): string => {
  let fields = "";
  for (const [name, each] of Object.entries(value)) {
    if (each !== undefined) fields += `${JSON.stringify(name)}:${fingerprint(each, within)},`;
  }
  const kind = value.constructor?.name ?? "Object";
  if (kind === "Object") return `{${fields}}`;
  const hidden = value instanceof Map || value instanceof Set ? [...value] : value.valueOf();
  return `<${kind}>${hidden === value ? "" : fingerprint(hidden, within)}{${fields}}`;
};
