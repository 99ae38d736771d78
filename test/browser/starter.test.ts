import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync } from "node:fs";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { ready } from "./support/arcade.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** An author's copy of the starter, with the built package installed. Returns a function that builds its one file. */
const copyStarter = (): (() => string) => {
  const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-starter-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync("examples/starter", folder, { recursive: true });
  const kit = join(folder, "node_modules/rewind-arcade");
  mkdirSync(kit, { recursive: true });
  cpSync("package.json", join(kit, "package.json"));
  cpSync(inject("npmDir"), join(kit, "dist"), { recursive: true });
  for (const name of ["vite", "vite-plugin-pwa", "vite-plugin-singlefile", "lit", "rxjs"])
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  return () => {
    const vite = resolve("node_modules/vite/bin/vite.js");
    const env = { ...process.env, NODE_ENV: "production" };
    execFileSync(process.execPath, [vite, "build", "--mode", "single"], { cwd: folder, env });
    return readFileSync(join(folder, "dist-single/index.html"), "utf8");
  };
};

test("the starter has no key of its own, which every copy would share", () => {
  expect(existsSync("examples/starter/storage-key.js")).toBe(false);
});

test("on a portal, an author's next upload has the players' data, and another author's has none", async () => {
  const [ann, bob] = [copyStarter(), copyStarter()];
  const page = await site.blank();
  const upload = async (number: number, html: string) => {
    await page.goto(site.server.serve(`/uploads/${number}/index.html`, html));
    await ready(page);
  };
  const stars = () => page.getByRole("link", { name: "Plus 3 of 3 stars" }).count();
  const moves = () => page.locator("#game").evaluate((game) => game.eventCount);

  await upload(1, ann());
  await page.getByRole("switch", { name: "Light 5" }).click();
  await expect.poll(stars).toBe(1);
  await upload(2, bob());
  expect([await stars(), await moves()]).toEqual([0, 0]);
  await upload(3, ann());
  await expect.poll(async () => [await stars(), await moves()]).toEqual([1, 1]);
});
