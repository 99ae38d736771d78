import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, it } from "vitest";
import { colourMe, snakePit, solveColourMe } from "../../src/core/index.js";
import { packLink as pack, unpackLink } from "../../src/effects/arcade/links.js";
import { pick, stripes } from "../support/games.js";
import { colourMeWin, snakePitWin } from "../support/wins.js";
import {
  copyWith,
  crash,
  phone,
  ready,
  reload,
  standing,
  SUB_PATH,
  switchTo,
  useArcade,
  winByKeys,
} from "./support/arcade.js";
import { rightOf } from "../support/either.js";
import { gameOn } from "./support/game.js";
import { startServer } from "./support/server.js";

const { site, blank, open, visit } = useArcade();

const SMALL = "?preset=small-relaxed";

describe("choosing", () => {
  it("holds the choice in the address, and resumes each preset's game", async () => {
    const page = await open("?game=colour-me&player=<b>Ann</b>");
    const game = gameOn(page);
    expect(page.url()).not.toContain("Ann");
    expect(await (await reload(page)).title()).toBe("ColourMe by <b>Ann</b>");
    await page.keyboard.type("123");
    const { setup, events } = await game.recording();
    await switchTo(page, "SnakePit");
    await page.getByRole("link", { name: "Maze" }).click();
    await page.getByLabel("Speed").selectOption("brisk");
    // The choice was made by pointer, so the keys go to the game.
    expect(await page.evaluate(() => document.activeElement.id)).toBe("game");
    await page.getByLabel("Your name").fill("Bo");
    await reload(page);
    expect(new URL(page.url()).search).toBe("?game=snake-pit&preset=maze-wrap-brisk");
    expect(await page.title()).toBe("SnakePit by Bo");
    expect((await game.recording()).setup.walls).not.toEqual([]);
    await page.evaluate(() => history.go(-4));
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
    const embedded = await site.open(await copyWith(page, "Copy script tag"), { entries: [] });
    expect(await gameOn(embedded).get("turns")).toBe("par+2");
    expect((await gameOn(embedded).recording()).setup).toMatchObject({ rows: 8, colours: 5 });
  });
});

