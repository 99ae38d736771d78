import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { expect, inject, onTestFinished, test } from "vitest";
import { copyWith, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { documentOf, startServer } from "./support/server.js";

const { site, open } = useArcade();

const openPanel = async (address: string, options = {}) => {
  const page = await open(address, options);
  await page.getByText("Embed this game").click();
  return page;
};

const scratchFolder = (): string => {
  const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-embed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
};

test("the copied HTML plays on another origin, though the site's host sends no CORS header", async () => {
  const [host, other] = await Promise.all([
    startServer({ "/": inject("siteDir") }, { cors: false }),
    startServer({}),
  ]);
  [host, other].forEach(({ close }) => onTestFinished(close));
  const arcade = await openPanel(`${host.origin}/?preset=small-fair`);
  const html = await copyWith(arcade, "Copy HTML");
  await arcade.goto(other.serve("/blog.html", documentOf(`<input autofocus>${html}`, [])));
  const frame = arcade.frameLocator("iframe");
  await frame.locator("colour-me[status=playing]").waitFor();
  expect(await arcade.evaluate(() => document.activeElement.localName)).toBe("input");
  expect(await frame.getByRole("heading").count()).toBe(0);
  await frame.getByRole("button", { name: "Hint" }).click();
  await frame.getByText(/^Try /).first().waitFor();
});

test("the copied script tag plays on another origin, with the solver's chunk", async () => {
  const html = await copyWith(
    await openPanel("?game=colour-me&preset=small-fair"),
    "Copy script tag",
  );
  const other = await startServer({});
  onTestFinished(other.close);
  const page = await site.blank();
  await page.goto(other.serve("/blog.html", documentOf(html, [])));
  await expect.poll(gameOn(page).status).toBe("playing");
  expect(await gameOn(page).get("turns")).toBe("par+2");
});

test.for([
  ["colour-me", "small-fair", { rows: 8, colours: 5 }],
  ["snake-pit", "small-apples-fierce", { rows: 18, tickMs: 45 }],
])("the downloaded %s plays from a disk, and asks for nothing", async ([tag, preset, setup]) => {
  const arcade = await openPanel(`?game=${tag}&preset=${preset}`);
  const [file] = await Promise.all([
    arcade.waitForEvent("download"),
    arcade.getByRole("button", { name: "Download HTML file" }).click(),
  ]);
  expect(file.suggestedFilename()).toBe(`${tag}.html`);
  const url = pathToFileURL(join(scratchFolder(), `${tag}.html`));
  await file.saveAs(url.pathname);

  const page = await site.blank({ offline: true });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url.href);
  const game = gameOn(page);
  await expect.poll(game.status).toMatch(/playing|ready/);
  expect((await game.recording()).setup).toMatchObject(setup);
  // Both need a solver, which other builds load on first use.
  if (tag === "colour-me") expect(await game.get("turns")).toBe("par+2");
  else {
    await game.set({ clock: "manual", autopilot: true });
    await game.call("dispatch", { type: "start" });
    await game.call("dispatch", { type: "tick", times: 2000 });
    await expect.poll(game.status).toBe("won");
  }
  expect(requests).toEqual([url.href]);
});

test.for([
  ["is offline", (route) => route.abort()],
  ["gets a page for the script", (route) => route.fulfill({ body: "<!doctype html>" })],
])("the panel says so when it %s", async ([, answer]) => {
  const page = await openPanel("?game=colour-me", { allowed: /Service Worker|Failed to load/ });
  await page.route("**/embed/**", answer);
  await page.getByRole("button", { name: "Download HTML file" }).click();
  await expect.poll(() => page.getByText("could not be fetched").count()).toBe(1);
});

test("the service worker keeps none of embed/", () => {
  const worker = readFileSync(join(inject("siteDir"), "sw.js"), "utf8");
  expect(worker).toContain("index.html");
  expect(worker).not.toContain("embed/");
});

test("the dev server answers the same addresses with working modules", async () => {
  const server = await createServer({
    logLevel: "error",
    cacheDir: scratchFolder(),
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  const [home] = (await server.listen()).resolvedUrls.local;
  expect((await fetch(`${home}embed/missing.js`)).status).toBe(404);
  const page = await site.open(
    `<script type="module" src="${home}embed/colour-me.js"></script>
    <script type="module" src="${home}embed/standalone/snake-pit.js"></script>
    <colour-me rows="5" cols="5" turns="par"></colour-me><snake-pit></snake-pit>`,
    { entries: [] },
  );
  await expect.poll(gameOn(page, "colour-me").status).toBe("playing");
  await expect.poll(gameOn(page, "snake-pit").status).toBe("ready");
});
