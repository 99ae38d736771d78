import { exponentOf, isNegative, twoTo } from "./doubles.js";
import { exp2 } from "./exponentials.js";
import { log2 } from "./logarithms.js";

const { abs, fround, max, min, sign, sqrt } = Math;
const { isFinite, isInteger } = Number;

/** Enough factors for any safe integer, and few enough that their rounding errors stay small. */
const MOST_FACTORS = 64;

/** The deepest root that can be whole: 2^-1024 to the power of -1/1024 is 2. */
const DEEPEST_ROOT = 1024;

const multiplied = (x: number, times: number): number => {
  let product = 1;
  for (let left = times, square = x; left > 0; left >>= 1, square *= square) {
    if (left & 1) product *= square;
  }
  return product;
};

/**
 * x^y, for an x that is not negative. The result can be whole only if y is a whole number halved a
 * few times, and then square roots and products reach it with no rounding on the way.
 */
const magnitude = (x: number, y: number): number => {
  if (abs(y) <= MOST_FACTORS && isInteger(y * DEEPEST_ROOT)) {
    if (!isInteger(y)) return magnitude(sqrt(x), y * 2);
    const product = multiplied(x, abs(y));
    if (y >= 0) return product;
    // The reciprocal of a product that overflowed may still be above zero.
    if (product < Infinity) return 1 / product;
  }
  return exp2(y * log2(x));
};

export const pow = (x: number, y: number): number => {
  if (x < 0 && isFinite(x) && isFinite(y) && !isInteger(y)) return NaN;
  const result = magnitude(abs(x), y);
  return isNegative(x) && abs(y % 2) === 1 ? -result : result;
};

export const cbrt = (x: number): number => {
  if (x === 0 || !isFinite(x)) return x;
  const guess = sign(x) * exp2(log2(abs(x)) / 3);
  // The root of an exact cube has at most 18 bits, so rounding the guess to 24 bits finds it.
  const short = fround(guess);
  if (short * short * short === x) return short;
  // One step of Newton's method wins back the digits that the logarithm lost.
  return guess - (guess - x / (guess * guess)) / 3;
};

/** What rounding takes from x × x. Each half of x has 26 bits, so their products are exact. */
const lostInSquaring = (x: number): number => {
  const spread = x * 0x800_0001;
  const head = spread - (spread - x);
  const tail = x - head;
  return head * head - x * x + 2 * head * tail + tail * tail;
};

/** The sum carries what each rounding loses, so that even a large whole result is exact. */
export const hypot = (sides: readonly number[]): number => {
  let longest = 0;
  for (const side of sides) {
    if (abs(side) === Infinity) return Infinity;
    longest = max(longest, abs(side));
  }
  if (!(longest > 0)) return longest;
  // In this unit no square overflows, and none that matters underflows.
  const unit = twoTo(exponentOf(longest));
  let sum = 0;
  let lost = 0;
  for (const side of sides) {
    const x = side / unit;
    const square = x * x;
    const next = sum + square;
    lost += min(sum, square) - (next - max(sum, square)) + lostInSquaring(x);
    sum = next;
  }
  const root = sqrt(sum);
  return (root + (sum - root * root - lostInSquaring(root) + lost) / (2 * root)) * unit;
};
