import type { Page } from "playwright-core";
import { describe, expect, inject, test } from "vitest";
import { START, ticks, treadmill } from "../support/games.js";
import { twoFrames } from "./fixtures/canvas.js";
import { picks, play, SMALL_BOARD, SMALL_PIT } from "./fixtures/states.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { gamesReady, useSite } from "./support/site.js";

const site = useSite(() => ({ "/copy/": inject("cdnDir") }));

const TAGS = ["colour-me", "snake-pit"];

describe("moved in the DOM", () => {
  const move = (page: Page) =>
    gameOn(page).element.evaluate((game) => document.querySelector("aside")!.append(game));

  test("ColourMe keeps its game, and hears each key once", async () => {
    const page = await site.open("<colour-me></colour-me><aside></aside>");
    const game = gameOn(page);
    await game.call("open", SMALL_BOARD);
    await play(game, ...picks(1, 2));
    await move(page);
    await game.call("focus");
    await page.keyboard.press("u");
    expect((await game.recording()).events).toEqual(picks(1));
  });

  test("SnakePit keeps its game, pauses, and paints when it goes on", async () => {
    const page = await site.open('<snake-pit wrap growth="0"></snake-pit><aside></aside>');
    const game = gameOn(page);
    await play(game, START, ticks(3));
    const { setup } = await game.recording();
    await move(page);
    expect((await game.recording()).setup).toEqual(setup);
    expect(await game.status()).toBe("paused");
    await twoFrames(page);
    const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
    const paused = await picture();
    await game.button("Resume").click();
    await expect.poll(picture).not.toBe(paused);
  });
});

describe("removed", () => {
  /** Keeps the set of timers and frames that are yet to fire, and refuses workers. */
  const watchTimers = () => {
    const live = (window.timers = new Set());
    for (const [set, clear] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [start, stop] = [window[set], window[clear]];
      window[set] = (callback, ...rest) => {
        const id = start(
          (time) => (set === "setInterval" || live.delete(set + id), callback(time)),
          ...rest,
        );
        live.add(set + id);
        return id;
      };
      window[clear] = (id) => (live.delete(set + id), stop(id));
    }
    window.Worker = undefined;
  };

  /** Each game is removed at its busiest: its clock running, or its solver thinking. */
  const mountAndRemove = (page: Page, times: number) =>
    page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        document.body.innerHTML = `<colour-me seed="1" controls="all"></colour-me>
          <snake-pit seed="1" controls="all" autopilot></snake-pit><snake-pit seed="1"></snake-pit>`;
        const [flood, ...snakes] = document.body.children;
        await flood.updateComplete;
        for (const colour of [0, 1]) flood.dispatch({ type: "pick", colour });
        for (const type of ["start", "tick"]) snakes.forEach((snake) => snake.dispatch({ type }));
        await snakes[1].updateComplete;
        window.timersInPlay = window.timers.size;
        // A task's end lets the solvers load and begin.
        if (round % 20 === 0) await new Promise((done) => setTimeout(done));
        document.body.replaceChildren();
      }
    }, times);

  test("200 mounts leave no timer, listener or node, and the heap flat", async () => {
    const page = await site.open("", { before: watchTimers });
    const cdp = await page.context().newCDPSession(page);
    const measure = async () => {
      await page.waitForLoadState("networkidle");
      await twoFrames(page);
      for (let pass = 0; pass < 3; pass++) await cdp.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await cdp.send("Memory.getDOMCounters");
      return { nodes, jsEventListeners, heap: (await cdp.send("Runtime.getHeapUsage")).usedSize };
    };
    // The engine compiles about half a megabyte of code during the first few hundred rounds.
    await mountAndRemove(page, 260);
    const before = await measure();
    await mountAndRemove(page, 200);
    expect(await page.evaluate(() => window.timersInPlay)).toBeGreaterThan(0);
    expect(await page.evaluate(() => [...window.timers])).toEqual([]);
    const after = await measure();
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes);
    // Compiled code still grows a little. Keeping even one game of each round would cost megabytes.
    expect(after.heap - before.heap).toBeLessThan(500_000);
  });
});

