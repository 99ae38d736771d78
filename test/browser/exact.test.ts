// A kit game that is played in any engine is the same game in Node, and after a reload.

import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { rightOf } from "../support/either.js";
import { paddle } from "./fixtures/paddle.js";
import { launchFirefox, NO_FIREFOX, skipsFirefox } from "./support/firefox.js";
import { documentOf } from "./support/server.js";
import { useSite } from "./support/site.js";
import { launchWebKit, NO_WEBKIT, skipsWebKit } from "./support/webkit.js";

vi.mock("/cdn/kit.js", async () => ({
  ...(await import("../../src/core/kit.js")),
  ...(await import("../../src/view/kit.js")),
}));

const site = useSite();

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

test.for([
  { engine: "Chromium", open: inChromium },
  { engine: "Firefox", open: inFirefox, missing: skipsFirefox() && NO_FIREFOX },
  { engine: "WebKit", open: inWebKit, missing: skipsWebKit() && NO_WEBKIT },
])("judge accepts every game of floating-point physics from $engine", async (row, { skip }) => {
  if (row.missing) {
    console.warn(`Skipped: ${row.missing}`);
    skip(row.missing);
  }
  site.server.serve("/paddle.js", readFileSync("test/browser/fixtures/paddle.js", "utf8"));
  const page = await row.open();
  await page.goto(pageWith(`import { play } from "/paddle.js"; window.play = play;`));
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
