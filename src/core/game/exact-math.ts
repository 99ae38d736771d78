// The one place where the core changes a global.
//
// A game's author writes `Math.sin`, and so do the libraries that the game imports. Engines differ
// in its last bit, which is enough to send a replay another way. We cannot pass a library another
// `Math`, so we exchange the global one while an author's code runs, and then put it back so that
// the rest of the page is left alone. That goes for the view as well as for the rules, since the
// two may share a cache, which must hold the same numbers whichever of them has filled it.

import { approximations, math as exactMembers } from "./math/math.js";
import { wrapEachStep, type Work } from "./work.js";

const hostMath = Math;

/** The functions that engines differ in, as a `Math` has them at this moment. */
const approximationsIn = (math: Math): object =>
  Object.fromEntries(Object.keys(approximations).map((name) => [name, Reflect.get(math, name)]));

/** Whatever is added to the host's `Math` later is found through the prototype. */
const mathWith = (functions: object): Math => {
  const math: Math = {
    ...exactMembers,
    ...functions,
    // Looked up on each call, so that a spy on the host's `Math.random` still sees every use.
    random: () => hostMath.random(),
  };
  Object.setPrototypeOf(math, hostMath);
  return math;
};

let isGlobalFrozen = false;

/** Says whether it could. A getter on the global would slow every use of `Math` instead. */
const replaceGlobal = (math: Math): boolean => {
  try {
    if (!isGlobalFrozen) globalThis.Math = math;
  } catch {
    isGlobalFrozen = true;
  }
  return Math === math;
};

/**
 * Where `globalThis` is frozen, the functions are exchanged inside the host's own `Math`, which is
 * slower. If that is frozen too, nothing changes, and `isMathExact` says so.
 */
const withFunctionsReplaced = <A>(math: Math, work: () => A): A => {
  if (Object.isFrozen(Math)) return work();
  const outer = approximationsIn(Math);
  Object.assign(Math, approximationsIn(math));
  try {
    return work();
  } finally {
    Object.assign(Math, outer);
  }
};

const wrapperFor =
  (math: Math) =>
  <Args extends unknown[], A>(fn: (...args: Args) => A) =>
  (...args: Args): A => {
    const outer = Math;
    if (outer.sin === math.sin) return fn(...args);
    if (!replaceGlobal(math)) return withFunctionsReplaced(math, () => fn(...args));
    try {
      return fn(...args);
    } finally {
      globalThis.Math = outer;
    }
  };

/** Wraps a function so that it runs with a global `Math` that is the same on every engine. */
export const wrapWithExactMath = wrapperFor(mathWith(approximations));

/** Wraps a function so that it has the engine's own `Math`, even if its caller has the exact one. */
export const wrapWithEngineMath = wrapperFor(mathWith(approximationsIn(hostMath)));

/**
 * Runs `work` with the exact `Math`. That does not reach code after an `await`, a function that was
 * taken from `Math` earlier, or the `**` operator.
 */
export const withExactMath: <A>(work: () => A) => A = wrapWithExactMath((work) => work());

/** Whether the exact `Math` is in place just now. */
export const isMathExact = (): boolean => Math.sin === approximations.sin;

export const runWorkWithExactMath = <A>(start: () => Work<A>): Work<A> =>
  wrapEachStep(withExactMath, start);
