import { acos, asin, atan, atan2, cos, sin, tan } from "./circular.js";
import { exp, expm1 } from "./exponentials.js";
import { acosh, asinh, atanh, cosh, sinh, tanh } from "./hyperbolic.js";
import { log, log10, log1p, log2 } from "./logarithms.js";
import { cbrt, hypot, pow } from "./powers.js";

// The standard lets each engine approximate 22 of Math's functions in its own way, and they differ
// in the last bit. These versions use only operations whose every bit the standard fixes.
// Recordings depend on those bits, so even reordering a sum in this folder can break a replay.

type Repeatable = Omit<Math, "random">;

/** Spreading `Math` gives only the type, because its members are not enumerable. */
const hostMembers = (): Repeatable => {
  const members = { ...Math };
  for (const key of Reflect.ownKeys(Math)) Reflect.set(members, key, Reflect.get(Math, key));
  Reflect.deleteProperty(members, "random");
  return members;
};

/** Our versions of the 22. */
export const approximations: Partial<Repeatable> = {
  // A unary plus converts an argument just as the host's functions do, and refuses a BigInt too.
  acos: (x) => acos(+x),
  acosh: (x) => acosh(+x),
  asin: (x) => asin(+x),
  asinh: (x) => asinh(+x),
  atan: (x) => atan(+x),
  atan2: (y, x) => atan2(+y, +x),
  atanh: (x) => atanh(+x),
  cbrt: (x) => cbrt(+x),
  cos: (x) => cos(+x),
  cosh: (x) => cosh(+x),
  exp: (x) => exp(+x),
  expm1: (x) => expm1(+x),
  hypot: (...sides) => hypot(sides.map((side) => +side)),
  log: (x) => log(+x),
  log10: (x) => log10(+x),
  log1p: (x) => log1p(+x),
  log2: (x) => log2(+x),
  pow: (x, y) => pow(+x, +y),
  sin: (x) => sin(+x),
  sinh: (x) => sinh(+x),
  tan: (x) => tan(+x),
  tanh: (x) => tanh(+x),
};

/**
 * `Math` without `random`, giving the same bits on every engine. While the kit runs a function of
 * yours, the global `Math` already does that. Use `math` in code that runs at other times, such
 * as at the top of a module.
 * @example
 * const STEP = math.cos(0.1);
 */
export const math: Readonly<Repeatable> = Object.freeze({ ...hostMembers(), ...approximations });
