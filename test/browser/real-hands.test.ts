// Hasty fingers, other people's keyboards and odd gamepads.

import { describe, expect, test } from "vitest";
import { pick, stripes } from "../support/games.js";
import { fingerOn, openAction, padOn, PHONE, pointOf, withGamepad } from "./support/action.js";
import { gameOn, heard } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

test("a button in the view of a game with a clock plays, and starts the clock", async () => {
  const { game, events, wait } = await openAction(site, "falling-game");
  await game.button("Dig").click();
  await wait(20);
  expect(await events()).toEqual([{ type: "dig" }, { type: "tick" }]);
});

test("a swipe with a hook at its end is one move, but two in SnakePit", async () => {
  const hook = async (page, game) => {
    const [finger, { x, y }] = [await fingerOn(page), await pointOf(game.part("board"), 0.2, 0.3)];
    await finger.down({ x, y });
    for (const down of [0, 25]) await finger.move({ x: x + 150, y: y + down });
    await finger.up();
  };
  const { page, game, moves } = await openAction(site, "falling-game", 'clock="manual"', PHONE);
  await hook(page, game);
  expect(await moves()).toEqual(["right"]);

  const pit = await site.open('<snake-pit clock="manual" seed="1" wrap></snake-pit>', PHONE);
  for (const type of ["start", "turn", "tick"])
    await gameOn(pit).call("dispatch", { type, direction: "up" });
  await hook(pit, gameOn(pit));
  expect((await gameOn(pit).snapshot()).queued).toEqual(["right", "down"]);
});

test("a key repeats after another is tapped, as does its button, but not in a pause", async () => {
  const { page, game, moves, wait } = await openAction(site, "falling-game", "", PHONE);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  await wait(300);
  await page.keyboard.press("p");
  await wait(300);
  await page.keyboard.up("ArrowLeft");
  expect(await moves()).toEqual(["left", "turn", "left", "left"]);
  const finger = await fingerOn(page);
  await finger.down(await pointOf(game.button("Left")));
  await wait(300);
  await finger.up();
  await wait(300);
  expect((await moves()).slice(4)).toEqual(["left", "left", "left"]);
});

test("a finger that rests on Undo repeats it, and undoes no more as it lifts", async () => {
  const { page, game, moves, wait } = await openAction(site, "board-game", "", PHONE);
  for (let count = 0; count < 6; count++) await page.keyboard.press("k");
  const finger = await fingerOn(page);
  await game.button("Undo").scrollIntoViewIfNeeded();
  await finger.down(await pointOf(game.button("Undo")));
  await wait(800);
  await finger.up();
  await wait(800);
  expect(await moves()).toHaveLength(3);
  await game.button("Undo").tap();
  expect(await moves()).toHaveLength(2);
});

test("a finger that rests on Rewind goes back for as long as it stays", async () => {
  const { page, game, wait } = await openAction(site, "falling-game", "", PHONE);
  await page.keyboard.press("p");
  await wait(10_005);
  const finger = await fingerOn(page);
  await finger.down(await pointOf(game.button("Rewind")));
  await wait(2500);
  await finger.up();
  await wait(100);
  const { ticks } = await game.snapshot();
  // A tap goes back 90 of the 600 ticks.
  expect(ticks).toBeLessThan(450);
  await wait(500);
  expect(await game.snapshot()).toMatchObject({ ticks });
});

test("a form that the browser autofills in a slot is no fault", async () => {
  const { page, game } = await openAction(site, "held-game");
  await game.element.evaluate((element) => {
    element.innerHTML = '<form slot="actions"><input name="email" /></form>';
    for (const type of ["keydown", "keyup"])
      element.querySelector("input").dispatchEvent(new Event(type, { bubbles: true }));
  });
  await page.keyboard.down("z");
  expect(await heard(page, "game-error")).toEqual([]);
  expect(await game.snapshot()).toMatchObject({ fire: true });
});

