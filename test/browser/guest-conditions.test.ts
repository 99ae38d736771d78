import { describe, expect, test } from "vitest";
import { corner, pick, START, stripes, ticks, treadmill, turn } from "../support/games.js";
import { canvasColours, twoFrames } from "./fixtures/canvas.js";
import { play } from "./fixtures/states.js";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

// Other people's keyboards, and what other people's pages do to a game.

const site = useSite();

const opened = async (recording, before = "", options = {}) => {
  const tag = recording.game;
  const page = await site.open(`${before}<${tag} clock="manual"></${tag}>`, options);
  const game = gameOn(page);
  await game.set({ recording });
  return { page, game };
};

describe("a keyboard", () => {
  const eventsAfter = async (recording, key: string, code: string) => {
    const { game } = await opened(recording);
    await game.part("board").dispatchEvent("keydown", { key, code, composed: true });
    return (await game.recording()).events;
  };

  test.each([
    ["Russian W", treadmill(START), "ц", "KeyW", [START, turn("up")]],
    ["Russian R", treadmill(START), "к", "KeyR", []],
    ["French Z, where W is", treadmill(START), "z", "KeyW", [START, turn("up")]],
    ["French W", treadmill(START), "w", "KeyZ", [START, turn("up")]],
    ["French 2", stripes(), "é", "Digit2", [pick(1)]],
    ["Colemak R, where S is", treadmill(START), "r", "KeyS", []],
    ["Dvorak B, where N is", stripes(pick(1)), "b", "KeyN", [pick(1)]],
  ])("%s", async (_, recording, key, code, events) => {
    expect(await eventsAfter(recording, key, code)).toEqual(events);
  });

  test("reaches the board by the platform's own focusing, and the page gets no key that was used", async () => {
    const { page, game } = await opened(treadmill());
    await page.evaluate(() => {
      window.keys = [];
      for (const type of ["keydown", "keyup"]) {
        document.addEventListener(type, ({ key }) => window.keys.push(key));
      }
    });
    await game.element.press("ArrowUp");
    await game.element.press("x");
    expect((await game.recording()).events).toEqual([START, turn("up")]);
    expect(await page.evaluate("keys")).toEqual(["x", "x"]);
  });
});

test("a finger that rests on the field does not turn another's wobble into a swipe", async () => {
  const phone = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
  const { page, game } = await opened(treadmill(START), "", phone);
  const { x, y } = await game.part("board").boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...heights: number[]) =>
    cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: heights.map((height, id) => ({ id, x: x + 100, y: y + height })),
    });
  await touch("touchStart", 250);
  await touch("touchStart", 250, 50);
  await touch("touchMove", 252, 48);
  await twoFrames(page);
  expect((await game.recording()).events).toEqual([START]);
  await touch("touchMove", 252, 120);
  await expect.poll(async () => (await game.recording()).events).toEqual([START, turn("down")]);
});

test("text keeps its size under a small root, and follows the element's own", async () => {
  const { page, game } = await opened(stripes(), "<style>html { font-size: 62.5% }</style>");
  const sizes = () =>
    game.element
      .locator("[part=frame], kbd")
      .evaluateAll((all) => all.slice(0, 2).map((each) => getComputedStyle(each).fontSize));
  expect(await sizes()).toEqual(["15px", "12px"]);
  await page.addStyleTag({ content: "colour-me { font-size: 20px }" });
  expect(await sizes()).toEqual(["20px", "16px"]);
});

describe("the canvas", () => {
  test("is painted again when its context comes back", async () => {
    const { page, game } = await opened(corner(START, { type: "pause" }));
    await twoFrames(page);
    await game.element.locator("canvas").evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    expect(await canvasColours(page)).toContain("61,123,255");
  });

  test("is sharp under a transform", async () => {
    const { game } = await opened(corner(), "<style>body { transform: scale(2) }</style>");
    const density = () =>
      game.element.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(await density()).toBeCloseTo(2, 1);
  });
});

test("a game that is moved to another document and back keeps its styles and its keys", async () => {
  const { page, game } = await opened(corner(), '<iframe width="400" height="700"></iframe>');
  const element = await game.element.elementHandle();
  for (const isInFrame of [true, false]) {
    const radius = await element.evaluate((each, inside) => {
      (inside ? window.frames[0].document : document).body.append(each);
      each.restart();
      each.focus();
      return getComputedStyle(each.shadowRoot.querySelector("[part=frame]")).borderRadius;
    }, isInFrame);
    await page.keyboard.press("ArrowUp");
    expect([radius, await element.evaluate((each) => each.eventCount)]).toEqual(["16px", 2]);
  }
});

test("under a browser's forced dark mode, a colour's button still matches its cells", async () => {
  const { page, game } = await opened(stripes(), "", { colorScheme: "dark" });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const swatch = async ({ x, y }, right: number, down: number) =>
    (await page.screenshot({ clip: { x: x + right, y: y + down, width: 2, height: 2 } })).join();
  const board = await game.part("board").boundingBox();
  for (const colour of [1, 2, 3]) {
    const button = await game.part("colour").nth(colour).boundingBox();
    expect(await swatch(button, 8, 20)).toBe(
      await swatch(board, (colour * board.width) / 4 + 12, 20),
    );
  }
});

test.each([
  [stripes(), [pick(1)], "Turns remaining 3 Cells connected 4 / 8"],
  [corner(), [START, ticks(2)], "Score 10 Time 0:00 Apples 1"],
])("figures go on changing under a page translator", async (recording, events, figures) => {
  const { game } = await opened(recording);
  await game.element.evaluate(({ shadowRoot }) => {
    const nodes = [...shadowRoot.querySelectorAll("*")].flatMap((each) => [...each.childNodes]);
    for (const text of nodes.filter((node) => node instanceof Text && node.data.trim())) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  await play(game, ...events);
  expect((await game.part("stats").innerText()).replace(/\s+/g, " ").trim()).toBe(figures);
});
