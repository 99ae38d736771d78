import { checkGame, seeded } from "rewind-arcade/kit";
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

test("random games keep the kit's laws", () => {
  const result = checkGame(merge, { games: 10, options: { goal: 128 } });
  expect(result).toMatchObject({ right: { reached: ["lost", "playing", "won"] } });
});
