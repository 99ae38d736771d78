// The history in a real browser's IndexedDB, under the kinds of use that once cost players their games.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { pick, START, stripes, ticks, treadmill } from "../support/games.js";
import { ensureChromium, FLAGS } from "./support/chromium.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { gamesReady, useSite } from "./support/site.js";

const site = useSite();

const GAME = '<colour-me id="game" autosave controls="all"></colour-me>';
const WIN = stripes(pick(1), pick(2), pick(3));

/** For `before`. `move` plays a move that changes the board, whatever the deal. */
const helpers = (): void => {
  window.move = (game) =>
    game.dispatch({ type: "pick", colour: (Number(game.snapshot.cells[0]) + 1) % 6 });
  window.finish = (game) => {
    while (game.status === "playing") window.move(game);
  };
  window.stored = async (store, method = "count") => {
    const answer = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answer(indexedDB.open("rewind-arcade:games"));
    return answer(database.transaction(store).objectStore(store)[method]()).finally(() =>
      database.close(),
    );
  };
};

const start = (body = GAME) => site.open(body, { before: helpers });
const reload = async (page: Page) => (await page.reload(), await gamesReady(page), page);
const listed = (page: Page, selector?: string) =>
  gameOn(page, selector).element.evaluate((game) => game.history());
const finishGames = (page: Page, count: number) =>
  page.$eval(
    "colour-me",
    (game, count) => {
      for (let done = 0; done < count; done++) {
        finish(game);
        game.newGame();
      }
    },
    count,
  );

test("200 Loads store nothing, and leave 30 finished games as they are", async () => {
  const page = await start();
  await finishGames(page, 30);
  await page.$eval("#game", (game) => (move(game), game.focus(), game.save()));
  const before = await listed(page);
  const counts = () =>
    page.evaluate(() => Promise.all(["lines", "rows"].map((name) => stored(name))));
  const countsBefore = await counts();
  for (let count = 0; count < 200; count++) await page.keyboard.press("l");
  const after = await listed(await reload(page));
  expect([after.length, after.slice(1), await counts()]).toEqual([
    31,
    before.slice(1),
    countsBefore,
  ]);
});

test("a recording of 45 minutes is stored once, and deletes no game of another kind", async () => {
  const page = await start(`${GAME}<snake-pit autosave></snake-pit>`);
  await finishGames(page, 100);
  const laps = Array.from({ length: 3375 }, () => [START, ticks(8), { type: "pause" }]);
  const text = JSON.stringify(treadmill(...laps.flat()));
  const rowCounts = [];
  for (let count = 0; count < 2; count++) {
    await gameOn(page, "snake-pit").call("open", text);
    await Promise.all([listed(page), listed(page, "snake-pit")]);
    rowCounts.push(await page.evaluate(() => stored("rows")));
  }
  await reload(page);
  expect(rowCounts[1]).toBe(rowCounts[0]);
  expect((await listed(page)).length).toBe(100);
  expect(await listed(page, "snake-pit")).toMatchObject([{ cost: 45 * 60_000 }]);
});

test("after 200 abandoned games, Bring back gives the game that was just finished", async () => {
  const page = await start();
  const game = gameOn(page);
  await game.element.evaluate((it) => {
    for (let count = 0; count < 200; count++) {
      move(it);
      it.newGame();
    }
    finish(it);
  });
  const finished = await game.recording();
  await game.press("Play again");
  await game.press("Bring back the last game");
  await expect.poll(game.recording).toEqual(finished);
  expect((await listed(await reload(page))).length).toBe(201);
});

test("35 minutes of a mouse game leave `localStorage` to the host, and another game in place", async () => {
  site.server.serve("/action.js", readFileSync("test/browser/fixtures/action-games.js", "utf8"));
  const mouseGame = '<held-game id="mouse" autosave clock="manual"></held-game>';
  const page = await start(`${GAME}${mouseGame}<script type="module" src="/action.js"></script>`);
  const mouse = gameOn(page, "held-game");
  await page.$eval("#game", (game) => (move(game), move(game)));
  const mostUsed = await mouse.element.evaluate(async (game) => {
    await game.updateComplete;
    let most = 0;
    for (let minute = 0; minute < 35; minute++) {
      for (let tick = 0; tick < 3600; tick++) {
        game.dispatch({ type: "aim", x: tick % 480, y: minute });
        game.dispatch({ type: "tick" });
      }
      // This is what the page hears as it is hidden, which is when the journal is written.
      dispatchEvent(new PageTransitionEvent("pagehide"));
      most = Math.max(most, JSON.stringify(localStorage).length * 2);
      await new Promise((next) => setTimeout(next));
    }
    return most;
  });
  await listed(page, "held-game");
  await page.evaluate(() => localStorage.setItem("host", "x".repeat(5_000_000)));
  await reload(page);
  await expect.poll(mouse.snapshot).toMatchObject({ ticks: 126_000 });
  expect([mostUsed < 100_000, await gameOn(page).get("eventCount")]).toEqual([true, 2]);
});

