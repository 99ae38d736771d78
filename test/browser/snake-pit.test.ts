import { describe, expect, test } from "vitest";
import { corner, CORNER_WIN, PAUSE, START, ticks, treadmill, turn } from "../support/games.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";
import { FORGIVING, sweepToWin } from "./support/steering.js";

const site = useSite();

const opened = async (attributes: string, recording?: object, options = {}) => {
  const page = await site.open(
    `<snake-pit autofocus ${attributes}></snake-pit><input aria-label="Other">`,
    options,
  );
  const game = gameOn(page);
  if (recording) await game.set({ recording });
  return { page, game };
};

const linesOf = (game) => game.part("outcome").locator("p").allInnerTexts();

/** The canvas's pixels at these points, given in CSS pixels. */
const pixels = (game, points: number[][]) =>
  game.element.locator("canvas").evaluate((canvas, all) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    const scale = canvas.width / canvas.clientWidth;
    return all.map(([x, y]) => [...copy.getImageData(x * scale, y * scale, 1, 1).data]);
  }, points);

test("arrow keys win against the real clock", async () => {
  const { page, game } = await opened("", FORGIVING);
  await sweepToWin(page, game.status);
  expect(await linesOf(game)).toEqual(["Game Over", "You win!", "Final Score: 50"]);
});

test("the Start button starts a game that the wall ends, and then offers another", async () => {
  const { game } = await opened("", corner());
  await game.button("Start").click();
  await expect.poll(game.status).toBe("lost");
  expect(await linesOf(game)).toEqual(["Game Over", "You lose", "Final Score: 10"]);
  await game.button("Play again").click();
  expect(await game.status()).toBe("ready");
});

test.each([
  ["keydown", [START, turn("up")]],
  ["keyup", []],
])("with steer-on=%s, W steers at that moment", async (moment, whileDown) => {
  const { page, game } = await opened(`clock="manual" steer-on="${moment}"`, corner());
  await page.keyboard.down("W");
  expect((await game.recording()).events).toEqual(whileDown);
  await page.keyboard.up("W");
  expect((await game.recording()).events).toEqual([START, turn("up")]);
});

test("the direction buttons steer, and Space after a click on a button starts the game", async () => {
  const { page, game } = await opened('clock="manual"', corner());
  await game.press("Restart");
  await page.keyboard.press("Space");
  await game.button("Down").click();
  await game.button("Left").press("Enter");
  expect((await game.recording()).events).toEqual([START, turn("down"), turn("left")]);
});

describe("it pauses", () => {
  const hideTab = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };

  test.each([
    ["on Space", (page) => page.keyboard.press("Space")],
    ["when the focus leaves", (page) => page.getByLabel("Other").click()],
    ["when the tab is hidden", (page) => page.evaluate(hideTab)],
  ])("%s, and takes no tick until it is resumed", async (_, leave) => {
    const { page, game } = await opened("", treadmill());
    await page.keyboard.press("Space");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Shift+Tab");
    expect(await game.status()).toBe("playing");
    await leave(page);
    await page.waitForTimeout(350);
    expect((await game.recording()).events.at(-1)).toEqual(PAUSE);
    expect(await game.part("banner").innerText()).toBe("Paused");
  });
});

test("a blocked page gives no burst of ticks afterwards", async () => {
  const { game } = await opened("", treadmill());
  const times = await game.element.evaluate(async (element) => {
    const at = [];
    element.addEventListener(
      "game-change",
      ({ detail }) => detail.event?.type === "tick" && at.push(performance.now()),
    );
    element.dispatch({ type: "start" });
    for (const until = performance.now() + 1500; performance.now() < until;);
    while (at.length < 5) await new Promise((resolve) => setTimeout(resolve, 20));
    return at;
  });
  // A slow machine only spreads ticks out further; catching up would put 15 in one moment.
  expect(times[4] - times[0]).toBeGreaterThan(200);
});

test.each([1, 1.5, 3])(
  "at its natural size it has a sharp 10 px wall around 10 px blocks, at a pixel ratio of %f",
  async (deviceScaleFactor) => {
    const setup = {
      rows: 50,
      cols: 50,
      snake: [
        [25, 25],
        [25, 24],
        [25, 23],
      ],
      apples: [[3, 40]],
    };
    const { game } = await opened("", { ...corner(), setup }, { deviceScaleFactor });
    const size = await game.element
      .locator("canvas")
      .evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight, canvas.width]);
    expect(size).toEqual([520, 520, 520 * deviceScaleFactor]);
    const [yellow, clear, blue, red] = [
      [255, 224, 20, 255],
      [0, 0, 0, 0],
      [61, 123, 255, 255],
      [255, 48, 48, 255],
    ];
    expect(
      await pixels(game, [
        [0, 100],
        [9.9, 100],
        [10, 100],
        [509.9, 100],
        [510, 100],
        [245, 265],
        [415, 46],
      ]),
    ).toEqual([yellow, yellow, clear, clear, yellow, blue, red]);
  },
);

