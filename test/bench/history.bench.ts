// Storing a move, and resuming a game, in a heavy kit game with the browser's own storage.
import type { Page } from "playwright-core";
import { documentOf } from "../browser/support/server.js";
import { inChromium, PHONE, tasksDuring } from "./browser.js";
import { watchCommits } from "./commits.js";
import { figure, percentile, target } from "./measure.js";

/** Half an hour at 60 ticks a second, with a move after every tenth tick. */
const TICKS = 108_000;

const SCRIPT = `
  import { defineElement, defineGame, object, variants, wholeNumber } from "/cdn/kit.js";
  window.updates = 0;
  const moved = ({ x, y, speed }) => ({ x: (x + speed) % 480, y: (y + 1) % 360, speed });
  window.swarm = defineGame({
    name: "swarm",
    setup: object({}),
    event: variants({ aim: { x: wholeNumber(0) } }),
    deal: () => ({}),
    init: () => ({ aim: 0, sprites: Array.from({ length: 2000 }, (_, at) => ({ x: at, y: at, speed: at % 7 })) }),
    update: (state, event) => {
      window.updates++;
      return event.type === "tick" ? { ...state, sprites: state.sprites.map(moved) } : { ...state, aim: event.x };
    },
    snapshot: ({ aim, sprites }) => ({ status: "playing", aim, first: sprites[0] }),
    tickMs: () => 1000 / 60,
  });
  defineElement("swarm-game", swarm, { view: ({ state }) => state.aim });`;

const logOf = (ticks: number) =>
  Array.from({ length: ticks / 10 }, (_, at) => [
    { type: "tick", times: 10 },
    { type: "aim", x: at % 480 },
  ]).flat();

const show = (page: Page): Promise<unknown> =>
  page.evaluate(async () => {
    document.body.innerHTML = '<swarm-game autosave clock="manual"></swarm-game>';
    window.game = document.body.firstChild;
    await window.game.updateComplete;
  });

/** Milliseconds from a move to its commit. To leave the element makes a running game commit at once. */
const storingMoves = (page: Page): Promise<number> =>
  page.evaluate(async (moves) => {
    const start = performance.now();
    for (let x = 0; x < moves; x++) {
      window.game.dispatch({ type: "aim", x });
      window.game.dispatchEvent(new Event("focusout"));
      await window.nextCommit();
    }
    return (performance.now() - start) / moves;
  }, 64);

await inChromium(["cdn"], async ({ browser, server }) => {
  const url = server.serve(
    "/swarm.html",
    documentOf(`<script type="module">${SCRIPT}</script>`, []),
  );
  const stored = async (ticks: number): Promise<Page> => {
    const page = await browser.newPage({ viewport: PHONE });
    await page.addInitScript(watchCommits);
    await page.goto(url);
    await show(page);
    await page.evaluate((events) => {
      window.game.open(JSON.stringify({ ...window.game.recording, events }));
      return window.game.history();
    }, logOf(ticks));
    return page;
  };
  const [short, long] = [await stored(100), await stored(TICKS)];

  const rounds = [];
  while (rounds.length < 7) rounds.push([await storingMoves(short), await storingMoves(long)]);
  const [inShort, inLong] = [0, 1].map((side) =>
    percentile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
  target("storing a move after 108,000 ticks, over after 100", inLong / inShort, { atMost: 1.5 });
  figure("after 108,000", inLong, "ms");

  await long.reload();
  let resumeMs = 0;
  const tasks = await tasksDuring(long, async () => {
    const start = performance.now();
    await show(long);
    resumeMs = performance.now() - start;
  });
  const [updates, eventCount] = await long.evaluate(() => [window.updates, window.game.eventCount]);
  if (eventCount < TICKS) throw new Error("The long game was not resumed.");
  target("calls of the reducer in resuming it, for each event", updates / eventCount, {
    atMost: 1.01,
  });
  target("the longest task, in ms", Math.max(...tasks.map(({ processorMs }) => processorMs)), {
    atMost: 50,
  });
  const foldMs = await long.evaluate(() => {
    const { recording } = window.game;
    const start = performance.now();
    window.swarm.replay(recording);
    return performance.now() - start;
  });
  figure("time to resume", resumeMs, "ms");
  figure("over a replay that never pauses", resumeMs / foldMs);
});
