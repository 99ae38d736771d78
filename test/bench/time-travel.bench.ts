import { rmSync } from "node:fs";
import type { Page } from "playwright-core";
import { toRuns } from "../../src/core/log/events.js";
import { unplayed } from "../../src/core/log/recording.js";
import { game } from "../../src/core/snake-pit/game.js";
import { buildToTemp } from "../browser/support/build.js";
import { launchChromium } from "../browser/support/chromium.js";
import { documentOf, startServer } from "../browser/support/server.js";
import { longLog, setup } from "./long-log.js";
import { figure, percentile, target } from "./measure.js";

const cdnDir = buildToTemp("cdn");
const server = await startServer({ "/cdn/": cdnDir });
const browser = await launchChromium();

const open = async (length: number, tickMs: number): Promise<Page> => {
  const recording = { ...unplayed(game, { ...setup, tickMs }), events: toRuns(longLog(length)) };
  server.serve("/long.json", JSON.stringify(recording));
  const body = `<div style="display: grid; grid-template-columns: 2fr 3fr">
    <snake-pit id="pit" src="/long.json"></snake-pit><time-travel for="pit"></time-travel></div>`;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(server.serve("/long.html", documentOf(body, ["snake-pit", "time-travel"])));
  await page.getByRole("slider").waitFor({ timeout: 120_000 });
  return page;
};

/** The length in milliseconds of each task on the page's own thread. */
const tasksDuring = async (page: Page, action: () => Promise<void>): Promise<number[]> => {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  return traceEvents
    .filter(({ name, dur }) => name === "RunTask" && dur)
    .filter(({ pid, tid }) => threads.some((each) => each.pid === pid && each.tid === tid))
    .map(({ dur }) => dur / 1000);
};

const drag = async (): Promise<void> => {
  const page = await open(1_000_000, 100);
  const { x, y, width, height } = (await page.getByRole("slider").boundingBox())!;
  await page.evaluate(() => {
    window.seeks = 0;
    document.addEventListener("game-change", () => window.seeks++);
  });
  // The drag begins at once, while the log is still being indexed for rows and marks.
  const tasks = await tasksDuring(page, async () => {
    await page.mouse.move(x + width - 8, y + height / 2);
    await page.mouse.down();
    for (const to of [x, x + width, x]) await page.mouse.move(to, y + height / 2, { steps: 100 });
    await page.mouse.up();
  });
  target("seeks in a drag over a million events", await page.evaluate(() => window.seeks), {
    atLeast: 250,
  });
  figure("99 tasks in 100", percentile(tasks, 0.99), "ms");
  target("the longest task, in ms", percentile(tasks, 1), { atMost: 50 });
  await page.close();
};

const LIVE_MS = 8000;

/** Ticks that were due in a stretch of live play, less those that were logged. */
const droppedTicks = async (tickMs: number): Promise<number> => {
  const page = await open(990_000, tickMs);
  await page.getByLabel("Value").fill("lost");
  await page.getByLabel("Pause live play on this").check();
  await page.evaluate(() => {
    window.ticks = [];
    document.addEventListener("game-change", ({ detail }) => {
      if (detail.event?.type === "tick") window.ticks.push(performance.now());
    });
  });
  await page.getByRole("button", { name: "Play on from here" }).click();
  await page.waitForTimeout(LIVE_MS);
  const ticks: number[] = await page.evaluate(() => window.ticks);
  await page.close();
  if (ticks.length < LIVE_MS / tickMs / 2) throw new Error("The game did not run.");
  return Math.max(0, Math.round((ticks.at(-1)! - ticks[0]!) / tickMs) + 1 - ticks.length);
};

try {
  await drag();
  target("ticks dropped in 8 s of live play, 990,000 events in", await droppedTicks(100), {
    atMost: 0,
  });
} finally {
  await browser.close();
  server.close();
  rmSync(cdnDir, { recursive: true });
}
