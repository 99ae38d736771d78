import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, it } from "vitest";
import { colourMe, snakePit } from "../../src/core/index.js";
import { pack } from "../../src/effects/arcade/links.js";
import { colourMeWin, snakePitWin } from "../support/wins.js";
import { copyWith, ready, standing, SUB_PATH, useArcade, winByKeys } from "./support/arcade.js";
import { rightOf } from "../support/either.js";
import { gameOn } from "./support/game.js";
import { startServer } from "./support/server.js";

const { site, blank, open, visit } = useArcade();

const SMALL = "?preset=small-relaxed";

const reload = async (page) => {
  await page.reload();
  await ready(page);
};

describe("choosing", () => {
  it("holds the choice in the address, and resumes each preset's game", async () => {
    const page = await open("?player=<b>Ann</b>");
    const game = gameOn(page);
    expect(await page.title()).toBe("ColourMe by <b>Ann</b>");
    await page.keyboard.type("123");
    const { setup, events } = await game.recording();
    await page.getByRole("link", { name: "SnakePit" }).click();
    await page.getByLabel("Field", { exact: true }).selectOption("maze");
    // The choice was made by pointer, so the keys go to the game.
    expect(await page.evaluate(() => document.activeElement.id)).toBe("game");
    await page.getByLabel("Your name").fill("Bo");
    await reload(page);
    expect(page.url()).toContain("?game=snake-pit&preset=maze-apples-normal&player=Bo");
    expect(await page.title()).toBe("SnakePit by Bo");
    expect((await game.recording()).setup.walls).not.toEqual([]);
    await page.evaluate(() => history.go(-2));
    await page.waitForSelector("colour-me[status]");
    expect(await game.recording()).toMatchObject({ setup, events });
  });

  it("keeps time travel's branches while it is off, and gives HTML that deals the same preset", async () => {
    const page = await open("?preset=small-fair");
    const toggle = () => page.getByRole("switch", { name: "Time travel" }).click();
    await page.keyboard.type("12");
    await toggle();
    await page.getByRole("button", { name: "Skip" }).click();
    await toggle();
    await page.locator("time-travel").waitFor({ state: "detached" });
    await toggle();
    await page.getByRole("button", { name: /^Skipped/ }).waitFor();
    await page.getByRole("treeitem", { name: /setup/ }).waitFor();
    await page.getByText("Embed this game").click();
    const embedded = await site.open(await copyWith(page, "Copy HTML"), { entries: [] });
    expect(await gameOn(embedded).get("turns")).toBe("par+2");
    expect((await gameOn(embedded).recording()).setup).toMatchObject({ rows: 8, colours: 5 });
  });
});

describe("the daily board", () => {
  it("is the same for everyone on that date, and gives a result to paste", async () => {
    const todayAt = async (timezoneId: string, time: string, game: string, width: number) => {
      const page = await blank({ timezoneId, viewport: { width, height: 800 } });
      await page.clock.setFixedTime(time);
      await visit(page, `?game=${game}`);
      await page.getByRole("link", { name: "Play today’s board" }).click();
      return ready(page);
    };
    const phone = await todayAt("Pacific/Auckland", "2027-01-30T12:00Z", "snake-pit", 375);
    expect((await gameOn(phone).recording()).setup).toEqual(
      rightOf(snakePit.deal("snake-pit-2027-01-31", { rows: 30, cols: 30, apples: 15, length: 6 })),
    );

    const page = await todayAt("America/Los_Angeles", "2027-02-01T07:00Z", "colour-me", 1280);
    const setup = rightOf(colourMe.deal("colour-me-2027-01-31"));
    await page.keyboard.press("n");
    expect((await gameOn(page).recording()).setup).toEqual({ ...setup, turns: 25 });
    const turns = await winByKeys(page);
    const [title, result, address] = (await copyWith(page, "Copy result")).split("\n");
    expect([title, result]).toEqual(["ColourMe daily 2027-01-31", `Won in ${turns} turns`]);
    expect((await gameOn(await open(address)).recording()).setup).toEqual(setup);
    await page.getByRole("link", { name: "Watch" }).click();
    await page.waitForSelector("#game[readonly][status]");
    expect(await gameOn(page).get("eventCount")).toBe(turns);
  });

  it("outlasts a visit to another date, and comes back after a file has replaced it", async () => {
    const page = await open("?daily=2027-01-31");
    const game = gameOn(page);
    await page.keyboard.type("123");
    const played = await game.recording();
    await visit(page, "?daily=2027-01-30");
    await page.keyboard.type("12");
    await visit(page, "?daily=2027-01-31");
    expect(await game.recording()).toEqual(played);

    const back = () => page.getByRole("button", { name: "Back to the daily board" }).click();
    for (const recover of [back, () => reload(page)]) {
      await game.call("open", "4x3:450540420153,7");
      await recover();
      await expect.poll(game.recording).toEqual({ ...played, events: [] });
    }
  });
});