describe("a preset", () => {
  it("says when a file has taken its place, and that another preset's save is not its own", async () => {
    const page = await open(SMALL);
    const game = gameOn(page);
    await page.keyboard.type("123s");
    const played = await game.recording();
    await game.call("open", JSON.stringify(colourMeWin("a")));
    expect(await standing(page)()).toBe("This is another board.");
    expect(await page.locator("#course [aria-current=true]").count()).toBe(0);
    await page.getByRole("button", { name: "Back to Small, relaxed" }).click();
    await expect.poll(game.recording).toEqual(played);
    await page.getByRole("link", { name: "Classic" }).click();
    await (await ready(page)).keyboard.press("l");
    await expect.poll(game.notice).toContain("each choice of board keeps its own");
  });

  it("has the palette, symbols and sound that were last chosen, on the page or in the menu", async () => {
    const page = await open();
    await page.getByLabel("Classic colours").check();
    await page.getByLabel("Symbols").uncheck();
    await gameOn(page).press("Sound");
    await visit(page, "?daily=2027-01-31");
    const settings = await Promise.all(["palette", "symbols", "sound"].map(gameOn(page).get));
    expect(settings).toEqual(["classic", "off", true]);
    await gameOn(await visit(page, "?game=snake-pit")).press("Sound");
    expect(await gameOn(await reload(page)).get("sound")).toBe(false);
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
    const link = await copyWith(page, "Copy board link");
    // Share is pressed in the very task in which the game ends, before any solver can have answered.
    const { moves } = solveColourMe(setup);
    const turns = moves.length;
    await gameOn(page).element.evaluate((game, colours) => {
      for (const colour of colours) game.dispatch({ type: "pick", colour });
      document.querySelector(".onward button").click();
    }, moves);
    await page.locator(".onward").getByText("Copied.").waitFor();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    const [title, result, row, address] = shared.split("\n");
    await page.getByRole("img", { name: `31 Jan: par, Won in ${turns} turns` }).waitFor();

    const friend = await blank({ timezoneId: "UTC" });
    await friend.clock.setFixedTime("2027-01-31T12:00Z");
    await winByKeys(await visit(friend, link));
    await expect.poll(() => friend.locator(".ticket").innerText()).toMatch(/1-day streak.*Won in/s);
    expect([title, result, row]).toEqual([
      "ColourMe daily 2027-01-31",
      `Won in ${turns} turns · par ${turns} turns`,
      `${"🟩".repeat(10)} ★★★`,
    ]);
    expect((await gameOn(await open(`${address}.`)).recording()).setup).toEqual(setup);
    await page.getByRole("link", { name: "Watch" }).click();
    await page.waitForSelector("#game[readonly][status]");
    expect(await gameOn(page).get("eventCount")).toBe(turns);
    await page.getByRole("link", { name: "Try again" }).click();
    await page.waitForSelector("#game:not([readonly])[status=playing]");
    expect(await gameOn(page).recording()).toMatchObject({ setup, events: [] });
  });

  it("judges each try alone, warns before a hint, and turns over at midnight", async () => {
    const page = await blank({ timezoneId: "UTC" });
    await page.clock.install({ time: "2027-01-31T23:50Z" });
    const game = gameOn(await visit(page, "?daily=2027-01-31"));
    await page.keyboard.type("1234u");
    await winByKeys(page);
    await expect.poll(standing(page)).toBe("Assisted. Your next try starts clean.");
    await game.press("Try again");
    const turns = await winByKeys(page);
    await expect.poll(standing(page)).toBe(`New best! Won in ${turns} turns`);

    await game.press("Try again");
    await game.press("Hint");
    expect(await game.notice()).toContain("the day’s result will stand as it is");
    expect((await game.recording()).assisted).toBeUndefined();
    await game.press("Hint");
    await game.part("advice").getByText(/^Try /).waitFor();
    await page.keyboard.type("12r");
    await winByKeys(await reload(page));
    await expect.poll(standing(page)).toBe("After a hint, the day’s result stands.");
    expect(await copyWith(page, "Share")).toContain("(after a hint)");

    const ticket = () => page.locator(".ticket").innerText();
    expect(await ticket()).toMatch(new RegExp(`31 Jan.*1-day streak.*Won in ${turns} turns`, "s"));
    await page.clock.fastForward("10:00");
    await expect.poll(ticket).toMatch(/1 Feb.*1-day streak.*Play today’s board/s);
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
      await expect.poll(game.recording).toEqual(played);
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

    // Mail may wrap a link, and the sender may add words after it.
    const link = await copyWith(page, "Copy replay link");
    const friend = await open(`${link.slice(0, -40)}%0D%0A${link.slice(-40)}%20beat%20this`);
    expect(await gameOn(friend).recording()).toEqual(recording);
    expect(await friend.title()).toBe("ColourMe by Ann");
    await friend.locator("time-travel").getByRole("slider").waitFor();
    await friend.keyboard.press("Space");
    await expect.poll(() => gameOn(friend).get("cursor")).toBeGreaterThan(0);
    expect(await friend.evaluate(() => scrollY)).toBe(0);
    await friend.locator("time-travel").getByRole("slider").press("End");
    await friend.waitForSelector("#game[status=won]");
    await friend.getByRole("link", { name: "Race it" }).click();
    await (await ready(friend)).keyboard.press(String(recording.events[0].colour + 1));
    expect(
      await gameOn(await reload(friend))
        .part("lead")
        .innerText(),
    ).toBe("Level with the ghost");
    await winByKeys(friend);
    await gameOn(friend).part("outcome").getByText("You tied with your rival.").waitFor();
    await friend.getByText("Recent games 1").waitFor();
    await friend.getByText("Personal bests 0").waitFor();
  });

  it("races a snake's ghost by touch, across a reload, and no other ghost", async () => {
    const recording = snakePitWin();
    const page = await open(`#${await pack(recording)}`, phone(375, 700));
    await page.getByRole("link", { name: "Race it" }).tap();
    await gameOn(page).part("lead").waitFor();
    expect(await gameOn(page).recording()).toMatchObject({ setup: recording.setup, events: [] });
    await gameOn(page).button("Start").tap();
    await page.waitForSelector("#game[status=playing]");
    await gameOn(page).call("dispatch", { type: "pause" });
    const { events } = await gameOn(page).recording();
    await gameOn(await reload(page))
      .part("lead")
      .waitFor();
    expect((await gameOn(page).recording()).events).toEqual(events);
    await crash(page);
    await gameOn(page).part("outcome").getByText("Your rival did better.").waitFor();
    expect(await page.getByText("Race this run").count()).toBe(0);
    await gameOn(page).press("Try again");
    expect(await gameOn(page).part("lead").innerText()).toBe("Level with the ghost");
  });

  it("gives one verdict on a ColourMe race that neither side has won", async () => {
    const rival = { ...stripes(pick(2), pick(3), pick(2), pick(3)), player: "Ann" };
    const page = await open(`?to=race#${await pack(rival)}`);
    await page.keyboard.type("2421");
    const outcome = () => gameOn(page).part("outcome").innerText();
    await expect.poll(outcome).toMatch(/^You beat your rival!\s+Out of turns/);
  });

  it("has a check, and says so if its game would be another here", async () => {
    const page = await open(SMALL);
    await page.keyboard.type("123");
    const sent = JSON.parse(rightOf(await unpackLink(await copyWith(page, "Copy replay link"))));
    expect(sent.checks).toEqual([{ at: sent.events.length, hash: expect.any(String) }]);
    const otherwise = { ...sent, setup: { ...sent.setup, turns: sent.setup.turns + 1 } };
    const friend = await open(`#${await pack(otherwise)}`);
    expect(await friend.getByRole("alert").innerText()).toMatch(/plays differently here/);
    expect((await gameOn(friend).recording()).events).toEqual([]);
  });

  it("says that it is cut short, over the game that it was for, until that is closed", async () => {
    const page = await open(`#${(await pack(snakePitWin())).slice(0, -20)}`, phone(750, 342));
    expect(await page.getByRole("alert").innerText()).toMatch(/cut short/);
    expect(await gameOn(page).status()).toBe("ready");
    await page.getByRole("button", { name: "Close" }).tap();
    await gameOn(page).part("pad").getByRole("button").first().tap();
    await page.waitForSelector("#game[status=playing]");
  });

  it("turns the dials to its own preset", async () => {
    const page = await open("?game=snake-pit&preset=medium-wrap-fierce");
    const friend = await open(await copyWith(page, "Copy board link"));
    const dials = () =>
      Promise.all(["Mode", "Speed"].map((name) => friend.getByLabel(name).inputValue()));
    await expect.poll(dials).toEqual(["wrap", "fierce"]);
  });
});

