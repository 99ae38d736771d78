// How `checkGame` sees what a game's code does. This is the one file of the core that names the
// sources of chance, time and the locale, and it does so only to watch them and to stand in for them.

import { isFunction, type AnyFunction } from "../game/functions.js";
import { dice, type Dice } from "../game/random.js";
import { fingerprint } from "./fingerprint.js";

/** Turns a source's true answer into the one that the game gets. */
type Answerer = (real: unknown) => unknown;

/** Each is another player's view of one source. It is made afresh for each call of the game's. */
type StandIns = readonly ((random: Dice) => Answerer)[];

/** After so many, the draws are ordinary ones, since a game may draw until it gets one that it likes. */
const EXTREME_DRAWS = 1000;

const drawing =
  (extreme?: number) =>
  (random: Dice): Answerer => {
    let count = 0;
    return () =>
      (count++ < EXTREME_DRAWS ? extreme : undefined) ?? random.below(0x10_0000) / 0x10_0000;
  };

/** The least and the greatest draw set off whatever is very unlikely. */
const otherDraws = (): StandIns => [drawing(0), drawing(1 - Number.EPSILON / 2), drawing()];

const DAY_MS = 86_400_000;

/** Each begins between 1970 and 2079. None stands still, since a game may wait for time to pass. */
const otherClocks = (): StandIns =>
  [1, 1001, DAY_MS + 1].map((stepMs) => (random) => {
    let now = random.below(40_000) * DAY_MS + random.below(86_400) * 1000 + random.below(1000);
    return () => (now += stepMs);
  });

/** We cannot make up a likely object, so the game gets none. If it uses the answer, that shows. */
const misreading = (order: (n: number) => number, text: (s: string) => string): Answerer => {
  const misread: Answerer = (real) => {
    if (typeof real === "number") return order(real);
    if (typeof real === "string") return text(real);
    return isFunction(real) ? (...args: unknown[]) => misread(real(...args)) : undefined;
  };
  return misread;
};

const OTHER_LOCALES: StandIns = [
  () =>
    misreading(
      (order) => -order || 1,
      (text) => `~${[...text].reverse().join("")}`,
    ),
  () =>
    misreading(
      () => 0,
      () => "",
    ),
];

/** A function or a getter whose result is not the same for every player, and what to call it. */
type Source = readonly [owner: object, key: string, what: string, standIns: StandIns];

const ownerAt = (owner: object, key: string): object => {
  const found: unknown = Reflect.get(owner, key);
  return found instanceof Object ? found : {};
};

const localeSources = (owner: object, isWanted: (key: string) => boolean, name = ""): Source[] =>
  Object.getOwnPropertyNames(owner)
    .filter(isWanted)
    .map((key) => [owner, key, `the locale (${name}${key})`, OTHER_LOCALES]);

const sources = (): readonly Source[] => [
  [Math, "random", "Math.random", otherDraws()],
  [Date, "now", "the time (Date.now)", otherClocks()],
  [globalThis, "Date", "the time (Date)", otherClocks()],
  [ownerAt(globalThis, "performance"), "now", "the time (performance.now)", otherClocks()],
  ...[String, Number, BigInt, Date, Array].flatMap(({ prototype }) =>
    localeSources(prototype, (key) => /locale/i.test(key)),
  ),
  // To make a collator or a formatter tells a game nothing. It is their methods that do.
  ...localeSources(Intl, (key) => /^[a-z]/.test(key), "Intl."),
  ...Object.getOwnPropertyNames(Intl).flatMap((name) =>
    localeSources(
      ownerAt(ownerAt(Intl, name), "prototype"),
      (key) => key !== "constructor",
      `Intl.${name}'s `,
    ),
  ),
];

const functionSpy = (answer: Answerer): ProxyHandler<AnyFunction> => ({
  apply: (target, self, args): unknown => answer(Reflect.apply(target, self, args)),
});

