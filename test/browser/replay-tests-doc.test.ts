// Runs each example of docs/replay-tests.md and docs/formats.md as a reader would.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { countEvents } from "../../src/core/log/events.js";
import { parseRecording, replay } from "../../src/core/index.js";
import { rightOf } from "../support/either.js";
import { ensureChromium } from "./support/chromium.js";
import { gameOn } from "./support/game.js";
import { useProject } from "./support/project.js";
import { documentOf } from "./support/server.js";
import { useSite } from "./support/site.js";

const site = useSite();
const project = useProject("docs/replay-tests.md");
const { node } = project;
project.write("snake-pit.json", readFileSync("test/recordings/snake-pit-loss.json", "utf8"));

test("the Vitest example fails on a lost game, for that reason", async () => {
  expect(await node("node_modules/vitest/vitest.mjs", "run", "bug.test.js")).toEqual({
    code: 1,
    output: expect.stringContaining("expected 'lost' to be 'playing'"),
  });
});

test("the shrinking example writes a shorter loss", async () => {
  expect(await node("shrink.js")).toEqual({ code: 0, output: "" });
  const small = rightOf(parseRecording(project.read("small.json")));
  expect(replay(small).status).toBe("lost");
  expect(countEvents(small.events)).toBeLessThan(30);
});

test("the server example scores a game on its own deal, and refuses another", async () => {
  const scoring = (seed: string) => {
    const call = `scoreOf(${JSON.stringify(project.read("snake-pit.json"))}, "${seed}")`;
    return node(
      "--input-type=module",
      "-e",
      `import { scoreOf } from "./score.js"; console.log("score " + ${call});`,
    );
  };
  expect(await scoring("first-loss")).toEqual({ code: 0, output: "score 0\n" });
  expect((await scoring("other")).output).toContain("played on another setup");
});

test("the Playwright example passes", async () => {
  site.server.serve("/game.html", documentOf('<snake-pit seed="test" clock="manual"></snake-pit>'));
  const use = { baseURL: site.server.origin, launchOptions: { executablePath: ensureChromium() } };
  const config = { use, testMatch: "*.spec.js", timeout: 100_000, expect: { timeout: 30_000 } };
  project.write("playwright.config.js", `export default ${JSON.stringify(config)};`);
  expect(await node("node_modules/@playwright/test/cli.js", "test")).toEqual({
    code: 0,
    output: expect.stringContaining("1 passed"),
  });
});

test("the bot wins a game against the real clock", async () => {
  const page = await site.open(
    '<snake-pit seed="bot" rows="20" cols="20" apples="5" tick-ms="10"></snake-pit>',
  );
  await page.addScriptTag({ content: project.read("bot.js"), type: "module" });
  const game = gameOn(page);
  await game.button("Start").click();
  await expect.poll(game.status).toBe("won");
});

test("the bot keeps off the walls", async () => {
  const page = await site.open('<snake-pit seed="test" clock="manual"></snake-pit>');
  await page.addScriptTag({ content: project.read("bot.js"), type: "module" });
  const status = await gameOn(page).element.evaluate(async (game) => {
    game.dispatch({ type: "start" });
    while (game.status === "playing") game.dispatch({ type: "tick" });
    return game.status;
  });
  expect(status).toBe("won");
});

test("the recording in the page on formats is a win", () => {
  const [, json] = /```json\n(.*?)```/s.exec(readFileSync("docs/formats.md", "utf8"));
  expect(replay(rightOf(parseRecording(json))).status).toBe("won");
});
