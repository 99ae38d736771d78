// The pieces that the other files of this folder share. Each of those files takes what it needs
// from `Math` as it loads, so it runs the same whichever `Math` is the global one later.

const { max } = Math;

/** A DataView reads the same bytes on a machine of either byte order. */
const bits = new DataView(new ArrayBuffer(8));

const BIAS = 1023;

/** Reading a table is quicker than writing an exponent's bits and reading them back. */
const POWERS = new Float64Array(2 * BIAS + 1).map((_, biased) => {
  bits.setUint32(0, biased << 20);
  return bits.getFloat64(0);
});

/** 2 to a whole power from -1022 to 1023. Multiplying by it changes no digit of a number. */
export const twoTo = (power: number): number => POWERS[power + BIAS] ?? NaN;

/** The power of 2 at or below a positive number, but no lower than `twoTo` can give. */
export const exponentOf = (x: number): number => {
  bits.setFloat64(0, x);
  return max(bits.getUint32(0) >>> 20, 1) - BIAS;
};

/** Counts -0 as negative, as the special cases of `pow` and `atan2` do. */
export const isNegative = (x: number): boolean => x < 0 || Object.is(x, -0);

export const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);

/** The coefficients of the first terms of a power series, from the constant term up. */
export const series = (length: number, coefficient: (n: number) => number): readonly number[] =>
  Array.from({ length }, (_, n) => coefficient(n));

/** Sums a series from its smallest term, which keeps the rounding error near one last place. */
export const sumAt = (coefficients: readonly number[], x: number): number => {
  let sum = 0;
  for (let n = coefficients.length - 1; n >= 0; n--) sum = sum * x + (coefficients[n] ?? 0);
  return sum;
};
