import type { Locator, Page } from "playwright-core";
import { inject } from "vitest";
import { solveColourMe } from "../../../src/core/index.js";
import { gameOn } from "./game.js";
import { useSite, type OpenOptions } from "./site.js";

export const SUB_PATH = "/some/where/";

export const ready = async (page: Page): Promise<Page> => {
  await page.waitForSelector("#game[status]");
  await page.locator("#game").evaluate((game) => game.updateComplete);
  return page;
};

const fixEntropy = () => {
  let draws = 0;
  crypto.getRandomValues = (words) => words.fill(++draws);
};

/** Gives a test file the built site, served from a sub-path. */
export const useArcade = () => {
  const site = useSite(() => ({ [SUB_PATH]: inject("siteDir"), "/arcade/": inject("cdnDir") }));
  const visit = async (page: Page, address: string): Promise<Page> => {
    await page.goto(new URL(address, site.server.origin + SUB_PATH).href);
    return ready(page);
  };
  // Only the offline test pays for a worker and its cache.
  const blank = async (options: OpenOptions = {}) => {
    const page = await site.blank({
      permissions: ["clipboard-read", "clipboard-write"],
      serviceWorkers: "block",
      allowed: /Service Worker registration blocked/,
      ...options,
    });
    await page.context().addInitScript(fixEntropy);
    return page;
  };
  return {
    site,
    blank,
    visit,
    /** Takes a page to the bare address. */
    gallery: async (page: Page): Promise<Page> => {
      await page.goto(site.server.origin + SUB_PATH);
      await page.getByRole("list", { name: "Games" }).waitFor();
      return page;
    },
    /** A game at an address, in a fresh profile. */
    open: async (address = "?game=colour-me", options: OpenOptions = {}) =>
      visit(await blank(options), address),
  };
};

export const link = (page: Page, name: string): Locator =>
  page.getByRole("link", { name, exact: true });

/** Goes from one game to another, by way of the gallery. */
export const switchTo = async (page: Page, title: string): Promise<Page> => {
  await link(page, "Games").click();
  await link(page, title).click();
  return ready(page);
};

/** Wins the ColourMe board on the page by keyboard, and returns the number of turns. */
export const winByKeys = async (page: Page): Promise<number> => {
  const { setup } = await gameOn(page).recording();
  const { cells } = await gameOn(page).snapshot();
  const { moves } = solveColourMe({ ...setup, cells });
  await page.keyboard.type(moves.map((colour) => colour + 1).join(""));
  return moves.length;
};

/** Presses a button that copies, and returns what it copied. */
export const copyWith = async (page: Page, name: string): Promise<string> => {
  await page.getByRole("button", { name, exact: true }).click();
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
};

/** Our arcade's player data, as far as it has been committed. */
export const storedData = (page: Page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("rewind-arcade:records"));
    const text = await answer(database.transaction("records").objectStore("records").get("arcade"));
    database.close();
    return JSON.parse(text ?? '{"games":[]}');
  });

export const standing = (page: Page) => async () =>
  (await page.locator(".standing").innerText()).replace(/\s+/g, " ").trim();

export const reload = async (page: Page): Promise<Page> => {
  await page.reload();
  return ready(page);
};

export const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Runs the snake straight on into a wall, without waiting for the clock. */
export const crash = async (page: Page): Promise<void> => {
  await gameOn(page).call("dispatch", { type: "start" });
  await gameOn(page).call("dispatch", { type: "tick", times: 100 });
};
