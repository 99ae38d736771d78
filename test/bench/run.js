// Runs each *.bench.ts beside this file, or those named: `npm run bench -- flood-solver boards.txt`.
// Each is bundled and given a process of its own, so no module loader or earlier heap skews it.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = fileURLToPath(new URL(".", import.meta.url));
const outDir = join(here, "../../node_modules/.cache/bench");
const all = readdirSync(here).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const [only, ...args] = process.argv.slice(2);

if (only && !all.includes(only)) {
  console.error(`There is no benchmark "${only}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

for (const name of only ? [only] : all) {
  await build({
    configFile: false,
    logLevel: "error",
    resolve: { tsconfigPaths: true },
    ssr: { noExternal: ["fp-ts", "io-ts"] },
    build: { ssr: join(here, `${name}.bench.ts`), outDir: join(outDir, name), target: "node20" },
  });
  console.log(`\n## ${name}`);
  const script = join(outDir, name, `${name}.bench.js`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", script, ...args], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
