// Adds to dist/ what Vite does not make: declarations, the manifest and the types-only entry.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { manifest } from "./manifest.js";

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});

// `fp-ts/Either` is a folder, which bundlers resolve and Node's own rules do not.
for (const name of readdirSync("dist/types", { recursive: true })) {
  if (!name.endsWith(".d.ts")) continue;
  const path = `dist/types/${name}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/"fp-ts\/(\w+)"/g, '"fp-ts/lib/$1.js"'));
}

// So that a plain `import "rewind-arcade/react"` works as well as a type import.
writeFileSync("dist/react.js", "export {};\n");

writeFileSync("dist/custom-elements.json", `${JSON.stringify(manifest, null, 2)}\n`);
