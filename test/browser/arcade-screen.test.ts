// The arcade page's first screen, and its keys.

import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { packLink as pack } from "../../src/effects/arcade/links.js";
import { colourMeWin, snakePitWin } from "../support/wins.js";
import { crash, phone, ready, switchTo, useArcade, winByKeys } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const { open } = useArcade();

/** Each screen, with the least that a board may measure there during play. */
const SCREENS = [
  [375, 553, 240],
  [667, 331, 290],
  [390, 664, 300],
  [844, 390, 360],
  [1280, 720, 410],
];

/** What is off the screen, covered or spilling out of the heading, and the board's shorter side. */
const survey = (page: Page) =>
  page.evaluate(() => {
    const game = document.querySelector("#game").shadowRoot;
    const heading = document.querySelector(".heading");
    const board = game.querySelector('[part="board"]');
    const needed = [
      board,
      ...game.querySelectorAll('button, [part="outcome"], [part="stars"], [part="banner"]'),
      ...heading.querySelectorAll("a, button, .standing"),
    ];
    const isInView = (element: Element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const hit = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isInside && element.contains(hit);
    };
    const { width, height } = board.getBoundingClientRect();
    return {
      unseen: needed
        .filter((each) => each.checkVisibility() && !isInView(each))
        .map((each) => each.getAttribute("part") ?? each.textContent),
      spill: heading.scrollHeight - heading.clientHeight > 2,
      scrollY,
      side: Math.min(width, height),
    };
  });

/** Turns the phone, and changes it for others, without a reload. */
const expectInView = async (page: Page, when: string, isPlaying = true) => {
  for (const [width, height, least] of SCREENS) {
    await page.setViewportSize({ width, height });
    const { side, ...faults } = await survey(page);
    const where = `${when}, at ${width} × ${height}`;
    expect.soft(faults, where).toEqual({ unseen: [], spill: false, scrollY: 0 });
    if (isPlaying) expect.soft(side, where).toBeGreaterThanOrEqual(least);
  }
};

const NAME = "Wilhelmina Featherstonehaugh";
const PHONE = { ...phone(375, 553), reducedMotion: "reduce" } as const;
const race = async (recording) =>
  `?to=race&player=${NAME}#${await pack({ ...recording, player: NAME })}`;

describe("the board, its controls and the main action are in view", async () => {
  it.each([
    ["a preset", `?game=colour-me&player=${NAME}`],
    ["the daily board", `?daily=2027-01-31&player=${NAME}`],
    ["a race", await race(colourMeWin("a"))],
  ])("in ColourMe, on %s", async (_, address) => {
    const page = await open(address, PHONE);
    await expectInView(page, "on arrival");
    await page.keyboard.type("12");
    await gameOn(page).part("advice").getByText(/^Par/).waitFor();
    await expectInView(page, "in play");
    await winByKeys(page);
    const moves = gameOn(page).part("review").getByRole("button");
    await moves.first().waitFor();
    await expectInView(page, "at the end", false);
    await moves.first().click();
    await expectInView(page, "in the review", false);
  });

  it.each([
    ["a preset", `?game=snake-pit&player=${NAME}`],
    ["a race", await race(snakePitWin())],
  ])("in SnakePit, on %s", async (_, address) => {
    const page = await open(address, PHONE);
    await expectInView(page, "on arrival");
    await gameOn(page).set({ clock: "manual" });
    await gameOn(page).button("Start").tap();
    await expectInView(page, "in play");
    await crash(page);
    await page.getByRole("button", { name: "Share", exact: true }).waitFor();
    await expectInView(page, "at the end");
  });
});

it.each(["colour-me", "snake-pit", "blocks"])(
  "on a phone held sideways, a message covers no part of %s",
  async (game) => {
    const page = await open(`?game=${game}&preset=unknown`, phone(667, 375));
    const [banner, heading, stats] = await Promise.all(
      [page.locator(".banner"), page.locator(".heading"), gameOn(page, "#game").part("stats")].map(
        (each) => each.boundingBox(),
      ),
    );
    expect(banner.y + banner.height).toBeLessThanOrEqual(heading.y);
    expect(heading.y + heading.height).toBeLessThanOrEqual(stats.y);
    expect((await survey(page)).unseen).toEqual([]);
  },
);

it.each(["boxes", "merge"])("no word breaks in the list of boards of %s", async (game) => {
  const page = await open(`?game=${game}`, PHONE);
  for (const [width, height] of [[320, 568], ...SCREENS]) {
    await page.setViewportSize({ width, height });
    const broken = await page.locator(".course a > :first-child").evaluateAll((names) =>
      names.flatMap((name) => {
        const range = new Range();
        range.selectNodeContents(name);
        return range.getClientRects().length > 1 ? [name.textContent] : [];
      }),
    );
    expect(broken, `at ${width} × ${height}`).toEqual([]);
  }
});

it("a swipe on the field scrolls nothing, before the start or after a crash", async () => {
  const page = await open("?game=snake-pit", PHONE);
  await gameOn(page).set({ clock: "manual" });
  const devtools = await page.context().newCDPSession(page);
  const scrollAfterSwipeOn = async (part: string) => {
    const { x, y, width, height } = await gameOn(page).part(part).boundingBox();
    for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = step < 3 ? [{ x: x + width / 2, y: y + height / 2 - step * 50 }] : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    return page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollY));
  };
  expect(await scrollAfterSwipeOn("board")).toBe(0);
  await crash(page);
  expect(await scrollAfterSwipeOn("board")).toBe(0);
  await scrollAfterSwipeOn("outcome");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

it("the game's keys work wherever the focus is, unless the player is typing or tabbing", async () => {
  const page = await open();
  const game = gameOn(page);
  const noticeAfter = async (key: string) => {
    await page.keyboard.press(key);
    await ready(page);
    return game.notice();
  };
  await page.mouse.click(5, 300);
  expect(await noticeAfter("s")).toContain("Game saved.");
  await page.getByRole("button", { name: "Copy board link" }).click();
  expect(await noticeAfter("l")).toContain("Saved game loaded.");
  await page.getByLabel("Your name").click();
  expect(await noticeAfter("n")).not.toContain("New game dealt.");
  await page.keyboard.press("Enter");
  expect(await noticeAfter("n")).toContain("New game dealt.");
  expect(await page.getByLabel("Your name").inputValue()).toBe("n");

  await switchTo(page, "SnakePit");
  await game.set({ clock: "manual" });
  await page.getByText("Personal bests").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect([await page.locator("details[open]").count(), await game.status()]).toEqual([2, "ready"]);
  await page.getByText("Recent games").click();
  await page.keyboard.press("Space");
  expect([await page.locator("details[open]").count(), await game.status()]).toEqual([
    3,
    "playing",
  ]);
});
