import { math } from "./math/math.js";
import { wrapEachStep, type Work } from "./work.js";

// A game's author writes `Math.sin`, and so do the libraries that the game imports. Engines differ
// in its last bit, which is enough to send a replay another way. Exchanging the global while the
// game's code runs gives all of them the same answers, and leaves the rest of the page alone.

const nativeMath = Math;

/** Whatever is added to the host's `Math` later is found through the prototype. */
const exactMath: Math = {
  ...math,
  // Looked up on each call, so that a spy on the host's `Math.random` still sees every use.
  random: () => nativeMath.random(),
};
Object.setPrototypeOf(exactMath, nativeMath);

/** Gives the `Math` to put back. A getter on the global would slow every use of `Math` instead. */
const installExactMath = (): Math => {
  const outer = Math;
  globalThis.Math = exactMath;
  return outer;
};

/**
 * Runs `work` with a global `Math` that is the same on every engine. That does not reach code after
 * an `await`, a function that was taken from `Math` earlier, or the `**` operator.
 */
export const withExactMath = <A>(work: () => A): A => {
  const outer = installExactMath();
  try {
    return work();
  } finally {
    globalThis.Math = outer;
  }
};

/** Wraps `fn` to run the same way. Calling `withExactMath` would cost a closure on every call. */
export const wrapWithExactMath =
  <Args extends unknown[], A>(fn: (...args: Args) => A) =>
  (...args: Args): A => {
    const outer = installExactMath();
    try {
      return fn(...args);
    } finally {
      globalThis.Math = outer;
    }
  };

const isFunction = (value: unknown): value is (...args: unknown[]) => unknown =>
  typeof value === "function";

/** A copy of an object, with each of its functions wrapped by `wrapWithExactMath`. */
export const wrapAllWithExactMath = <Members extends object>(members: Members): Members => {
  const wrapped = { ...members };
  for (const [name, member] of Object.entries(members)) {
    if (isFunction(member)) Reflect.set(wrapped, name, wrapWithExactMath(member));
  }
  return wrapped;
};

export const runWorkWithExactMath = <A>(start: () => Work<A>): Work<A> =>
  wrapEachStep(withExactMath, start);