const dateSpy = (answer: Answerer): ProxyHandler<AnyFunction> => {
  const RealDate = Date;
  const now = (): number => Number(answer(new RealDate().getTime()));
  return {
    apply: () => String(new RealDate(now())),
    construct: (target, args, subclass): object => {
      // A date that is given is not the time.
      const made: unknown = Reflect.construct(target, args.length > 0 ? args : [now()], subclass);
      return made ?? target;
    },
  };
};

/** Puts a spy in the place of a source, and gives a function that puts the source back. */
const spyOn = ([owner, key]: Source, answer: Answerer): (() => void) => {
  const own = Reflect.getOwnPropertyDescriptor(owner, key);
  const real: unknown = own?.get ?? Reflect.get(owner, key);
  if (!isFunction(real)) return () => {};
  const spy = new Proxy(real, (key === "Date" ? dateSpy : functionSpy)(answer));
  Reflect.defineProperty(owner, key, { configurable: true, [own?.get ? "get" : "value"]: spy });
  return () => (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
};

/** The answers that each source gave during one call, in order. */
type Readings = ReadonlyMap<Source, readonly unknown[]>;

/** Runs a call in which `answer` speaks for every source. `index` counts the readings of that source. */
type Run = <A>(
  call: () => A,
  answer: (real: unknown, source: Source, index: number) => unknown,
) => readonly [A, Readings];

/**
 * To read a source is harmless in itself, as when a physics engine times its own steps. So the call
 * is made again with other answers from each source in turn, while the rest repeat their first ones.
 */
const findDependence = (
  run: Run,
  call: () => unknown,
  [result, readings]: readonly [unknown, Readings],
  seed: string,
): string | undefined => {
  const expected = fingerprint(result);
  const asBefore = (real: unknown, source: Source, index: number): unknown =>
    readings.get(source)?.[index] ?? real;
  const [repeated, reread] = run(call, asBefore);
  // Then no source is to blame, and another law will say what is.
  if (fingerprint(repeated) !== expected) return undefined;

  const changesResult = (varied: Source, standIn: Answerer): boolean => {
    const answer: typeof asBefore = (real, source, index) =>
      source === varied ? standIn(real) : asBefore(real, source, index);
    try {
      return fingerprint(run(call, answer)[0]) !== expected;
    } catch {
      return true;
    }
  };
  for (const source of readings.keys()) {
    const [, , what, standIns] = source;
    // A cache has the answer now, so no other can be tried, though every player's would hold their own.
    if (!reread.has(source)) return `reads ${what} only the first time, so it keeps the answer`;
    const random = dice(seed);
    if (standIns.some((make) => changesResult(source, make(random)))) return `depends on ${what}`;
  }
  return undefined;
};

/**
 * Runs `call`, and says so if its result depends on chance, the time or the locale. `seed` decides
 * which other answers are tried.
 */
export type Watch = <A>(call: () => A, seed: string) => readonly [A, string | undefined];

/** Keeps the spies in place for all of `work`, since placing them costs far more than a move. */
export const watching = <A>(work: (watch: Watch) => A): A => {
  let onRead: ((real: unknown, source: Source) => unknown) | undefined;
  const run: Run = (call, answer) => {
    const readings = new Map<Source, unknown[]>();
    onRead = (real, source) => {
      const given = readings.get(source) ?? [];
      readings.set(source, given);
      given.push(answer(real, source, given.length));
      return given.at(-1);
    };
    try {
      return [call(), readings];
    } finally {
      onRead = undefined;
    }
  };
  const restorers = sources().map((source) =>
    spyOn(source, (real) => (onRead ? onRead(real, source) : real)),
  );
  try {
    return work((call, seed) => {
      const first = run(call, (real) => real);
      return [first[0], first[1].size > 0 ? findDependence(run, call, first, seed) : undefined];
    });
  } finally {
    for (const restore of restorers) restore();
  }
};