test("while the clock runs, a stray key works no shortcut and scrolls nothing", async () => {
  const { page, game, moves, wait } = await openAction(site, "steering-game");
  await page.evaluate(() => {
    window.leftToPage = [];
    addEventListener("keydown", (event) => event.defaultPrevented || leftToPage.push(event.key));
  });
  await page.keyboard.press("w");
  await wait(40);
  for (const key of [..."srnul", "ArrowDown", "PageDown"]) await page.keyboard.press(key);
  await game.settle();
  expect([await moves(), await game.said()]).toEqual([["w"], ""]);
  expect(await page.evaluate("leftToPage")).toEqual([..."srnul"]);
  for (const key of ["p", "ArrowDown", "r"]) await page.keyboard.press(key);
  expect([await moves(), await page.evaluate("leftToPage.at(-1)")]).toEqual([[], "ArrowDown"]);
});

test("a disabled button in a view is dimmed, as Undo is with nothing to undo", async () => {
  const { game } = await openAction(site, "board-game");
  const opacities = () =>
    Promise.all(
      ["Once", "Undo"].map((name) =>
        game.button(name).evaluate((button) => getComputedStyle(button).opacity),
      ),
    );
  expect(await opacities()).toEqual(["1", "0.5"]);
  await game.button("Once").click();
  expect(await opacities()).toEqual(["0.5", "1"]);
});

test("a watcher sees neither the kit's pad nor the game's, but the rest of a panel", async () => {
  const { game } = await openAction(site, "steering-game");
  const shown = async () => (await game.element.locator(".panel").innerText()).split(/\s+/);
  expect(await shown()).toEqual(["Fuel", "Bomb", "Horn", "←", "→"]);
  await game.set({ readonly: true });
  expect(await shown()).toEqual(["Fuel"]);
});

test("of two repeat keys the newer repeats, and then the older again", async () => {
  const { page, moves, wait } = await openAction(site, "falling-game");
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("ArrowRight");
  await wait(300);
  await page.keyboard.up("ArrowRight");
  await wait(230);
  expect(await moves()).toEqual(["left", "right", "right", "right", "left"]);
});

test("a key of the view's own repeats while there is a move to redo", async () => {
  const { page, game, wait } = await openAction(site, "tapping-game");
  await game.call("dispatch", { type: "tap" });
  await game.call("undo");
  await page.keyboard.down("ArrowRight");
  await wait(300);
  expect(await game.element.locator("output").innerText()).toBe("3");
});

test("a view's own data-key means nothing to the kit", async () => {
  const { game, moves } = await openAction(site, "button-game");
  await game.button("K").click();
  expect(await moves()).toEqual(["k"]);
});

test("the end stays for as long as the player keeps pressing a key that they played with", async () => {
  const { page, game, wait } = await openAction(site, "falling-game");
  await game.call("dispatch", { type: "end" });
  for (let presses = 0; presses < 5; presses++) {
    await wait(400);
    await page.keyboard.press("Space");
    expect(await game.status()).toBe("lost");
  }
  await wait(1000);
  await page.keyboard.press("Space");
  expect(await game.status()).toBe("playing");
});

test("a tap that closes the menu is no move, nor is a second tap on an item", async () => {
  const { page, game, moves, wait } = await openAction(site, "board-game", "", PHONE);
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  await game.button("Menu").tap();
  await tap(await pointOf(game.element.locator(".cell"), 0.5, 0.1));
  await game.part("menu").waitFor({ state: "hidden" });
  await game.button("Menu").tap();
  const item = await pointOf(game.button("Restart"));
  expect(await moves()).toEqual([]);
  for (const pause of [200, 1000]) {
    await tap(item);
    await wait(pause);
  }
  expect(await moves()).toEqual([]);
  await tap(item);
  await expect.poll(moves).toEqual(["click"]);
});

