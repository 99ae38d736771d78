// Both games at a phone's size, with their animations on.
import type { ColourMeRecording } from "../../src/core/index.js";
import {
  busyDuring,
  inChromium,
  keyToFrame,
  PHONE,
  slowed,
  type Bench,
  type Build,
} from "./browser.js";
import { lap } from "./lap.js";
import { figure, percentile, target } from "./measure.js";
import { keyAt, solvedGame, upTo } from "./solved-game.js";

const PLAY_MS = 6000;
const TICK_MS = 100;
const FRAME_MS = 1000 / 60;

/** The page steers the snake round a loop, above two rows that hold the apples. */
const playSnake = async ({ open }: Bench, side: number, length: number, slowdown: number) => {
  const { cells, ways } = lap(side - 2, side);
  const apples = Array.from({ length: 20 }, (_, index) => [side - 1, 2 * index]);
  const setup = { rows: side, cols: side, snake: cells.slice(0, length).reverse(), apples };
  const page = await open("<snake-pit></snake-pit>", ["snake-pit"]);
  const game = page.locator("snake-pit");
  await game.evaluate(
    (pit, { setup, ways }) => {
      pit.recording = { format: 1, game: "snake-pit", setup, events: [] };
      let head = setup.snake.length - 1;
      const steer = () => {
        const direction = ways[head % ways.length];
        if (direction !== ways[(head - 1) % ways.length]) pit.dispatch({ type: "turn", direction });
      };
      window.tickTimes = [];
      pit.addEventListener("game-change", ({ detail }) => {
        if (detail.event?.type !== "tick") return;
        window.tickTimes.push(performance.now());
        head++;
        steer();
      });
      pit.dispatch({ type: "start" });
      steer();
    },
    { setup, ways },
  );
  await slowed(page, slowdown);
  await page.waitForTimeout(1000);
  let [frames, ms, ticks] = [0, 0, []];
  const busyMs = await busyDuring(page, async () => {
    [frames, ms, ticks] = await page.evaluate(async (duration) => {
      const start = await new Promise(requestAnimationFrame);
      window.tickTimes = [];
      let [count, now] = [0, start];
      for (; now < start + duration; count++) now = await new Promise(requestAnimationFrame);
      return [count, now - start, window.tickTimes];
    }, PLAY_MS);
  });
  if ((await game.getAttribute("status")) !== "playing") throw new Error("The snake stopped.");
  await page.close();
  return {
    dropped: Math.max(0, 100 * (1 - (frames * FRAME_MS) / ms)),
    busy: busyMs / ms,
    lost: Math.max(0, Math.round((ticks.at(-1) - ticks[0]) / TICK_MS) + 1 - ticks.length),
    frameMs: busyMs / frames,
  };
};

/** The least that any animation on a canvas costs here: one small square, moved on each frame. */
const bareCanvas = async ({ browser }: Bench): Promise<number> => {
  const page = await browser.newPage({ viewport: PHONE });
  await page.setContent('<canvas width="350" height="350"></canvas>');
  await slowed(page, 4);
  const animate = async (duration: number) => {
    const pen = document.querySelector("canvas").getContext("2d");
    const end = performance.now() + duration;
    for (let frame = 0; (await new Promise(requestAnimationFrame)) < end; frame++) {
      pen.clearRect(0, 0, 14, 7);
      pen.fillRect(frame % 7, 0, 7, 7);
    }
  };
  const busyMs = await busyDuring(page, () => page.evaluate(animate, PLAY_MS));
  await page.close();
  return busyMs / PLAY_MS;
};

const PICKS = 9;
const PICK_ROUNDS = 10;

/** Picks from the middle of a game, on each board by turns. */
const pickTimes = async (
  { open }: Bench,
  games: [ColourMeRecording, Build][],
): Promise<number[][]> => {
  const boards = [];
  for (const recording of games) {
    const from = Math.floor((recording.events.length - PICKS) / 2);
    const page = await open("<colour-me autofocus></colour-me>", ["colour-me"]);
    const show = (game, begun) => void (game.recording = begun);
    await page.locator("colour-me").evaluate(show, upTo(recording, from));
    boards.push({ page, recording, from, times: [] });
  }
  for (let pick = 0; pick < PICKS; pick++) {
    for (const { page, recording, from, times } of pick % 2 ? boards.toReversed() : boards) {
      times.push(await keyToFrame(page, keyAt(recording, from + pick)));
    }
  }
  for (const { page, from } of boards) {
    const cursor = await page.locator("colour-me").evaluate((game) => game.cursor);
    if (cursor !== from + PICKS) throw new Error("A key was not played.");
    await page.close();
  }
  return boards.map(({ times }) => times);
};

await inChromium(["cdn"], async (bench) => {
  const plays = [];
  while (plays.length < 5) {
    plays.push({
      ...(await playSnake(bench, 50, 10, 4)),

      bare: await bareCanvas(bench),
    });
  }
  const median = (field: string) =>
    percentile(
      plays.map((play) => play[field]),
      0.5,
    );
  target("length 10, slowed: % of frames dropped", median("dropped"), { atMost: 5 });
  target("length 10, slowed: the thread's busy share", median("busy"), { atMost: 0.33 });

  figure("that of a bare canvas with one square moving", median("bare"));
  const long = await playSnake(bench, 50, 2000, 4);
  figure("length 2,000, slowed: % of frames dropped", long.dropped);
  target("length 2,000, slowed: ticks lost", long.lost, { atMost: 0 });

  const [small, large] = [await playSnake(bench, 50, 10, 1), await playSnake(bench, 100, 9000, 1)];
  figure("a frame at length 10 on 50 × 50", small.frameMs, "ms");
  target("one at length 9,000 on 100 × 100, over that", large.frameMs / small.frameMs, {
    atMost: 1.5,
  });

  const [on14, on100] = [solvedGame(14), solvedGame(100)];
  const rounds = [];
  while (rounds.length < PICK_ROUNDS) {
    rounds.push(await pickTimes(bench, [on14, on100]));
  }
  const [classic, largest] = [0, 1].map((board) =>
    percentile(
      rounds.flatMap((round) => round[board]),
      0.5,
    ),
  );
  figure("from a key to its frame on 14 × 14, slowed", classic, "ms");

  target("on 100 × 100, over 14 × 14", largest / classic, { atMost: 2 });
});
