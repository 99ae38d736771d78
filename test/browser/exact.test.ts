// A kit game that is played in any engine is the same game in Node, and after a reload.

import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { rightOf } from "../support/either.js";
import { EXACT_POWERS } from "../support/exact-powers.js";
import { paddle } from "./fixtures/paddle.js";
import { launchFirefox, NO_FIREFOX, skipsFirefox } from "./support/firefox.js";
import { documentOf } from "./support/server.js";
import { useSite } from "./support/site.js";
import { useStarter } from "./support/starter.js";
import { launchWebKit, NO_WEBKIT, skipsWebKit } from "./support/webkit.js";

vi.mock("/cdn/kit.js", async () => ({
  ...(await import("../../src/core/kit.js")),
  ...(await import("../../src/view/kit.js")),
}));

const starter = useStarter();
const site = useSite(() => ({ "/starter/": join(starter.folder, "dist") }));

const PADDLE = readFileSync("test/browser/fixtures/paddle.js", "utf8");

/** The starter, with the paddle game in place of its own. */
beforeAll(() => {
  starter.write(
    "kit.js",
    `export * from "rewind-arcade/kit"; export * from "rewind-arcade/kit/element";`,
  );
  starter.write("element.js", PADDLE.replace("/cdn/kit.js", "./kit.js"));
  starter.write("levels.js", "export const presets = { only: {}, large: {} };");
  symlinkSync(resolve("node_modules/planck"), join(starter.folder, "node_modules/planck"));
  starter.write(
    "planck.js",
    /\/\/ planck\.js\n(.*?)```/s.exec(readFileSync("docs/guides/vite.md", "utf8"))[1],
  );
  starter.write("tumble.js", readFileSync("test/browser/fixtures/tumble.js", "utf8"));
  const main = starter.read("main.js").replace("lights-game", "paddle-game");
  starter.write(
    "main.js",
    `${main} import { play } from "./element.js"; window.play = play; import "./tumble.js";`,
  );
  return starter.build();
});

const SEEDS = Array.from({ length: 20 }, (_, round) => `round-${round}`);

const pageWith = (script: string): string =>
  site.server.serve("/exact.html", documentOf(`<script type="module">${script}</script>`, []));

const inChromium = () => site.blank();

const inFirefox = async () => {
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  return browser.newPage();
};

const inWebKit = async () => {
  const { page, close } = await launchWebKit();
  onTestFinished(close);
  return page;
};

const fromScript = (): string => {
  site.server.serve("/paddle.js", PADDLE);
  return pageWith(`import { play } from "/paddle.js"; window.play = play;`);
};

const fromStarter = (): string => `${site.server.origin}/starter/`;

describe.for([
  { engine: "Chromium", open: inChromium },
  { engine: "Firefox", open: inFirefox, missing: skipsFirefox() && NO_FIREFOX },
  { engine: "WebKit", open: inWebKit, missing: skipsWebKit() && NO_WEBKIT },
])("in $engine", ({ open, missing }) => {
  const visit = async (url: string, skip: (reason: string) => never) => {
    if (missing) {
      console.warn(`Skipped: ${missing}`);
      skip(missing);
    }
    const page = await open();
    await page.goto(url);
    return page;
  };

  test.for([
    ["a bare script", fromScript],
    ["the starter's minified site", fromStarter],
  ])("judge accepts every game of floating-point physics from %s", async ([, url], { skip }) => {
    const page = await visit(url(), skip);
    await expect.poll(() => page.evaluate(() => "play" in window)).toBe(true);

    let hits = 0;
    for (const seed of SEEDS) {
      // As text, since a driver may round the numbers that it passes.
      const played = await page.evaluate((each) => window.play(each).then(JSON.stringify), seed);
      const { snapshot, link, file } = JSON.parse(played);
      // A bare recording has no checks, so only its snapshot can show that it went another way.
      for (const text of [file, link]) {
        expect(rightOf(paddle.judge(text, { seed })).snapshot).toEqual(snapshot);
      }
      hits += snapshot.hits;
    }
    expect(hits).toBeGreaterThan(5 * SEEDS.length);
  });

  test("judge, in plain Node, accepts a planck game that loads the library as the manual says", async ({
    skip,
  }) => {
    const page = await visit(fromStarter(), skip);
    await expect.poll(() => page.evaluate(() => "playTumble" in window)).toBe(true);
    const seeds = SEEDS.slice(0, 5);
    const files = await page.evaluate((all) => all.map((seed) => window.playTumble(seed)), seeds);
    starter.write(
      "judge.js",
      `import { tumble } from "./tumble.js";
      const judged = ${JSON.stringify(files)}.map((file, at) => tumble.judge(file, { seed: ${JSON.stringify(seeds)}[at] }));
      console.log(judged.map(({ left, right }) => left?.code ?? right.snapshot.status).join());`,
    );
    expect((await starter.node("judge.js")).output.trim()).toBe("won,won,won,won,won");
  });

  test("the powers that the Vite plugin lets pass are exact", async ({ skip }) => {
    const page = await visit(pageWith(""), skip);
    // Enough rounds for the engine to optimise the loop, and so to use each of its implementations.
    const inexact = await page.evaluate(
      (powers) =>
        powers.filter(([power, value]) =>
          new Function(
            `for (let x = -70.1; x < 70; x += 0.0007) if (${power} !== ${value}) return true;`,
          )(),
        ),
      Object.entries(EXACT_POWERS),
    );
    expect(inexact).toEqual([]);
  });
});

/** A game with no guard on its status, whose schema counts a column from 1. */
const CARELESS = `
  import { checked, defineElement, defineGame, object, text, wholeNumber } from "/cdn/kit.js";
  const fromOne = checked(wholeNumber(0), (column) => ({ _tag: "Right", right: column - 1 }));
  const game = defineGame({
    name: "careless",
    setup: object({}),
    event: object({ type: text }, { column: fromOne }),
    deal: () => ({}),
    init: () => ({ status: "playing" }),
    update: (_, { type, column }) => ({ status: type, column }),
  });
  const keys = { 5: () => ({ type: "playing", column: 5 }), x: { type: "lost" }, w: { type: "won" } };
  defineElement("careless-game", game, { view: () => "", keys });
  window.errors = [];
  addEventListener("game-error", ({ detail }) => errors.push(detail.message));
  document.body.innerHTML = '<careless-game id="game" autosave></careless-game>';`;

test("an element refuses what a reload would change, and a lost game stays lost", async () => {
  const page = await site.blank({ allowed: /give back unchanged/ });
  const events = () => page.evaluate(() => window.game.recording.events);
  await page.goto(pageWith(CARELESS));
  await page.waitForSelector("[status=playing]");
  await page.evaluate(() => window.game.focus());
  await page.keyboard.type("5xw");
  await expect
    .poll(() => page.evaluate(() => window.errors))
    .toEqual([expect.stringMatching(/give back unchanged.*event\.column would go from 4 to 3/)]);
  expect(await events()).toEqual([{ type: "lost" }]);
  await page.reload();
  await page.waitForSelector("[status=lost]");
  expect(await events()).toEqual([{ type: "lost" }]);
});
