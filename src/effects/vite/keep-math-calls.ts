// While a game's rules run, the kit replaces the global `Math` with one that is the same on every
// engine. A minifier assumes that `Math` is the engine's own: it turns `Math.pow(x, y)` into `x ** y`
// and works out `Math.cbrt(1e30)` by itself, so the built game would never call the kit's functions.
// It assumes nothing about `globalThis.Math`, which is the same object at run time.

import type { Plugin } from "vite";

/**
 * The members that are the same in the kit's `Math` as in the engine's. They are left as they are, so
 * that the bundler can still fold them and drop them when unused.
 */
export const SAME_ON_EVERY_ENGINE = [
  ...["abs", "ceil", "clz32", "floor", "fround", "imul", "max", "min"],
  ...["random", "round", "sign", "sqrt", "trunc"],
  ...["E", "LN10", "LN2", "LOG10E", "LOG2E", "PI", "SQRT1_2", "SQRT2"],
];

/**
 * `define` reaches dependencies and workers too, and leaves a local variable named `Math` alone. It
 * replaces `Math` itself because a minifier also sees through `const M = Math`.
 */
export const keepMathCalls = (): Plugin => ({
  name: "rewind-arcade:keep-math-calls",
  apply: "build",
  config: () => ({
    define: {
      Math: "globalThis.Math",
      ...Object.fromEntries(SAME_ON_EVERY_ENGINE.map((name) => [`Math.${name}`, `Math.${name}`])),
    },
  }),
});
