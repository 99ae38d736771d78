// A long game comes by each way in which a file can, while the page's tasks are traced.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Page } from "playwright-core";
import { formatRecording, type Recording } from "../../src/core/index.js";
import { countEvents, toRuns } from "../../src/core/log/events.js";
import { unplayed } from "../../src/core/log/recording.js";
import { game } from "../../src/core/snake-pit/game.js";
import { packJson } from "../../src/effects/arcade/links.js";
import { inChromium, PHONE, tasksDuring, type Bench } from "./browser.js";
import { longLog, setup } from "./long-log.js";
import { figure, target } from "./measure.js";
import { solvedGame } from "./solved-game.js";

/** Marks the tasks that parse a file, which nothing can divide. */
const stampParses = (): void => {
  const { parse } = JSON;
  JSON.parse = (text, reviver) => {
    if (text.length > 1_000_000) console.timeStamp("parse");
    return parse(text, reviver);
  };
};

const trace = async (name: string, page: Page, begin: () => Promise<unknown>, isDone: string) => {
  let ms = 0;
  const tasks = await tasksDuring(page, async () => {
    const start = performance.now();
    await begin();
    await page.waitForFunction(isDone, undefined, { polling: 100, timeout: 120_000 });
    ms = performance.now() - start;
    await page.waitForTimeout(500);
  });
  await page.close();
  const longest = (isParse: boolean): number =>
    Math.max(
      0,
      ...tasks.filter(({ isStamped }) => isStamped === isParse).map((task) => task.processorMs),
    );
  figure(name, ms, "ms");
  if (longest(true) > 0) figure("its JSON parse", longest(true), "ms");
  target("the longest other task, in ms", longest(false), { atMost: 50 });
};

const openEachWay = async (
  { open, browser, server }: Bench,
  name: string,
  recording: Recording,
) => {
  const [tag, text] = [recording.game, formatRecording(recording)];
  const hasArrived = `document.querySelector("${tag}")?.eventCount === ${countEvents(recording.events)}`;
  const embedded = async (): Promise<Page> => {
    const page = await open(`<${tag} controls="all"></${tag}>`);
    await page.evaluate(stampParses);
    return page;
  };

  const fetching = await embedded();
  const url = server.serve("/long.json", text);
  const setSrc = () =>
    fetching.locator(tag).evaluate((element, src) => void (element.src = src), url);
  await trace(`${name}, by src`, fetching, setSrc, hasArrived);

  const choosing = await embedded();
  const path = join(mkdtempSync(join(tmpdir(), "rewind-arcade-")), "long.json");
  writeFileSync(path, text);
  await trace(
    `${name}, by Open`,
    choosing,
    () => choosing.setInputFiles("[type=file]", path),
    hasArrived,
  );
  rmSync(dirname(path), { recursive: true });

  const arcade = await browser.newPage({ viewport: PHONE, serviceWorkers: "block" });
  await arcade.goto(`${server.origin}/production/`);
  await arcade.locator("[status]").waitFor();
  await arcade.evaluate(stampParses);
  const packed = await packJson(text);
  const follow = () => arcade.evaluate((hash) => void (location.hash = hash), packed);
  await trace(`${name}, by link`, arcade, follow, hasArrived);
};

await inChromium(["cdn", "production"], async (bench) => {
  const events = toRuns(longLog(1_000_000));
  await openEachWay(bench, "a million events", { ...unplayed(game, setup), events });
  await openEachWay(bench, "a game on 100 × 100", solvedGame(100));
});
