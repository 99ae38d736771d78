import type { Page } from "playwright-core";
import { findFirefox, launchFirefox, NO_FIREFOX } from "../browser/support/firefox.js";
import { documentOf } from "../browser/support/server.js";
import { treadmill } from "../support/games.js";
import { inChromium, tasksDuring, type Bench } from "./browser.js";
import { figure, target } from "./measure.js";

const TICKS = 300;

/** Runs in the page. */
const meanTickMs = async ([recording, ticks]) => {
  await customElements.whenDefined("snake-pit");
  const game = Object.assign(document.querySelector("snake-pit"), { recording });
  game.dispatch({ type: "start" });
  const start = performance.now();
  await new Promise((resolve) =>
    game.addEventListener("game-change", () => game.snapshot.ticks === ticks && resolve(0)),
  );
  return (performance.now() - start) / ticks;
};

const timeClock = async (name: string, browser, url: string): Promise<void> => {
  const page = await browser.newPage();
  await page.goto(url);
  const ms = await page.evaluate(meanTickMs, [treadmill(), TICKS]);
  await page.close();
  target(`${TICKS} ticks of 100 ms in ${name}, % off their time`, Math.abs(ms - 100), {
    atMost: 1,
  });
};

const timeClocks = async ({ browser, server }: Bench): Promise<void> => {
  const url = server.serve("/clock.html", documentOf("<snake-pit></snake-pit>"));
  await timeClock("Chromium", browser, url);
  if (!findFirefox()) return console.log(`NOT MEASURED: ${NO_FIREFOX}`);
  const firefox = await launchFirefox();
  await timeClock("Firefox", firefox, url).finally(() => firefox.close());
};

const longTasksDuring = async (page: Page, action: () => Promise<unknown>): Promise<number> => {
  const tasks = await tasksDuring(page, action);
  await page.close();
  if (tasks.length === 0) throw new Error("No task was traced.");
  return tasks.filter(({ processorMs }) => processorMs > 50).length;
};

const askForHints = async ({ open }: Bench, side: number): Promise<void> => {
  const page = await open(
    `<colour-me seed="bench" rows="${side}" cols="${side}" autofocus></colour-me>`,
  );
  const hint = page.getByText(/^Try /).first();
  const count = await longTasksDuring(page, async () => {
    const start = performance.now();
    await page.keyboard.press("h");
    await hint.waitFor();
    const ms = performance.now() - start;
    figure(`a first hint on ${side} × ${side}, the solver's download included`, ms, "ms");
    await page.keyboard.type("12h");
    await hint.waitFor();
  });
  target(`tasks over 50 ms during hints on ${side} × ${side}`, count, { atMost: 0 });
};

const plan = async ({ open }: Bench): Promise<void> => {
  const page = await open('<snake-pit seed="bench" apples="300"></snake-pit>');
  const count = await longTasksDuring(page, async () => {
    await page.locator("snake-pit").evaluate((game) => {
      game.autopilot = true;
      game.dispatch({ type: "start" });
    });
    await page.waitForFunction(() => document.querySelector("snake-pit").snapshot.ticks > 0);
  });
  target("tasks over 50 ms while the autopilot plans 300 apples", count, { atMost: 0 });
};

await inChromium(["cdn"], async (bench) => {
  await timeClocks(bench);
  for (const side of [14, 40]) await askForHints(bench, side);
  await plan(bench);
});
