// What users stored with release e52722c opens whole. stored.json was captured by a script that
// played that release's build in Chromium, and is never regenerated. Storage is only ever filled
// here, never read, so that these tests hold for any later format.

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test, vi } from "vitest";
import { swing } from "../release/e52722c/games.js";
import stored from "../release/e52722c/stored.json";
import { standing, winByKeys } from "./support/arcade.js";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { expectGame, named, savesIn, useProfiles } from "./support/stored.js";

vi.mock("/cdn/kit.js", async () => ({
  ...(await import("../../src/core/kit.js")),
  ...(await import("../../src/view/kit.js")),
}));

const { site, visit, profileWith, fill } = useProfiles();

const GAMES = readFileSync("test/release/e52722c/games.js", "utf8");

const newTab = () => profileWith({}, { timezoneId: "UTC", reducedMotion: "reduce" });

/** A profile costs far more than a page, so the cases share one. A failure names its case. */
const inOneTab = async <Case extends { name: string }>(
  cases: Case[],
  check: (page: Page, each: Case) => Promise<void>,
) => {
  const page = await newTab();
  for (const each of cases) {
    await check(page, each).catch((error) => {
      throw Object.assign(error, { message: `${each.name}: ${error.message}` });
    });
  }
};

const show = async (page: Page, { path, html }): Promise<Page> => {
  const entries = ["colour-me", "snake-pit", "time-travel"].filter((tag) => html.includes(tag));
  site.server.serve("/games.js", GAMES);
  await page.goto(site.server.serve(path, documentOf(html, entries)));
  await page.evaluate(() =>
    Promise.all([...document.body.children].map((it) => it.updateComplete)),
  );
  return page;
};

/** The rules of `swing`, on the Math of whichever engine runs this. */
const swingOf = ({ setup, events }) => {
  let [angle, energy] = [setup.start, 0];
  for (const { force, times = 1 } of events) {
    for (let count = 0; count < times; count++) {
      angle = Math.sin(angle * 7 + energy + force);
      energy = Math.pow(2.5 + angle, 1.1 + force / 7);
    }
  }
  return { status: "playing", angle, energy };
};

const expectShown = async (page: Page, { snapshot, recording, cursor }, selector?: string) => {
  // Engines differ in the last digits of Math.sin and Math.pow, and the release used its engine's.
  const wanted = recording.game === "swing" ? await page.evaluate(swingOf, recording) : snapshot;
  await expectGame(page, { snapshot: wanted, recording }, selector);
  const game = gameOn(page, selector);
  expect((await game.recording()).rewinds).toBe(recording.rewinds);
  expect(await game.get("cursor")).toBe(cursor);
};

describe("an element", () => {
  const expectBeside = async (page: Page, { selector, previous, rival }) => {
    const game = gameOn(page, selector);
    if (previous) {
      await game.call("bringBack");
      await expectShown(page, previous, selector);
    }
    if (rival) {
      expect(await game.part("lead").innerText()).toBe(rival.lead);
      for (const event of rival.toTie) await game.call("dispatch", event);
      expect(await game.part("outcome").innerText()).toContain("A dead heat");
    }
  };

  const elements = named(
    stored.elements,
    "ColourMe with a previous game",
    "SnakePit with a rival",
    "a tab whose copy differs from the shared slot",
    "a kit game that uses Math.sin and Math.pow",
  );

  // By the second visit the game has been migrated.
  test("resumes in the tab that played it, and still has it all after a reload", () =>
    inOneTab(elements, async (page, each) => {
      const [game] = each.games;
      await expectShown(await show(await fill(page, each), each), game.autosave, game.selector);
      await expectShown(await show(page, each), game.autosave, game.selector);
      await expectBeside(page, game);
      if (!game.save) return;
      await show(await fill(page, { localStorage: savesIn(each.localStorage) }), each);
      await gameOn(page, game.selector).call("loadSaved");
      await expectShown(page, game.save, game.selector);
    }));
});

describe("the debugger", () => {
  const expectBranches = async (page: Page, { branches, ...shown }) => {
    await expectShown(page, shown, "#one");
    const events = async () => (await gameOn(page, "#one").recording()).events;
    const debug = page.locator("time-travel");
    const items = debug.locator('[part~="branches"]').getByRole("listitem");
    await expect
      .poll(() => items.allInnerTexts())
      .toEqual(branches.map(({ name }) => expect.stringContaining(name)));
    for (const branch of branches) {
      await items.getByRole("button", { name: branch.name }).press("Enter");
      await expect.poll(events).toEqual(branch.events);
      if (!branch.restores) continue;
      await debug.getByRole("button", { name: /^Restore .* as event/ }).press("Enter");
      await expect.poll(events).toEqual(branch.restores);
    }
  };

  test("has the branches of the game on the board, and of the one that it replaced", () =>
    inOneTab(named(stored.branches, "ColourMe"), async (page, each) => {
      await expectBranches(await show(await fill(page, each), each), each.current);
      await show(await fill(page, each), each);
      await page.getByRole("button", { name: each.current.branches.at(-1).name }).waitFor();
      await gameOn(await show(page, each), "#one").call("bringBack");
      await expectBranches(page, each.replaced);
    }));
});

