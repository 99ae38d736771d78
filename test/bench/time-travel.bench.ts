import type { Page } from "playwright-core";
import { documentOf } from "../browser/support/server.js";
import { inChromium, tasksDuring, type Bench } from "./browser.js";
import { longGame } from "./long-log.js";
import { figure, percentile, target } from "./measure.js";

const open = async ({ browser, server }: Bench, length: number, tickMs: number): Promise<Page> => {
  const recording = longGame(length, tickMs);
  server.serve("/long.json", JSON.stringify(recording));
  const body = `<div style="display: grid; grid-template-columns: 2fr 3fr">
    <snake-pit id="pit" src="/long.json"></snake-pit><time-travel for="pit"></time-travel></div>`;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(server.serve("/long.html", documentOf(body, ["snake-pit", "time-travel"])));
  await page.getByRole("slider").waitFor({ timeout: 120_000 });
  return page;
};

const drag = async (bench: Bench): Promise<void> => {
  const page = await open(bench, 1_000_000, 100);
  const { x, y, width, height } = (await page.getByRole("slider").boundingBox())!;
  await page.evaluate(() => {
    window.seeks = 0;
    document.addEventListener("game-change", () => window.seeks++);
  });
  // The drag begins at once, while the log is still being indexed for rows and marks.
  const traced = await tasksDuring(page, async () => {
    await page.mouse.move(x + width - 8, y + height / 2);
    await page.mouse.down();
    for (const to of [x, x + width, x]) await page.mouse.move(to, y + height / 2, { steps: 100 });
    await page.mouse.up();
  });
  const tasks = traced.map(({ processorMs }) => processorMs);
  target("seeks in a drag over a million events", await page.evaluate(() => window.seeks), {
    atLeast: 250,
  });
  figure("99 tasks in 100", percentile(tasks, 0.99), "ms");
  target("the longest task, in ms", percentile(tasks, 1), { atMost: 50 });
  await page.close();
};

const LIVE_MS = 8000;

/** Ticks that were due in a stretch of live play, less those that were logged. */
const droppedTicks = async (bench: Bench, tickMs: number): Promise<number> => {
  const page = await open(bench, 990_000, tickMs);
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

await inChromium(["cdn"], async (bench) => {
  await drag(bench);
  target("ticks dropped in 8 s of live play, 990,000 events in", await droppedTicks(bench, 100), {
    atMost: 0,
  });
});
