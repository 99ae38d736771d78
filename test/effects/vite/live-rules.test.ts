import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { rewindArcade } from "../../../src/effects/vite/index.js";
import { dependency, folderWith } from "./support.js";

const KIT = '"rewind-arcade/kit/element"';
const LIBRARY = { "index.js": "export const defineElement = () => {};" };

test.for([
  [true, `import { defineElement } from ${KIT}; defineElement(); // no new line`],
  [true, `import { defineElement as define } from ${KIT}; export const A: unknown = define();`],
  [true, `import * as kit from ${KIT}; for (const tag of ["a"]) kit.defineElement(tag);`],
  [false, `import { defineElement } from ${KIT}; export const define = () => defineElement();`],
  [false, `export { defineElement } from ${KIT};`],
  [false, `import { defineElement } from "icons"; defineElement();`],
])("it is %s that a save runs this again with no reload: %s", async ([isLive, code]) => {
  const root = folderWith({
    "element.ts": code,
    ...dependency("icons", LIBRARY),
    ...dependency("rewind-arcade", LIBRARY, { exports: { "./kit/element": "./index.js" } }),
  });
  const server = await createServer({
    root,
    configFile: false,
    plugins: [rewindArcade()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  const { client } = server.environments;
  await client.transformRequest("/element.ts");
  expect((await client.moduleGraph.getModuleByUrl("/element.ts")).isSelfAccepting).toBe(isLive);
});