test("a long game that is opened off the page is autosaved all the same", async () => {
  const page = await site.open('<snake-pit autosave storage-key="here"></snake-pit>');
  const text = JSON.stringify(treadmill(START, ticks(30_000)));
  await page.$eval("snake-pit", (game, file) => (game.remove(), game.open(file)), text);
  const other = await page.context().newPage();
  const resumed = async () => {
    await other.goto(page.url());
    await gamesReady(other);
    return other.$eval("snake-pit", (game) => game.cursor);
  };
  await expect.poll(resumed).toBe(30_001);
});

describe("options", () => {
  const load = async (page: Page, path = "/cdn") => {
    for (const tag of TAGS) await page.addScriptTag({ type: "module", url: `${path}/${tag}.js` });
    await gamesReady(page);
  };

  test("deal the same game in any order, as attributes or properties, early or late", async () => {
    const page = await site.open("", { entries: [], before: listenToGames });
    const addGames = () =>
      page.evaluate(() => {
        // A length of 30 is valid only once there are 60 columns.
        const options = Object.entries({ length: 30, apples: 60, seed: "x", rows: 5, cols: 60 });
        for (const order of [options, options.toReversed()]) {
          const [a, b] = [0, 1].map(() => document.createElement("snake-pit"));
          document.body.append(a, b);
          for (const [name, value] of order) a.setAttribute(name, value);
          for (const [name, value] of order) b[name] = value;
        }
      });
    await addGames();
    await load(page);
    await addGames();
    await gamesReady(page);
    const [first, ...others] = await page.$$eval("snake-pit", (games) =>
      games.map((game) => game.recording.setup),
    );
    expect([first.rows, first.cols, first.snake.length]).toEqual([5, 60, 30]);
    expect(others).toEqual(Array(7).fill(first));
    expect(await heard(page, "game-change")).toHaveLength(8);
    expect(await heard(page, "game-error")).toEqual([]);
  });

  test("`recording` and `messages` may be set before the element is defined", async () => {
    const page = await site.open('<snake-pit seed="1"></snake-pit>', { entries: [] });
    const game = gameOn(page);
    await game.set({ recording: SMALL_PIT, messages: { start: "Los" }, clock: "manual" });
    await load(page);
    await game.button("Los").click();
    expect(await game.recording()).toMatchObject({ setup: SMALL_PIT.setup, events: [START] });
  });

  test.for(TAGS)("of %s deal once for a change, and never for the same value", async (tag) => {
    const page = await site.open(`<${tag} rows="8"></${tag}>`, { before: listenToGames });
    const game = gameOn(page);
    await game.set({ rows: 9, cols: 12 });
    expect(await heard(page, "game-change")).toHaveLength(2);
    const recording = await game.recording();
    expect(recording.setup).toMatchObject({ rows: 9, cols: 12 });

    await game.set({ rows: 9, cols: "12", seed: null, messages: {}, player: undefined });
    await game.element.evaluate((element) => element.setAttribute("rows", "9"));
    await game.set({ controls: "all", readonly: false });
    expect(await heard(page, "game-change")).toHaveLength(2);
    expect(await game.recording()).toEqual(recording);
  });

  test("the same recording, set again, does not rewind the game", async () => {
    const page = await site.open('<snake-pit clock="manual"></snake-pit>');
    const eventCount = await gameOn(page).element.evaluate(async (game, recording) => {
      game.recording = recording;
      game.dispatch({ type: "start" });
      game.recording = recording;
      await game.updateComplete;
      return game.eventCount;
    }, SMALL_PIT);
    expect(eventCount).toBe(1);
  });

  test("a second copy of the package leaves the first one's games alone", async () => {
    const page = await site.open("<colour-me></colour-me><snake-pit></snake-pit>");
    const before = await gameOn(page).recording();
    const requested: string[] = [];
    page.on("request", (request) => requested.push(request.url()));
    await load(page, "/copy");
    expect(requested.join()).toContain("/copy/chunks/");
    expect(await gameOn(page).recording()).toEqual(before);
  });
});
