import { exp, expm1 } from "./exponentials.js";
import { log, log1p } from "./logarithms.js";

// Written with expm1 and log1p, these formulas subtract no two numbers that are nearly equal.

const { abs, sign, sqrt, LN2 } = Math;

/** Beyond this, e^-x is too small to change e^x. */
const ONE_SIDED = 20;

/** Beyond this, 1 is too small to change x², which may also overflow. */
const HUGE = 1e9;

/** e^x / 2, which is still a number for a little while after e^x has overflowed. */
const halfExp = (x: number): number => {
  const root = exp(x / 2);
  return (root / 2) * root;
};

export const sinh = (x: number): number => {
  if (abs(x) > ONE_SIDED) return sign(x) * halfExp(abs(x));
  const grown = expm1(abs(x));
  return (sign(x) * (grown + grown / (grown + 1))) / 2;
};

export const cosh = (x: number): number => {
  if (abs(x) > ONE_SIDED) return halfExp(abs(x));
  const grown = expm1(abs(x));
  return 1 + (grown * grown) / (2 * (grown + 1));
};

export const tanh = (x: number): number => {
  if (abs(x) > ONE_SIDED) return sign(x);
  const grown = expm1(2 * abs(x));
  return (sign(x) * grown) / (grown + 2);
};

export const asinh = (x: number): number => {
  const size = abs(x);
  return sign(x) * (size > HUGE ? log(size) + LN2 : log1p(size + (x * x) / (1 + sqrt(1 + x * x))));
};

export const acosh = (x: number): number => {
  if (x < 1) return NaN;
  return x > HUGE ? log(x) + LN2 : log1p(x - 1 + sqrt((x - 1) * (x + 1)));
};

export const atanh = (x: number): number => (sign(x) * log1p((2 * abs(x)) / (1 - abs(x)))) / 2;
