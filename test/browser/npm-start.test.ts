// `npm start` in a fresh clone, where Vite has yet to find and bundle the page's dependencies.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { link, ready } from "./support/arcade.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Prints the server's address, and nothing else below the level of a warning. */
const SCRIPT = `import { createServer } from "vite";
  const server = await createServer({
    cacheDir: process.argv[1],
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  console.log(server.resolvedUrls.local[0]);`;

/** Vite gets a process of its own, so that it sees none of Vitest's settings and all its output is heard. */
const startWithEmptyCache = async () => {
  const cacheDir = mkdtempSync(join(tmpdir(), "rewind-arcade-vite-"));
  const child = spawn(process.execPath, ["--input-type=module", "--eval", SCRIPT, cacheDir], {
    env: { ...process.env, NODE_ENV: "development" },
  });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
    rmSync(cacheDir, { recursive: true, force: true });
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await expect.poll(() => output).toMatch(/^http:\S+$/m);
  const [url] = /^http:\S+$/m.exec(output);
  return { url, complaints: () => output.replace(url, "").trim() };
};

test("the dev server starts with no error or warning, and Time travel opens without a reload", async () => {
  const { url, complaints } = await startWithEmptyCache();
  const page = await site.blank({ allowed: /^\[vite\] connect|^Lit is in dev mode/ });
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.goto(url);
  await link(page, "ColourMe").click();
  await ready(page);
  await page.getByRole("switch", { name: "Time travel" }).click();
  // A reload closes the debugger, so waiting for the debugger alone would only time out.
  await expect
    .poll(async () => loads > 1 || (await page.getByRole("slider").count()) > 0)
    .toBe(true);
  expect({ complaints: complaints(), loads }).toEqual({ complaints: "", loads: 1 });
});

test("its room server lets two windows play each other", async () => {
  const { url } = await startWithEmptyCache();
  const page = await site.blank({ allowed: /^\[vite\] connect|^Lit is in dev mode/ });
  await page.goto(`${url}?game=four`);
  await page.getByRole("button", { name: "Play a friend" }).click();
  await page.getByText("Waiting for a friend").waitFor();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await page.getByRole("button", { name: "Column 1" }).click();
  await second.getByRole("button", { name: "Column 1: Red" }).click();
  await page.getByRole("button", { name: "Column 1: Red, Yellow" }).waitFor();
  expect(await page.locator("#game").evaluate((game) => game.eventCount)).toBe(2);
  await page.context().close();
});