test("the snake glides between ticks, while its state moves a whole cell", async () => {
  const recording = treadmill(START);
  const { game } = await opened("", { ...recording, setup: { ...recording.setup, tickMs: 2000 } });
  await game.call("dispatch", ticks(1));
  const picture = () => game.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const seen = new Set();
  await expect.poll(async () => seen.add(await picture()).size).toBeGreaterThan(2);
  expect((await game.snapshot()).snake[0]).toEqual([6, 6]);
});

test("a game at rest runs no timer and no animation frame", async () => {
  const countCallbacks = () => {
    window.callbacks = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const original = window[name];
      window[name] = (callback, ...rest) =>
        original((...args) => (window.callbacks++, callback(...args)), ...rest);
    }
  };
  const page = await site.open("<snake-pit autofocus></snake-pit><colour-me></colour-me>", {
    before: countCallbacks,
  });
  const [snake, flood] = [gameOn(page, "snake-pit"), gameOn(page, "colour-me")];
  const callbacksOver = async (ms: number) => {
    const before = await page.evaluate("callbacks");
    await page.waitForTimeout(ms);
    return (await page.evaluate("callbacks")) - before;
  };
  await page.waitForTimeout(300);
  expect(await page.evaluate("callbacks")).toBe(0);
  await snake.set({ recording: treadmill() });
  await flood.call("open", "2x2:0112,3");
  await flood.call("dispatch", { type: "pick", colour: 1 });
  await page.keyboard.press("Space");
  await expect.poll(() => callbacksOver(150)).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  await expect.poll(() => callbacksOver(500)).toBe(0);
});

describe("a race", () => {
  test("against a ghost from a URL shows who leads, and draws the ghost translucent", async () => {
    const url = site.server.serve("/ghost.json", JSON.stringify(corner(...CORNER_WIN)));
    const { page, game } = await opened(`ghost="${url}" clock="manual"`);
    expect(await game.recording()).toEqual(corner());
    expect(await game.part("lead").innerText()).toBe("Level with the ghost");
    await page.keyboard.press("ArrowDown");
    await game.call("dispatch", ticks(3));
    expect(await game.part("lead").innerText()).toBe("The ghost leads by 1 apple");
    const block = 500 / 12;
    const [[, , , alpha]] = await pixels(game, [[10 + 6.5 * block, 10 + 6.5 * block]]);
    expect(alpha).toBeCloseTo(0.45 * 255, -1);
  });

  test.each([
    ["a crash", [START, turn("up"), ticks(1), turn("left"), ticks(9)], "The ghost won the race"],
    ["the same win", CORNER_WIN, "Level with the ghost"],
  ])("ends with a verdict after %s", async (_, events, verdict) => {
    const { game } = await opened('clock="manual"');
    await game.set({ ghost: corner(...CORNER_WIN) });
    for (const event of events) await game.call("dispatch", event);
    expect(await game.part("lead").innerText()).toBe(verdict);
  });

  test.each(["Race this run", "Race the autopilot"])(
    '"%s" begins on the same board, with the keys ready',
    async (name) => {
      const { page, game } = await opened('clock="manual"', corner(START, ticks(9)));
      await game.button("Menu").press("Enter");
      await game.button(name).press("Enter");
      await expect.poll(game.recording).toEqual(corner());
      await page.keyboard.press("Space");
      await game.call("dispatch", ticks(2));
      expect(await game.status()).toBe("playing");
      expect(await game.part("lead").innerText()).toBe("Level with the ghost");
    },
  );
});

test("the autopilot's button wins a level, and a key takes the attribute away", async () => {
  const { page, game } = await opened('seed="a" level="pillars" apples="3" tick-ms="10"');
  await game.press("Autopilot");
  await expect.poll(game.status).toBe("won");
  expect([await game.element.getAttribute("autopilot"), (await game.recording()).assisted]).toEqual(
    ["", true],
  );
  await page.keyboard.type("rw");
  await expect.poll(() => game.element.getAttribute("autopilot")).toBe(null);
});
