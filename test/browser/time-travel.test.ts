import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { useSite, type OpenOptions } from "./support/site.js";

const site = useSite();

/** Straight on hits the wall at tick 6. A turn up after tick 3 wins at tick 6. */
const SETUP = {
  rows: 9,
  cols: 9,
  snake: [
    [4, 3],
    [4, 2],
  ],
  apples: [
    [4, 5],
    [1, 6],
  ],
  tickMs: 20,
};
const LOST = [{ type: "start" }, { type: "tick", times: 6 }];

const fileOf = (fields: object) =>
  JSON.stringify({ format: 1, game: "snake-pit", setup: SETUP, events: LOST, ...fields });

const open = async (fields = {}, options: OpenOptions = {}, [onGame, onDebugger] = ["", ""]) => {
  const body = `<main><h1>Test</h1>
    <snake-pit id="pit" src="${site.server.serve("/run.json", fileOf(fields))}" ${onGame}></snake-pit>
    <time-travel for="pit" ${onDebugger}></time-travel></main>`;
  const page = await site.open(body, { entries: ["snake-pit", "time-travel"], ...options });
  const debug = page.locator("time-travel");
  await debug.getByRole("slider").waitFor();
  const game = gameOn(page);
  return {
    page,
    game,
    debug,
    cursor: () => game.get("cursor"),
    button: (name: string | RegExp) => debug.getByRole("button", { name, exact: true }),
    rows: async () =>
      (await debug.getByRole("treeitem").allTextContents()).map((text) =>
        text.replace(/\s+/g, " ").trim(),
      ),
  };
};

const press = async (page: Page, ...keys: string[]) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** Runs test files as a user's project would, and gives each one's outcome by name. */
const runWithVitest = (files: Record<string, string>) => {
  const root = mkdtempSync(join(tmpdir(), "rewind-arcade-exported-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const alias = { "rewind-arcade/core": resolve("src/core/index.ts") };
  const config = `export default ${JSON.stringify({ cacheDir: ".vite", resolve: { alias } })};`;
  for (const [name, text] of Object.entries({ ...files, "vitest.config.mjs": config })) {
    writeFileSync(join(root, name), text);
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const args = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--reporter=json",
    "--outputFile=out.json",
  ];
  spawnSync(process.execPath, args, { cwd: root });
  const { testResults } = JSON.parse(readFileSync(join(root, "out.json"), "utf8"));
  return Object.fromEntries(
    testResults.map(({ name, assertionResults }) => [
      name.split("/").at(-1),
      assertionResults[0]?.status,
    ]),
  );
};

test("a player loses, rewinds, steers clear, wins, and copies a test that passes", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, game, debug, button } = await open(
    { events: [] },
    { permissions, before: listenToGames },
  );
  await game.call("focus");
  await press(page, "Space");
  await expect.poll(game.status).toBe("lost");

  await debug.getByRole("slider").focus();
  await press(page, "ArrowLeft", "ArrowLeft", "ArrowLeft");
  expect(await game.snapshot()).toMatchObject({ status: "playing", ticks: 3 });
  await game.call("focus");
  await press(page, "ArrowUp");
  await expect.poll(game.status).toBe("won");
  expect((await heard(page, "game-over")).map(({ snapshot }) => snapshot.status)).toEqual([
    "lost",
    "won",
  ]);
  await button(/^Original.*lost/).waitFor();
  await button(/^Forked after 4.*won/).waitFor();

  await button("Copy as test").click();
  await debug.getByText("The test is on the clipboard.").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const edited = copied.replace('toEqual("won")', 'toEqual("lost")');
  expect(runWithVitest({ "copied.test.ts": copied, "edited.test.js": edited })).toEqual({
    "copied.test.ts": "passed",
    "edited.test.js": "failed",
  });
});

test("the list folds runs, and is walked and edited from the keyboard under a strict CSP", async () => {
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  const { page, game, debug, rows, cursor, button } = await open({}, { headers });
  await expect.poll(rows).toEqual(["0 setup", "1 start", "2 tick ×6"]);
  await debug.getByRole("tree").focus();
  await press(page, "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp");
  await expect.poll(rows).toHaveLength(9);
  expect(await cursor()).toBe(4);
  expect(await debug.locator(".changed .key").allTextContents()).toEqual([
    "ticks",
    "growing",
    "snake",
  ]);

  await press(page, "i");
  await debug.locator("input:focus").fill('{"type":"turn","direction":"north"}');
  await press(page, "Enter");
  expect(await debug.getByRole("alert").innerText()).toContain('but it is "north"');
  await debug.locator("input:focus").fill('{"type":"turn","direction":"up"}');
  await press(page, "Enter");
  await button(/^Inserted 5.*won/).waitFor();

  await press(page, "s", "End");
  expect(await game.status()).toBe("lost");
  await button("Restore turn up as event 5").press("Enter");
  await press(page, "Enter", "Escape", "End");
  expect(await game.status()).toBe("won");
  await press(page, "Delete");
  expect(await game.get("eventCount")).toBe(7);
});

test("find, the marks and a first difference lead to their events", async () => {
  const { game, debug, button, cursor } = await open();
  expect(await debug.locator("path.score").getAttribute("d")).toMatch(/^M214 [^M]+$/);
  await debug.getByLabel("Field").selectOption("score");
  await button("Previous").click();
  await expect.poll(cursor).toBe(3);
  await game.call("dispatch", { type: "turn", direction: "down" });
  await game.call("seek", 0);
  await button("First difference").click();
  await expect.poll(cursor).toBe(4);
});

