import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { START, ticks } from "../support/games.js";
import { canvasColours } from "./fixtures/canvas.js";
import { picks, play, SMALL_BOARD, SMALL_PIT } from "./fixtures/states.js";
import { gameOn } from "./support/game.js";
import { useSite, type OpenOptions } from "./support/site.js";

const site = useSite();

const colourMe = async (attributes = "", options?: OpenOptions) => {
  const page = await site.open(`<colour-me ${attributes}></colour-me>`, options);
  const game = gameOn(page);
  await game.call("open", SMALL_BOARD);
  return { page, game };
};

const snakePit = async (attributes = 'clock="manual"', options?: OpenOptions) => {
  const page = await site.open(`<snake-pit ${attributes}></snake-pit>`, options);
  const game = gameOn(page);
  await game.set({ recording: SMALL_PIT });
  return { page, game };
};

/** Returns a function that gives what the live regions have said since it was last called. */
const listen = async (page: Page): Promise<() => Promise<string[]>> => {
  const said = await gameOn(page).element.evaluateHandle(({ shadowRoot }) => {
    const texts: string[] = [];
    for (const region of shadowRoot!.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
      new MutationObserver(() => {
        const text = region.textContent!.trim();
        if (text) texts.push(text);
      }).observe(region, { subtree: true, childList: true, characterData: true });
    }
    return texts;
  });
  return () => said.evaluate((texts) => texts.splice(0));
};

describe("a screen reader", () => {
  test("hears each ColourMe move, and the outcome", async () => {
    const { page, game } = await colourMe();
    const said = await listen(page);
    await play(game, ...picks(1, 2, 3));
    expect(await said()).toEqual([
      "Flood is green: 4 of 8 cells, 3 turns remaining.",
      "Flood is yellow: 6 of 8 cells, 2 turns remaining.",
      "Flood is blue: 8 of 8 cells, 1 turn remaining.",
      "You win! Flooded in 3 turns.",
    ]);
  });

  test("hears a hint, and a problem each time that it happens", async () => {
    const { page, game } = await colourMe();
    const said = await listen(page);
    await game.button("Hint").click();
    await game.element.locator(".hinted").waitFor();
    expect(await said()).toEqual(["Try green. You can still win, in 3 turns."]);
    await game.call("open", "");
    await game.call("open", "");
    const problem = await game.part("error").innerText();
    expect(await said()).toEqual([problem, problem]);
  });

  test("reads the ColourMe board row by row", async () => {
    const { game } = await colourMe();
    await play(game, ...picks(1));
    const rows = await game.part("board").getByRole("listitem").allTextContents();
    expect(rows).toEqual([
      "Row 1: flooded green, flooded green, yellow, blue",
      "Row 2: flooded green, flooded green, yellow, blue",
    ]);
  });

  test("gets each row as one line, and not as a column of letters", async () => {
    const { game } = await colourMe();
    const lines = await game
      .part("board")
      .getByRole("listitem")
      .first()
      .evaluate((row) => {
        const text = new Range();
        text.selectNodeContents(row);
        return text.getClientRects().length;
      });
    expect(lines).toBe(1);
  });

  test("hears each apple once, the pause and the outcome, but no tick", async () => {
    const { page, game } = await snakePit();
    const said = await listen(page);
    await play(game, START, ticks(1));
    expect(await said()).toEqual([]);
    await play(game, ticks(1), ticks(1), { type: "pause" }, START);
    expect(await said()).toEqual(["Apple eaten. Score 10.", "Paused"]);
    await play(game, ticks(1), ticks(1), ticks(1), ticks(1));
    expect(await said()).toEqual(["Apple eaten. Score 20.", "Game Over You lose Final Score: 20"]);
  });
});

describe("the focus stays in the game when its button goes", () => {
  test("after starting a race", async () => {
    const { page, game } = await snakePit();
    await play(game, START, ticks(9));
    await game.button("Menu").press("Enter");
    await game.button("Race this run").press("Enter");
    await game.part("lead").waitFor();
    await page.keyboard.press("ArrowUp");
    expect(await game.get("status")).toBe("playing");
  });

  test("after trying a reviewed move again", async () => {
    const { page, game } = await colourMe();
    await play(game, ...picks(2, 1, 2, 3));
    await game.part("review").getByRole("button").first().press("Enter");
    await page.keyboard.press("2");
    await game.part("review").waitFor({ state: "detached" });
    await page.keyboard.press("3");
    expect((await game.recording()).events).toEqual(picks(1, 2));
  });
});

describe.for([
  { reducedMotion: "reduce", moves: false },
  { reducedMotion: "no-preference", moves: true },
] as const)("with $reducedMotion for motion", ({ reducedMotion, moves }) => {
  test(`ColourMe ${moves ? "has its wave" : "is still"}`, async () => {
    const { game } = await colourMe("", { reducedMotion });
    const kinds = await game.element.evaluate(
      async (element, events) => {
        const running = () => element.shadowRoot.getAnimations();
        for (const animation of running()) animation.finish();
        for (const event of events) element.dispatch(event);
        await element.updateComplete;
        return [...new Set(running().map(({ constructor }) => constructor.name))].sort();
      },
      picks(1, 2, 3),
    );
    expect(kinds).toEqual(moves ? ["CSSAnimation"] : []);
  });

  test(`the snake ${moves ? "glides" : "steps"}`, async () => {
    const { game } = await snakePit("", { reducedMotion });
    await play(game, START);
    const asksForFrames = await game.element.evaluate(async (element) => {
      let asked = false;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => ((asked = true), request(callback));
      element.dispatch({ type: "tick" });
      await element.updateComplete;
      return asked;
    });
    expect(asksForFrames).toBe(moves);
  });
});

describe("with forced colours", () => {
  const FORCED = { forcedColors: "active", colorScheme: "dark" } as const;

  const systemColour = (page: Page, name: string): Promise<string> =>
    page.evaluate((color) => {
      const probe = document.body.appendChild(document.createElement("p"));
      Object.assign(probe.style, { color, forcedColorAdjust: "none", colorScheme: "dark" });
      return getComputedStyle(probe).color;
    }, name);

  test("ColourMe keeps its colours apart, and shows symbols even where they are off", async () => {
    const { game } = await colourMe('symbols="off"', FORCED);
    const backgrounds = await game
      .part("colour")
      .evaluateAll((buttons) => buttons.map((each) => getComputedStyle(each).backgroundColor));
    expect(new Set(backgrounds).size).toBe(4);
    expect(await game.part("colour").locator(".symbol:visible").count()).toBe(4);
  });

  test("a colour button's focus ring is in the system's colour", async () => {
    const { page, game } = await colourMe("", FORCED);
    await game.call("focus");
    await page.keyboard.press("Tab");
    const ring = await game
      .part("colour")
      .first()
      .evaluate((button) => getComputedStyle(button).outlineColor);
    expect(ring).toBe(await systemColour(page, "CanvasText"));
  });

  test("the canvas is repainted in the system's colours", async () => {
    const { page } = await snakePit();
    expect(await canvasColours(page)).toContain("255,224,20");
    await page.emulateMedia(FORCED);
    const system = await Promise.all(
      ["CanvasText", "LinkText"].map(async (name) =>
        (await systemColour(page, name)).match(/\d+/g)!.join(),
      ),
    );
    await expect.poll(() => canvasColours(page)).toEqual(expect.arrayContaining(system));
    expect(await canvasColours(page)).not.toContain("255,224,20");
  });
});
