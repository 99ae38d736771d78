// The front page of an arcade with several games.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { packLink } from "../../src/effects/arcade/links.js";
import { snakePitWin } from "../support/wins.js";
import { link, phone, ready, useArcade, winByKeys } from "./support/arcade.js";
import { expectAccessible } from "./support/axe.js";
import { gameOn } from "./support/game.js";

const { blank, gallery, open, visit } = useArcade();

const TITLES = ["ColourMe", "SnakePit", "Merge", "Blocks", "Bricks", "Boxes", "Four", "Eights"];

const cards = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const card = (page: Page, title: string) => cards(page).filter({ has: link(page, title) });
const today = (page: Page) =>
  page.getByRole("region", { name: "Today’s boards" }).getByRole("link");
const recording = async (page: Page) => gameOn(await ready(page), "#game").recording();

/** Wherever Merge's first two tiles are, one of these keys moves them. */
const slide = async (page: Page) => {
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
};

test("every game has a picture on the first screen, with ColourMe and SnakePit first", async () => {
  const page = await gallery(await blank(phone(375, 667)));
  expect(await cards(page).getByRole("heading").allInnerTexts()).toEqual(TITLES);
  // A picture that is missing or damaged rejects.
  const pictures = await cards(page)
    .locator("img")
    .evaluateAll((all) => Promise.all(all.map((each) => each.decode().then(() => each.src))));
  expect(new Set(pictures).size).toBe(TITLES.length);
  for (const [width, height] of [
    [375, 667],
    [667, 375],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const unseen = await cards(page)
      .or(today(page))
      .evaluateAll((all) =>
        all.flatMap((each) => {
          const { right, bottom } = each.getBoundingClientRect();
          return right > innerWidth || bottom > innerHeight ? [each.innerText] : [];
        }),
      );
    expect(unseen, `at ${width} × ${height}`).toEqual([]);
  }
  expect(await page.evaluate(() => customElements.get("colour-me"))).toBeUndefined();
});

test.for([
  ["ColourMe", "colour-me", "1"],
  ["SnakePit", "snake-pit", "ArrowUp"],
])("one press on the picture of %s starts it, ready for its keys", async ([title, name, key]) => {
  const page = await gallery(await blank());
  await card(page, title).click({ position: { x: 40, y: 40 } });
  expect((await recording(page)).game).toBe(name);
  await page.keyboard.press(key);
  await page.keyboard.press("2");
  expect((await recording(page)).events).not.toEqual([]);
});

test("Games leads back to the game's card, and the browser's buttons retrace the way", async () => {
  const page = await gallery(await blank());
  const home = page.url();
  await link(page, "Merge").click();
  await slide(await ready(page));
  const played = await recording(page);
  await link(page, "Games").click();
  await link(page, "Merge").and(page.locator(":focus")).waitFor();
  expect([page.url(), await page.title()]).toEqual([home, "Rewind Arcade"]);

  await page.goBack();
  expect(await recording(page)).toEqual(played);
  await page.goBack();
  await link(page, "Merge").and(page.locator(":focus")).waitFor();
  expect(await page.locator("#game").count()).toBe(0);
  await page.goForward();
  expect(await recording(page)).toEqual(played);
});

test("a card offers the game in progress until it is over, and then shows its stars", async () => {
  const page = await open("?game=colour-me&preset=small-relaxed");
  await page.keyboard.type("12");
  const begun = await recording(page);
  // A board that was only looked at is no game in progress.
  await page.getByRole("link", { name: "Medium" }).click();
  await link(await ready(page), "Games").click();
  const resume = page.getByRole("link", { name: /^Continue/ });
  await expect.poll(() => resume.allInnerTexts()).toEqual([expect.stringMatching(/Small/)]);
  await page.reload();
  await resume.waitFor();
  expect(await cards(page).getByRole("img").count()).toBe(0);
  await expectAccessible(page);
  await resume.click();
  expect(await recording(page)).toEqual(begun);

  await gameOn(page).press("Restart");
  await winByKeys(page);
  await page.getByRole("link", { name: "Small 3 of 3 stars" }).waitFor();
  await link(page, "Games").click();
  await card(page, "ColourMe").getByRole("img", { name: "3 stars" }).waitFor();
  await resume.waitFor({ state: "detached" });
  await link(page, "ColourMe").click();
  await expect.poll(gameOn(await ready(page)).status).toBe("playing");
});

test("today's boards say how far the player has come, and each leads to its board", async () => {
  const page = await blank();
  await page.clock.setFixedTime("2027-01-31T12:00");
  await gallery(page);
  expect(await today(page).locator("b").allInnerTexts()).toEqual(TITLES.slice(0, 6));
  await link(page, "Merge not played").click();
  expect((await recording(page)).seed).toBe("merge-2027-01-31");
  await slide(page);
  await link(page, "Games").click();
  await link(page, "Merge in progress").waitFor();

  await link(page, "ColourMe not played").click();
  await winByKeys(await ready(page));
  await link(page, "Games").click();
  await link(page, "ColourMe 3 of 3 stars").waitFor();

  await link(page, "Blocks not played").click();
  const score = await gameOn(await ready(page), "#game").element.evaluate((game) => {
    while (game.status === "playing") game.dispatch({ type: "drop" });
    return game.snapshot.score;
  });
  await link(page, "Games").click();
  await link(page, `Blocks ${score} points`).waitFor();

  await page.clock.setFixedTime("2027-02-01T12:00");
  await gallery(page);
  for (const title of ["ColourMe", "Merge"]) await link(page, `${title} not played`).waitFor();
});

test("an address with a board or a recording, but no game, opens that and not the gallery", async () => {
  const page = await open("?preset=small-fair");
  expect(await recording(page)).toMatchObject({ game: "colour-me", setup: { rows: 8 } });
  await visit(page, "?daily=2027-01-31");
  expect((await recording(page)).seed).toBe("colour-me-2027-01-31");
  const win = snakePitWin();
  await visit(page, `#${await packLink(win)}`);
  expect(await recording(page)).toMatchObject(win);
  await visit(page, "?only=game");
  expect((await recording(page)).game).toBe("colour-me");
});
