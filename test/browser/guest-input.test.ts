import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { START, ticks } from "../support/games.js";
import { twoFrames } from "./fixtures/canvas.js";
import { picks, play, SMALL_BOARD } from "./fixtures/states.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const TEXT = '<p style="height: 1500px">A long article.</p>';
const BLOG = `<input id="first">${TEXT}
  <colour-me id="a" seed="1"></colour-me><colour-me id="b" seed="1"></colour-me>
  <snake-pit id="c" seed="1" clock="manual"></snake-pit>
  <snake-pit id="d" seed="1" clock="manual"></snake-pit>
  <textarea id="last"></textarea>${TEXT}`;

const eventCounts = (page: Page) =>
  page.$$eval("colour-me, snake-pit", (games) => games.map((game) => game.eventCount));
const scrolled = (page: Page) => page.evaluate(() => scrollY);
const focused = (page: Page) => page.evaluate(() => document.activeElement!.id);

describe("keys", () => {
  test("reach only the game that has the focus", async () => {
    const page = await site.open(BLOG);
    const picture = () => page.$eval("#d canvas", (canvas) => canvas.toDataURL());
    const before = await picture();
    await gameOn(page, "#b").call("open", SMALL_BOARD);
    await gameOn(page, "#b").call("focus");
    await page.keyboard.type("2w");
    await gameOn(page, "#c").call("focus");
    await page.keyboard.type("3w");
    await play(gameOn(page, "#c"), ticks(3));
    expect(await eventCounts(page)).toEqual([0, 1, 5, 0]);
    expect(await picture()).toBe(before);
  });

  test("typed elsewhere stay there", async () => {
    const page = await site.open(BLOG);
    await gameOn(page, "#c").call("focus");
    await page.locator("#last").pressSequentially("wasd 123456 nrslh");
    await page.locator("#last").blur();
    await page.keyboard.type("wasd123456");
    expect(await page.inputValue("#last")).toBe("wasd 123456 nrslh");
    expect(await eventCounts(page)).toEqual([0, 0, 0, 0]);
  });

  test.for(["keydown", "keyup"])("steering on %s never scroll the page", async (steerOn) => {
    const page = await site.open(BLOG);
    const game = gameOn(page, "#c");
    await game.set({ steerOn });
    await game.call("focus");
    const before = await scrolled(page);
    const unprevented = await page.evaluateHandle(() => {
      const keys: string[] = [];
      addEventListener("keydown", (event) => event.defaultPrevented || keys.push(event.key));
      return keys;
    });
    const pressAll = async () => {
      // The second `down` is a repeat, as when a key is held.
      for (const key of ["ArrowDown", "ArrowLeft", "ArrowRight", "ArrowUp", "Space"]) {
        await page.keyboard.down(key);
        await page.keyboard.down(key);
        await page.keyboard.up(key);
      }
    };
    await pressAll();
    expect(await game.status()).toBe("paused");
    await pressAll();
    await play(game, START, ticks(200));
    expect(await game.status()).toBe("lost");
    await pressAll();
    expect(await unprevented.jsonValue()).toEqual([]);
    expect(await scrolled(page)).toBe(before);

    await page.keyboard.press("Control+a");
    await page.keyboard.press("PageDown");
    expect(await unprevented.jsonValue()).toEqual(["Control", "a", "PageDown"]);
  });

  test("Tab goes through every game and out, both ways", async () => {
    const page = await site.open(BLOG);
    await play(gameOn(page, "#c"), START);
    const walk = async (key: string, goal: string): Promise<string[]> => {
      const visited = new Set<string>();
      for (let presses = 0; presses < 100 && !visited.has(goal); presses++) {
        await page.keyboard.press(key);
        visited.add(await focused(page));
      }
      return [...visited];
    };
    expect(await walk("Tab", "last")).toEqual(["first", "a", "b", "c", "d", "last"]);
    expect(await walk("Shift+Tab", "first")).toEqual(["d", "c", "b", "a", "first"]);
  });
});

describe("the focus", () => {
  test("is not taken by loading, playing, ending or failing", async () => {
    const page = await site.open(BLOG);
    expect(await focused(page)).toBe("");
    await page.focus("#first");
    const [flood, snake] = [gameOn(page, "#a"), gameOn(page, "#c")];
    await flood.call("open", SMALL_BOARD);
    await play(flood, ...picks(1, 2, 3));
    await play(snake, START, ticks(200));
    for (const game of [flood, snake]) {
      await game.call("open", "nonsense");
      await game.call("newGame");
    }
    expect([await focused(page), await scrolled(page)]).toEqual(["first", 0]);
  });

  test("is taken with autofocus, unless the visitor is already typing", async () => {
    const page = await site.open('<input id="first"><snake-pit id="a" autofocus></snake-pit>', {
      // Chromium's own note, at the level of information, that it found the job done.
      allowed: /^Autofocus processing was blocked/,
    });
    expect(await focused(page)).toBe("a");
    await page.focus("#first");
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("beforeend", "<colour-me autofocus></colour-me>"),
    );
    await twoFrames(page);
    expect(await focused(page)).toBe("first");
  });
});

describe("on a phone", () => {
  const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

  /** The clock is the element's own, so that losing the focus would pause it; nothing can end the game. */
  const openPhone = async () => {
    const html = `<snake-pit seed="1" wrap growth="0" length="2" tick-ms="50"></snake-pit>${TEXT}`;
    const page = await site.open(html, PHONE);
    const game = gameOn(page);
    const cdp = await page.context().newCDPSession(page);
    const swipe = async (right: number, down: number) => {
      const box = (await game.part("board").boundingBox())!;
      const at = (share: number) => [
        { x: box.x + box.width / 2 + right * share, y: box.y + box.height / 2 + down * share },
      ];
      await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const share of [0.25, 0.5, 0.75, 1]) {
        await cdp.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
      }
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const heads = (direction: string) =>
      expect.poll(async () => (await game.snapshot()).direction).toBe(direction);
    return { page, game, swipe, heads };
  };

  test("swipes steer a playing snake, and the page does not move", async () => {
    const { page, game, swipe, heads } = await openPhone();
    await game.button("Start").tap();
    // The browser cancels a pointer when it takes the gesture, to scroll or to pull to refresh.
    await page.evaluate(() => addEventListener("pointercancel", () => console.log("cancelled")));
    const before = await scrolled(page);
    for (const [direction, right, down] of [
      ["up", 0, -90],
      ["left", -90, 0],
      ["down", 0, 90],
      ["right", 90, 0],
    ] as const) {
      await swipe(right, down);
      await heads(direction);
    }
    expect([await game.status(), await scrolled(page)]).toEqual(["playing", before]);
  });

  test.for(["ready", "paused"])("the page scrolls over a game that is %s", async (status) => {
    const { page, game, swipe } = await openPhone();
    if (status === "paused") await play(game, START, { type: "pause" });
    await twoFrames(page);
    const before = await game.get("eventCount");
    await swipe(0, -90);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    expect([await game.status(), await game.get("eventCount")]).toEqual([status, before]);
  });

  test("the pad suits a thumb, steers, and never pauses", async () => {
    const { game, heads } = await openPhone();
    await game.button("Start").tap();
    for (const name of ["Up", "Left", "Down", "Right"]) {
      const { width, height } = (await game.button(name).boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await game.button(name).tap();
      await heads(name.toLowerCase());
    }
    const types = (await game.recording()).events.map(({ type }) => type);
    expect(types.filter((type) => type !== "tick")).toEqual(["start", ...Array(4).fill("turn")]);
  });
});
