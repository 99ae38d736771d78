import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import deals from "../cases/deals.json";
import { fingerprints } from "../support/fingerprints.js";
import { onPath } from "./support/chromium.js";
import { findFirefox, launchFirefox } from "./support/firefox.js";

const files = readdirSync("test/recordings")
  .filter((name) => name.endsWith(".json"))
  .map((name) => readFileSync(join("test/recordings", name), "utf8"));

const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-engines-"));
/** An expression whose value is the fingerprints, as JSON. */
let expression: string;

beforeAll(async () => {
  const lib = { entry: "test/support/fingerprints.ts", formats: ["iife"], name: "bundle" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  });
  const call = `bundle.fingerprints(${JSON.stringify(files)}, ${JSON.stringify(deals)})`;
  expression = `(() => { ${output[0].code}\n return JSON.stringify(${call}); })()`;
});

afterAll(() => rmSync(folder, { recursive: true }));

const inFirefox = async (): Promise<string> => {
  const browser = await launchFirefox();
  try {
    return await (await browser.newPage()).evaluate(expression);
  } finally {
    await browser.close();
  }
};

const inJavaScriptCore = (): string => {
  writeFileSync(join(folder, "main.js"), `print(${expression})`);
  return execFileSync("jsc", [join(folder, "main.js")], { encoding: "utf8" });
};

test.for([
  ["Firefox", findFirefox(), inFirefox],
  ["JavaScriptCore", onPath("jsc"), inJavaScriptCore],
])(
  "%s gives V8's hashes for every recording, deal and solution",
  async ([engine, found, run], { skip }) => {
    if (!found && !process.env.CI) {
      console.warn(`Skipped the comparison with ${engine}, which is not installed.`);
      skip();
    }
    expect(found, `${engine}, which CI needs`).toBeDefined();
    expect(JSON.parse(await run())).toEqual(fingerprints(files, deals));
  },
);