// The checks of `swing` hash its digits, so the release too refused them where Math gives others.
const OTHER_MATH = "This engine's Math differs from that of the engine that made the file.";

describe.for(stored.files)("the file of $name", ({ tag, text, madeIn, ...shown }) => {
  const { recording, snapshot } = shown;

  if (madeIn === "node")
    test("passes its checks in Node", ({ skip }) => {
      skip(swingOf(recording).energy !== snapshot.energy, OTHER_MATH);
      expect(swing.verify(swing.parseRecording(text).right)).toMatchObject({ right: snapshot });
    });
  else
    test("passes its checks, and opens", async ({ skip }) => {
      const html = `<script type="module" src="/games.js"></script><${tag}></${tag}>`;
      const page = await show(await newTab(), { path: "/file.html", html });
      if (recording.game === "swing")
        skip((await page.evaluate(swingOf, recording)).energy !== snapshot.energy, OTHER_MATH);
      await gameOn(page, tag).call("open", text);
      await expectShown(page, shown, tag);
    });
});

describe("the arcade page", () => {
  const { now, player, palette, localStorage, places, records, lists, file } = stored.page;

  const arrive = async (page: Page, storage: object, address: string): Promise<Page> => {
    await fill(page, storage);
    await page.clock.setSystemTime(now);
    return visit(page, address);
  };

  /** That release gave a loss's whole length. The page now gives the point at which it last scored. */
  const wordedToday = (text: string) =>
    text
      .replace("6 cells in 11 turns", "6 cells in 1 turn")
      .replace("10 points in 0.9 s", "10 points in 0.3 s");

  const expectRecords = async (page: Page, game: string) => {
    for (const [name, entries] of Object.entries(lists[game])) {
      await page.getByText(`${name} ${entries.length}`).click();
      const links = page.getByRole("list", { name }).getByRole("link");
      const texts = (await links.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
      expect(texts).toEqual(entries.map(({ text }) => wordedToday(text)));
      for (const [index, { stars }] of entries.entries())
        if (stars) await links.nth(index).getByRole("img", { name: stars }).waitFor();
    }
    await page.getByRole("link", { name: "Small 3 of 3 stars" }).waitFor();
    if (game !== "colour-me") return;
    await page.getByText("1-day streak").waitFor();
    await page.getByRole("img", { name: "30 Jan: par, Won in 21 turns" }).waitFor();
  };

  test("resumes each game in progress", () =>
    inOneTab(places, async (page, place) => {
      await arrive(page, stored.page, place.address);
      const game = gameOn(page);
      await expectShown(page, place.autosave);
      // That release had the page say how a race in ColourMe stood. Now the element does.
      if (place.standing) await game.part("lead").waitFor();
      if (place.lead) expect(await game.part("lead").innerText()).toBe(place.lead);
      if (place.isHinted) {
        // A restart clears `assisted`, so only the page's stored mark of the hint is left to tell.
        await game.call("restart");
        await winByKeys(page);
        await expect.poll(standing(page)).toBe("After a hint, the day’s result stands.");
      }
      if (place.save) {
        await arrive(page, { localStorage: savesIn(localStorage) }, place.address);
        await game.call("loadSaved");
        await expectShown(page, place.save);
      }
    }));

  test.for(Object.keys(lists))("lists every record of %s, to watch", async (game) => {
    const page = await arrive(await newTab(), { localStorage }, `?game=${game}`);
    expect(await page.title()).toContain(player);
    if (game === "colour-me") expect(await gameOn(page).get("palette")).toBe(palette);
    await expectRecords(page, game);
    const recent = page.getByRole("list", { name: "Recent games" }).getByRole("link");
    const addresses = await recent.evaluateAll((links) => links.map(({ href }) => href).reverse());
    const own = records.filter(({ recording }) => recording.game === game);
    for (const [index, { recording, end }] of own.entries()) {
      await visit(page, addresses[index]);
      await expect.poll(gameOn(page).recording).toMatchObject(recording);
      await gameOn(page).call("seek", Infinity);
      await expectGame(page, { recording, snapshot: end });
    }
  });

  test("adds the records of a downloaded file", async () => {
    const page = await arrive(await newTab(), {}, "?game=colour-me");
    await page.getByText("Keep or move your records").click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByText("Add records from a file").click();
    const buffer = Buffer.from(file);
    await (await chooser).setFiles({ name: "records.json", mimeType: "application/json", buffer });
    await expectRecords(page, "colour-me");
  });
});
