import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { math } from "../../../src/core/game/math/math.js";
import { call, hashOf, NAMES, SAMPLES, type Name } from "../../support/math-samples.js";
import { reference } from "../../support/reference-math.js";

const SMALLEST_NORMAL = 2.2250738585072014e-308;
const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const SEEDED = { seed: 1, numRuns: 1000 };

/** Relative, except among the smallest numbers, which have fewer digits to be right in. */
const errorOf = (actual: number, expected: number): number =>
  Object.is(actual, expected)
    ? 0
    : Math.abs(actual - expected) / Math.max(Math.abs(expected), SMALLEST_NORMAL);

const withBothSigns = (sizes: number[]): number[] => sizes.flatMap((size) => [size, -size]);

test("every result has the bits that recordings depend on", () => {
  expect(hashOf(math)).toBe("d1f7bb6f");
});

test("math is frozen, and has every member of Math but random", () => {
  const keys = Reflect.ownKeys(Math).filter((key) => key !== "random");
  const replaced = keys.filter((key) => Reflect.get(math, key) !== Reflect.get(Math, key));
  expect(new Set(Reflect.ownKeys(math))).toEqual(new Set(keys));
  expect(new Set(replaced)).toEqual(new Set(NAMES));
  expect([replaced.length, Object.isFrozen(math)]).toEqual([22, true]);
});

/**
 * stdlib departs from the standard in two corners, where the host is asked instead. Its atan2 loses
 * the sign of a slope that underflows, and its pow mistakes exponents beyond the safe integers.
 */
const expectedOf = (name: Name, args: number[]): number => {
  const [a, b] = args;
  const corner = name === "atan2" ? a / b === 0 : name === "pow" && Math.abs(b) >= 2 ** 53;
  return call(corner ? Math : reference, name, args);
};

describe("accuracy", () => {
  test.each([...SAMPLES])("%s agrees with stdlib", (name, samples) => {
    const limit = name === "pow" ? 1e-12 : 2e-15;
    const wrong = samples.filter(
      (args) => !(errorOf(call(math, name, args), expectedOf(name, args)) < limit),
    );
    expect(wrong).toEqual([]);
  });

  test("the constants of Math come out of the functions that define them", () => {
    const made = [math.exp(1), math.log(2), math.log(10), math.acos(-1), math.pow(2, 0.5)];
    expect(made).toEqual([Math.E, Math.LN2, Math.LN10, Math.PI, Math.SQRT2]);
  });

  test("an angle of any size has a sine and a cosine on the unit circle", () => {
    const onCircle = (x: number): boolean => {
      const [sin, cos] = [math.sin(x), math.cos(x)];
      const inRange = Math.abs(sin) <= 1 && Math.abs(cos) <= 1 && Number.isFinite(math.tan(x));
      return inRange && errorOf(sin * sin + cos * cos, 1) < 1e-15;
    };
    fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), onCircle), SEEDED);
  });
});

describe("special cases", () => {
  const edges = [NaN, ...withBothSigns([0, Infinity])];
  const ordinary = withBothSigns([Number.MIN_VALUE, 0.5, 1, 1.5, 2, 3, 710.4, 745, 746, 1075]);
  const values = [...edges, ...ordinary];
  const pairs = [...values, ...withBothSigns([2 ** 53 - 1, Number.MAX_VALUE])].flatMap(
    (x, _, all) => all.map((y) => [x, y]),
  );

  test.each(NAMES)("%s treats the edges of its domain as the host does", (name) => {
    const cases = Math[name].length === 2 ? pairs : values.map((x) => [x]);
    const wrong = cases.filter((args) => {
      const [actual, expected] = [call(math, name, args), call(Math, name, args)];
      const fixed = edges.includes(expected) || args.some((x) => edges.includes(x));
      return fixed ? !Object.is(actual, expected) : !(errorOf(actual, expected) < 1e-12);
    });
    expect(wrong).toEqual([]);
  });

  test.each(NAMES)("%s converts its arguments as the host does", (name) => {
    for (const odd of ["0.5", "", "-0", "x", null, undefined, true, [2], { valueOf: () => 1 }]) {
      const expected = call(math, name, [Number(odd), Number(odd)]);
      expect(Reflect.apply(math[name], undefined, [odd, odd])).toBe(expected);
    }
    expect(call(math, name, [])).toBe(call(Math, name, []));
    expect(() => Reflect.apply(math[name], undefined, [1n, 1n])).toThrow(TypeError);
  });

  test.each<Name>(["atan2", "hypot", "pow"])("%s converts each once, in order", (name) => {
    const seen: number[] = [];
    const args = [Infinity, 0].map((x) => ({ valueOf: () => (seen.push(x), x) }));
    Reflect.apply(math[name], undefined, args);
    expect(seen).toEqual([Infinity, 0]);
  });

  test("hypot takes any number of sides, and neither overflows nor underflows", () => {
    expect([math.hypot(), math.hypot(-0), math.hypot(-7)]).toEqual([0, 0, 7]);
    expect([math.hypot(NaN, 1, -Infinity), math.hypot(0, NaN, 1)]).toEqual([Infinity, NaN]);
    expect(math.hypot(...Array.from({ length: 10_000 }, () => 3))).toBe(300);
    for (const unit of [Number.MIN_VALUE, 2 ** -600, 2 ** 600, 2 ** 1021]) {
      expect(math.hypot(3 * unit, 4 * unit)).toBe(5 * unit);
    }
  });
});

