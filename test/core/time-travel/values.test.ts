import fc from "fast-check";
import { expect, test } from "vitest";
import { changedLeafNodes, diffNodes } from "../../../src/core/time-travel/nodes.js";
import { isDeepEqual, previewText } from "../../../src/core/time-travel/values.js";

const changes = (before: unknown, after: unknown) =>
  [...changedLeafNodes(diffNodes("state", before, after))].map(({ path, after: now }) => [
    path,
    now,
  ]);

const ring = (label: string) => {
  const node = { label };
  return Object.assign(node, { next: node });
};

test("JSON is written and compared as JSON is", () => {
  const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
  fc.assert(
    fc.property(json, json, (a, b) => {
      expect(previewText(a, 60)).toBe(JSON.stringify(a).slice(0, 60));
      expect(isDeepEqual(a, structuredClone(a))).toBe(true);
      expect(isDeepEqual(a, b)).toBe(JSON.stringify(a) === JSON.stringify(b));
    }),
    { seed: 1 },
  );
});

test.each([
  [new Set([1, "a"]), 'Set [1,"a"]'],
  [new Map([[{ x: 1 }, 2n]]), 'Map [[{"x":1},2n]]'],
  [Uint8Array.of(1, 2), "Uint8Array [1,2]"],
  [ring("a"), '{"label":"a","next":(circular)}'],
  [
    new (class Deck {
      top = NaN;
    })(),
    'Deck {"top":NaN}',
  ],
  [[new Date(0), Math.max, Object.create(null)], "[1970-01-01T00:00:00.000Z,function max,{}]"],
  [
    {
      get bad() {
        throw new Error("no");
      },
    },
    '{"bad":Error: no}',
  ],
])("a value that JSON cannot write has a preview (%#)", (value, text) => {
  expect(previewText(value, 80)).toBe(text);
});

test("the tree leads to a change in a Set, a Map, a typed array or a large table", () => {
  const numbers = [...Array(150).keys()];
  const state = (last: number) => ({
    same: new Set(numbers),
    ring: ring("a"),
    set: new Set([...numbers, last]),
    map: new Map([...numbers, last].map((each, key) => [key, each])),
    cells: new Int32Array(1_000_000).fill(last, -1),
    table: Object.fromEntries([...numbers, last].map((each, key) => [`k${key}`, each])),
  });
  expect(changes(state(500), state(501))).toEqual([
    ["state/set/100–150/150", 501],
    ["state/map/100–150/150", [150, 501]],
    ["state/cells/990000–999999/999900–999999/999999", 501],
    ["state/table/k100–k150/k150", 501],
  ]);
});

test("circles and very deep values are compared to the end", () => {
  const chain = (end: number) =>
    Array(100_000)
      .fill(0)
      .reduce((rest) => ({ rest }), end);
  expect([isDeepEqual(chain(1), chain(1)), isDeepEqual(chain(1), chain(2))]).toEqual([true, false]);
  expect(isDeepEqual(ring("a"), ring("b"))).toBe(false);
});

test("a state that is no object is one node", () => {
  expect(changes(1, 2)).toEqual([["state/state", 2]]);
});
