// The ways in which a player might lose a game that need a real page. test/core/history has the others.

import axe from "axe-core";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { solveColourMe } from "../../src/core/index.js";
import { packLink as pack } from "../../src/effects/arcade/links.js";
import { corner, pick, START, stripes, ticks, turn } from "../support/games.js";
import { colourMeWin } from "../support/wins.js";
import { crash, phone, reload, useArcade, winByKeys } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { gamesReady } from "./support/site.js";

const { site, open, visit } = useArcade();

const ENTRIES = ["colour-me", "snake-pit", "time-travel"];
const GAME = '<colour-me id="game" autosave controls="all"></colour-me>';
const DEBUGGER = '<time-travel for="game"></time-travel>';

const show = async (page: Page, address: string, body = GAME) => {
  site.server.serve(address.replace(/\?.*/, ""), documentOf(body, ENTRIES), {
    "Content-Type": "text/html",
  });
  await page.goto(site.server.origin + address);
  await gamesReady(page);
  await gameOn(page).call("focus");
  return page;
};
const start = async (body = GAME, options = {}) =>
  show(await site.blank(options), "/play.html", body);
const secondTab = async (page: Page) => show(await page.context().newPage(), "/play.html");

/** Moves by keyboard that each change the board. Another `way` makes other moves. */
const move = async (page: Page, count: number, way = 0) => {
  const first = Number((await gameOn(page).snapshot()).cells[0]) + 1 + way;
  await page.keyboard.type(
    Array.from({ length: count }, (_, at) => ((first + at) % 6) + 1).join(""),
  );
  return logOf(page);
};
const logOf = async (page: Page, selector?: string) => {
  const { setup, events } = await gameOn(page, selector).recording();
  return { setup, events };
};
const rows = (page: Page) => gameOn(page).part("history").getByRole("listitem");

/** Opens the game of this length from the menu's list. */
const fromEarlierGames = async (page: Page, length: string) => {
  await gameOn(page).press("Earlier games");
  await rows(page)
    .filter({ has: page.getByText(new RegExp(`^${length}\\b`)) })
    .getByRole("button")
    .first()
    .click();
  await gameOn(page).settle();
  return logOf(page);
};
const branchesOn = (page: Page) => async () =>
  (await page.locator(".branch").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

test("Earlier games fits a phone, passes axe, keeps the game's keys from it, and opens a game", async () => {
  const page = await start(GAME, phone(320, 568));
  const game = gameOn(page);
  const ten = await move(page, 10);
  await page.keyboard.press("n");
  await move(page, 1);
  await game.call("open", JSON.stringify(stripes()));
  await page.keyboard.type("234");
  await game.press("Earlier games");
  await expect
    .poll(() => rows(page).allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Won\s+3 turns · 8 cells\s+4 × 2, 4 colours\s+On the board$/),
      expect.stringMatching(/^Unfinished\s+1 turn · \d+ cells?\s+14 × 14, 6 colours\s+.*\d:\d\d/),
      expect.stringMatching(/^Unfinished\s+10 turns/),
    ]);
  const { x, width } = await game.part("history").boundingBox();
  expect([x > 0, x + width < 320]).toEqual([true, true]);
  await page.evaluate(axe.source);
  expect(await game.element.evaluate(async (it) => (await window.axe.run(it)).violations)).toEqual(
    [],
  );
  await page.keyboard.press("n");
  await page.keyboard.press("Escape");
  await game.part("history").waitFor({ state: "detached" });
  expect(await game.status()).toBe("won");

  expect(await fromEarlierGames(await reload(page), "10 turns")).toEqual(ten);
  expect((await move(page, 1)).events).toHaveLength(11);
  const listed = await game.element.evaluate((it) => it.history());
  expect(listed[0]).toMatchObject({
    id: await game.get("gameId"),
    status: "playing",
    eventCount: 11,
  });
  await game.call("bringBack", listed[1].id);
  expect(await game.status()).toBe("won");
});

test("`controls` offers it by the word history", async () => {
  const page = await start(
    '<colour-me controls="new"></colour-me><snake-pit controls="history"></snake-pit>',
  );
  const counts = ["colour-me", "snake-pit"].map((tag) =>
    gameOn(page, tag).button("Earlier games").count(),
  );
  expect(await Promise.all(counts)).toEqual([0, 1]);
});

