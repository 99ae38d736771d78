// `defineArcade` with games that are not ours, from the scripts for plain HTML.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { arcadeMessages } from "../../src/view/arcade/messages.js";
import { copyWith, link, ready, reload, standing, switchTo, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";

const { site, blank } = useArcade();

let count = 0;

/** A page under a strict policy, whose script is this code, at a path of its own. */
const serve = (code: string): string => {
  const { serve } = site.server;
  serve("/games.js", readFileSync("test/browser/fixtures/arcade-games.js", "utf8"));
  const imports = `import { defineArcade } from "/cdn/arcade.js"; import { defineTally, solved } from "/games.js";`;
  serve(`/own-${++count}.js`, imports + code);
  const body = `<script type="module" src="/own-${count}.js"></script><my-arcade></my-arcade>`;
  const policy = { "Content-Security-Policy": "default-src 'self'; connect-src 'self' blob:" };
  return serve(`/own-${count}/index.html`, documentOf(body, []), policy);
};

const at = async (url: string, page?: Page, options = {}): Promise<Page> => {
  const tab = page ?? (await blank(options));
  await tab.clock.setFixedTime("2027-01-31T12:00");
  await tab.goto(url);
  return ready(tab);
};

const game = (page: Page) => gameOn(page, "#game");

const win = async (page: Page, key = "2"): Promise<number> => {
  while ((await game(page).get("status")) === "playing") await page.keyboard.press(key);
  return game(page).get("eventCount");
};

// The game is defined after the arcade, as when its script comes later in the page.
const LEAST = `
  defineArcade("my-arcade", {
    title: "Tally ho",
    games: [{ tag: "tally-game", presets: { easy: { least: 5 }, hard: { least: 50 } }, daily: "hard" }],
  });
  defineTally("tally");`;

test("a game with only rules and a view has presets, a daily board, a streak, links and recent games", async () => {
  const url = serve(LEAST);
  const page = await at(`${url}?game=tally&preset=easy`);
  expect(await page.title()).toBe("Tally ho");
  const moves = await win(page);
  await expect.poll(standing(page)).toBe(`New best! Won in ${moves} moves`);
  const friend = await at(await copyWith(page, "Share"));
  await expect.poll(game(friend).recording).toEqual(await game(page).recording());
  expect(await friend.getByRole("link", { name: /Race/ }).count()).toBe(0);

  await page.getByRole("link", { name: "Next: Hard" }).click();
  await page.getByRole("link", { name: "Easy won" }).waitFor();
  expect((await game(await ready(page)).snapshot()).goal).toBeGreaterThanOrEqual(50);

  await at(`${url}?game=tally&daily=2027-01-31`, page);
  expect((await game(page).recording()).seed).toBe("tally-2027-01-31");
  const daily = await win(page);
  expect((await copyWith(page, "Share")).split("\n")).toEqual([
    "Tally daily 2027-01-31",
    `Won in ${daily} moves`,
    `${url}?game=tally&daily=2027-01-31`,
  ]);
  await (await reload(page)).getByText("1-day streak").waitFor();
  await page.getByText("Recent games 2").waitFor();
  expect(await page.locator("body").innerText()).not.toMatch(/[★☆]|\bpar\b/i);

  // Another arcade with the same tag, title and game, on the same origin.
  await at(`${serve(LEAST)}?game=tally&daily=2027-01-31`, page);
  await page.getByText("Recent games 0").waitFor();
  expect(await game(page).get("eventCount")).toBe(0);
});

test("an arcade of one game opens it at the bare address, and has no button to a gallery", async () => {
  const page = await at(serve(LEAST));
  expect((await game(page).recording()).game).toBe("tally");
  expect(await link(page, "Games").count()).toBe(0);
});

test("the gallery has a letter for a game with no picture, a tick for wins with no stars, and translates", async () => {
  const page = await at(
    `${serve(`
      defineTally("tally");
      defineTally("count");
      defineArcade("my-arcade", { title: "Two", messages: { games: "Spiele", continueGame: "Weiter" }, games: [
        { tag: "tally-game", daily: false },
        { tag: "count-game", name: "renamed", title: "Count", daily: false, presets: { far: { least: 50 } } },
      ] });`)}?game=tally`,
  );
  await win(page);
  await link(page, "Spiele").click();
  await link(page, "Count").click();
  await (await ready(page)).keyboard.press("1");
  await link(page, "Spiele").click();
  await link(page, "Weiter Count").waitFor();
  const cards = page.getByRole("list", { name: "Spiele" }).getByRole("listitem");
  expect(await cards.locator(".picture").allInnerTexts()).toEqual(["T", "C"]);
  expect(await cards.first().getByRole("img").innerText()).toBe("✓ 1");
  expect(await page.getByText("Today’s boards").count()).toBe(0);
});

test("two arcades on one origin whose games have one name list only their own games", async () => {
  const [ann, bob] = [serve(LEAST), serve(LEAST)];
  const page = await at(`${ann}?preset=hard`);
  await page.keyboard.type("11");
  await (await at(`${bob}?preset=hard`, page)).keyboard.type("111");
  for (const [url, moves] of [
    [ann, 2],
    [bob, 3],
  ]) {
    await game(await at(`${url}?preset=easy`, page)).press("Earlier games");
    await expect
      .poll(() => game(page).part("history").getByRole("listitem").allInnerTexts())
      .toEqual([expect.stringMatching(new RegExp(`\\b${moves} moves.*Hard`, "s"))]);
  }
});

test("hand-made levels are a course with stars, and a game words its own result", async () => {
  const page = await at(
    serve(`
      defineTally("tally", solved);
      defineArcade("my-arcade", { title: "Levels", games: [{
        tag: "tally-game",
        presets: { First: { setup: { goal: 4 } }, Second: { setup: { goal: 20 } } },
        result: ({ total }) => "Counted to " + total,
        share: ({ total }) => (total === 4 ? "🐑".repeat(total) : undefined),
      }] });`),
  );
  await page.keyboard.press("1");
  expect((await game(await reload(page)).snapshot()).total).toBe(1);
  await win(page, "1");
  await page.getByRole("link", { name: "First 1 of 3 stars" }).waitFor();
  await game(page).press("Try again");
  await win(page);
  await page.getByRole("link", { name: "First 3 of 3 stars" }).waitFor();
  expect(await standing(page)()).toBe("New best! Counted to 4");
  expect(await copyWith(page, "Share")).toMatch(/^🐑🐑🐑🐑\nhttp.*to=race#1\./);

  await page.getByRole("link", { name: "Next: Second" }).click();
  expect((await game(await reload(page)).snapshot()).goal).toBe(20);
  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await win(await ready(page), "1");
  const [, result, row] = (await copyWith(page, "Share")).split("\n");
  expect([result, row]).toEqual(["Counted to 20 · par 10 moves", `${"🟧".repeat(10)} ★☆☆`]);
});

test("after a hint and Restart, a level still earns its stars, but the daily board's result says so", async () => {
  const page = await at(
    serve(`
      defineTally("tally", solved);
      defineArcade("my-arcade", { title: "Levels", games: [{ tag: "tally-game", daily: "one", presets: { one: { setup: { goal: 4 } }, two: { setup: { goal: 6 } } } }] });`),
  );
  await game(page).press("Hint");
  await expect.poll(async () => (await game(page).recording()).assisted).toBe(true);
  await game(page).press("Restart");
  await win(page);
  await page.getByRole("link", { name: "One 3 of 3 stars" }).waitFor();
  await page.getByRole("link", { name: "Next: Two" }).click();
  expect((await game(await ready(page)).snapshot()).goal).toBe(6);

  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await game(await ready(page)).press("Hint");
  expect(await game(page).notice()).toContain("this try is your result for the day");
  await game(page).press("Hint");
  await expect.poll(async () => (await game(page).recording()).assisted).toBe(true);
  await game(page).press("Restart");
  await win(page);
  await expect.poll(standing(page)).toBe("After a hint, the day’s result stands.");
  expect(await page.locator(".ticket").innerText()).toContain("(after a hint)");
});

test("a game with `load` is fetched when it is chosen or linked to, and one that fails leaves the others", async () => {
  site.server.serve("/later.js", `import { defineTally } from "/games.js"; defineTally("later");`);
  const url = serve(`
    defineTally("tally");
    defineArcade("my-arcade", { title: "Three", games: [
      { tag: "tally-game" },
      { tag: "later-game", name: "Later", load: () => import("/later.js") },
      { tag: "lost-game", name: "lost", load: () => Promise.reject(new Error("offline")) },
      { tag: "tally-game", name: "typo", presets: { easy: { leest: 5 } } },
      { tag: "tally-game", name: "level", presets: { one: {}, two: { setup: { goal: "far" } } } },
    ] });`);
  const page = await at(`${url}?game=tally`, undefined, { allowed: /offline/ });
  const choose = async (title: string) => {
    await link(page, "Games").click();
    await link(page, title).click();
  };
  expect(await page.evaluate(() => customElements.get("later-game"))).toBeUndefined();
  await choose("Lost");
  expect(await page.getByRole("alert").innerText()).toMatch(/could not be loaded/);
  await choose("Lost");
  await page
    .getByRole("alert")
    .getByText(/could not be loaded/)
    .waitFor();
  await choose("Typo");
  await page
    .getByRole("alert")
    .getByText(/sets "leest"/)
    .waitFor();
  await choose("Level");
  await page.getByText(/In the preset "two", setup\./).waitFor();
  await win(await switchTo(page, "Later"));
  const friend = await at(await copyWith(page, "Copy replay link"));
  expect((await game(friend).recording()).game).toBe("later");
});

test("every word of the page can be translated, and its colours set", async () => {
  const names = JSON.stringify(Object.keys(arcadeMessages));
  const page = await at(
    serve(`
      defineTally("tally", solved);
      const messages = { ...Object.fromEntries(${names}.map((name) => [name, "訳"])), locale: "ja" };
      messages.element = { undo: "戻す" };
      const games = [{ tag: "tally-game", title: "数", dials: { size: { small: { least: 3 } } } }];
      defineArcade("my-arcade", { title: "題", games, messages });
      document.documentElement.style.setProperty("--arcade-accent", "rgb(1, 2, 3)");`),
  );
  await win(page);
  await page.locator(".ticket a").click();
  await win(await ready(page));
  await page.locator(".chart").waitFor();
  const english = await page.evaluate(() =>
    [...document.querySelectorAll("my-arcade :not(code)")]
      .flatMap((each) => [
        each.children.length > 0
          ? [...each.childNodes].filter((node) => node instanceof Text).map(({ data }) => data)
          : each.textContent,
        ["aria-label", "title", "data-dealing"].map((name) => each.getAttribute(name) ?? ""),
      ])
      .flat()
      .filter((text) => /[a-z]/i.test(text)),
  );
  expect(english).toEqual([]);
  await game(page).button("戻す").waitFor();
  for (const button of [page.locator(".ticket .main"), game(page).part("start")]) {
    expect(await button.evaluate((each) => getComputedStyle(each).backgroundColor)).toBe(
      "rgb(1, 2, 3)",
    );
  }
});

test("a game that is defined after the page has loaded is waited for, and has its own name", async () => {
  const page = await blank();
  await page.goto(
    serve(LEAST.replace('defineTally("tally")', 'window.define = () => defineTally("tally")')),
  );
  await page.getByText("No game has the tag <tally-game>").waitFor();
  await page.evaluate("define()");
  expect(await (await ready(page)).locator("a.daily").getAttribute("href")).toContain(
    "?game=tally&",
  );
});

test("a bad definition throws a TypeError that names the member", async () => {
  const page = await at(serve(LEAST));
  const refusals = await page.evaluate(`import("/cdn/arcade.js").then(({ defineArcade }) =>
    [
      { tag: "Tally" },
      { tag: "a-b", load() {} },
      { tag: "a-b", presets: {} },
      { tag: "a-b", presets: { easy: 5 } },
      { tag: "a-b", presets: { easy: {}, "Easy!": {} } },
      { tag: "a-b", daily: "hard" },
    ].map((game) => {
      try { defineArcade("bad-arcade", { title: "", games: [game] }); } catch (error) { return String(error); }
    }))`);
  expect(refusals).toEqual(
    [
      "tag must",
      "load needs name",
      "presets must have",
      "presets.easy must",
      "presets needs another id",
      "daily must",
    ].map((words) => expect.stringContaining(`TypeError: games[0].${words}`)),
  );
});