test("a browser that is killed after 45 moves resumes at move 45", async () => {
  const profile = mkdtempSync(join(tmpdir(), "rewind-arcade-profile-"));
  onTestFinished(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  const body = GAME.replace("autosave", 'autosave rows="30" cols="30" turns="99"');
  const url = site.server.serve("/killed.html", documentOf(body));
  const launch = async () => {
    const options = { executablePath: ensureChromium(), args: FLAGS };
    const context = await chromium.launchPersistentContext(profile, options);
    await context.addInitScript(helpers);
    const page = await context.newPage();
    await page.goto(url);
    await gamesReady(page);
    return { context, page };
  };
  const first = await launch();
  for (let count = 0; count < 45; count++) await first.page.$eval("#game", (game) => move(game));
  // This only watches the database. It does not ask the game to write.
  const lines = () => first.page.evaluate(() => stored("lines", "getAll"));
  await expect.poll(lines).toMatchObject([{ length: 45 }]);
  const session = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = new Promise((done) => first.context.once("close", done));
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const second = await launch();
  const eventCount = await gameOn(second.page).get("eventCount");
  await second.context.close();
  expect(eventCount).toBe(45);
});

test("an unreadable game of an earlier release stays, and does not stop the autosave", async () => {
  const key = "rewind-arcade:snake-pit:autosave:here";
  const page = await site.open("");
  await page.evaluate((name) => localStorage.setItem(name, '{"format":1,"game":"snake-'), key);
  const body = '<snake-pit autosave storage-key="here" clock="manual"></snake-pit>';
  await page.goto(site.server.serve("/unreadable.html", documentOf(body)));
  await gamesReady(page);
  const game = gameOn(page);
  expect(await game.said()).toMatch(/cannot be read/);
  await game.call("open", JSON.stringify(treadmill()));
  for (const event of [START, ticks(600)]) await game.call("dispatch", event);
  await reload(page);
  expect((await game.recording()).events.slice(0, 2)).toEqual([START, ticks(600)]);
  expect(await page.evaluate((name) => name in localStorage, key)).toBe(true);
});

test("a win stays listed, and Back to the end finds it, after Try from here has led to a loss", async () => {
  const page = await start();
  const game = gameOn(page);
  await game.call("open", JSON.stringify(stripes()));
  await game.call("focus");
  await page.keyboard.type("234");
  await game.part("review").getByRole("button").nth(1).click();
  await game.press("Try from here");
  await page.keyboard.type("1212");
  await reload(page);
  expect((await listed(page)).map(({ status }) => status)).toEqual(["lost", "won"]);
  await game.press("Back to the end");
  expect([await game.status(), (await game.recording()).events]).toEqual(["won", WIN.events]);
});

test("each row has a picture of its own position, and the player can delete a game", async () => {
  const page = await start();
  const game = gameOn(page);
  await game.element.evaluate((it) => {
    for (let count = 0; count < 3; count++) {
      move(it);
      it.newGame();
    }
  });
  await game.press("Earlier games");
  const rows = game.part("history").getByRole("listitem");
  await expect.poll(() => rows.locator("[data-picture] > *").count()).toBe(3);
  const pictures = await Promise.all(
    (await rows.locator("[data-picture]").all()).map((each) => each.screenshot()),
  );
  expect(new Set(pictures.map((bytes) => bytes.toString("base64"))).size).toBe(3);

  const [first, , third] = await listed(page);
  await rows
    .nth(1)
    .getByRole("button", { name: /^Delete:/ })
    .click();
  await rows
    .nth(1)
    .getByRole("button", { name: /^Delete for good/ })
    .click();
  await expect.poll(() => rows.count()).toBe(2);
  expect(await game.part("history").locator(":focus").innerText()).toBe("Close");
  expect(await listed(await reload(page))).toEqual([first, third]);
});

test("where IndexedDB is blocked, the game plays, keeps its history in memory, and says so", async () => {
  const page = await site.blank({ before: helpers });
  await page.addInitScript(listenToGames);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await page.goto(site.server.serve("/blocked.html", documentOf(GAME)));
  await gamesReady(page);
  const game = gameOn(page);
  await game.element.evaluate((it) => (move(it), move(it), it.newGame()));
  await game.call("bringBack");
  expect(await game.get("eventCount")).toBe(2);
  expect(await game.part("error").innerText()).toMatch(/storage/i);
  expect(await heard(page, "game-error")).toMatchObject([{ code: "storage" }]);
});
