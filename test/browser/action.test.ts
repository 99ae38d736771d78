// Held keys, a pointer, the canvas and another renderer.

import { describe, expect, test } from "vitest";
import { fingerOn, openAction, padOn, PHONE, pointOf, withGamepad } from "./support/action.js";
import { heard } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

describe("a held key", () => {
  test("starts the clock, and is held until the last key for it comes up", async () => {
    const { page, game, events, wait } = await openAction(site, "held-game");
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.down("a");
    await page.keyboard.up("ArrowLeft");
    await wait(40);
    await page.keyboard.up("a");
    expect((await events()).map(({ isDown = "tick" }) => isDown)).toEqual([
      true,
      "tick",
      "tick",
      false,
    ]);
    await page.keyboard.down("a");
    await page.locator("#away").focus();
    expect(await game.snapshot()).toMatchObject({ left: false });
  });

  test("counts for a tick, however briefly it or its button is pressed", async () => {
    const { page, game, events } = await openAction(site, "held-game", 'clock="manual"');
    const button = game.button("Fire");
    const taps = [
      () => page.keyboard.press("z"),
      () => button.click(),
      () => button.press("Enter"),
      () => button.evaluate((each) => each.click()),
      () => game.element.locator("canvas").click(),
    ];
    for (const tap of taps) {
      await game.call("restart");
      await tap();
      await tap();
      await game.call("dispatch", { type: "tick" });
      const log = (await events()).map(({ isDown = "tick" }) => isDown);
      expect(log.slice(log.indexOf(true)), String(tap)).toEqual([true, false, true, "tick", false]);
    }
  });

  test("is let go after a reload, and before a host's tick", async () => {
    const { page, game, events } = await openAction(site, "held-game", 'clock="manual" autosave');
    await page.keyboard.down("ArrowLeft");
    await game.call("save");
    await page.reload();
    await expect.poll(game.status).toBe("playing");
    await game.call("loadSaved");
    expect(await game.snapshot()).toMatchObject({ left: true });
    await game.call("dispatch", { type: "tick" });
    expect((await events()).slice(1)).toEqual([{ type: "left", isDown: false }, { type: "tick" }]);
  });

  test("follows a finger that slides to another button, but not to one that is only tapped", async () => {
    const { page, game, events, wait } = await openAction(site, "steering-game", "", PHONE);
    const finger = await fingerOn(page);
    await finger.down(await pointOf(game.button("Left")));
    await wait(40);
    await finger.move(await pointOf(game.button("Right")));
    await expect.poll(game.snapshot).toMatchObject({ left: false, right: true });
    await wait(40);
    await finger.move(await pointOf(game.button("Bomb")));
    await finger.up();
    expect((await events()).filter(({ type }) => type !== "tick")).toEqual(
      ["left", "right"].flatMap((type) => [true, false].map((isDown) => ({ type, isDown }))),
    );
  });

  test("may depend on the setup", async () => {
    const { page, game, moves } = await openAction(site, "pair-game", 'clock="manual"');
    const buttons = () => game.element.locator("[data-held] button").allInnerTexts();
    await page.keyboard.press("w");
    expect([await buttons(), await moves()]).toEqual([["↑"], []]);
    await game.set({ players: 2 });
    await page.keyboard.down("w");
    expect([await buttons(), await moves()]).toEqual([["↑", "W"], ["second"]]);
    await game.call("dispatch", { type: "tick" });
    await page.keyboard.up("w");
    expect(await game.snapshot()).toMatchObject({ second: false });
  });

  test("has a button for a finger, and one on a gamepad", async () => {
    const options = { ...PHONE, before: withGamepad };
    const { page, game } = await openAction(site, "held-game", "", options);
    expect(await game.element.locator("[data-held]").getByRole("button").allInnerTexts()).toEqual([
      "←",
      "Fire",
    ]);
    const [finger, pad] = [await fingerOn(page), await padOn(page)];
    await finger.down(await pointOf(game.button("Left")));
    await pad.set(2, true);
    await pad.set(14, true);
    await finger.up();
    expect(await game.snapshot()).toMatchObject({ left: true, fire: true });
    await pad.set(14, false);
    expect(await game.snapshot()).toMatchObject({ left: false, fire: true });
    await page.evaluate("pads = [], dispatchEvent(new Event('gamepaddisconnected'))");
    expect(await game.snapshot()).toMatchObject({ fire: false });
  });
});

