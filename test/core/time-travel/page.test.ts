import { expect, test } from "vitest";
import { arcade } from "../../../src/core/arcade/program.js";

const { init, update } = arcade({ home: "https://a.test/", isPhone: false, today: "2027-01-31" });

test("a debugger that loads takes away the page's word that it could not, and no other", () => {
  const [missing] = update(init, { type: "debuggerMissing" });
  expect(missing.trouble).toContain("could not be loaded");
  expect(update(missing, { type: "debuggerLoaded" })[0].trouble).toBeUndefined();
  expect(update({ ...init, trouble: "A" }, { type: "debuggerLoaded" })[0].trouble).toBe("A");
});
