import { describe, expect, test } from "vitest";
import {
  corner,
  CORNER_WIN,
  pick,
  START,
  stripes,
  ticks,
  treadmill,
  turn,
} from "../support/games.js";
import {
  canvasColours,
  PICTURE_COLOUR,
  SQUARE_PICTURE,
  twoFrames,
  repainted,
} from "./fixtures/canvas.js";
import { play } from "./fixtures/states.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const opened = async (recording, attributes = "", options = {}) => {
  const tag = recording.game;
  const page = await site.open(`<${tag} autofocus ${attributes}></${tag}>`, options);
  const game = gameOn(page);
  await game.set({ recording });
  return { page, game };
};

describe("the end of a game", () => {
  test("covers nothing, marks the crash, and celebrates only a win", async () => {
    const { game } = await opened(corner(START, ticks(9)), 'clock="manual"');
    const [board, outcome, crash] = await Promise.all(
      [game.part("board"), game.part("outcome"), game.element.locator(".crash")].map((each) =>
        each.boundingBox(),
      ),
    );
    expect(outcome.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(crash.x + crash.width / 2).toBeGreaterThan(board.x + board.width * 0.9);
    expect(await game.element.locator("[data-won]").count()).toBe(0);

    await game.call("restart");
    await play(game, ...CORNER_WIN);
    expect(await game.part("stars").getAttribute("aria-label")).toBe("3 of 3 stars");
    expect(await game.element.locator("[data-cheers]").count()).toBe(1);
  });

  test.each(["Space", "Enter"])("%s plays again", async (key) => {
    for (const ended of [stripes(pick(1), pick(2), pick(3)), corner(START, ticks(9))]) {
      const { page, game } = await opened(ended);
      await page.keyboard.press(key);
      expect(await game.get("eventCount")).toBe(0);
    }
  });

  test("a double click on Play again does not start the next game", async () => {
    const { game } = await opened(corner(START, ticks(9)));
    await game.button("Play again").dblclick();
    expect(await game.status()).toBe("ready");
  });
});

test("B rewinds for as long as it is held, and the result counts the rewinds", async () => {
  const { page, game } = await opened(corner(START, ticks(9)));
  await page.keyboard.down("b");
  await expect.poll(async () => (await game.snapshot()).ticks).toBe(0);
  expect(await game.part("banner").innerText()).toBe("Rewinding");
  await page.keyboard.down("Control");
  await page.keyboard.up("b");
  await expect.poll(game.status).toBe("lost");
  expect(await game.element.locator(".result").innerText()).toContain("1 rewind");
  expect(await game.recording()).toMatchObject({ assisted: true, rewinds: 1 });
});

test("a review shows a move on the board, and has a way back and a way on", async () => {
  const { game } = await opened(stripes(pick(1), pick(3), pick(2), pick(3)));
  const costly = "Move 2, blue: cost a turn; yellow was better";
  await game.press(costly);
  expect(await game.part("review").innerText()).toContain(
    "It took 0 cells (dotted); the better move takes 2 (solid).",
  );
  expect((await game.part("board").locator(".better").boundingBox()).width).toBeGreaterThan(50);
  expect(await game.notice()).toContain("Before move 2 of 4.");
  await game.press("Back to the end");
  expect(await game.status()).toBe("won");
  await game.press(costly);
  await game.press("Try from here");
  expect(await game.recording()).toEqual({ ...stripes(pick(1)), assisted: true });
});

test("sound is fetched and played only once it is on", async () => {
  const countNotes = () => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  };
  const { page, game } = await opened(stripes(), "", { before: countNotes });
  const fetches = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType("resource").filter(({ name }) => /sound-/.test(name)).length,
    );
  await page.keyboard.press("2");
  await game.part("advice").getByText("Par 3").waitFor();
  expect(await fetches()).toBe(0);
  await game.call("undo");
  await game.press("Sound");
  expect(await game.element.getAttribute("sound")).toBe("");
  await page.keyboard.press("2");
  await expect.poll(() => page.evaluate("notes")).toBe(2);
  expect(await fetches()).toBe(1);
});

describe("a gamepad", () => {
  const connect = () => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [{ buttons, axes: [0, 0] }]);
    const polled = async () => {
      for (const until = window.polls + 3; window.polls < until;) {
        await new Promise(requestAnimationFrame);
      }
    };
    window.push = async (index) => {
      buttons[index].pressed = true;
      await polled();
      buttons[index].pressed = false;
      await polled();
    };
  };
  const [A, B, PAUSE, UP, RIGHT] = [0, 1, 9, 12, 15];
  const push = async (page, ...indices: number[]) => {
    for (const index of indices) await page.evaluate((each) => window.push(each), index);
  };

  test("steers, pauses and resumes SnakePit", async () => {
    const { page, game } = await opened(treadmill(), 'clock="manual"', { before: connect });
    await push(page, A, PAUSE, UP);
    const types = (await game.recording()).events.map(({ type }) => type);
    expect(types).toEqual(["start", "pause", "start", "turn"]);
  });

  test("chooses and undoes a colour in ColourMe", async () => {
    const { page, game } = await opened(stripes(), "", { before: connect });
    await push(page, RIGHT, RIGHT, A, RIGHT, A, B);
    expect((await game.recording()).events).toEqual([pick(1)]);
  });
});

