import { right } from "fp-ts/Either";
import { expect, test, vi } from "vitest";
import { safeStorage } from "../../../src/effects/arcade/safe-storage.js";
import { memoryStorage } from "../../support/harness.js";

test("a write parses what it replaces only if another tab put it there", () => {
  const [storage, parse] = [memoryStorage(), vi.fn(right)];
  const { read, write } = safeStorage(storage, parse);
  storage.setItem("autosave", "resumed");
  storage.setItem("save", "loaded");
  read("autosave");
  read("save");
  write("autosave", "first");
  write("autosave", "second");
  storage.setItem("autosave", "another tab's");
  write("autosave", "third");
  expect(parse.mock.calls.flat()).toEqual(["resumed", "loaded", "another tab's"]);
});
