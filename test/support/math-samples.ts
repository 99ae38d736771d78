import { hexHash } from "../../src/core/game/hash.js";
import { math } from "../../src/core/game/math/math.js";
import { dice } from "../../src/core/game/random.js";

// Inputs for the functions of `math`. They are made with exact arithmetic alone and need no test
// runner, so this file can be bundled to compare the hash on any engine.

type Draw = () => number;

const { below } = dice("math");
const fraction: Draw = () => (below(0x400_0000) + below(0x400_0000) / 0x400_0000) / 0x400_0000;

const oneOf =
  (...draws: Draw[]): Draw =>
  () =>
    draws[below(draws.length)]();

const between =
  (low: number, high: number): Draw =>
  () =>
    low + fraction() * (high - low);

/** Every power of ten in the range is as likely as any other. */
const sized =
  (low: number, high: number): Draw =>
  () =>
    fraction() * Number(`1e${low + below(high - low + 1)}`);

const signed = (draw: Draw): Draw => oneOf(draw, () => -draw());

const small = oneOf(between(0, 1), sized(-20, 0), sized(-320, 0));
const justBelowOne: Draw = () => 1 - sized(-15, 0)();
const justAboveOne: Draw = () => 1 + sized(-15, 0)();
const positive = oneOf(small, between(0, 10), sized(0, 20), sized(-320, 308));
const real = signed(positive);
const unit = signed(oneOf(small, justBelowOne));
const nearAxis: Draw = () => below(636_000) * (Math.PI / 2);
const angle = signed(oneOf(small, between(0, 10), between(0, 1e6), nearAxis));
const exponent = signed(oneOf(small, between(0, 25), between(0, 709)));
const logarithmic = oneOf(positive, justBelowOne, justAboveOne);

const powerOf = (): number[] => {
  const x = logarithmic();
  const acrossTheRange: Draw = () => between(-700, 700)() / math.log(x);
  const y = oneOf(
    acrossTheRange,
    between(-5, 5),
    () => below(200) - 100,
    () => below(64) / 8 - 4,
  )();
  return [Number.isInteger(y) && below(2) ? -x : x, y];
};

const ARGUMENTS = {
  acos: unit,
  acosh: () => 1 + positive(),
  asin: unit,
  asinh: real,
  atan: real,
  atan2: () => [real(), real()],
  atanh: unit,
  cbrt: real,
  cos: angle,
  cosh: exponent,
  exp: exponent,
  expm1: exponent,
  hypot: () => [real(), real()],
  log: logarithmic,
  log10: logarithmic,
  log1p: oneOf(positive, unit),
  log2: logarithmic,
  pow: powerOf,
  sin: angle,
  sinh: exponent,
  tan: angle,
  tanh: exponent,
};

export type Name = keyof typeof ARGUMENTS;

export const NAMES = Object.keys(ARGUMENTS).filter((name): name is Name => name in ARGUMENTS);

/** Lists of arguments for each function, spread over the range in which it must be accurate. */
export const SAMPLES = new Map(
  NAMES.map((name) => [name, Array.from({ length: 3000 }, () => [ARGUMENTS[name]()].flat())]),
);

/** Inputs of any size, whose results must repeat even where they are not accurate. */
const WILD = Array.from({ length: 500 }, () => [real(), real(), real()]);

export const call = (
  functions: Record<Name, (...args: number[]) => number>,
  name: Name,
  args: readonly number[],
): number => functions[name](...args);

/** An engine may choose the bits of a NaN, so those are left out. */
const bitsOf = (x: number): string => {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, x);
  return Number.isNaN(x) ? "NaN" : view.getBigUint64(0).toString(16);
};

export const hashOf = (functions: typeof math): string =>
  hexHash(
    [...SAMPLES]
      .flatMap(([name, all]) => [...all, ...WILD].map((args) => call(functions, name, args)))
      .map(bitsOf)
      .join(),
  );
