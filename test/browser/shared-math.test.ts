// An author's functions may share a cache with the rules, so all of them must have the rules' Math.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { useSite } from "./support/site.js";

const site = useSite();

const ELEMENTS_MEMBERS = [
  "update view mount mount.update mount.draw mount.unmount aspectRatio stats panel outcome announce",
  "actions actions.run keysOn pointer subscriptions context$ canvas.width canvas.draw keys held",
  "local.update local.afterChange messages",
]
  .flatMap((names) => names.split(" "))
  .concat("a view's generator");

const all = (names: readonly string[], whose: string) =>
  Object.fromEntries(names.map((name) => [name, [whose]]));

const pageWith = async (markup: string, query = "") => {
  site.server.serve("/game.js", readFileSync("test/browser/fixtures/watchful-game.js", "utf8"));
  const body = `<script type="module" src="/game.js"></script>${markup}`;
  const page = await site.blank();
  await page.goto(site.server.serve("/watchful.html", documentOf(body, [])) + query);
  await page.waitForFunction(() => window.seen?.["canvas.draw"]);
  return page;
};

const seenInAGame = async (page) => {
  const game = gameOn(page, "watchful-game");
  await game.call("focus");
  await page.keyboard.type("a");
  await game.part("board").dispatchEvent("pointerdown", { isPrimary: true, bubbles: true });
  await page.keyboard.type("hcxaa");
  await game.part("outcome").waitFor();
  await page.locator("watchful-game").evaluate((element) => element.remove());
  return page.evaluate(() => window.seen);
};

test("every function of an element and of its arcade has the kit's Math", async () => {
  const page = await pageWith("<watchful-arcade></watchful-arcade>", "?player=Ann");
  const members = [...ELEMENTS_MEMBERS, "result", "share", "the arcade's messages"];
  expect(await seenInAGame(page)).toEqual(all(members, "kit"));
  expect(await page.evaluate(() => String(Math.cos))).toContain("native code");
});

test("an old game that is played on has the engine's Math in its rules and its view alike", async () => {
  const page = await pageWith('<watchful-game player="Ann"></watchful-game>');
  await page.locator("watchful-game").evaluate(async (game) => {
    game.recording = { format: 1, game: "three", edition: 1, setup: {}, events: [{ type: "-" }] };
    await game.updateComplete;
    window.seen = {};
  });
  const once = ["mount", "subscriptions"];
  const members = ELEMENTS_MEMBERS.filter((name) => !once.includes(name));
  expect(await seenInAGame(page)).toEqual(all(members, "host"));
});

const CACHED = `
  import { defineElement, defineGame, math, object, variants } from "/cdn/kit.js";
  const angles = Array.from({ length: 99 }, (_, n) => n).filter((n) => Math.cos(n) !== math.cos(n));
  const cache = new Map();
  const reachAt = (step) => cache.get(step) ?? cache.set(step, Math.cos(angles[step])).get(step);
  const game = defineGame({
    name: "reach",
    setup: object({}),
    event: variants({ step: {} }),
    deal: () => ({}),
    init: () => ({ status: "playing", path: [] }),
    update: ({ status, path }) => ({ status, path: [...path, reachAt(path.length)] }),
  });
  defineElement("reach-game", game, {
    view: ({ state }) => reachAt(state.path.length),
    keys: { a: { type: "step" } },
  });
  window.exactPath = angles.slice(0, 3).map(math.cos);`;

test("a selector that the view caches for update gives the game that any replay does", async () => {
  const body = `<script type="module">${CACHED}</script><reach-game></reach-game>`;
  const page = await site.blank();
  await page.goto(site.server.serve("/cached.html", documentOf(body, [])));
  const game = gameOn(page, "reach-game");
  await game.call("focus");
  await page.keyboard.type("aaa");
  const [path, exact] = await page
    .locator("reach-game")
    .evaluate(({ snapshot }) => [snapshot.path, window.exactPath]);
  expect([path.length, path]).toEqual([3, exact]);
});
