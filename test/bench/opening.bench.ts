// A long game comes by each way in which a file can, while the page's tasks are traced.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, type Browser, type Page } from "puppeteer-core";
import { formatRecording, type Recording } from "../../src/core/index.js";
import { countEvents } from "../../src/core/log/events.js";
import { packJson } from "../../src/effects/arcade/links.js";
import { ensureChromium, FLAGS } from "../browser/support/chromium.js";
import { documentOf, type Server } from "../browser/support/server.js";
import { PHONE, serving, tasksIn, TRACED } from "./browser.js";
import { longGame } from "./long-log.js";
import { figure, percentile, target } from "./measure.js";
import { solvedGame } from "./solved-game.js";

/** Marks the tasks that parse a file, which nothing can divide. */
const stampParses = (): void => {
  const { parse } = JSON;
  JSON.parse = (text, reviver) => {
    if (text.length > 1_000_000) console.timeStamp("parse");
    return parse(text, reviver);
  };
};

const ROUNDS = 3;

/** A page on which a file is about to be opened, and the means of opening it. */
type Way = readonly [name: string, url: string, begin: (page: Page) => Promise<unknown>];

const traced = async (browser: Browser, [, url, begin]: Way, hasArrived: string) => {
  // A profile each, so that no autosave is left from the round before.
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.goto(url);
  await page.waitForSelector("[status]");
  await page.evaluate(stampParses);
  // The page's worker is still filling its cache, and an element may be loading its solver.
  await sleep(1000);
  await page.tracing.start(TRACED);
  await begin(page);
  await page.waitForFunction(hasArrived, { polling: 100, timeout: 120_000 });
  // The autosave and the debugger's index come afterwards.
  await sleep(2000);
  const tasks = tasksIn(await page.tracing.stop());
  await profile.close();
  const longest = (isParse: boolean): number =>
    Math.max(
      0,
      ...tasks.filter(({ isStamped }) => isStamped === isParse).map((task) => task.processorMs),
    );
  return { parse: longest(true), other: longest(false) };
};

const waysFor = async (server: Server, tag: string, text: string, path: string): Promise<Way[]> => {
  const element = `<${tag} id="game" controls="all"></${tag}>`;
  const embedded = server.serve("/embedded.html", documentOf(element));
  const debugged = server.serve(
    "/debugged.html",
    documentOf(`${element}<time-travel for="game"></time-travel>`, [tag, "time-travel"]),
  );
  const arcade = `${server.origin}/production/?game=${tag}`;
  const [src, packed] = [server.serve("/long.json", text), await packJson(text)];
  const choose = (host: string) => async (page: Page) =>
    (await page.$(`${host} >>> input[type=file]`)).uploadFile(path);
  // The timer keeps the driver's own work on a long argument out of the page's task.
  const follow = (page: Page) =>
    page.evaluate((hash) => void setTimeout(() => (location.hash = hash)), packed);
  return [
    ["by src", embedded, (page) => page.$eval(tag, (game, url) => void (game.src = url), src)],
    ["by Open", embedded, choose(tag)],
    ["by Open on the page, which autosaves", arcade, choose(tag)],
    ["by link", arcade, follow],
    ["by the debugger's Import", debugged, choose("time-travel")],
  ];
};

const GAMES: Record<string, Recording> = {
  "a million events": longGame(1_000_000),
  "420,000 events": longGame(420_000),
  "a game on 100 × 100": solvedGame(100),
};

await serving(["cdn", "production"], async (server) => {
  // Playwright always records the network, for which the page's thread decodes each response again.
  const browser = await launch({
    executablePath: ensureChromium(),
    args: [...FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    defaultViewport: PHONE,
    networkEnabled: false,
  });
  const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-"));
  try {
    for (const [name, recording] of Object.entries(GAMES)) {
      const [tag, text, path] = [
        recording.game,
        formatRecording(recording),
        join(folder, "long.json"),
      ];
      writeFileSync(path, text);
      const hasArrived = `document.querySelector("${tag}")?.eventCount === ${countEvents(recording.events)}`;
      for (const way of await waysFor(server, tag, text, path)) {
        const rounds = [];
        while (rounds.length < ROUNDS) rounds.push(await traced(browser, way, hasArrived));
        const [parses, others] = ["parse", "other"].map((kind) => rounds.map((each) => each[kind]));
        target(`${name}, ${way[0]}: the longest task, in ms`, percentile(others, 0.5), {
          atMost: 50,
        });
        figure("in the worst round", Math.max(...others), "ms");
        if (parses[0] > 0) figure("leaving out the JSON parse", percentile(parses, 0.5), "ms");
      }
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
});
