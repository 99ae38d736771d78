// 500 sprites at 60 ticks a second: on the kit with autosave on, and in a bare loop with the same
// reducer and the same drawing.
import type { Page } from "playwright-core";
import { busyDuring, inChromium, type Bench } from "./browser.js";
import { figure, percentile, target } from "./measure.js";

const PLAY_MS = 4000;
const ROUNDS = 5;

const SPRITES = `
  export const init = () => ({
    status: "playing",
    ticks: 0,
    isFast: false,
    sprites: Array.from({ length: 500 }, (_, n) =>
      ({ x: (n * 37) % 470, y: (n * 53) % 350, dx: 1 + (n % 7) / 4, dy: 1 + (n % 5) / 3 })),
  });
  export const update = (state, event) => {
    if (event.type === "hurry") return { ...state, isFast: event.isDown };
    const pace = state.isFast ? 2 : 1;
    const sprites = state.sprites.map(({ x, y, dx, dy }) => ({
      x: x + dx * pace,
      y: y + dy * pace,
      dx: x < 0 ? Math.abs(dx) : x > 470 ? -Math.abs(dx) : dx,
      dy: y < 0 ? Math.abs(dy) : y > 350 ? -Math.abs(dy) : dy,
    }));
    return { ...state, ticks: state.ticks + 1, sprites };
  };
  const picture = Object.assign(document.createElement("canvas"), { width: 10, height: 10 });
  const brush = picture.getContext("2d");
  brush.arc(5, 5, 5, 0, 7);
  brush.fill();
  export const draw = (pen, { state, previous, fraction }) => {
    state.sprites.forEach(({ x, y }, n) => {
      const was = previous.sprites[n];
      pen.drawImage(picture, was.x + (x - was.x) * fraction, was.y + (y - was.y) * fraction);
    });
    window.counts = { frames: (window.counts?.frames ?? 0) + 1, ticks: state.ticks };
  };`;

const ON_THE_KIT = `<sprite-game autosave></sprite-game><script type="module">
  import { defineElement, defineGame, flag, object, variants } from "/cdn/kit.js";
  import { draw, init, update } from "/sprites.js";
  const event = variants({ tick: {}, hurry: { isDown: flag } });
  const rules = { setup: object({}), event, deal: () => ({}), init, update, tickMs: () => 1000 / 60 };
  defineElement("sprite-game", defineGame({ name: "sprites", ...rules }), {
    canvas: { width: 480, height: 360, draw },
    held: { ArrowUp: (isDown) => ({ type: "hurry", isDown }) },
  });
</script>`;

const bareLoop = (width: number, height: number) => `
  <canvas status width="${width}" height="${height}"></canvas><script type="module">
  import { draw, init, update } from "/sprites.js";
  const pen = document.querySelector("canvas").getContext("2d");
  pen.scale(${width} / 480, ${height} / 360);
  let [state, previous, tickedAt] = [init(), init(), performance.now()];
  const frame = (now) => {
    tickedAt = Math.max(tickedAt, now - 100);
    for (; now - tickedAt >= 1000 / 60; tickedAt += 1000 / 60)
      [previous, state] = [state, update(state, { type: "tick" })];
    pen.clearRect(0, 0, 480, 360);
    draw(pen, { state, previous, fraction: (now - tickedAt) * 0.06 });
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
</script>`;

/** A log of so many minutes, in which a key goes down and up every second. */
const logOf = (minutes: number) =>
  Array.from({ length: 120 * minutes }, (_, half) => [
    { type: "hurry", isDown: half % 2 === 0 },
    { type: "tick", times: 30 },
  ]).flat();

const measured = async (page: Page) => {
  await page.waitForTimeout(1500);
  const counts = () => page.evaluate(() => ({ ...window.counts, ms: performance.now() }));
  const before = await counts();
  const busyMs = await busyDuring(page, () => page.waitForTimeout(PLAY_MS));
  const after = await counts();
  await page.close();
  const [frames, ticks, ms] = ["frames", "ticks", "ms"].map((name) => after[name] - before[name]);
  if (ticks === 0) throw new Error("The game did not run.");
  return { frameMs: busyMs / frames, rate: (1000 * ticks) / ms, frameRate: (1000 * frames) / ms };
};

const onTheKit = async ({ open }: Bench, minutes: number) => {
  const page = await open(ON_THE_KIT, []);
  await page.locator("sprite-game").evaluate(async (game, events) => {
    game.recording = { format: 1, game: "sprites", edition: 2, setup: {}, events };
    await game.updateComplete;
    game.focus();
  }, logOf(minutes));
  await page.keyboard.press("ArrowUp");
  const size = await page.locator("canvas").evaluate(({ width, height }) => [width, height]);
  await page.waitForFunction((least) => window.counts.ticks > least, minutes * 3600);
  return { size, ...(await measured(page)) };
};

await inChromium(["cdn"], async (bench) => {
  bench.server.serve("/sprites.js", SPRITES);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const short = await onTheKit(bench, 1);
    const bare = await measured(await bench.open(bareLoop(...short.size), []));
    rounds.push({ short, bare, long: await onTheKit(bench, 30) });
  }
  const median = (of: (round) => number) => percentile(rounds.map(of), 0.5);
  for (const [name, label] of [
    ["bare", "the bare loop"],
    ["short", "the kit after a minute"],
    ["long", "the kit after 30 minutes"],
  ]) {
    figure(
      `${label}: the thread's time a frame`,
      median((round) => round[name].frameMs),
      "ms",
    );
    figure(
      `${label}: ticks a second`,
      median((round) => round[name].rate),
    );
    figure(
      `${label}: frames a second`,
      median((round) => round[name].frameRate),
    );
  }
  target(
    "the kit over the bare loop",
    median(({ short, bare }) => short.frameMs / bare.frameMs),
    { atMost: 1.3 },
  );
  target(
    "after 30 minutes over after one",
    median(({ short, long }) => long.frameMs / short.frameMs),
    { atMost: 1 },
  );
});