describe("a record", () => {
  it("is shown under a page translator, which replaces each text node", async () => {
    const page = await open(SMALL);
    expect(await standing(page)()).toMatch(/^Pick colours/);
    await page.evaluate(() => {
      const texts = [...document.querySelectorAll("body *")].flatMap(({ childNodes }) => [
        ...childNodes,
      ]);
      for (const text of texts.filter((node) => node instanceof Text && node.data.trim())) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
    await winByKeys(page);
    await expect.poll(standing(page)).toMatch(/^New best! Won in/);
    await page.getByText("Recent games 1").waitFor();
    await page.getByText("3 of 12 stars").waitFor();
    await switchTo(page, "SnakePit");
    await page.getByRole("link", { name: "Maze" }).waitFor();
    expect(await page.locator("body").innerText()).not.toMatch(/flood|turns/i);
  });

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
    await page.getByRole("link", { name: "Small 3 of 3 stars" }).waitFor();
    await page.getByRole("link", { name: "Next: Medium" }).waitFor();
    await page.keyboard.press("Enter");
    await expect.poll(standing(page)).toBe(`Best: ${won}`);
    await page.getByText("Personal bests 2").click();
    await page
      .getByRole("link", { name: /Small, relaxed/ })
      .first()
      .click();
    await page.waitForSelector("#game[readonly][status]");
    expect(await gameOn(page).recording()).toEqual(recording);
  });

  it("is set by racing the last one, is kept though the page reloads as it ends, and moves by file", async () => {
    const page = await open(SMALL);
    const { cells } = (await gameOn(page).recording()).setup;
    await page.keyboard.press(
      String(
        [0, 1, 2, 3].find((colour) => ![0, 1, 8].some((at) => cells[at] === String(colour))) + 1,
      ),
    );
    await winByKeys(page);
    await page.getByRole("link", { name: "Race your best" }).click();
    await page.getByRole("heading", { name: "Your game" }).waitFor();
    const { moves } = solveColourMe((await gameOn(await ready(page)).recording()).setup);
    const reloaded = page.waitForEvent("load");
    await gameOn(page).element.evaluate((game, colours) => {
      for (const colour of colours) game.dispatch({ type: "pick", colour });
      location.reload();
    }, moves);
    await reloaded;
    await visit(page, SMALL);
    await page.getByText("Recent games 2").waitFor();

    await page.getByText("Keep or move your records").click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download records" }).click();
    const text = readFileSync(await (await download).path(), "utf8");
    const other = await open(SMALL);
    await other.getByText("Keep or move your records").click();
    const add = (buffer: Buffer) =>
      other
        .locator(".side [type=file]")
        .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await add(Buffer.from(text.slice(0, 99)));
    await other.getByText("it is cut short").waitFor();
    await add(Buffer.from(`\ufeff${text}`, "utf16le"));
    await other.getByText("Added 2 results.").waitFor();
    expect(await standing(await reload(other))()).toBe(`Best: Won in ${moves.length} turns`);
  });

  it("is not set with help, by finishing another's game, or on another board", async () => {
    const page = await open();
    const game = gameOn(page);
    const friends = colourMeWin("a");
    await game.call("open", JSON.stringify({ ...friends, events: friends.events.slice(0, -1) }));
    await reload(page);
    await winByKeys(page);
    await expect.poll(standing(page)).toBe("Opened games set no record.");
    await game.call("open", "2x2:0111,25");
    await winByKeys(page);
    await expect.poll(standing(page)).toMatch(/Not this preset’s board/);
    await game.call("open", JSON.stringify({ ...friends, events: [] }));
    await page.keyboard.press("h");
    await winByKeys(page);
    await expect.poll(standing(page)).toBe("A game with help sets no record.");
    await game.part("stars").waitFor({ state: "hidden" });
    await page.getByText("Recent games 3").waitFor();
    await page.getByText("Personal bests 0").waitFor();
    // Only the small board was won by the player's own moves alone.
    const starred = page.locator(".entries li:has(.stars)");
    await expect
      .poll(() => starred.allTextContents())
      .toEqual([expect.stringMatching(/Won in 1 turn\b/)]);
  });

  it("lasts the visit where storage is blocked", async () => {
    const page = await blank();
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("", "SecurityError");
      };
      for (const storage of ["localStorage", "indexedDB"])
        Object.defineProperty(window, storage, { get });
    });
    await winByKeys(await visit(page, SMALL));
    await expect.poll(standing(page)).toMatch(/New best/);
    expect(await page.locator(".trouble").innerText()).toMatch(/storage is blocked/);
  });
});