test("the stick holds a diagonal, and a lean past it does not move the focus", async () => {
  const { page, game, wait } = await openAction(site, "flying-game", "", { before: withGamepad });
  await (await padOn(page)).set(0, false);
  const lean = async (x: number, y: number) => {
    await page.evaluate(`pads[0].axes = [${x}, ${y}]`);
    await wait(40);
    return game.snapshot();
  };
  expect(await lean(-0.7, -0.7)).toMatchObject({ left: true, up: true });
  expect(await lean(-0.6, 0.8)).toMatchObject({ left: true, up: false });
  expect(await game.element.locator("button:focus").count()).toBe(0);
});

test("a button that is held while the element is defined again does not stick", async () => {
  const { page, game, wait } = await openAction(site, "flying-game", "", PHONE);
  const finger = await fingerOn(page);
  await finger.down(await pointOf(game.button("Left")));
  await wait(100);
  await page.evaluate("defineFlying('Second')");
  await expect
    .poll(async () => (await wait(20), game.part("frame").getAttribute("aria-label")))
    .toBe("Second");
  await finger.up();
  await wait(100);
  expect(await game.snapshot()).toMatchObject({ left: false });
});

describe("a pointer", () => {
  test("plays a tap whose press changed nothing", async () => {
    const { game, moves } = await openAction(site, "tapping-game");
    await game.part("board").click();
    await game.call("undo");
    await game.part("board").click();
    expect(await moves()).toEqual(["tap"]);
  });

  test("moves once a tick, in the canvas's units, and loses no press or release", async () => {
    const { page, game, events, wait } = await openAction(site, "held-game");
    const moveTo = async (across: number, down: number) => {
      const { x, y } = await pointOf(game.element.locator("canvas"), across, down);
      await page.mouse.move(x, y, { steps: 3 });
    };
    await moveTo(0.25, 0.5);
    await wait(100);
    expect(await events()).toEqual([]);
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.down();
    await moveTo(1, 0.5);
    await moveTo(0.5, 0.25);
    await wait(20);
    await moveTo(0.5, 1.05);
    await page.mouse.up();
    const aim = (x: number, y: number, isDown: boolean) => ({ type: "aim", x, y, isDown });
    expect(await events()).toEqual([
      ...[aim(120, 180, true), aim(120, 180, false), aim(120, 180, true), aim(240, 180, true)],
      ...[{ type: "tick" }, aim(240, 90, true), aim(240, 360, false)],
    ]);

    await game.call("undo");
    await moveTo(0.1, 0.1);
    await page.keyboard.press("p");
    await wait(1230);
    expect((await events()).slice(6, 8)).toEqual([aim(240, 90, false), { type: "tick" }]);
  });

  test("tells a tap from a long press and a right click", async () => {
    const { page, game, events, wait } = await openAction(site, "mine-game", "", PHONE);
    const cell = (id: number) => game.element.locator(`[id="${id}"]`);
    const finger = await fingerOn(page);
    await cell(31).tap();
    await finger.down(await pointOf(cell(62)));
    await wait(500);
    await finger.up();
    await cell(93).click({ button: "right" });
    expect(await events()).toEqual([
      { type: "tap", at: "31" },
      { type: "longPress", at: "62" },
      { type: "rightClick", at: "93" },
    ]);
  });

  test.for([
    ["left right right left", ["press", "rightClick", "tap"]],
    ["left right left right", ["press", "rightClick", "tap"]],
    ["right left right left", ["rightClick", "press", "tap"]],
    ["right left left right", ["rightClick", "press", "tap"]],
  ] as const)("follows two mouse buttons that go down and up as %s", async ([order, expected]) => {
    const { page, game } = await openAction(site, "piece-game");
    const { x, y } = await pointOf(game.part("board"));
    await page.mouse.move(x, y);
    for (const [index, button] of order.split(" ").entries())
      await page.mouse[index < 2 ? "down" : "up"]({ button });
    await page.mouse.move(x + 40, y);
    const gestures = await page.evaluate("gestures");
    expect(gestures.map(([name]) => name).filter((name) => name !== "move")).toEqual(expected);
    expect(gestures.at(-1)).toEqual(["move", false]);
  });

  test("drags a picture as it does any other piece", async () => {
    const { page, game } = await openAction(site, "piece-game");
    const { x, y } = await pointOf(game.element.getByAltText("Piece"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 120, y + 60, { steps: 6 });
    await page.mouse.up();
    const names = (await page.evaluate("gestures")).map(([name]) => name);
    expect(names.filter((name) => name !== "move")).toEqual(["press", "release"]);
  });
});

describe("the canvas", () => {
  test("is drawn in its own units, with a whole number of pixels to each and no fewer than the screen has", async () => {
    const { page, game } = await openAction(site, "held-game", "", { deviceScaleFactor: 2 });
    const measured = () =>
      game.element.locator("canvas").evaluate((canvas) => {
        const { width, height, clientWidth } = canvas;
        const pen = new OffscreenCanvas(width, height).getContext("2d", {
          willReadFrequently: true,
        });
        pen.drawImage(canvas, 0, 0);
        const inks = [0.48, 0.52].map(
          (at) => pen.getImageData(width * at, height * at, 1, 1).data[3],
        );
        const perUnit = Math.ceil((2 * clientWidth) / 480);
        return [width / perUnit, height / perUnit, ...inks];
      });
    expect(await measured()).toEqual([480, 360, 0, 255]);
    await page.setViewportSize({ width: 260, height: 600 });
    await expect.poll(measured).toEqual([480, 360, 0, 255]);
  });

  test("shows no hairlines between tiles, at a scale of 2.55", async () => {
    const { page, game } = await openAction(site, "tiled-game");
    await expect.poll(() => page.evaluate("drawn")).not.toEqual([]);
    const canvas = game.element.locator("canvas");
    expect(await canvas.boundingBox()).toMatchObject({ width: 255, height: 255 });
    const shot = await canvas.screenshot();
    const colourCount = await page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(251, 251).getContext("2d");
        // The outermost pixels may be shared with the card.
        pen.drawImage(picture, -2, -2);
        const colours = new Set(new Uint32Array(pen.getImageData(0, 0, 251, 251).data.buffer));
        return colours.size;
      },
      [...shot],
    );
    expect(colourCount).toBe(1);
  });

  test("at rest is drawn again when the system or the host changes the theme", async () => {
    const { page, game } = await openAction(site, "tiled-game", 'style="color-scheme: light dark"');
    await page.clock.resume();
    const ink = () => page.evaluate("drawn.at(-1)?.ink");
    await expect.poll(ink).toBeDefined();
    const light = await ink();
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(ink).not.toBe(light);
    await game.element.evaluate((element) => (element.style.colorScheme = "light"));
    await expect.poll(ink).toBe(light);
  });

  test("at rest is drawn again when a font arrives", async () => {
    const { page } = await openAction(site, "tiled-game");
    await page.clock.resume();
    const textWidth = () => page.evaluate("drawn.at(-1)?.textWidth");
    await expect.poll(textWidth).toBeDefined();
    const before = await textWidth();
    await page.evaluate(async () => {
      const sources = ["DejaVu Sans Mono", "Liberation Mono", "Menlo", "Consolas"];
      const font = new FontFace("Late", sources.map((name) => `local("${name}")`).join());
      document.fonts.add(font);
      await font.load();
    });
    await expect.poll(textWidth).not.toBe(before);
  });

  test.for([60, 144])("keeps time at %i frames a second, and then rests", async (hertz) => {
    const { page, game, wait } = await openAction(site, "held-game");
    await page.evaluate((ms) => {
      // A screen of that rate, whose frames are counted from now so that every run is the same.
      const [start, wanted] = [performance.now(), new Map()];
      let lastId = 0;
      const show = (frame: number) => {
        const steps = [...wanted.values()];
        wanted.clear();
        for (const step of steps) step(start + frame * ms);
        setTimeout(show, Math.ceil((frame + 1) * ms) - Math.ceil(frame * ms), frame + 1);
      };
      window.cancelAnimationFrame = (id) => wanted.delete(id);
      window.requestAnimationFrame = (step) => (wanted.set(++lastId, step), lastId);
      show(0);
      window.drawn.length = 0;
    }, 1000 / hertz);
    await page.keyboard.press("p");
    await wait(2005);
    await page.keyboard.press("p");
    await wait(100);
    const drawn = await page.evaluate("drawn.splice(0)");
    expect((await game.snapshot()).ticks).toBe(120);
    const times = drawn.map(({ from, to, fraction }) => from + (to - from) * fraction);
    const steps = times.slice(5, -5).map((time, index) => (time - times[index + 4]) * (hertz / 60));
    expect(Math.abs(drawn.length - 2 * hertz)).toBeLessThan(6);
    expect([Math.min(...steps) > 0.7, Math.max(...steps) < 1.3, times.at(-1)]).toEqual([
      true,
      true,
      120,
    ]);
    await wait(1000);
    expect(await page.evaluate("drawn")).toEqual([]);
  });

  test("reports a `draw` that throws once, and draws again when it can", async () => {
    const { page, game, wait } = await openAction(site, "held-game", "", {
      allowed: /smudged|Autofocus/,
    });
    await game.call("dispatch", { type: "smudge" });
    await page.keyboard.press("p");
    await wait(1500);
    expect(await heard(page, "game-error")).toMatchObject([{ code: "fault" }]);
    await page.evaluate("drawn.length = 0");
    await game.call("undo");
    await wait(20);
    expect(await page.evaluate("drawn.at(-1)")).toEqual({ from: 0, to: 0, fraction: 1 });
  });
});

