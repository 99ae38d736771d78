import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { packLink as pack } from "../../src/effects/arcade/links.js";
import { colourMeWin, snakePitWin } from "../support/wins.js";
import { useArcade, winByKeys } from "./support/arcade.js";

const { blank, gallery, open, visit } = useArcade();

const watchShifts = () => {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
};

const painted = (page: Page) =>
  page.evaluate(async () => {
    if (document.querySelector("time-travel")) await customElements.whenDefined("time-travel");
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

const expectSound = async (page: Page, view: string) => {
  await painted(page);
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return {
      axe: violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
      sideways: Math.max(0, scrollWidth - clientWidth),
    };
  });
  expect.soft(faults, view).toEqual({ axe: [], sideways: 0 });
};

it.each([
  [1280, "light"],
  [320, "dark"],
] as const)("loads still, fits and satisfies axe at %i px in %s", async (width, colorScheme) => {
  const player = "W".repeat(100);
  const [flood, snake] = await Promise.all(
    [colourMeWin("a"), snakePitWin()].map((game) => pack({ ...game, player })),
  );
  const page = await blank({
    viewport: { width, height: 720 },
    hasTouch: width < 600,
    colorScheme,
    reducedMotion: "reduce",
    before: watchShifts,
  });
  await page.clock.setFixedTime("2027-01-31T12:00");
  const views = {
    "a first visit": "?game=colour-me",
    "a level": "?game=snake-pit&preset=maze-endless-gentle",
    "a replay": `?#${flood}`,
    "a race": `?to=race#${snake}`,
    "a broken link": `?to=play#${flood.slice(0, 50)}`,
    "a board dealt at par": `?preset=small-fair&player=${player}`,
    "the daily board": "?daily=2027-01-31",
  };
  await painted(await gallery(page));
  expect.soft(await page.evaluate(() => window.shift), "the gallery").toBe(0);
  await expectSound(page, "the gallery");
  for (const [view, address] of Object.entries(views)) {
    await painted(await visit(page, address));
    expect.soft(await page.evaluate(() => window.shift), view).toBe(0);
    const board = await page.locator('#game [part~="board"]').boundingBox();
    expect.soft(board.y + board.height, view).toBeLessThanOrEqual(720);
    await expectSound(page, view);
  }

  await winByKeys(page);
  await page.getByRole("img", { name: /^31 Jan: par/ }).waitFor();
  await expectSound(page, "a result");
  await page.getByText("Recent games 1").click();
  for (const name of [
    "Personal bests",
    "Keep or move",
    "Embed this game",
    "replay link",
    "Time travel",
  ]) {
    await page.getByText(name).first().click();
  }
  await page.getByLabel("Link", { exact: true }).waitFor();
  await expectSound(page, "every panel open");
});

it("on a phone, the switch brings the debugger into sight, with a way to close it", async () => {
  const page = await open("?game=colour-me", { viewport: { width: 375, height: 667 } });
  await page.getByRole("switch").click();
  const top = async () => (await page.locator(".debugger").boundingBox())!.y;
  await expect.poll(top).toBeLessThan(500);
  await page.getByRole("button", { name: "Close" }).click();
  await page.locator(".debugger").waitFor({ state: "detached" });
});
