import { rmSync } from "node:fs";
import { buildToTemp } from "../browser/support/build.js";
import { launchChromium } from "../browser/support/chromium.js";
import { documentOf, startServer } from "../browser/support/server.js";
import { treadmill } from "../support/games.js";
import { figure, target } from "./measure.js";

const cdnDir = buildToTemp("cdn");
const server = await startServer({ "/cdn/": cdnDir });
const browser = await launchChromium();

const open = async (body: string) => {
  const page = await browser.newPage();
  await page.goto(server.serve("/page.html", documentOf(body)));
  const game = page.locator("[status]");
  await game.waitFor();
  return { page, game };
};

const TICKS = 300;
const clocked = await open("<snake-pit></snake-pit>");
const elapsed = await clocked.game.evaluate(
  (game, [recording, ticks]) =>
    new Promise<number>((resolve) => {
      game.recording = recording;
      game.addEventListener(
        "game-change",
        () => game.snapshot.ticks === ticks && resolve(performance.now() - start),
      );
      game.dispatch({ type: "start" });
      const start = performance.now();
    }),
  [treadmill(), TICKS],
);
await clocked.page.close();
target(`${TICKS} ticks of 100 ms, % off their nominal time`, Math.abs(elapsed / TICKS - 100), {
  atMost: 1,
});

/** The browser reports only tasks over 50 ms. The last one, made on purpose, shows that it does. */
const longTasksDuring = async (page, work: () => Promise<unknown>): Promise<number> => {
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  await work();
  await page.evaluate(() =>
    setTimeout(() => {
      for (const until = performance.now() + 400; performance.now() < until;);
    }),
  );
  await page.waitForFunction(() => window.longTasks.at(-1) >= 400);
  return (await page.evaluate("longTasks.length")) - 1;
};

for (const side of [14, 40]) {
  const { page, game } = await open(
    `<colour-me seed="bench" rows="${side}" cols="${side}" autofocus></colour-me>`,
  );
  const count = await longTasksDuring(page, async () => {
    const start = performance.now();
    await page.keyboard.press("h");
    await game.getByText(/^Try /).first().waitFor();
    figure(
      `a first hint on ${side} × ${side}, the solver's download included`,
      performance.now() - start,
      "ms",
    );
    await page.keyboard.type("12h");
    await game.getByText(/^Try /).first().waitFor();
  });
  target(`tasks over 50 ms during hints on ${side} × ${side}`, count, { atMost: 0 });
  await page.close();
}

const flown = await open('<snake-pit seed="bench" apples="300"></snake-pit>');
const planningTasks = await longTasksDuring(flown.page, async () => {
  await flown.game.getByRole("button", { name: "Autopilot" }).click();
  await flown.page.waitForFunction(() => document.querySelector("snake-pit").snapshot.ticks > 0);
});
target("tasks over 50 ms while the autopilot plans 300 apples", planningTasks, { atMost: 0 });

await browser.close();
server.close();
rmSync(cdnDir, { recursive: true });
