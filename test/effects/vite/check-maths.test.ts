import { expect, test } from "vitest";
import { rewindArcade } from "../../../src/effects/vite/index.js";
import { EXACT_POWERS } from "../../support/exact-powers.js";
import { buildFiles, dependency } from "./support.js";

const built = (files: Record<string, string>, options?: object) =>
  buildFiles(files, { plugins: [rewindArcade(options)] });

const INEXACT = [
  ...["1.2 ** 3", "x ** 3", "x ** 0.5", "x ** -1", "x ** x", "2 ** x", "2 ** 0.5", "x **= 3"],
  ...["10 ** -3", "10 ** 23", "3 ** 34", "2 ** -1074", "(1n < 2n) ** x"],
];

test("the build fails with the file and line of every inexact power", async () => {
  const rules = `export const powers = (x) => [\n${INEXACT.join(",\n")}];`;
  const places = INEXACT.map((power, index) => `  game/rules.js:${index + 2}: ${power}`);
  await expect(built({ "game/rules.js": rules })).rejects.toThrow(places.join("\n"));
});

test.for([
  [
    "rules.ts",
    "interface A {\n  é: '😀😀😀😀😀😀😀😀😀😀';\n}\nexport const f = (x: number) => x ** 3;\n\n\n",
  ],
  ["rules.tsx", "type A = 1;\r\n\r\n\r\nexport const f = (x: A) => <b>{x ** 3}</b>;"],
  ["index.html", '<!doctype html>\n<script type="module">\n\nalert(self.x, x ** 3);\n</script>'],
  ["index.html", '<p>\r\n<script type="module">\r\n\r\nalert(self.x, x ** 3);\r\n</script>'],
])("the line is the one that the author sees in %s", ([name, text]) =>
  expect(built({ [name]: text })).rejects.toThrow(`${name}:4: x ** 3`),
);

test("exact powers pass, and so do asterisks that are no operator", async () => {
  const rules = `/** 1.2 ** 3 */
    export { default } from "./notes.js?raw";
    export const powers = (x) => ["x ** 3", /a*\\**/, x **= 2, ${Object.keys(EXACT_POWERS)}];`;
  const { warnings } = await built({ "rules.js": rules, "notes.js": "1.2 ** 3" });
  expect(warnings).toEqual([]);
});

const WITH_DEPENDENCY = {
  "main.js": 'export * from "easing";',
  ...dependency("easing", { "index.js": "\nexport const ease = (t) => t ** 3;" }),
};

test("a dependency's power is reported, and built as it is", async () => {
  const { code, warnings } = await built(WITH_DEPENDENCY);
  expect(warnings).toEqual([expect.stringContaining("node_modules/easing/index.js:2: t ** 3")]);
  expect(code).toContain("**3");
});

test("excluded files are not checked", async () => {
  const files = { "chart.js": 'export * from "./main.js"; alert(1.2 ** 3);', ...WITH_DEPENDENCY };
  const { warnings } = await built(files, { exclude: ["chart.js", "**/node_modules/easing/**"] });
  expect(warnings).toEqual([]);
});

test("a module that takes the engine's functions as it loads is reported, with each line", async () => {
  const rules = `const { floor, sin } = Math;
    export const STEP = Math.cos(0.1), TURN = 2 * Math.PI, { abs } = Math;
    export const aim = (x) => floor(sin(x) + Math.tan(x));
    export const SINES = Array.from({ length: 9 }, (_, at) => Math.sin(at)), LOG = (() => Math.log(7))();
    export class Ball { speed = Math.exp(1); later = [1].map(() => Math.exp(2)); }
    export * from "physics";`;
  const physics = dependency("physics", { "index.js": "export var angle = Math.atan2;" });
  const { warnings } = await built({ "rules.js": rules, ...physics });
  // There is one warning for each module, and the bundler transforms modules in no fixed order.
  const places = warnings.toSorted().map((warning) => warning.split("\n  ").slice(1));
  expect(places).toEqual([
    ["node_modules/physics/index.js:1: Math.atan2"],
    [
      "rules.js:1: { floor, sin } = Math",
      "rules.js:2: Math.cos",
      "rules.js:4: Math.sin",
      "rules.js:4: Math.log",
    ],
  ]);
});
