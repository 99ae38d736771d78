import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { colourMe, parseRecording, snakePit } from "../../src/core/index.js";
import { SEEDED } from "../support/arbitraries.js";
import { leftOf, rightOf } from "../support/either.js";
import { naiveDice } from "../support/naive-snake-pit.js";

describe("ColourMe", () => {
  test("the classic deal is the documented generator's draws, row by row", () => {
    const roll = naiveDice("héllo 🍎");
    const cells = Array.from({ length: 196 }, () => roll(6)).join("");
    expect(rightOf(colourMe.deal("héllo 🍎"))).toEqual({
      rows: 14,
      cols: 14,
      colours: 6,
      turns: 25,
      cells,
    });
  });

  test("each colour is as likely as another, in the first cell too, over seeds that count up", () => {
    const boards = Array.from({ length: 1200 }, (_, n) => rightOf(colourMe.deal(`${n}`)).cells);
    for (const cells of [boards.join(""), boards.map((board) => board[0]).join("")]) {
      const expected = cells.length / 6;
      const counts = [..."012345"].map((colour) => cells.split(colour).length - 1);
      const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
      expect(chiSquared, "p = 0.001 at 5 degrees of freedom").toBeLessThan(20.5);
    }
  });

  test("a deal is never one colour already", () => {
    const boards = Array.from({ length: 300 }, (_, n) =>
      colourMe.deal(`${n}`, { rows: 2, cols: 2, colours: 2 }),
    );
    const distinct = new Set(boards.map((board) => rightOf(board).cells));
    expect(distinct.size).toBe(14);
    expect([distinct.has("0000"), distinct.has("1111")]).toEqual([false, false]);
  });

  test.each([
    [{ rows: 2, cols: 2, colours: 10 }, 10],
    [{ rows: 100, cols: 100, colours: 10 }, 297],
    [{ rows: 12, cols: 12 }, 21],
    [{ turns: 0 }, 0],
  ])("%j gives %i turns", (options, turns) => {
    expect(rightOf(colourMe.deal("", options)).turns).toBe(turns);
  });
});

describe("SnakePit", () => {
  test("the classic deal", () => {
    const snake = Array.from({ length: 10 }, (_, n) => [25, 25 - n]);
    expect(rightOf(snakePit.deal("a"))).toMatchObject({
      rows: 50,
      cols: 50,
      snake,
      apples: { length: 20 },
      growth: 2,
      tickMs: 100,
      wrap: false,
      walls: [],
    });
  });

  test("defaults shrink to fit a small field, and endless has one apple", () => {
    expect(rightOf(snakePit.deal("a", { rows: 5, cols: 5 })).snake).toEqual([
      [2, 2],
      [2, 1],
    ]);
    expect(rightOf(snakePit.deal("a", { apples: 2490 })).apples).toHaveLength(2490);
    expect(rightOf(snakePit.deal("a", { endless: true }))).toMatchObject({
      apples: { length: 1 },
      respawn: expect.any(String),
    });
  });

  test("every deal is a setup that a file may hold", () => {
    const side = fc.integer({ min: 5, max: 30 });
    const options = fc.record({
      rows: side,
      cols: side,
      apples: fc.integer({ min: 1, max: 23 }),
      wrap: fc.boolean(),
      endless: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.string(), options, (seed, given) => {
        const recording = {
          format: 1,
          game: "snake-pit",
          setup: rightOf(snakePit.deal(seed, given)),
          events: [],
        };
        expect(rightOf(parseRecording(JSON.stringify(recording)))).toEqual(recording);
      }),
      SEEDED,
    );
  });
});

test.each([
  [colourMe, { rows: 1 }, "rows must be a whole number from 2 to 100, but it is 1."],
  [colourMe, { colours: NaN }, "colours must be a whole number from 2 to 10, but it is NaN."],
  [
    colourMe,
    { turns: "birdie" },
    'turns must be a whole number from 0 to 1,000, "par" or "par+N", but it is "birdie".',
  ],
  [snakePit, { cols: 1e300 }, "cols must be a whole number from 5 to 100, but it is 1e+300."],
  [snakePit, { apples: 2491 }, "apples must be a whole number from 1 to 2,490, but it is 2491."],
  [snakePit, { length: 27 }, "length must be a whole number from 2 to 26, but it is 27."],
  [snakePit, { wrap: "yes" }, 'wrap must be true or false, but it is "yes".'],
])("bad options are refused: %#", (game, options, message) => {
  expect(leftOf(game.deal("a", options))).toEqual({ code: "invalid", message });
});