describe("once installed", () => {
  it("offers an update, and plays offline with the solver and the autopilot", async () => {
    const host = await startServer({ [SUB_PATH]: inject("siteDir") });
    const page = await open(`${host.origin + SUB_PATH}?game=colour-me`, {
      serviceWorkers: "allow",
    });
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
    await page.getByText("A new version is ready.").waitFor();
    expect(await element.evaluate((game) => game.isConnected)).toBe(true);
    await page.keyboard.type("123");
    const played = await gameOn(page).recording();
    await (await reload(page)).getByText("A new version is ready.").waitFor();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Reload" }).click(),
    ]);
    expect(await gameOn(await ready(page)).recording()).toEqual(played);
    expect(
      await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
    ).toBeNull();
    expect(await page.getByText("A new version is ready.").count()).toBe(0);

    await page.goto(host.serve(`${SUB_PATH}about.html`, "<title>The host's own page</title>"));
    expect(await page.title()).toBe("The host's own page");

    host.close();
    await page.context().setOffline(true);
    await winByKeys(await visit(page, host.origin + SUB_PATH + SMALL));
    await expect.poll(standing(page)).toMatch(/New best/);
    await visit(page, `${host.origin + SUB_PATH}?game=snake-pit&preset=pillars-apples-fierce`);
    await gameOn(page).press("Autopilot");
    await expect.poll(async () => (await gameOn(page).snapshot()).score).toBeGreaterThan(0);
    expect((await gameOn(page).recording()).assisted).toBe(true);
  });
});
