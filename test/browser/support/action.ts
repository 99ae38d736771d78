import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { gameOn, listenToGames } from "./game.js";
import type { OpenOptions, Site } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** One of the games in `fixtures/action-games.js`, with the focus. Time passes only by `wait`. */
export const openAction = async (
  site: Site,
  tag: string,
  attributes = "",
  options: OpenOptions = {},
) => {
  site.server.serve("/action.js", readFileSync("test/browser/fixtures/action-games.js", "utf8"));
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <script type="module" src="/action.js"></script>
    <${tag} autofocus ${attributes}></${tag}><button id="away">Away</button>`;
  const allowed = /^Autofocus processing was blocked/;
  const page = await site.blank({ before: listenToGames, allowed, ...options });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await page.goto(site.server.serve("/action.html", html));
  const game = gameOn(page, tag);
  await expect.poll(game.status).toBe("playing");
  /** The log, with its repeats written out. */
  const events = async () =>
    (await game.recording()).events.flatMap(({ times = 1, ...event }) => Array(times).fill(event));
  const moves = async () => (await events()).map(({ type }) => type).filter((t) => t !== "tick");
  return { page, game, events, moves, wait: (ms: number) => page.clock.runFor(ms) };
};

/** One finger on an emulated touch screen. */
export const fingerOn = async (page: Page) => {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (at: { x: number; y: number }) => send("touchStart", at),
    move: (to: { x: number; y: number }) => send("touchMove", to),
    up: () => send("touchEnd"),
  };
};

/** A point of an element, given in shares of its width and height. */
export const pointOf = async (locator, across = 0.5, down = 0.5) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down };
};

/** For `before`: `window.pads` is what the browser reports, and starts with one standard pad. */
export const withGamepad = (): void => {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  window.pads = [{ mapping: "standard", buttons, axes: [0, 0] }];
  navigator.getGamepads = () => ((window.asked = (window.asked ?? 0) + 1), window.pads);
};

/** Waits for the gamepad's code to arrive, and gives a way to work a button. */
export const padOn = async (page: Page) => {
  const asked = () => page.evaluate("asked");
  const isPolling = async () => {
    const before = await asked();
    await page.clock.runFor(40);
    return (await asked()) > before;
  };
  const set = async (index: number, pressed: boolean) => {
    await expect.poll(isPolling).toBe(true);
    await page.evaluate(`pads.at(-1).buttons[${index}].pressed = ${pressed}`);
    await page.clock.runFor(40);
  };
  const push = async (...indices: number[]) => {
    for (const index of indices) for (const pressed of [true, false]) await set(index, pressed);
  };
  return { set, push };
};
