import { afterEach, expect, test, vi } from "vitest";
import { wrapWithExactMath, withExactMath } from "../../../src/core/game/exact-math.js";
import { math } from "../../../src/core/game/math/math.js";
import { watching } from "../../../src/core/testing/observe.js";
import { hashOf } from "../../support/math-samples.js";

const host = Math;

const impurityIn = (call) => watching((watch) => watch(call, ""));

const fail = (): never => {
  throw new Error("Broken rule");
};

afterEach(() => vi.restoreAllMocks());

test("the replacements are in place for the work, and only for it", () => {
  expect(withExactMath(() => ({ ...Math }))).toMatchObject(math);
  expect(Math).toBe(host);
  expect(Math.sin).not.toBe(math.sin);
});

test("the replacements give the same bits while they are the global", () => {
  expect(withExactMath(() => hashOf(Math))).toBe(hashOf(math));
});

test("the host's Math comes back after a throw", () => {
  expect(() => withExactMath(fail)).toThrow("Broken rule");
  expect(Math).toBe(host);
  expect(wrapWithExactMath(fail)).toThrow("Broken rule");
  expect(Math).toBe(host);
});

test("an inner call leaves the replacements in place, whether it returns or throws", () => {
  withExactMath(() => {
    expect(withExactMath(() => Math.sin)).toBe(math.sin);
    expect(() => withExactMath(fail)).toThrow("Broken rule");
    expect(wrapWithExactMath(fail)).toThrow("Broken rule");
    expect(Math.sin).toBe(math.sin);
  });
  expect(Math).toBe(host);
});

test("random is whatever the host's is at the time of the call", () => {
  const random = withExactMath(() => Math.random);
  vi.spyOn(host, "random").mockReturnValue(0.25);
  expect(random()).toBe(0.25);
});

test("a use of random is seen by a watcher on either side of the exchange", () => {
  const roll = (): number => Math.random();
  expect(withExactMath(() => impurityIn(roll))[1]).toBe("depends on Math.random");
  expect(impurityIn(wrapWithExactMath(roll))[1]).toBe("depends on Math.random");
});

test("a member that a page adds to Math is still there", () => {
  Reflect.set(host, "TAU", 6.28);
  const seen: unknown = withExactMath(() => Reflect.get(Math, "TAU"));
  Reflect.deleteProperty(host, "TAU");
  expect(seen).toBe(6.28);
});

test("exactly passes on the arguments and the result", () => {
  const wrapped = wrapWithExactMath((x: number, y: number) => [x, y, Math.pow]);
  expect(wrapped(1, 2)).toEqual([1, 2, math.pow]);
  expect(Math).toBe(host);
});
