import { seeded } from "rewind-arcade/kit";
import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import recorded from "./recording.json?raw";
import { merge, type State } from "./rules.js";

/** A game with these values in its cells, row by row. */
const boardOf = (values: readonly number[], goal = 1024): State => ({
  ...merge.init({ goal, seed: "test" }),
  tiles: values.flatMap((value, cell) => (value ? [{ id: cell, value, cell }] : [])),
  nextId: values.length,
});

const slideLeft = (state: State): State => merge.update(state, { type: "slide", to: "left" });

test("a recorded game replays, and passes its checks", () => {
  const parsed = merge.parseRecording(recorded);
  if (parsed._tag === "Left") throw new Error(parsed.left.message);
  expect(merge.verify(parsed.right)).toMatchObject({ right: { status: "lost", score: 1384 } });
});

test.for([
  { row: [0, 2, 0, 2], becomes: [4], score: 4 },
  { row: [2, 2, 2, 0], becomes: [4, 2], score: 4 },
  { row: [2, 2, 4, 0], becomes: [4, 4], score: 4 },
  { row: [4, 4, 4, 4], becomes: [8, 8], score: 16 },
])("$row slides left to $becomes, and one tile appears", ({ row, becomes, score }) => {
  const after = slideLeft(boardOf(row));
  const kept = after.tiles.filter(({ id }) => id < row.length);
  expect(kept).toMatchObject(becomes.map((value, cell) => ({ value, cell })));
  expect(after.tiles).toHaveLength(becomes.length + 1);
  expect(after.score).toBe(score);
});

test("a slide that moves nothing is no move", () => {
  const state = boardOf([2, 4]);
  expect(slideLeft(state)).toBe(state);
});

test("reaching the goal wins, and ends the game", () => {
  const won = slideLeft(boardOf([8, 8], 16));
  expect(merge.snapshot(won).status).toBe("won");
  expect(merge.update(won, { type: "slide", to: "down" })).toBe(won);
});

test("a full board is lost only if nothing can merge", () => {
  const rows = [2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4];
  expect(merge.snapshot(boardOf([...rows, 4, 2, 4, 2])).status).toBe("lost");
  expect(merge.snapshot(boardOf([...rows, 4, 2, 8, 8])).status).toBe("playing");
});

test("a hint takes a win, and cannot tell which tile comes next", () => {
  expect(merge.bestMove(boardOf([8, 2, 0, 0, 8], 16), { steps: 500 })?.to).toMatch(/up|down/);
  const hints = ["a", "b", "c", "d", "e"].map((seed) =>
    merge.bestMove({ ...boardOf([2, 0, 4, 0, 0, 8]), random: seeded(seed) }, { steps: 500 }),
  );
  expect(new Set(hints.map((hint) => hint?.to)).size).toBe(1);
});

test("no game breaks a law or an invariant", () => {
  const distinct = (values: readonly number[]) => new Set(values).size === values.length;
  expect(merge).toPassCheckGame({
    games: 5,
    length: 100,
    steps: 50_000,
    invariants: {
      "no two tiles share a cell": ({ tiles }) => distinct(tiles.map(({ cell }) => cell)),
      "no two tiles share an id": ({ tiles }) => distinct(tiles.map(({ id }) => id)),
      "every tile is a power of two": ({ tiles }) =>
        tiles.every(({ value }) => value > 1 && (value & (value - 1)) === 0),
    },
    goals: {
      "a tile reaches 1,024": (state) => merge.snapshot(state).status === "won",
      "the board locks up": (state) => merge.snapshot(state).status === "lost",
    },
  });
});