describe("a link, in a fresh profile", () => {
  it("gives the board, or the game to watch, play or race", async () => {
    const page = await open(`${SMALL}&player=Ann`);
    await winByKeys(page);
    const recording = await gameOn(page).recording();
    const board = await open(await copyWith(page, "Copy board link"));
    await board.getByRole("heading", { name: "Ann’s board" }).waitFor();
    expect(await gameOn(board).recording()).toEqual({
      ...recording,
      events: [],
      player: undefined,
    });

    const friend = await open(await copyWith(page, "Copy replay link"));
    expect(await gameOn(friend).recording()).toEqual(recording);
    expect(await friend.title()).toBe("ColourMe by Ann");
    await friend.locator("time-travel").getByRole("slider").press("End");
    await friend.waitForSelector("#game[status=won]");
    await friend.getByRole("link", { name: "Race it" }).click();
    await expect.poll(standing(friend)).toMatch(/Your rival had \d+ cells? after 0 turns/);
    await winByKeys(await ready(friend));
    await expect.poll(standing(friend)).toMatch(/You tied with your rival/);
    await friend.getByText("Recent games 1").waitFor();
    await friend.getByText("Personal bests 0").waitFor();
  });

  it("races a snake's ghost by touch", async () => {
    const recording = snakePitWin();
    const phone = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
    const page = await open(`#${await pack(recording)}`, phone);
    await page.getByRole("link", { name: "Race it" }).tap();
    await gameOn(page).part("lead").waitFor();
    expect(await gameOn(page).recording()).toMatchObject({ setup: recording.setup, events: [] });
    await gameOn(page).button("Start").tap();
    await page.waitForSelector("#game[status=lost]");
  });

  it("says that it is cut short, over a game to play", async () => {
    const page = await open(`#${(await pack(colourMeWin("a"))).slice(0, -20)}`);
    expect(await page.getByRole("alert").innerText()).toMatch(/cut short/);
    expect(await gameOn(page).status()).toBe("playing");
  });
});

describe("a record", () => {
  it("survives a reload and another tab's games, and can be watched", async () => {
    const page = await open(SMALL);
    const other = await visit(await page.context().newPage(), "?preset=small-fair");
    await page.keyboard.type("12");
    await reload(page);
    await winByKeys(page);
    const recording = await gameOn(page).recording();
    const won = `Won in ${recording.events.length} turns`;
    await expect.poll(standing(page)).toBe(`New best! ${won}`);
    await other.getByText("Personal bests 1").waitFor();
    await winByKeys(other);
    await page.getByText("Personal bests 2").waitFor();
    await reload(page);
    expect(await standing(page)()).toBe(`Best: ${won}`);
    await page.getByText("Personal bests 2").click();
    await page.getByRole("link", { name: /Small, relaxed/ }).click();
    await page.waitForSelector("#game[readonly][status]");
    expect(await gameOn(page).recording()).toEqual(recording);
  });

  it("is not set with help, by finishing another's game, or on another board", async () => {
    const page = await open();
    const game = gameOn(page);
    const friends = colourMeWin("a");
    await game.call("open", JSON.stringify({ ...friends, events: friends.events.slice(0, -1) }));
    await reload(page);
    await winByKeys(page);
    await expect.poll(standing(page)).toBe("Opened or loaded games set no record.");
    await game.call("open", "2x2:0111,25");
    await winByKeys(page);
    await expect.poll(standing(page)).toMatch(/Not this preset’s board/);
    await game.call("open", JSON.stringify({ ...friends, events: [] }));
    await page.keyboard.press("h");
    await winByKeys(page);
    await expect.poll(standing(page)).toBe("Assisted games set no record.");
    await page.getByText("Recent games 3").waitFor();
    await page.getByText("Personal bests 0").waitFor();
  });

  it.each(["SecurityError", "QuotaExceededError"])("lasts the visit after a %s", async (name) => {
    const page = await blank();
    await page.addInitScript((error) => {
      const fail = () => {
        throw new DOMException("", error);
      };
      if (error === "SecurityError") Object.defineProperty(window, "localStorage", { get: fail });
      else Storage.prototype.setItem = fail;
    }, name);
    await winByKeys(await visit(page, SMALL));
    await expect.poll(standing(page)).toMatch(/New best/);
    expect(await page.locator(".trouble").innerText()).toMatch(/storage is (blocked|full)/);
  });
});

describe("once installed", () => {
  it("holds an update back, and plays offline with the solver and the autopilot", async () => {
    const host = await startServer({ [SUB_PATH]: inject("siteDir") });
    const page = await open(host.origin + SUB_PATH, { serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    const element = await page.$("#game");
    host.serve(
      `${SUB_PATH}sw.js`,
      `${readFileSync(join(inject("siteDir"), "sw.js"), "utf8")}\n// newer`,
    );
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const waiting = async () => (await navigator.serviceWorker.ready).waiting?.state;
    await expect.poll(() => page.evaluate(waiting)).toBe("installed");
    expect(await element.evaluate((game) => game.isConnected)).toBe(true);

    host.close();
    await page.context().setOffline(true);
    await winByKeys(await visit(page, host.origin + SUB_PATH + SMALL));
    await expect.poll(standing(page)).toMatch(/New best/);
    await visit(page, `${host.origin + SUB_PATH}?game=snake-pit&preset=pillars-apples-fierce`);
    await gameOn(page).button("Autopilot").click();
    await expect.poll(async () => (await gameOn(page).snapshot()).score).toBeGreaterThan(0);
    expect((await gameOn(page).recording()).assisted).toBe(true);
    expect(await page.evaluate(waiting)).toBe("installed");
  });
});
