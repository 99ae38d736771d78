import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { ALWAYS, BUNDLED, missingLicences, WITH_WORKER } from "./support/licences.js";

test.for([
  ["npmDir", "LICENSES.txt", ALWAYS],
  ["cdnDir", "LICENSES.txt", BUNDLED],
  ["siteDir", "LICENSES.txt", WITH_WORKER],
  ["siteDir", "embed/LICENSES.txt", BUNDLED],
  ["siteDir", "embed/standalone/colour-me.js", BUNDLED],
  ["siteDir", "embed/standalone/snake-pit.js", BUNDLED],
])("%s has whole licences in %s", ([build, path, packages]) => {
  expect(missingLicences(readFileSync(join(inject(build), path), "utf8"), packages)).toEqual([]);
});

test("the npm build names no package that it only imports", () => {
  expect(readFileSync(join(inject("npmDir"), "LICENSES.txt"), "utf8")).not.toContain("rxjs");
});
