// The arcade page together with its element's history: Earlier games, several tabs, and resuming.

import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { solveColourMe } from "../../src/core/index.js";
import { phone, ready, standing, storedData, useArcade, winByKeys } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const { blank, open, visit } = useArcade();

const SMALL = "?preset=small-relaxed";

const game = (page: Page) => gameOn(page, "#game");

const choose = async (page: Page, board: string) => {
  await page
    .getByRole("link", { name: new RegExp(`^${board}`) })
    .first()
    .click();
  await ready(page);
};

/** Plays the solver's next moves, each of which is sure to count. */
const playMoves = async (page: Page, count: number) => {
  const { setup } = await game(page).recording();
  const { cells } = await game(page).snapshot();
  const moves = solveColourMe({ ...setup, cells }).moves.slice(0, count);
  await page.keyboard.type(moves.map((colour) => colour + 1).join(""));
  return game(page).recording();
};

const earlierGames = async (page: Page) => {
  await game(page).press("Earlier games");
  const rows = game(page).part("history").getByRole("listitem");
  await rows.first().waitFor();
  return rows;
};

const arriveAt = async (page: Page, preset: string) => {
  await page.waitForSelector(`#game[storage-key="arcade:${preset}"][status]`);
  expect(new URL((await ready(page)).url()).searchParams.get("preset")).toBe(preset);
};

describe("a game in Earlier games", () => {
  it("opens on its own preset, though that has a later game", async () => {
    const page = await open("?preset=classic");
    const shorter = await playMoves(page, 3);
    await page.keyboard.press("n");
    await playMoves(await ready(page), 7);
    await choose(page, "Small");
    const rows = await earlierGames(page);
    expect(await rows.allInnerTexts()).toEqual([
      expect.stringMatching(/\b7 turns.*Classic/s),
      expect.stringMatching(/\b3 turns.*Classic/s),
    ]);
    await rows.last().getByRole("button").first().click();
    await arriveAt(page, "classic");
    expect(await game(page).recording()).toEqual(shorter);
    expect(await game(await visit(page, page.url())).recording()).toEqual(shorter);
    await winByKeys(page);
    await expect.poll(standing(page)).toMatch(/^New best!/);
  });

  it("between two friends stays so when it is brought back from Hard", async () => {
    const page = await open("?game=four&preset=friend");
    await page.keyboard.type("121");
    await choose(page, "Hard");
    await (await earlierGames(page)).getByRole("button").first().click();
    await arriveAt(page, "friend");
    expect(await game(page).get("eventCount")).toBe(3);
    await page.keyboard.type("2121");
    const { events, opponent } = await game(page).recording();
    expect([events.map(({ column }) => column), opponent]).toEqual([
      [0, 1, 0, 1, 0, 1, 0],
      undefined,
    ]);
    await expect
      .poll(async () => (await storedData(page)).games)
      .toMatchObject([{ preset: "friend" }]);
  });
});

describe.each(["tap", "click"])("a double %s plays no move", (kind) => {
  /** The second press comes when the first has had its effect. Returns the number of moves after it. */
  const pressTwice = async (page: Page, { x, y }, between: () => Promise<unknown>) => {
    const devtools = await page.context().newCDPSession(page);
    // The events carry their own times, so that a slow machine does not make two single presses of them.
    const start = Date.now() / 1000;
    const press = async (clickCount: number, seconds: number) => {
      const timestamp = start + seconds;
      for (const isDown of [true, false]) {
        await (kind === "tap"
          ? devtools.send("Input.dispatchTouchEvent", {
              type: isDown ? "touchStart" : "touchEnd",
              touchPoints: isDown ? [{ x, y }] : [],
              timestamp,
            })
          : devtools.send("Input.dispatchMouseEvent", {
              type: isDown ? "mousePressed" : "mouseReleased",
              ...{ x, y, button: "left", clickCount, timestamp },
            }));
      }
    };
    await press(1, 0);
    await between();
    const board = await game(page).part("board").boundingBox();
    expect([
      x > board.x,
      x < board.x + board.width,
      y > board.y,
      y < board.y + board.height,
    ]).not.toContain(false);
    await press(2, 0.2);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
    const moves = await game(page).get("eventCount");
    // A later press in the same place does play, so the second one could have.
    await press(1, 2);
    await expect.poll(() => game(page).get("eventCount")).toBeGreaterThan(moves);
    return moves;
  };

  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  // In Four, a press anywhere on the board is a move.
  const withListOpen = async () => {
    const page = await open(
      "?game=four&preset=friend",
      kind === "tap" ? phone(390, 664) : { viewport: { width: 700, height: 800 } },
    );
    await page.keyboard.type("121");
    await choose(page, "Easy");
    return { page, rows: await earlierGames(page) };
  };

  it("on a row of another preset", async () => {
    const { page, rows } = await withListOpen();
    const point = await centreOf(rows.first());
    expect(await pressTwice(page, point, () => arriveAt(page, "friend"))).toBe(3);
  });

  it("on Close", async () => {
    const { page } = await withListOpen();
    const closed = () => game(page).part("history").waitFor({ state: "detached" });
    expect(await pressTwice(page, await centreOf(game(page).button("Close")), closed)).toBe(0);
  });
});

