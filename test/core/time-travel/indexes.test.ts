import fc from "fast-check";
import { expect, test } from "vitest";
import * as I from "../../../src/core/time-travel/indexes.js";
import { listed } from "./rig.js";

test("indexes that are added in batches of any size behave as one plain array", () => {
  const batches = fc.array(fc.nat(300), { maxLength: 8 });
  const property = fc.property(batches, fc.nat(4000), (sizes, bound) => {
    const plain: number[] = [];
    let indexes = I.NO_INDEXES;
    for (const size of sizes) {
      const added = Array.from({ length: size }, (_, at) => 3 * (plain.length + at));
      indexes = I.appendIndexes(indexes, added);
      plain.push(...added);
    }
    expect(listed(indexes)).toEqual(plain);
    expect(listed(I.indexesBelow(indexes, bound))).toEqual(plain.filter((index) => index < bound));
    expect(I.firstIndexAtLeast(indexes, bound)).toBe(plain.find((index) => index >= bound));
    expect(I.nthIndex(indexes, -1)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
