import { expect, test, vi } from "vitest";
import { isStorageTemporary } from "../../src/effects/temporary-storage.js";

const APPLE = "Apple Computer, Inc.";

test.each([
  [APPLE, ["https://portal.example"], true],
  [APPLE, ["https://game.example", "https://portal.example"], true],
  [APPLE, ["null"], true],
  [APPLE, ["https://game.example:8443"], false],
  [APPLE, [], false],
  ["Google Inc.", ["https://portal.example"], false],
])("storage in a browser by %s, framed by %j, is temporary: %s", (vendor, origins, expected) => {
  const ancestorOrigins = { length: origins.length, item: (index) => origins[index] ?? null };
  vi.stubGlobal("navigator", { vendor });
  vi.stubGlobal("location", { hostname: "game.example", ancestorOrigins });
  expect(isStorageTemporary()).toBe(expected);
});
