import { expect, test } from "vitest";
import { canonicalJson, sameFields } from "../../../src/core/game/equality.js";

const shared = {};

test.each([
  [{ a: 1 }, { b: 1 }, false],
  [{ a: undefined }, { b: undefined }, false],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, true],
  [{ a: {} }, { a: {} }, false],
  [[shared, NaN], [shared, NaN], true],
  [[], {}, false],
  [new Map([[1, 2]]), new Map(), false],
  [undefined, {}, false],
])("sameFields(%j, %j) is %s", (a, b, expected) => {
  expect([sameFields(a, b), sameFields(b, a)]).toEqual([expected, expected]);
});

test("canonical JSON ignores the order of fields, but not of items", () => {
  expect(canonicalJson({ b: [2, 1], a: { d: 1, c: 2 } })).toBe('{"a":{"c":2,"d":1},"b":[2,1]}');
});
