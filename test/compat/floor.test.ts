// Holds the source to the browser versions that the README names.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { cssUses } from "./css.js";
import { scriptUses, SOURCES } from "./scripts.js";
import { lacking, type Use } from "./support.js";

/** Features that a browser may lack, each with what happens there. */
const OPTIONAL: Record<string, string> = {
  "api.Location.ancestorOrigins": "It is read only in WebKit.",
  "api.Navigator.share": "The text is copied instead.",
  "css.properties.cursor": "A touch screen has no pointer to change.",
  "css.properties.forced-color-adjust": "Safari has no forced colours to opt out of.",
  "css.properties.overflow-anchor": "Safari has no scroll anchoring to switch off.",
  "css.properties.scrollbar-gutter": "The page shifts when a scrollbar comes.",
  "css.properties.scrollbar-width": "The scrollbar has its usual width.",
  "css.properties.transition-behavior": "Firefox 128 misses a host's change of artwork after load.",
};

const isOptional = ({ feature }: Use): boolean =>
  Object.keys(OPTIONAL).some((optional) => `${feature}.`.startsWith(`${optional}.`));

const TOO_NEW = "test/compat/too-new.ts";

const scripts = scriptUses([...SOURCES, resolve(TOO_NEW)]);

const sheets = ["src", "examples"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith(".css"))
  .flatMap((path) => cssUses(readFileSync(path, "utf8"), path));

const refused = (uses: Use[]): string[] =>
  uses.filter((use) => lacking(use).length > 0).map(({ feature }) => feature);

test("the source needs nothing that a browser at the floor lacks", () => {
  const faults = [...scripts, ...sheets]
    .filter((use) => use.place !== TOO_NEW && !isOptional(use) && lacking(use).length > 0)
    .map((use) => `${use.place}: ${use.feature} is not in ${lacking(use).join(", ")}`);
  expect([...new Set(faults)]).toEqual([]);
});

test("the check sees the features that set the floor", () => {
  const features = scripts.map(({ feature }) => feature);
  expect(features).toContain("css.types.color.light-dark");
  expect(features).toContainEqual(expect.stringMatching(/relative_syntax$/));
});

test("scripts that are too new are refused", () => {
  expect(refused(scripts.filter(({ place }) => place === TOO_NEW))).toEqual([
    "api.Window.requestIdleCallback",
    "api.Document.startViewTransition",
    "api.Element.moveBefore",
    "api.Navigator.vibrate",
    "api.Highlight",
    "api.Document.parseHTMLUnsafe_static",
    "css.properties.field-sizing",
    "css.properties.field-sizing.content",
  ]);
});

test.for([
  ["a { b { anchor-name: --a } }", "css.properties.anchor-name"],
  ["a { colour: red }", "css.properties.colour"],
  ["a { text-wrap: pretty }", "css.properties.text-wrap.pretty"],
  ["a { --b: contrast-color(red) }", "css.types.color.contrast-color"],
  ["a { width: 1rcap }", "css.types.length.rcap"],
  ["a { user-select: none }", "css.properties.user-select"],
  ["a:not(:open) {}", "css.selectors.open"],
  ["@starting-style {}", "css.at-rules.starting-style"],
  ["@media (prefers-reduced-transparency) {}", "css.at-rules.media.prefers-reduced-transparency"],
  ["@container style(--a: 1) {}", "css.at-rules.container.style_queries_for_custom_properties"],
  ["a { -webkit-user-select: none; user-select: none }"],
  ["@supports (anchor-name: --a) { a { anchor-name: --a } }"],
])("the check gives its verdict on %s", ([source, ...features]) => {
  expect([...new Set(refused(cssUses(source, "")))]).toEqual(features);
});
