// How `checkGame` sees what a game's code does. This is the one file of the core that names the
// sources of chance, time and the locale, and it does so only to watch them.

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

/** A function or a getter whose result is not the same for every player, and what to call it. */
type Source = readonly [owner: object, key: string, what: string];

const ownerAt = (owner: object, key: string): object => {
  const found: unknown = Reflect.get(owner, key);
  return found instanceof Object ? found : {};
};

const localeSources = (owner: object, isWanted: (key: string) => boolean, name = ""): Source[] =>
  Object.getOwnPropertyNames(owner)
    .filter(isWanted)
    .map((key) => [owner, key, `the locale (${name}${key})`]);

const sources = (): readonly Source[] => [
  [Math, "random", "Math.random"],
  [Date, "now", "the time (Date.now)"],
  [globalThis, "Date", "the time (Date)"],
  [ownerAt(globalThis, "performance"), "now", "the time (performance.now)"],
  ...[String, Number, BigInt, Date, Array].flatMap(({ prototype }) =>
    localeSources(prototype, (key) => /locale/i.test(key)),
  ),
  ...localeSources(Intl, () => true, "Intl."),
  // A collator or a formatter may have been made before play, so its methods are watched too.
  ...Object.getOwnPropertyNames(Intl).flatMap((name) =>
    localeSources(
      ownerAt(ownerAt(Intl, name), "prototype"),
      (key) => key !== "constructor",
      `Intl.${name}'s `,
    ),
  ),
];

/** Puts a spy in the place of a source, and gives a function that puts the source back. */
const spyOn = ([owner, key, what]: Source, onUse: (what: string) => void): (() => void) => {
  const own = Reflect.getOwnPropertyDescriptor(owner, key);
  const real: unknown = own?.get ?? Reflect.get(owner, key);
  if (typeof real !== "function") return () => {};
  const spy = new Proxy(real, {
    apply: (target, self, args): unknown => (onUse(what), Reflect.apply(target, self, args)),
    construct: (target, args, subclass): object => {
      // A date that is given is not the time.
      if (key !== "Date" || args.length === 0) onUse(what);
      const made: unknown = Reflect.construct(target, args, subclass);
      return made ?? target;
    },
  });
  Reflect.defineProperty(owner, key, { configurable: true, [own?.get ? "get" : "value"]: spy });
  return () => (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
};

/** Runs `call`, and says which source of chance, time or the locale it used, if any. */
export type Watch = <A>(call: () => A) => readonly [A, string | undefined];

/** Keeps the spies in place for all of `work`, since placing them costs far more than a move. */
export const watching = <A>(work: (watch: Watch) => A): A => {
  let used: string | undefined;
  const restorers = sources().map((source) => spyOn(source, (what) => (used ??= what)));
  try {
    return work((call) => {
      used = undefined;
      return [call(), used];
    });
  } finally {
    for (const restore of restorers) restore();
  }
};
