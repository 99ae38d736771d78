import { readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";
import lockfile from "../../package-lock.json";
import { engines } from "../../package.json";

test("every locked package runs on each Node that we name", () => {
  const narrower = Object.entries(lockfile.packages)
    .filter(([, locked]) => !locked.optional && !subset(engines.node, locked.engines?.node ?? "*"))
    .map(([path, locked]) => `${path} needs ${locked.engines.node}`);
  expect(narrower).toEqual([]);
});

test("the lockfile and the docs name the same versions", () => {
  expect(lockfile.packages[""].engines).toEqual(engines);
  for (const page of ["README.md", "docs/guides/install.md"]) {
    expect(readFileSync(page, "utf8")).toContain(`Node \`${engines.node}\``);
  }
});
