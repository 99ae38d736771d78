import { viteSingleFile } from "vite-plugin-singlefile";
import { expect, test } from "vitest";
import { licences } from "../../../src/effects/vite/index.js";
import { buildFiles, dependency } from "./support.js";

const library = (name: string, files = {}, fields = {}) =>
  dependency(name, { "index.js": `console.log("${name}");`, ...files }, fields);

test("the notices cover what is bundled, in a worker too, and nothing else", async () => {
  const files = {
    "main.js": `import "both"; import "bare"; new Worker(new URL("./worker.js", import.meta.url));`,
    "worker.js": 'import "background";',
    "package.json": '{ "name": "my-game", "version": "1.0.0" }',
    ...library("both", { "LICENSE-MIT": "First", "NOTICE.md": "Second", "license.js": "code" }),
    ...library("bare", {}, { license: "ISC" }),
    ...library("background", { LICENCE: "Third" }, { license: "MIT" }),
    ...library("unused", { LICENSE: "Fourth" }),
  };
  const { texts } = await buildFiles(files, { plugins: [licences()] });
  expect(texts["LICENSES.txt"].trim().split("\n\n")).toEqual([
    ...["==== background 1.0.0 (MIT) ====", "Third", "==== bare 1.0.0 (ISC) ===="],
    ...["==== both 1.0.0 (no licence given) ====", "First", "Second"],
  ]);
});

test("a single page keeps its notices inside one comment, whatever they hold", async () => {
  const files = {
    "index.html": '<script type="module">import "arrows";</script>',
    ...library("arrows", { LICENSE: "Here --> and --!> there" }),
  };
  const { texts } = await buildFiles(files, { plugins: [licences(), viteSingleFile()] });
  expect(Object.keys(texts)).toEqual(["index.html"]);
  expect(/<!--(.*?)--!?>/s.exec(texts["index.html"])[1]).toMatch(/arrows.*Here.*there/s);
});
