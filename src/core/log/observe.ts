// How `checkGame` sees what a game's code does. This is the one file of the core that names the
// sources of chance and time, and it does so only to watch them.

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

/** Runs `work`, and says which source of chance or time it used, if any. */
export const impurityIn = <A>(work: () => A): readonly [A, string | undefined] => {
  let used: string | undefined;
  const watch = (owner: unknown, key: string, what: string): (() => void) => {
    const real: unknown = Reflect.get(Object(owner), key);
    if (typeof real !== "function") return () => {};
    const spy = new Proxy(real, {
      apply: (target, self, args): unknown => ((used ??= what), Reflect.apply(target, self, args)),
      construct: (target, args): object => {
        // A date that is given is not the time.
        if (args.length === 0) used ??= what;
        const made: unknown = Reflect.construct(target, args);
        return made ?? target;
      },
    });
    Reflect.set(Object(owner), key, spy);
    return () => Reflect.set(Object(owner), key, real);
  };
  const restorers = [
    watch(Math, "random", "Math.random"),
    watch(Date, "now", "the time (Date.now)"),
    watch(globalThis, "Date", "the time (Date)"),
    watch(Reflect.get(globalThis, "performance"), "now", "the time (performance.now)"),
  ];
  try {
    return [work(), used];
  } finally {
    for (const restore of restorers) restore();
  }
};
