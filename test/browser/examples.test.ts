import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { createServer, type ViteDevServer } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bricks } from "../../examples/bricks/rules.js";
import { fingerOn, PHONE, pointOf } from "./support/action.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();
const cacheDir = mkdtempSync(join(tmpdir(), "rewind-arcade-examples-"));
let vite: ViteDevServer;

beforeAll(async () => {
  // A breach of the policy would show in the console.
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  vite = await createServer({
    cacheDir,
    logLevel: "error",
    // With every dependency found at the start, Vite has no cause to reload the page.
    optimizeDeps: { entries: ["examples/index.html", "examples/bricks/element.ts"] },
    server: { host: "127.0.0.1", port: 0, watch: null, headers },
  });
  await vite.listen();
});
afterAll(async () => {
  await vite.close();
  rmSync(cacheDir, { recursive: true, force: true });
});

/** A game on a phone, with a fixed deal and a clock that stands still. */
const open = async (name: string) => {
  const page = await site.blank({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    reducedMotion: "reduce",
    allowed: /^\[vite\] connect|lit\.dev\/msg\/dev-mode/,
  });
  await page.goto(`${vite.resolvedUrls!.local[0]}examples/#${name}`);
  const game = gameOn(page, `${name}-game`);
  await expect.poll(game.status).toBe("playing");
  await game.set({ seed: "example", clock: "manual" });
  expect((await game.recording()).seed).toBe("example");
  await game.call("focus");
  const { y, height } = (await game.element.boundingBox())!;
  expect([y >= 0, y + height <= 664], "the whole game is in view").toEqual([true, true]);

  const swipe = async (right: number, down: number) => {
    const board = (await game.part("board").boundingBox())!;
    const from = { x: board.x + board.width / 2, y: board.y + board.height / 2 };
    const to = { x: from.x + right, y: from.y + down };
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const moves = async () =>
    (await game.recording()).events.flatMap(({ type, to, times = 1 }) =>
      Array(times).fill(to ?? type),
    );
  return { page, game, swipe, moves };
};

const expectAccessible = async (page: Page) => {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => {
      const rules = { "target-size": { enabled: true } };
      const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
    });
    expect(found, colorScheme).toEqual([]);
  }
};

test("Merge plays by keys and by swipes", async () => {
  const { page, game, swipe, moves } = await open("merge");
  await page.keyboard.press("ArrowLeft");
  await swipe(60, 0);
  await expect.poll(moves).toEqual(["left", "right"]);
  expect(await game.element.locator(".spoken[role=status]").textContent()).toMatch(
    /^Row 1: .*Row 4: /,
  );
  expect(await page.locator("#merge .row").last().innerText()).toContain("Slide right");
  await expectAccessible(page);
});

test("Blocks plays by keys, by buttons and by swipes", async () => {
  const { page, game, swipe, moves } = await open("blocks");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await page.keyboard.down("ArrowLeft");
  // A second keydown with no keyup is the system's repeat.
  for (const key of ["Space", "Space"]) await page.keyboard.down(key);
  await page.clock.runFor(250);
  await game.button("Right").tap();
  await expect.poll(moves).toEqual(["left", "drop", "left", "right"]);
  await swipe(0, 60);
  await expect.poll(moves).toEqual(["left", "drop", "left", "right", "drop"]);
  await page.clock.resume();
  await expectAccessible(page);
});

test.for([
  ["merge", ["left", "up", "right", "down"].map((to) => ({ type: "slide", to }))],
  ["blocks", [{ type: "drop" }]],
])("%s can be raced", async ([name, moves]) => {
  const { game } = await open(name);
  const playOut = () =>
    game.element.evaluate((element, events) => {
      for (let count = 0; element.status === "playing"; count++)
        element.dispatch(events[count % events.length]);
    }, moves);
  await game.call("restart");
  await playOut();
  await game.press("Race this run");
  expect(await game.part("lead").innerText()).toBe("Level with the ghost");
  await playOut();
  expect(await game.part("outcome").innerText()).toContain("A dead heat");
});

test("Bricks is played to its end by keys, a mouse and touch, is rewound, and satisfies a judge", async () => {
  const page = await site.blank({ ...PHONE, allowed: /lit\.dev\/msg\/dev-mode|^Autofocus/ });
  const url = `${vite.resolvedUrls!.local[0]}examples/bricks/`;
  const body = `<!doctype html><html lang="en"><title>Bricks</title>
    <meta name="viewport" content="width=device-width"><script type="module" src="element.ts"></script>
    <main><h1>Bricks</h1><brick-game seed="example" autofocus></brick-game></main>`;
  await page.route(url, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.clock.install({ time: 0 });
  await page.goto(url);
  const game = gameOn(page, "brick-game");
  await expect.poll(game.status).toBe("playing");
  await expectAccessible(page);
  await page.clock.pauseAt(600_000);
  const at = (across: number) => pointOf(game.element.locator("canvas"), across, 0.9);
  const paddle = async () => (await game.snapshot()).paddle;
  const loseBall = async () => {
    const { lives } = await game.snapshot();
    while ((await game.snapshot()).lives === lives) await page.clock.runFor(500);
  };

  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(900);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(1900);
  await page.keyboard.press("b");
  await page.keyboard.up("ArrowRight");
  await page.clock.runFor(1000);
  const rewound = await game.snapshot();
  expect(rewound).toMatchObject({ right: true, lives: 3 });
  expect(rewound.paddle).toBeLessThan(350);
  await page.clock.runFor(1500);
  expect(await game.snapshot()).toMatchObject({ right: false, paddle: rewound.paddle });
  await loseBall();

  const left = await at(0.1);
  await page.mouse.click(left.x, left.y);
  await loseBall();
  expect(await paddle()).toBe(40);

  const finger = await fingerOn(page);
  await finger.down(await at(0.5));
  await finger.move(await at(0.9));
  await finger.up();
  await loseBall();
  expect([await paddle(), await game.status()]).toEqual([360, "lost"]);

  expect(bricks.judge(JSON.stringify(await game.recording()), { seed: "example" })).toMatchObject({
    right: { snapshot: await game.snapshot(), assisted: true },
  });
});