test("Space on the element itself plays or pauses, and a repeat does neither", async () => {
  const { debug, button } = await open({ setup: { ...SETUP, tickMs: 1000 } });
  const isCancelled = (repeat = false) =>
    debug.evaluate((element, init) => !element.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key: " ",
      cancelable: true,
      repeat,
    });
  expect([await isCancelled(), await isCancelled(true)]).toEqual([true, true]);
  await button("Pause").waitFor();
  await isCancelled();
  expect(await button("Play").count()).toBe(1);
});

test("live play pauses on a condition", async () => {
  const { game, debug, button } = await open({ events: [{ type: "start" }] });
  await debug.getByLabel("Field").selectOption("score");
  await debug.getByLabel("Pause live play on this").check();
  await button("Play on from here").click();
  await debug.getByText("Live play paused at event 3.").waitFor();
  await button("Live").click();
  expect(await game.snapshot()).toMatchObject({ ticks: 2, score: 10 });
});

test("a long list stays small in the DOM, and keeps the cursor's row in view", async () => {
  const events = Array.from({ length: 20_000 }, (_, at) => ({ type: at % 2 ? "pause" : "start" }));
  const { page, game, debug, rows } = await open({ events });
  const isInView = () =>
    debug.getByRole("tree").evaluate((list) => {
      const row = list.querySelector('[aria-selected="true"]')?.getBoundingClientRect();
      const { top, bottom } = list.getBoundingClientRect();
      return row && row.top >= top && row.bottom <= bottom;
    });
  await game.call("seek", 12_345);
  await expect.poll(rows).toContain("12,345 start");
  await expect.poll(isInView).toBe(true);
  expect((await rows()).length).toBeLessThan(50);

  await debug.evaluate((element) => (element.hidden = true));
  await game.call("seek", 777);
  await debug.evaluate((element) => (element.hidden = false));
  await expect.poll(isInView).toBe(true);
  await page.setViewportSize({ width: 300, height: 500 });
  await expect.poll(isInView).toBe(true);
});

test("a recording whose checks fail opens at its stretch, and files go out and in", async () => {
  const { page, game, debug, button, cursor } = await open();
  const [download] = await Promise.all([page.waitForEvent("download"), button("Export").click()]);
  const { checks } = JSON.parse(readFileSync(await download.path(), "utf8"));
  const drifted = { checks: checks.with(5, { at: 5, hash: "00000000" }) };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Import").click()]);
  await chooser.setFiles({
    name: "old.json",
    mimeType: "text/plain",
    buffer: Buffer.from(fileOf(drifted)),
  });
  expect(await debug.getByRole("alert").innerText()).toContain("between events 4 and 5");
  expect([await cursor(), await game.get("eventCount")]).toEqual([4, 7]);

  const fromSrc = await open(drifted);
  await fromSrc.debug.getByRole("alert").waitFor();
  expect(await fromSrc.cursor()).toBe(4);
});

test("without a clipboard, the test is downloaded", async () => {
  const { page, button } = await open(
    {},
    { before: () => void delete Navigator.prototype.clipboard },
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button("Copy as test").click(),
  ]);
  expect(download.suggestedFilename()).toBe("snake-pit.test.ts");
});

test("compact plays a replay in the host's language, and leads back from a fork", async () => {
  const { page, game, debug, button, cursor } = await open({}, { before: listenToGames }, [
    "readonly",
    "compact",
  ]);
  await debug.evaluate((element) => (element.messages = { play: "Abspielen" }));
  expect([await cursor(), await debug.getByRole("button").count()]).toEqual([0, 1]);
  await button("Abspielen").click();
  await expect.poll(game.status).toBe("lost");
  expect(await heard(page, "game-over")).toEqual([]);

  await game.call("seek", 2);
  await game.call("dispatch", { type: "turn", direction: "up" });
  await button("Back to the original").click();
  expect([await cursor(), await game.get("eventCount")]).toEqual([2, 7]);
  expect(await debug.locator("input:focus").count()).toBe(1);
});

test.each(["light", "dark"] as const)(
  "it fits 280 px and passes axe in %s",
  async (colorScheme) => {
    const { page, debug, button } = await open({}, { viewport: { width: 296, height: 1600 } });
    await page.addStyleTag({ content: `:root { color-scheme: ${colorScheme} }` });
    await page.evaluate(axe.source);
    const faults = () =>
      debug.evaluate(async (element) => {
        const { violations } = await window.axe.run(element, {
          rules: { "target-size": { enabled: true } },
        });
        const frame = element.shadowRoot.querySelector(".frame");
        const spills = frame.scrollWidth > frame.clientWidth ? ["overflow"] : [];
        return [...spills, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      });
    await button("Skip").click();
    await button(/^snake/).click();
    await debug.getByRole("tree").press("ArrowRight");
    await button("Edit").click();
    await press(page, "x", "Enter");
    expect(await faults()).toEqual([]);
    await debug.evaluate((element) => (element.compact = true));
    expect(await faults()).toEqual([]);
  },
);

test("no word of a branch's name is broken, at any width", async () => {
  const { page, debug, button } = await open();
  await button("Skip").click();
  await button(/^Original/).waitFor();
  const brokenWords = () =>
    debug.locator(".branch > *").evaluateAll((lines) =>
      lines.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\w+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length === 1 ? [] : [word];
        }),
      ),
    );
  await debug.evaluate((element) => (element.style.fontSize = "20px"));
  for (let width = 280; width <= 900; width += 20) {
    await page.setViewportSize({ width, height: 900 });
    expect(await brokenWords(), `at ${width} px`).toEqual([]);
  }
});
