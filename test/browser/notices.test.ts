import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";

const ALWAYS = [".", "fp-ts", "io-ts", "pure-rand"];
const BUNDLED = [...ALWAYS, "lit-html", "lit-element", "@lit/reactive-element", "rxjs"];

const licenceOf = (name: string): string => {
  const folder = name === "." ? name : join("node_modules", name);
  return readFileSync(join(folder, name === "rxjs" ? "LICENSE.txt" : "LICENSE"), "utf8");
};

const words = (text: string): string => text.replace(/\\u\w{4}|\W+/g, "");

test.for([
  ["npmDir", "LICENSES.txt", ALWAYS],
  ["cdnDir", "LICENSES.txt", BUNDLED],
  ["siteDir", "LICENSES.txt", [...BUNDLED, "workbox-core", "workbox-precaching"]],
  ["siteDir", "embed/LICENSES.txt", BUNDLED],
  ["siteDir", "embed/standalone/colour-me.js", BUNDLED],
  ["siteDir", "embed/standalone/snake-pit.js", BUNDLED],
])("%s has whole licences in %s", ([build, path, packages]) => {
  const notices = words(readFileSync(join(inject(build), path), "utf8"));
  expect(packages.filter((name) => !notices.includes(words(licenceOf(name))))).toEqual([]);
});

test("the npm build names no package that it only imports", () => {
  expect(readFileSync(join(inject("npmDir"), "LICENSES.txt"), "utf8")).not.toContain("rxjs");
});
