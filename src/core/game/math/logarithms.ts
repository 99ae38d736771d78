import { exponentOf, series, sumAt, twoTo } from "./doubles.js";
import { LN2_HEAD, LN2_TAIL } from "./exponentials.js";

const { abs, round, LOG2E, LOG10E, SQRT2 } = Math;

const TAYLOR = series(10, (n) => 2 / (2 * n + 3));

/**
 * ln(1 + x), for 1 + x between √½ and √2. It equals 2 atanh(s), whose series is short here. The
 * first term, 2s, is written as x - sx so that most of the result is free of rounding.
 */
const nearOne = (x: number): number => {
  const s = x / (2 + x);
  return x - s * (x - s * s * sumAt(TAYLOR, s * s));
};

/**
 * Splits x into a power of 2 and a factor near 1. The base is given by its logarithms of e and of
 * 2, the second in two parts so that the larger term of the result is exact.
 */
const logarithm = (x: number, ofE: number, ofTwo: number, ofTwoTail: number): number => {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  if (x === Infinity) return x;
  // The smallest numbers have no exponent of their own to read, and the largest would round up to
  // one that is out of range, so both are first moved towards 1.
  const shift = x < 1 ? 64 : -64;
  const moved = x * twoTo(shift);
  const power = exponentOf(moved * SQRT2);
  const rest = nearOne(moved * twoTo(-power) - 1) * ofE + (power - shift) * ofTwoTail;
  return (power - shift) * ofTwo + rest;
};

export const log = (x: number): number => logarithm(x, 1, LN2_HEAD, LN2_TAIL);

export const log2 = (x: number): number => logarithm(x, LOG2E, 1, 0);

export const log10 = (x: number): number => {
  const result = log(x) * LOG10E;
  const whole = round(result);
  // Every engine must read so short a numeral as the nearest number, so the comparison is exact.
  return abs(result - whole) < 1e-12 && x === Number(`1e${whole}`) ? whole : result;
};

/** Forming 1 + x would lose the digits of a small x. */
export const log1p = (x: number): number => (abs(x) < 0.29 ? nearOne(x) : log(1 + x));
