import { expect, test } from "vitest";
import { defineGame, math, object, variants } from "../../../src/core/kit.js";
import { rewindArcade } from "../../../src/effects/vite/index.js";
import { buildFiles, dependency } from "./support.js";

const load = (code: string) => import(`data:text/javascript,${encodeURIComponent(code)}`);

/** What a function gives when a game's rules call it. */
const inRules = (work: () => unknown): unknown =>
  defineGame({
    name: "sums",
    setup: object({}),
    event: variants({ pass: {} }),
    deal: () => ({}),
    init: () => ({ status: "playing", result: work() }),
    update: (state) => state,
  }).init({}).result;

const NUMBERS = "0 -0 0.5 -0.5 0.49999999999999994 -2.5 1.15 3 20 1000 1e30 1e45 1e300".split(" ");

/** Every member of `Math`, with constants that a minifier could work out in advance. */
const CONSTANTS = Object.getOwnPropertyNames(math).flatMap((name) =>
  typeof math[name] !== "function"
    ? [`Math.${name}`]
    : NUMBERS.flatMap((x) =>
        math[name].length === 1
          ? `Math.${name}(${x})`
          : NUMBERS.map((y) => `Math.${name}(${x}, ${y})`),
      ),
);

const RULES = `
  const aliased = (x) => { const M = Math; return M.pow(x, 20); };
  const shadowed = (Math) => Math.pow(2, 3);
  export const results = (x) => [
    Math.pow(x, 20), Math["pow"](x, 20), aliased(x), shadowed({ pow: (a, b) => a + b }),
    ${CONSTANTS.join(", ")}
  ];`;

const resultsOf = async (code: string) => {
  const { results } = await load(code);
  return inRules(() => results(1.15));
};

test("without the plugin, the minifier changes what rules compute", async () => {
  const { code } = await buildFiles({ "rules.js": RULES }, {});
  expect(await resultsOf(code)).not.toEqual(await resultsOf(RULES));
});

test.for([
  ["the author's own file", { "rules.js": RULES }, {}],
  [
    "a dependency",
    { "main.js": 'export * from "physics";', ...dependency("physics", { "index.js": RULES }) },
    {},
  ],
  [
    "a build by Terser",
    { "rules.js": RULES },
    { minify: "terser", terserOptions: { compress: { unsafe: true } } },
  ],
])("minified rules compute what their source does, in %s", async ([, files, build]) => {
  const { code } = await buildFiles(files, { plugins: [rewindArcade()], build });
  expect(await resultsOf(code)).toEqual(await resultsOf(RULES));
});

test("a library that was built with the plugin survives a second minifier without it", async () => {
  const first = await buildFiles({ "rules.js": RULES }, { plugins: [rewindArcade()] });
  const second = await buildFiles({ "rules.js": first.code }, {});
  expect(await resultsOf(second.code)).toEqual(await resultsOf(RULES));
});