describe("a keyboard", () => {
  const type = (game, key: string, code: string, modifiers = {}) =>
    game.part("board").dispatchEvent("keydown", { key, code, composed: true, ...modifiers });

  test("plays what Option or AltGr types, and leaves shortcuts to the browser", async () => {
    const { game, moves } = await openAction(site, "board-game");
    await type(game, "ż", "KeyZ", { altKey: true, ctrlKey: true });
    await type(game, "[", "Digit5", { altKey: true });
    await type(game, "[", "BracketLeft", { ctrlKey: true });
    await type(game, "k", "KeyK", { altKey: true });
    await type(game, "˚", "KeyK", { altKey: true });
    expect(await moves()).toEqual(["ż", "["]);
  });

  test("has no one-letter shortcuts in a game that takes typed letters", async () => {
    const { game, moves } = await openAction(site, "word-game");
    await type(game, "К", "KeyR");
    for (const letter of "rnu") await type(game, letter, `Key${letter.toUpperCase()}`);
    expect(await moves()).toEqual(["к"]);
    expect(await game.element.locator("[aria-keyshortcuts]").count()).toBe(0);
  });

  test.for(["Hide", "Remove"])("goes on working when the focused button goes: %s", async (name) => {
    const { page, game, moves } = await openAction(site, "button-game");
    await game.button(name).press("Enter");
    await page.keyboard.press("k");
    expect(await moves()).toEqual(["k"]);
  });

  test("is not taken back by a button that goes after the player has left it", async () => {
    const { page, game } = await openAction(site, "button-game");
    await game.button("Remove").focus();
    await page.locator("#away").focus();
    await game.button("Remove").evaluate((button) => button.remove());
    expect(await page.evaluate("document.activeElement.id")).toBe("away");
  });

  test("goes on working when the focused button is disabled, or the menu is closed", async () => {
    const { page, game, moves } = await openAction(site, "board-game");
    await game.button("Once").press("Enter");
    await page.keyboard.press("k");
    await game.button("Menu").click();
    await game.button("Restart").press("Escape");
    await game.part("menu").waitFor({ state: "hidden" });
    await page.keyboard.press("k");
    expect(await moves()).toEqual(["once", "k", "k"]);
  });
});

describe("a gamepad", () => {
  const [A, B, LEFT, RIGHT] = [0, 1, 14, 15];
  const opened = (tag: string) => openAction(site, tag, "", { before: withGamepad });

  test("passes over a disabled button, and finds its way out of the menu", async () => {
    const { page, game, moves } = await opened("board-game");
    const pad = await padOn(page);
    const focused = () => game.element.locator("button:focus span").innerText();
    await pad.push(RIGHT, A, RIGHT);
    expect(await focused()).toBe("Undo");
    await pad.push(RIGHT, A, RIGHT);
    expect(await game.part("menu").locator(":focus").count()).toBe(1);
    await pad.push(B, RIGHT);
    expect([await focused(), await moves()]).toEqual(["Undo", ["once"]]);
  });

  test("undoes in a game that takes typed letters", async () => {
    const { page, game, moves } = await opened("word-game");
    await game.call("dispatch", { type: "к" });
    await (await padOn(page)).push(B);
    expect(await moves()).toEqual([]);
  });

  test("works beside a device with no standard mapping, which plays nothing", async () => {
    const { page, moves } = await opened("falling-game");
    await page.evaluate("pads.unshift({ mapping: '', buttons: [], axes: [-1, -1] })");
    await (await padOn(page)).push(LEFT);
    expect(await moves()).toEqual(["left"]);
  });

  test("presses once if it is reported twice, or is held while the focus moves", async () => {
    const { page, game, moves, wait } = await opened("falling-game");
    await page.evaluate("pads.push(pads[0])");
    const pad = await padOn(page);
    await pad.push(LEFT);
    expect(await moves()).toEqual(["left"]);
    await game.call("dispatch", { type: "end" });
    await wait(1000);
    await pad.set(A, true);
    await page.locator("#away").focus();
    await game.call("focus");
    await pad.set(A, false);
    expect([await game.status(), await game.get("eventCount")]).toEqual(["playing", 0]);
  });
});

