import { math } from "./math/math.js";
import { runStepsInside, type Work } from "./work.js";

// A game's author writes `Math.sin`, and so do the libraries that the game imports. Engines differ
// in its last bit, which is enough to send a replay another way. Exchanging the global while the
// game's code runs gives all of them the same answers, and leaves the rest of the page alone.

const host = Math;

/** Whatever is added to the host's `Math` later is found through the prototype. */
const exact: Math = {
  ...math,
  // Looked up on each call, so that a spy on the host's `Math.random` still sees every use.
  random: () => host.random(),
};
Object.setPrototypeOf(exact, host);

/** Gives the `Math` to put back. A getter on the global would slow every use of `Math` instead. */
const exchange = (): Math => {
  const outer = Math;
  globalThis.Math = exact;
  return outer;
};

/**
 * Runs `work` with a global `Math` that is the same on every engine. That does not reach code after
 * an `await`, a function that was taken from `Math` earlier, or the `**` operator.
 */
export const withExactMath = <A>(work: () => A): A => {
  const outer = exchange();
  try {
    return work();
  } finally {
    globalThis.Math = outer;
  }
};

/** Wraps `fn` to run the same way. Calling `withExactMath` would cost a closure on every call. */
export const exactly =
  <Args extends unknown[], A>(fn: (...args: Args) => A) =>
  (...args: Args): A => {
    const outer = exchange();
    try {
      return fn(...args);
    } finally {
      globalThis.Math = outer;
    }
  };

const isFunction = (value: unknown): value is (...args: unknown[]) => unknown =>
  typeof value === "function";

/** A copy of an object, with each of its functions wrapped by `exactly`. */
export const allExactly = <Members extends object>(members: Members): Members => {
  const wrapped = { ...members };
  for (const [name, member] of Object.entries(members)) {
    if (isFunction(member)) Reflect.set(wrapped, name, exactly(member));
  }
  return wrapped;
};

export const workingExactly = <A>(start: () => Work<A>): Work<A> =>
  runStepsInside(withExactMath, start);
