import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { solveColourMe } from "../../src/core/index.js";
import stored from "../release/stored.json";
import { crash, reload, storedData, useArcade, winByKeys } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const { site, blank, open, visit } = useArcade();

const SMALL = "?preset=small-relaxed";
const SNAKE = "?game=snake-pit&preset=classic-apples-normal";
const NOW = Date.parse("2027-01-31T12:00Z");

const storedGames = (page: Page) => async () => (await storedData(page)).games;

const recent = (page: Page, count: number) =>
  page.getByText(`Recent games ${count}`, { exact: true }).waitFor();

const another = async (page: Page, address: string) =>
  visit(await page.context().newPage(), address);

describe("a result that met full storage is written", () => {
  const winWithNoRoom = async (): Promise<Page> => {
    const page = await blank();
    await page.clock.install();
    await visit(page, SMALL);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await winByKeys(page);
    await page.getByRole("link", { name: /^Small [1-3] of 3 stars/ }).waitFor();
    expect(await page.locator("p.trouble").innerText()).toMatch(/storage is full/);
    expect(await storedGames(page)()).toEqual([]);
    return page;
  };
  const makeRoom = (page: Page) => page.evaluate(() => window.makeRoom());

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

  it("after a while", async () => {
    const page = await winWithNoRoom();
    await makeRoom(page);
    await page.clock.fastForward(10_000);
    await expect.poll(storedGames(page)).toMatchObject([{ status: "won" }]);
    await page.locator("p.trouble").waitFor({ state: "detached" });
  });
});

it("a result outlasts a reload in the task that ended its game, and reaches another tab", async () => {
  const page = await open(SMALL);
  const other = await another(page, "?game=colour-me");
  const { moves } = solveColourMe((await gameOn(page).recording()).setup);
  const reloaded = page.waitForEvent("load");
  await gameOn(page).element.evaluate((game, colours) => {
    // Whichever would have won the race with the reload, this page commits nothing.
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("", "InvalidStateError");
    };
    for (const colour of colours) game.dispatch({ type: "pick", colour });
    location.reload();
  }, moves);
  await reloaded;
  for (const tab of [page, other]) await recent(tab, 1);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain("records-journal");
});

it("the first board and name to be drawn are the stored ones", async () => {
  const page = await open();
  await page.getByRole("link", { name: /^Small/ }).click();
  await page.getByLabel("Your name").fill("Ann");
  await expect.poll(async () => (await storedData(page)).player).toBe("Ann");
  await page.addInitScript(() => {
    window.drawn = new Set();
    new MutationObserver(() => {
      const key = document.querySelector("#game")?.getAttribute("storage-key");
      if (key) window.drawn.add(`${key} ${document.querySelector("#player").value}`);
    }).observe(document, { childList: true, subtree: true });
  });
  await visit(page, "?game=colour-me");
  expect(await page.evaluate(() => [...window.drawn])).toEqual([
    expect.stringMatching(/^arcade:small-\w+ Ann$/),
  ]);
});

it("a database that never answers does not keep the player from playing", async () => {
  const before = () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      const request = open.call(this, name, version);
      if (name === "rewind-arcade:records") request.addEventListener = () => {};
      return request;
    };
  };
  const page = await open(SMALL, { before });
  await winByKeys(page);
  await recent(page, 1);
  expect(await page.locator("p.trouble").innerText()).toMatch(/storage is not answering/);
});

it("what a tab of an earlier release stores is moved to the database", async () => {
  const page = await open(SMALL);
  const old = await page.context().newPage();
  await old.goto(site.server.serve("/old.html", "<!doctype html>"));
  await old.evaluate(
    (text) => (localStorage["rewind-arcade:page"] = text),
    stored.page.storage["rewind-arcade:page"],
  );
  await recent(page, 10);
  await expect.poll(() => old.evaluate(() => localStorage["rewind-arcade:page"])).toBeUndefined();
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
  await expect
    .poll(() => first.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain("records-journal");
});