test("sounds that come while the audio is stopped are not saved up for the first click", async () => {
  const holdAudio = () => {
    const { start } = OscillatorNode.prototype;
    const clicked = new Promise((resolve) => addEventListener("click", resolve));
    Object.assign(window, { notes: 0, asked: 0 });
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => (window.asked++, clicked);
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  };
  const { page, game } = await openAction(site, "falling-game", "sound", { before: holdAudio });
  const lose = async () => {
    await game.call("restart");
    await game.call("dispatch", { type: "end" });
  };
  for (const count of [1, 2, 3]) {
    await lose();
    await expect.poll(() => page.evaluate("asked")).toBe(count);
  }
  await page.locator("#away").click();
  expect(await page.evaluate("notes")).toBe(0);
  await lose();
  await expect.poll(() => page.evaluate("notes")).toBe(2);
});

test("games that begin their lives in an iframe are drawn, and play", async () => {
  const page = await site.open('<iframe width="500" height="850"></iframe>');
  await page.evaluate(() => {
    const { body } = document.querySelector("iframe").contentDocument;
    body.append(document.createElement("snake-pit"), document.createElement("colour-me"));
  });
  const frame = page.frameLocator("iframe");
  const [snake, flood] = [gameOn(frame, "snake-pit"), gameOn(frame, "colour-me")];
  const canvas = snake.element.locator("canvas");
  await expect.poll(() => canvas.evaluate(({ width }) => width)).toBeGreaterThan(400);
  await snake.set({ clock: "manual" });
  await snake.button("Start").click();
  await page.keyboard.press("Space");
  expect(await snake.status()).toBe("paused");
  await flood.set({ recording: stripes() });
  await flood.part("board").locator('[data-colour="1"] .cells').click({ force: true });
  expect((await flood.recording()).events).toEqual([pick(1)]);
});

describe("styles", () => {
  test("of an author's own win over a button's, and a plain button keeps its look", async () => {
    const { game } = await openAction(site, "mine-game", "", PHONE);
    const boxOf = (id: number) => game.element.locator(`[id="${id}"]`).boundingBox();
    const [first, beside, below] = [await boxOf(0), await boxOf(1), await boxOf(30)];
    expect(beside.x).toBeCloseTo(first.x + first.width, 1);
    expect(below.y).toBeCloseTo(first.y + first.height, 1);
    expect(first.height).toBeCloseTo(first.width, 1);
    await game.element.locator(".cell").first().hover();
    const ring = game.element
      .locator(".cell")
      .first()
      .evaluate((cell) => getComputedStyle(cell).borderColor);
    expect(await ring).toBe("rgb(255, 0, 0)");
    expect((await game.button("Plain").boundingBox()).height).toBeCloseTo(44, 0);
  });

  test("of ColourMe's rings and review follow a dark page", async () => {
    const page = await site.open('<colour-me style="color-scheme: dark"></colour-me>');
    const game = gameOn(page);
    const styleOf = (selector: string, name: string) =>
      game.element
        .locator(selector)
        .first()
        .evaluate((each, key) => getComputedStyle(each)[key], name);
    await game.set({ recording: stripes() });
    const card = await styleOf("[part=frame]", "backgroundColor");
    expect(await styleOf("[part=colour][aria-disabled=true]", "boxShadow")).toContain(card);
    await game.press("Hint");
    expect(await styleOf(".hinted", "boxShadow")).toContain(await styleOf("[part=frame]", "color"));
    await game.set({ recording: stripes(pick(1), pick(2), pick(3)) });
    expect(await styleOf(".chart button", "backgroundColor")).toBe(
      await styleOf("[part=toolbar] > button", "backgroundColor"),
    );
  });
});