describe("whole results are exact", () => {
  /** Small numbers are as likely as large ones, so that high powers of them come up. */
  const upToBits = (most: number): fc.Arbitrary<number> =>
    fc.integer({ min: 1, max: most }).chain((bits) => fc.integer({ min: 2, max: 2 ** bits }));

  test("at 0 and 1", () => {
    for (const name of NAMES) {
      for (const x of [0, 1]) {
        const expected = call(Math, name, [x, 0]);
        if (Number.isInteger(expected)) expect(call(math, name, [x, 0])).toBe(expected);
      }
    }
  });

  test("powers of a whole number, of its negative and of its squares", () => {
    const property = fc.property(upToBits(26), (root) => {
      const big = BigInt(root);
      for (let times = 0; big ** BigInt(times) <= SAFE; times++) {
        expect(math.pow(-root, times)).toBe(Number((-big) ** BigInt(times)));
        for (let depth = 1; big ** BigInt(depth) <= SAFE; depth *= 2) {
          const x = Number(big ** BigInt(depth));
          expect(math.pow(x, times / depth)).toBe(Number(big ** BigInt(times)));
        }
      }
    });
    const examples: [number][] = [[2], [3], [10]];
    fc.assert(property, { ...SEEDED, numRuns: 200, examples });
  });

  test("powers and logarithms of every power of 2", () => {
    for (let power = -1074, x = Number.MIN_VALUE; power <= 1023; power++, x *= 2) {
      expect([math.pow(2, power), math.pow(0.5, -power), math.log2(x)]).toEqual([x, x, power]);
      // The largest power of 2 that divides the exponent gives the deepest root that is exact.
      const depth = power & -power;
      const whole = Math.abs(power / depth);
      if (whole < 53)
        expect(math.pow(x, Math.sign(power) / depth)).toBe(Number(1n << BigInt(whole)));
    }
  });

  test("logarithms of every power of 10", () => {
    for (let power = -307; power <= 308; power++) {
      expect(math.log10(Number(`1e${power}`))).toBe(power);
    }
  });

  test("cube roots", () => {
    const rootOfSafe = fc.integer({ min: -208_063, max: 208_063 });
    const property = fc.property(rootOfSafe, fc.nat(35), (digits, shift) => {
      const root = BigInt(digits) << BigInt(shift);
      return math.cbrt(Number(root ** 3n)) === Number(root);
    });
    fc.assert(property, SEEDED);
  });

  test("the diagonals of rectangles and boxes with whole sides", () => {
    const part = upToBits(25);
    const property = fc.property(part, part, part, part, (m, n, p, q) => {
      expect(math.hypot(m * m - n * n, 2 * m * n)).toBe(m * m + n * n);
      const box = [m * m + n * n - p * p - q * q, 2 * (m * q + n * p), 2 * (n * q - m * p)];
      expect(math.hypot(...box)).toBe(m * m + n * n + p * p + q * q);
    });
    fc.assert(property, SEEDED);
  });
});