describe("two tabs on one preset", () => {
  const twoTabs = async () => {
    const first = await open(SMALL);
    await playMoves(first, 1);
    await game(first).call("history");
    return [first, await visit(await first.context().newPage(), SMALL)];
  };

  it("list two games of one and a game of the other", async () => {
    const [first, second] = await twoTabs();
    await winByKeys(first);
    await game(first).call("newGame");
    await winByKeys(first);
    await second.getByText("Recent games 2").waitFor();
    await winByKeys(second);
    for (const tab of [first, second]) await tab.getByText("Recent games 3").waitFor();
  });

  it("count it as an undo if one looks ahead for the other", async () => {
    const [first, second] = await twoTabs();
    expect((await playMoves(second, 3)).events).toHaveLength(4);
    await second.close();
    await expect.poll(async () => (await game(first).recording()).assisted).toBe(true);
    await winByKeys(first);
    await expect.poll(standing(first)).toBe("A game with help sets no record.");
    await expect
      .poll(async () => (await storedData(first)).games)
      .toMatchObject([{ status: "won", aid: "assisted", stars: 0 }]);
    expect(await game(first).part("stars").isVisible()).toBe(false);
  });
});

describe("while an element reads its autosave", () => {
  it("a key is kept for the game, which has the focus", async () => {
    const page = await open("?game=four&preset=friend");
    await page.keyboard.type("12");
    await choose(page, "Easy");
    const whenPressed = await page.getByRole("link", { name: /^Friend/ }).evaluate((link) => {
      link.click();
      const { activeElement } = document;
      for (const type of ["keydown", "keyup"])
        activeElement.dispatchEvent(
          new KeyboardEvent(type, { key: "5", bubbles: true, cancelable: true }),
        );
      // However slow this machine is, the key is recent when the game comes.
      const now = performance.now();
      performance.now = () => now;
      return [activeElement.id, activeElement.getAttribute("status")];
    });
    expect(whenPressed).toEqual(["game", null]);
    await (await ready(page)).keyboard.press("6");
    const { events } = await game(page).recording();
    expect(events.map(({ column }) => column)).toEqual([0, 1, 4, 5]);
  });

  it.each([
    ["a phone", phone(390, 664)],
    ["a laptop", {}],
  ])("the rest of the page stays in view and in place on %s", async (_, options) => {
    const page = await blank(options);
    await visit(page, "?game=snake-pit&preset=small-wrap-gentle");
    const looks = await page.getByLabel("Speed").evaluate(async (select) => {
      const look = () => {
        const side = document.querySelector(".side");
        return [getComputedStyle(side).opacity, side.getBoundingClientRect().top, scrollY].join();
      };
      select.scrollIntoView({ block: "center" });
      const seen = [look()];
      select.value = "brisk";
      select.dispatchEvent(new Event("change", { bubbles: true }));
      const element = document.querySelector("#game");
      await Promise.resolve();
      seen.push(look());
      await element.updateComplete;
      return [...seen, look()];
    });
    expect(looks).toEqual([looks[0], looks[0], looks[0]]);
  });
});