test("another renderer is mounted, updated, given frames and cleaned up", async () => {
  const { page, game, wait } = await openAction(site, "mounted-game");
  await page.keyboard.press("p");
  await wait(105);
  expect(await game.part("board").innerText()).toBe("6 ticks");
  expect(await page.evaluate("drawn.some(({ fraction }) => fraction < 1)")).toBe(true);
  await game.element.evaluate((element) => document.body.append(element));
  expect(await game.part("board").innerText()).toBe("6 ticks");
  expect(await page.evaluate("calls")).toEqual(["mount", "unmount", "mount"]);
});

test("a bad member throws a sentence that names it", async () => {
  const { page } = await openAction(site, "word-game");
  const faults = await page.evaluate(() => {
    const [view, hold] = [() => "", (isDown) => ({ type: "go", isDown })];
    return [
      faultOf({ canvas: { width: 0, height: 1, draw: view } }),
      faultOf({ view, held: { x: { type: "go" } } }),
      faultOf({ view, held: { x: () => 1 } }),
      faultOf({ view, held: { x: () => ({ type: "go" }) } }),
      faultOf({ view, held: { Left: hold } }),
      faultOf({ view, held: { x: hold } }, false),
    ];
  });
  const starts = [
    "canvas.width must",
    "held.x must be a f",
    "held.x(false) must",
    "held.x must give",
    "held.Left must",
    "held.x needs",
  ];
  expect(faults).toEqual(starts.map((start) => expect.stringContaining(`TypeError: ${start}`)));
});

test("a renderer's place has the board's shape, and stays clear of the buttons", async () => {
  const { game } = await openAction(site, "shaped-game", "", {
    viewport: { width: 1280, height: 560 },
  });
  const { y, width, height } = await game.element.locator("svg").boundingBox();
  expect(width / height).toBeCloseTo(3 / 4);
  expect(y + height).toBeLessThan((await game.button("Start").boundingBox()).y);
});