test("painting only the cells that changed gives the whole picture", async () => {
  const attributes = 'seed="a" rows="9" cols="12" wrap endless apples="4" clock="manual" autopilot';
  const page = await site.open(`<snake-pit ${attributes}></snake-pit>`);
  const game = gameOn(page);
  await play(game, START);
  for (let round = 0; round < 6; round++) {
    await play(game, ...Array(13).fill(ticks(1)));
    // Edges are smoothed a little differently.
    expect(await (await repainted(page))(128)).toEqual({ over: 0, out: 0 });
  }
  expect((await game.snapshot()).applesEaten).toBeGreaterThan(5);
});

test("glides that are cut short leave nothing behind, with a ghost and a head that fills its cell", async () => {
  const head = site.server.serve("/head.svg", SQUARE_PICTURE, { "content-type": "image/svg+xml" });
  // At this width a cell is no whole number of pixels.
  const style = `width: 343px; --snake-pit-head-art: url(${head})`;
  const page = await site.open(`<snake-pit style="${style}"></snake-pit>`);
  const game = gameOn(page);
  const snake = [4, 3, 2, 1, 0].map((col) => [2, col]);
  const setup = {
    rows: 7,
    cols: 7,
    snake,
    apples: [[2, 6]],
    wrap: true,
    tickMs: 300,
    respawn: "a",
  };
  await game.set({ ghost: { ...treadmill(START, turn("up"), ticks(6)), setup } });
  await expect.poll(() => canvasColours(page)).toContain(PICTURE_COLOUR);
  await game.element.evaluate(async (pit) => {
    for (const direction of "right right right right down down down left left".split(" ")) {
      for (const type of ["start", "turn", "tick", "pause"]) {
        pit.dispatch({ type, direction });
        await pit.updateComplete;
      }
      await new Promise(requestAnimationFrame);
    }
    await new Promise((glided) => setTimeout(glided, 300));
  });
  await twoFrames(page);
  expect(await game.snapshot()).toMatchObject({ status: "paused", ticks: 9 });
  const wrong = await repainted(page);
  await expect.poll(() => wrong(128)).toEqual({ over: 0, out: 0 });
  expect(await wrong(40)).toMatchObject({ over: 0 });
});

describe("artwork", () => {
  test("replaces a symbol on the board and its button, and follows the style sheet", async () => {
    const url = site.server.serve("/art.svg", SQUARE_PICTURE, { "content-type": "image/svg+xml" });
    const style = `--colour-me-art-1: '🍋'; --colour-me-art-2: url(${url})`;
    const { game } = await opened(stripes(), `style="${style}"`);
    const art = (part: string) =>
      game
        .part(part)
        .locator(".art")
        .evaluateAll((all) => all.map((each) => each.getAttribute("href") ?? each.textContent));
    await expect.poll(() => art("colours")).toEqual(["🍋", url]);
    expect(await art("board")).toEqual(["🍋", url]);
    await game.element.evaluate((each) => each.style.setProperty("--colour-me-art-1", '"<b>"'));
    await expect.poll(() => art("board")).toEqual(["<b>", url]);
  });

  test("that fails to load leaves ours", async () => {
    const url = site.server.serve("/head.svg", SQUARE_PICTURE, { "content-type": "image/svg+xml" });
    const style = `--snake-pit-apple-art: url(/none.png); --snake-pit-head-art: url(${url})`;
    const { page } = await opened(corner(), `style="${style}"`, { allowed: /404/ });
    await expect
      .poll(() => canvasColours(page))
      .toEqual(expect.arrayContaining(["255,48,48", PICTURE_COLOUR]));
  });
});

test("a word in `controls` that is not known gets one warning, which names it", async () => {
  const page = await site.open("", { allowed: /^controls must/ });
  const warnings = [];
  page.on("console", (message) => warnings.push(`${message.type()}: ${message.text()}`));
  await page.evaluate(() => (document.body.innerHTML = '<colour-me controls="new, hnit">'));
  await gameOn(page).set({ player: "Ann" });
  await gameOn(page).call("newGame");
  expect(warnings).toEqual([expect.stringMatching(/^warning: controls must .* not "hnit"\.$/)]);
});
