import { factorial, series, sumAt, twoTo } from "./doubles.js";

const { abs, round, E, LN2 } = Math;

/** ln 2 in two parts. The first has 40 bits, so its product with any exponent is exact. */
export const LN2_HEAD = 762123384786 / 0x100_0000_0000;
export const LN2_TAIL = -1.7239444525614835e-13;

/** Further from zero than this, a power of e or of 2 is too large or too small for a number. */
const OUT_OF_RANGE = 1100;

const TAYLOR = series(13, (n) => 1 / factorial(n + 2));

/** e^x - 1, for x within ln 2 / 2 of zero. */
const nearZero = (x: number): number => x + x * x * sumAt(TAYLOR, x);

/** e^rest × 2^power. The power is applied in halves, since the whole of it may not be a number. */
const scaled = (rest: number, power: number): number =>
  (1 + nearZero(rest)) * twoTo(power >> 1) * twoTo(power - (power >> 1));

const outOfRange = (x: number): number => (x > 0 ? Infinity : 0);

export const exp = (x: number): number => {
  // The series lands one place away, and people expect this to equal the constant.
  if (x === 1) return E;
  if (abs(x) > OUT_OF_RANGE) return outOfRange(x);
  const power = round(x / LN2);
  return scaled(x - power * LN2_HEAD - power * LN2_TAIL, power);
};

/** 2^x, which is exact for a whole x. */
export const exp2 = (x: number): number => {
  if (abs(x) > OUT_OF_RANGE) return outOfRange(x);
  const power = round(x);
  return scaled((x - power) * LN2, power);
};

export const expm1 = (x: number): number => {
  if (x === 0) return x;
  return abs(x) < LN2 / 2 ? nearZero(x) : exp(x) - 1;
};
