import { factorial, isNegative, series, sumAt } from "./doubles.js";

const { abs, round, sign, sqrt, PI, SQRT2 } = Math;

/**
 * π/2 in four parts. The first three have at most 31 bits, so their products with a count of
 * quarter turns below 2^22 are exact, and an angle close to an axis keeps its digits.
 */
const QUARTER_1 = 1686629713 / 0x4000_0000;
const QUARTER_2 = 280256794 / 0x4000_0000_0000_0000;
const QUARTER_3 = 1650667846 / 0x4000_0000_0000_0000_0000_0000;
const QUARTER_4 = -1.2536990206932499e-29;

/** Just under 2^22 quarter turns. */
const LARGEST_PRECISE_ANGLE = 6.5e6;

const SINE = series(8, (n) => 1 / factorial(2 * n + 3));
const COSINE = series(8, (n) => 1 / factorial(2 * n + 2));
const ARCTANGENT = series(20, (n) => 1 / (2 * n + 3));

/** The sine of an angle that is not negative, after some more quarter turns. */
const sineAfter = (angle: number, moreQuarters: number): number => {
  // A remainder is exact, but 2 × PI is not quite a turn. The drift is less than the gap between
  // such an angle and the next number.
  const x = angle > LARGEST_PRECISE_ANGLE ? angle % (2 * PI) : angle;
  const count = round(x / (PI / 2));
  const rest = x - count * QUARTER_1 - count * QUARTER_2 - count * QUARTER_3 - count * QUARTER_4;
  const quarters = count + moreQuarters;
  const z = -rest * rest;
  const value = quarters & 1 ? 1 + z * sumAt(COSINE, z) : rest + rest * z * sumAt(SINE, z);
  return quarters & 2 ? -value : value;
};

export const sin = (x: number): number => sign(x) * sineAfter(abs(x), 0);

export const cos = (x: number): number => sineAfter(abs(x), 1);

export const tan = (x: number): number => sin(x) / cos(x);

const nearLevel = (slope: number): number => {
  const z = -slope * slope;
  return slope + slope * z * sumAt(ARCTANGENT, z);
};

/** The series converges slowly, so the angle is measured from the nearest of 0, π/4 and π/2. */
const angleOf = (slope: number): number => {
  if (slope > SQRT2 + 1) return PI / 2 - nearLevel(1 / slope);
  if (slope > SQRT2 - 1) return PI / 4 + nearLevel((slope - 1) / (slope + 1));
  return nearLevel(slope);
};

export const atan = (x: number): number => sign(x) * angleOf(abs(x));

export const asin = (x: number): number => atan(x / sqrt((1 - x) * (1 + x)));

export const acos = (x: number): number => 2 * angleOf(sqrt((1 - x) / (1 + x)));

export const atan2 = (y: number, x: number): number => {
  // The standard gives angles for 0/0 and ∞/∞, which division does not.
  const slope = abs(y) === abs(x) ? sign(abs(y)) : abs(y / x);
  const angle = isNegative(x) ? PI - angleOf(slope) : angleOf(slope);
  return isNegative(y) ? -angle : angle;
};