test("after a tap in a review, Back to the end has the finished game", async () => {
  const page = await start();
  const game = gameOn(page);
  await game.call("open", JSON.stringify(stripes()));
  await page.keyboard.type("2434");
  await game.part("review").getByRole("button").nth(1).click();
  await game
    .part("board")
    .click({ position: { x: (await game.part("board").boundingBox()).width * 0.6, y: 20 } });
  expect(await game.get("eventCount")).toBeLessThan(4);
  await game.press("Back to the end");
  await game.part("review").getByRole("button").nth(3).waitFor();
  expect(await game.recording()).toEqual(stripes(pick(1), pick(3), pick(2), pick(3)));
});

describe("two tabs", () => {
  test("play different games on one board, and one is closed", async () => {
    const first = await start();
    const second = await secondTab(first);
    const closed = await move(second, 5);
    await first.bringToFront();
    const own = await move(first, 3, 1);
    await second.close();
    expect(await logOf(await reload(first))).toEqual(own);
    expect(await fromEarlierGames(first, "5 turns")).toEqual(closed);
  });
});

describe("places", () => {
  const SHADOW = `<div><template shadowrootmode="open">${GAME}</template></div>`;
  const PUT_FIRST = `<colour-me autosave></colour-me><script type="module">
    const [game] = document.body.children;
    await game.updateComplete;
    game.before(game.cloneNode());
  </script>`;

  test.for([
    ["two shadow roots with one id", SHADOW + SHADOW],
    ["two elements with no id, the second put first", PUT_FIRST],
  ])("%s each keep their own game", async ([, body]) => {
    const page = await start(body);
    const both = async () => {
      await page.locator("colour-me[status]").nth(1).waitFor();
      return page
        .locator("colour-me")
        .evaluateAll((games) => games.map(({ recording }) => ({ ...recording })));
    };
    await both();
    await page
      .locator("colour-me")
      .evaluateAll((games) =>
        games.forEach((game) =>
          game.dispatch({ type: "pick", colour: (Number(game.snapshot.cells[0]) + 1) % 6 }),
        ),
      );
    const before = await both();
    await page.reload();
    expect(await both()).toEqual(before);
    expect(before[0].setup).not.toEqual(before[1].setup);
  });
});

