import { describe, expect, test } from "vitest";
import { colourMe, solveColourMe } from "../../src/core/index.js";
import { rightOf } from "../support/either.js";
import { pick, stripes } from "../support/games.js";
import { gameOn } from "./support/game.js";
import { gamesReady, useSite } from "./support/site.js";

const site = useSite();

const opened = async (attributes: string, recording?: object) => {
  const page = await site.open(`<colour-me autofocus ${attributes}></colour-me>`);
  const game = gameOn(page);
  if (recording) await game.set({ recording });
  return { page, game };
};

const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

test("keys win a classic game, with the figures current after every move", async () => {
  const { page, game } = await opened('seed="keys" player="<b>P</b>"');
  const setup = rightOf(colourMe.deal("keys"));
  let state = colourMe.init(setup);
  const { moves } = solveColourMe(setup);
  for (const colour of moves) {
    await page.keyboard.press(`${colour + 1}`);
    state = colourMe.update(state, pick(colour));
    const { turnsRemaining, connected } = colourMe.snapshot(state);
    expect(await textOf(game.part("stats"))).toBe(
      `Turns remaining ${turnsRemaining} Cells connected ${connected} / 196`,
    );
  }
  expect(await textOf(game.part("outcome"))).toBe(`You win! Flooded in ${moves.length} turns.`);
  expect(await game.status()).toBe("won");
  expect(await textOf(game.part("title"))).toBe("ColourMe by <b>P</b>");
});

test("clicks on the colour buttons lose a classic game on the 25th turn", async () => {
  const { game } = await opened('seed="clicks"');
  const first = Number((await game.snapshot()).cells[0]) + 1;
  for (let turn = 0; turn < 25; turn++) {
    expect(await game.status()).toBe("playing");
    await game
      .part("colour")
      .nth((first + (turn % 2)) % 6)
      .click();
  }
  expect(await textOf(game.part("outcome"))).toMatch(/^You lose Out of turns/);
});

test("a click on any cell picks that cell's colour", async () => {
  const { page, game } = await opened('seed="cells" rows="5" cols="9" turns="99"');
  const box = await game.part("board").boundingBox();
  for (const [row, col] of [
    [4, 8],
    [0, 8],
    [4, 0],
    [2, 3],
    [1, 7],
    [3, 5],
  ]) {
    const colour = (await game.snapshot()).cells[row * 9 + col];
    await page.mouse.click(
      box.x + ((col + 0.5) * box.width) / 9,
      box.y + ((row + 0.5) * box.height) / 5,
    );
    expect((await game.snapshot()).cells[0]).toBe(colour);
  }
  expect(await game.get("eventCount")).toBeGreaterThan(2);
});

test("every cell has its symbol, and the flood its edge, in the minified build too", async () => {
  const { game } = await opened("", stripes());
  const drawn = await game
    .part("board")
    .locator(":not(pattern) > path, circle")
    .evaluateAll((shapes) =>
      shapes
        .filter((shape) => shape.getBoundingClientRect().width > 0)
        .map((shape) => shape.classList[0]),
    );
  const flood = ["cells", undefined, "halo", "edge", "start"];
  expect(drawn).toEqual([...Array(4).fill(["cells", "symbol"]).flat(), ...flood]);
});

describe.each([
  ["lower-case keys", ({ page }, key) => page.keyboard.press(key)],
  ["upper-case keys", ({ page }, key) => page.keyboard.press(`Shift+${key.toUpperCase()}`)],
  ["buttons", ({ game }, _, name) => game.press(name)],
])("%s", (_, use) => {
  test("deal, save, load after a reload, restart, undo and redo, and each says what it did", async () => {
    const here = await opened("", stripes(pick(1), pick(2)));
    const { page, game } = here;
    const after = async (key: string, name: string) => {
      await use(here, key, name);
      await game.settle();
      return [await game.said(), await game.get("eventCount")];
    };
    expect(await after("l", "Load")).toEqual(["Nothing has been saved yet.", 2]);
    expect(await after("s", "Save")).toEqual(["Game saved.", 2]);
    expect(await after("n", "New")).toEqual(["New game dealt.", 0]);
    await page.reload();
    await gamesReady(page);
    expect(await after("l", "Load")).toEqual(["Saved game loaded.", 2]);
    expect(await after("u", "Undo")).toEqual(["Move undone.", 1]);
    expect(await after("y", "Redo")).toEqual(["Move redone.", 2]);
    expect(await after("r", "Restart")).toEqual(["Restarted.", 0]);
    expect((await game.snapshot()).cells).toBe(stripes().setup.cells);
  });
});

test("a key with Ctrl, Alt or Meta is not the game's", async () => {
  const { page, game } = await opened("", stripes());
  for (const key of ["Control+2", "Alt+2", "Meta+2"]) await page.keyboard.press(key);
  expect(await game.get("eventCount")).toBe(0);
});

describe("the solver", () => {
  test("loads only after the first move, and then gives par and says when the turns are too few", async () => {
    const { page, game } = await opened("", {
      ...stripes(),
      setup: { ...stripes().setup, turns: 2 },
    });
    const fetched = () =>
      page.evaluate(
        () =>
          performance.getEntriesByType("resource").filter(({ name }) => name.includes("solve-"))
            .length,
      );
    expect(await fetched()).toBe(0);
    await page.keyboard.press("2");
    await expect
      .poll(() => textOf(game.part("advice")))
      .toBe("Par 3 This board cannot be won in 2 turns.");
    expect(await fetched()).toBe(1);
  });

  test("calls an unproven solution the best known", async () => {
    const { page, game } = await opened('seed="big" rows="40" cols="40"');
    await page.keyboard.type("12");
    await expect
      .poll(() => textOf(game.part("advice")), { timeout: 100_000 })
      .toMatch(/^Best known \d+ The fewest turns found to win$/);
  });

  test('hints, and "Show me" wins a board dealt at par on its last turn', async () => {
    const { page, game } = await opened('seed="par" rows="5" cols="5" turns="par"');
    await page.keyboard.press("h");
    await expect.poll(() => textOf(game.part("advice"))).toMatch(/Try [a-z ]+\. You can still win/);
    await game.press("Show me");
    await expect.poll(game.snapshot).toMatchObject({ status: "won", turnsRemaining: 0 });
    expect((await game.recording()).assisted).toBe(true);
  });

  test("reviews the game, and a click on a move goes back to try it again", async () => {
    const { page, game } = await opened("", stripes());
    await page.keyboard.type("2434");
    await game.button("Move 2, blue: cost a turn; yellow was better").click();
    expect([await game.get("cursor"), await game.get("eventCount")]).toEqual([1, 4]);
    await page.keyboard.type("34");
    expect(await game.snapshot()).toMatchObject({ status: "won", turnsRemaining: 1 });
  });
});

test("a board that must first be solved takes its room at once", async () => {
  const page = await site.open("");
  const heights = await page.evaluate(async () => {
    document.body.innerHTML =
      '<colour-me rows="6" cols="12" turns="par" controls="all"></colour-me>';
    const game = document.querySelector("colour-me");
    await null;
    const waiting = { status: game.status, height: game.offsetHeight };
    await game.updateComplete;
    return [waiting, { status: game.status, height: game.offsetHeight }];
  });
  expect(heights).toEqual([{ height: heights[1].height }, { ...heights[1], status: "playing" }]);
});
