// Two games are played on one board of the real page, which must show the figure that ranks them.

import { expect, test } from "vitest";
import { blocks } from "../../examples/blocks/rules.js";
import { bricks } from "../../examples/bricks/rules.js";
import { merge } from "../../examples/merge/rules.js";
import { dice } from "../../src/core/game/random.js";
import { snakePit } from "../../src/core/index.js";
import { standing, storedData, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const { open } = useArcade();

const TICK = { type: "tick" };

/**
 * Opens a board, and plays it many times in Node, each time with other luck. `choose` gives the next
 * events. `finish` then plays one of those runs on the page, and gives what the page says of it.
 */
const boardOf = async (address: string, rules, choose) => {
  const page = await open(address, { reducedMotion: "reduce" });
  const game = gameOn(page, "#game");
  await game.set({ clock: "manual" });
  const { setup } = await game.recording();
  const runs = Array.from({ length: 30 }, (_, seed) => {
    const { below } = dice(String(seed));
    const run = { events: [], ticks: 0, scoredAtTick: 0, score: 0, status: "playing" };
    for (let state = rules.init(setup); run.status === "playing" && run.ticks < 10_000;) {
      for (const event of choose(state, below)) {
        const next = rules.update(state, event);
        if (next === state) continue;
        state = next;
        const { status, score } = rules.snapshot(state);
        run.events.push(event);
        if (event === TICK) run.ticks++;
        if (score !== run.score) run.scoredAtTick = run.ticks;
        Object.assign(run, { status, score });
      }
    }
    return run;
  });
  let finished = 0;
  return {
    page,
    game,
    twoRuns: (fits) => {
      const pairs = runs.flatMap((first) => runs.map((second) => [first, second]));
      const pair = pairs.find(([first, second]) => fits(first, second));
      if (!pair) throw new Error("No two of the runs differ in the way that the test needs.");
      return pair;
    },
    finish: async ({ events }) => {
      await game.call("restart");
      await game.element.evaluate(
        (element, all) => all.forEach((e) => element.dispatch(e)),
        events,
      );
      finished++;
      await expect.poll(async () => (await storedData(page)).games).toHaveLength(finished);
      await page.getByRole("button", { name: "Share", exact: true }).waitFor();
      return standing(page)();
    },
  };
};

const areWins = (...runs) => runs.every(({ status }) => status === "won");

test("in Merge a slower win with a higher score is no new best, and loses the race", async () => {
  const directions = ["left", "down", "right", "up"];
  const { game, twoRuns, finish } = await boardOf(
    "?game=merge&preset=quick",
    merge,
    (state, below) => {
      const slides = directions.map((to) => ({ type: "slide", to }));
      const legal = slides.filter((slide) => merge.update(state, slide) !== state);
      return [legal[below(Math.min(2, legal.length))]];
    },
  );
  const [quick, slow] = twoRuns(
    (a, b) => areWins(a, b) && a.events.length < b.events.length && a.score < b.score,
  );
  const [few, many] = [quick.events.length, slow.events.length];
  expect(await finish(quick)).toBe(`New best! Won in ${few} moves`);
  await game.press("Race this run");
  await game.part("lead").waitFor();
  expect(await finish(slow)).toBe(`Best: Won in ${few} moves`);
  expect(await game.element.locator(".result").innerText()).toMatch(
    new RegExp(`ghost wins.*${many} moves against ${few} moves`, "is"),
  );
});

test("in Bricks a slower win that is better by its points shows them, on a phone too", async () => {
  const { page, twoRuns, finish } = await boardOf("?game=bricks", bricks, ({ ball }, below) => {
    if (ball.speed === 0) return [{ type: "serve" }];
    const x = Math.max(0, Math.min(400, Math.round(ball.x) + below(41) - 20));
    return ball.y > 340 ? [{ type: "aim", x }, TICK] : [TICK];
  });
  const [quick, rich] = twoRuns((a, b) => areWins(a, b) && a.ticks < b.ticks && a.score < b.score);
  await finish(quick);
  expect(await finish(rich)).toMatch(`New best! Won with ${rich.score} points in `);
  const words = await standing(page)();
  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    const spill = await page
      .locator(".heading")
      .evaluate((each) => each.scrollHeight - each.clientHeight);
    expect([await standing(page)(), spill], `at ${width} × ${height}`).toEqual([words, 0]);
  }
});

test("in SnakePit two runs with one score show when each last ate", async () => {
  const { twoRuns, finish } = await boardOf(
    "?game=snake-pit&preset=small-apples-normal",
    snakePit,
    (state, below) => {
      const { snake, apples, applesEaten } = snakePit.snapshot(state);
      const [down, right] = [0, 1].map((axis) => apples[0][axis] - snake[0][axis]);
      const toApple = down ? (down > 0 ? "down" : "up") : right > 0 ? "right" : "left";
      const direction =
        applesEaten || below(3) === 0 ? ["up", "down", "left", "right"][below(4)] : toApple;
      return [{ type: "start" }, { type: "turn", direction }, TICK];
    },
  );
  // The better run ate sooner and crashed later, so the times of the crashes would mislead.
  const [worse, better] = twoRuns(
    (a, b) => a.score === b.score && b.scoredAtTick < a.scoredAtTick && b.ticks > a.ticks,
  );
  const textOf = ({ score, scoredAtTick }) =>
    `${score} points in ${(scoredAtTick / 10).toFixed(1)} s`;
  expect(await finish(worse)).toContain(textOf(worse));
  expect(await finish(better)).toBe(`New best! ${textOf(better)}`);
});

test("in Blocks a higher score is a new best", async () => {
  const { twoRuns, finish } = await boardOf("?game=blocks", blocks, (_, below) => [
    TICK,
    { type: ["left", "right", "turn", "drop"][below(4)] },
  ]);
  const [low, high] = twoRuns((a, b) => a.score < b.score);
  expect(await finish(low)).not.toContain("New best!");
  expect(await finish(high)).toMatch(`New best! ${high.score} points in `);
});