describe("branches", () => {
  test("of a crashed game outlast an import and a reload", async () => {
    const page = await start(
      `<snake-pit id="game" autosave clock="manual"></snake-pit>${DEBUGGER}`,
    );
    const game = gameOn(page);
    await game.call("open", JSON.stringify(corner()));
    for (const event of [START, turn("down"), ticks(9)]) await game.call("dispatch", event);
    await game.call("seek", 2);
    for (const event of [ticks(1), turn("left"), ticks(9)]) await game.call("dispatch", event);
    const before = await branchesOn(page)();
    expect(before).toEqual([
      expect.stringMatching(/^Original.*lost/),
      expect.stringMatching(/^Forked.*lost/),
    ]);
    const buffer = Buffer.from(
      JSON.stringify({ ...corner(), setup: { ...corner().setup, rows: 14 } }),
    );
    await page
      .locator("time-travel input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await expect.poll(game.status).toBe("ready");
    await gameOn(await reload(page)).press("Bring back the last game");
    await expect.poll(branchesOn(page)).toEqual(before);
  });

  test("a fork made with no debugger keeps its name and its later moves, past a restart", async () => {
    const page = await start();
    await move(page, 4);
    await page.keyboard.type("uu");
    await move(page, 12);
    await (await show(page, "/play.html")).keyboard.press("r");
    await move(page, 1, 1);
    await expect
      .poll(branchesOn(await show(page, "/play.html", GAME + DEBUGGER)))
      .toEqual([
        "Original 4 events · playing",
        "Forked after 2 14 events · playing",
        "Forked after 0 1 event · playing",
      ]);
  });
});

describe("the arcade page", () => {
  test("Back to Classic finds the game that a position took the place of", async () => {
    const page = await open("?preset=classic");
    const eight = await move(page, 8);
    for (let count = 0; count < 2; count++) {
      await gameOn(page).call("open", JSON.stringify(stripes()));
      await page.keyboard.type("234");
    }
    await page.getByRole("button", { name: "Back to Classic" }).click();
    await expect.poll(() => logOf(page)).toEqual(eight);
  });

  test.for([
    ["?daily=2026-01-31", "?preset=classic", "Daily results 1"],
    ["?preset=small-relaxed", "?preset=small-perfect", "Personal bests 1"],
  ])(
    "a game from %s that is chosen at %s goes on, and counts, at its own board",
    async ([home, away, record]) => {
      const page = await open(home);
      await page.keyboard.press(String(solveColourMe((await logOf(page)).setup).moves[0] + 1));
      const begun = await logOf(page);
      await gameOn(await visit(page, away)).press("Earlier games");
      await rows(page).getByRole("button").first().click();
      await expect.poll(() => page.url()).toContain(home.slice(1));
      await expect.poll(() => logOf(page)).toEqual(begun);
      await winByKeys(page);
      await page.getByText(record).waitFor();
      expect((await logOf(await visit(page, away))).events).toEqual([]);
    },
  );

  test("an edit of a watched replay outlasts a reload", async () => {
    const win = colourMeWin("a");
    const page = await open(`#${await pack(win)}`);
    await page.getByRole("switch").click();
    await gameOn(page).call("seek", 2);
    await page.getByRole("button", { name: "Skip", exact: true }).click();
    expect((await logOf(await reload(page))).events).toEqual(win.events.toSpliced(1, 1));
    await page.getByRole("button", { name: "Back to the original" }).click();
    expect((await logOf(page)).events).toEqual(win.events);
  });

  test("the autopilot's ghost in an endless game outlasts a reload", async () => {
    const page = await open("?game=snake-pit&preset=small-endless-normal");
    await crash(page);
    await gameOn(page).press("Race the autopilot");
    await gameOn(page).part("lead").waitFor();
    // So long a run does not fit in the journal, so this waits for its commit.
    await gameOn(page).call("history");
    await gameOn(await reload(page))
      .part("lead")
      .waitFor();
  });

  test("a daily race keeps its ghost through a rewind and Try again, and the run is one recent game", async () => {
    const page = await open("?game=snake-pit&daily=2026-01-31");
    const game = gameOn(page);
    await crash(page);
    await game.press("Race this run");
    for (let count = 0; count < 3; count++) {
      await crash(page);
      await game.press("Rewind");
      await game.part("banner").getByText(/^\d$/).waitFor();
    }
    await crash(page);
    await game.press("Try again");
    await game.part("lead").waitFor();
    await gameOn(await reload(page))
      .part("lead")
      .waitFor();
    await page.getByText("Recent games 2").waitFor();
  });
});

test("a game stored under other rules is kept, and opens under today's on request", async () => {
  const page = await site.blank();
  const withStep = (step: number, more = "") =>
    page.goto(
      site.server.serve(
        "/count.html",
        documentOf(
          `<count-game id="game" autosave></count-game>${more}
      <script type="module">
        import { defineElement, defineGame, object, variants } from "/cdn/kit.js";
        const update = ({ count }) => ({ count: count + ${step}, status: count + ${step} > 10 ? "lost" : "playing" });
        const rules = { name: "count", setup: object({}), event: variants({ add: {} }), deal: () => ({}) };
        const game = defineGame({ ...rules, init: () => ({ count: 0, status: "playing" }), update });
        defineElement("count-game", game, { view: ({ state }) => state.count });
      </script>`,
          ["time-travel"],
        ),
      ),
    );
  const game = gameOn(page, "count-game");
  await withStep(1);
  await game.call("dispatch", { type: "add", times: 4 });
  await withStep(3);
  await expect.poll(game.said).toMatch(/^The rules have changed/);
  await withStep(1);
  await expect.poll(game.said).toBe("Your game is as you left it.");
  await withStep(3);
  await game.press("Open it under today’s rules");
  await expect.poll(game.snapshot).toEqual({ count: 12, status: "lost" });
  await withStep(2, DEBUGGER);
  await expect.poll(game.snapshot).toEqual({ count: 8, status: "playing" });
});
