import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { solveColourMe } from "../../src/core/index.js";
import { crash, reload, useArcade, winByKeys } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const { blank, open, visit } = useArcade();

const KEY = "rewind-arcade:page";
const SMALL = "?preset=small-relaxed";
const SNAKE = "?game=snake-pit&preset=classic-apples-normal";
const NOW = Date.parse("2027-01-31T12:00Z");

const storedGames = (page: Page) => () =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}").games ?? [], KEY);

const recent = (page: Page, count: number) =>
  page.getByText(`Recent games ${count}`, { exact: true }).waitFor();

const another = async (page: Page, address: string) =>
  visit(await page.context().newPage(), address);

describe("a result that met full storage is written", () => {
  /** Fills the browser's real quota, and wins a game. */
  const winWithNoRoom = async (): Promise<Page> => {
    const page = await open(SMALL);
    await page.evaluate(() => {
      // Any stored game would make way for the result.
      localStorage.clear();
      let filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = filler + "x".repeat(size);
          filler += "x".repeat(size);
        } catch {
          // The next piece is smaller.
        }
      }
    });
    await winByKeys(page);
    await page.getByRole("link", { name: /^Small [1-3] of 3 stars/ }).waitFor();
    expect(await page.locator("p.trouble").innerText()).toMatch(/storage is full/);
    expect(await storedGames(page)()).toEqual([]);
    return page;
  };
  const makeRoom = (page: Page) => page.evaluate(() => localStorage.removeItem("filler"));

  it("at the next store", async () => {
    const page = await winWithNoRoom();
    await makeRoom(page);
    await gameOn(page).element.evaluate((game) => game.setAttribute("palette", "classic"));
    await expect.poll(storedGames(page)).toMatchObject([{ status: "won" }]);
  });

  it("when the player leaves", async () => {
    const page = await winWithNoRoom();
    await makeRoom(page);
    await recent(await reload(page), 1);
  });

  it("when another tab makes room", async () => {
    const page = await winWithNoRoom();
    const other = await another(page, "");
    await makeRoom(other);
    await recent(other, 1);
    await page.locator("p.trouble").waitFor({ state: "detached" });
  });
});

it("after ten games with the clock a year ahead, a new one is first, with its true time", async () => {
  const page = await blank();
  await page.clock.setFixedTime(NOW + 365 * 86_400_000);
  await visit(page, SNAKE);
  for (let count = 1; count <= 10; count++) {
    await crash(page);
    await recent(page, count);
    await gameOn(page).call("newGame");
  }
  await page.clock.setFixedTime(NOW);
  await crash(await reload(page));
  await expect.poll(async () => (await storedGames(page)())[0].at).toBe(NOW);
  const [{ packed }] = await storedGames(page)();
  await (await reload(page)).getByText("Recent games 10").click();
  const links = page.getByRole("list", { name: "Recent games" }).getByRole("link");
  expect(await links.first().getAttribute("href")).toContain(packed);
});

it("three tabs that finish in one millisecond, and close at once, lose nothing", async () => {
  const first = await blank();
  const context = first.context();
  await context.addInitScript((now) => (Date.now = () => now), NOW);
  const presets = ["small-fair", "small-perfect", "small-relaxed"];
  const tabs = [];
  for (const preset of presets) tabs.push(await another(first, `?preset=${preset}`));
  const routes = [];
  for (const tab of tabs) routes.push(solveColourMe((await gameOn(tab).recording()).setup).moves);

  // A tab hears of no other's writes while it is busy. Each stays busy until all three are, so each
  // then finishes with a stale view of storage. A cookie is the one thing that they see at once.
  const finishTogether = (game, [name, moves]) => {
    document.cookie = `${name}=ready`;
    while (document.cookie.split("=ready").length <= 3);
    for (const colour of moves) game.dispatch({ type: "pick", colour });
  };
  await Promise.all(
    tabs.map(async (tab, index) => {
      await gameOn(tab).element.evaluate(finishTogether, [presets[index], routes[index]]);
      await tab.close();
    }),
  );

  await first.addInitScript((now) => (Date.now = () => now), NOW + 3_600_000);
  await recent(await visit(first, SMALL), 3);
  const games = await storedGames(first)();
  expect(games.map(({ preset, at }) => [preset, at]).sort()).toEqual(
    presets.map((preset) => [preset, NOW]),
  );
  const keys = await first.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith(`${KEY}:results:${NOW}`))).toEqual([]);
});
