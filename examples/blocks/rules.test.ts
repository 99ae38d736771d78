import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import recorded from "./recording.json?raw";
import { blocks, blocksOf, COLS, ROWS, type State } from "./rules.js";

const start = blocks.init({ seed: "test" });

/** The long piece, upright against the left wall. */
const upright = { shape: ["..I.", "..I.", "..I.", "..I."], x: -2, y: 0 };

const afterTicks = (state: State, count: number): State =>
  count === 0 ? state : afterTicks(blocks.update(state, { type: "tick" }), count - 1);

test("a recorded game replays, and passes its checks", () => {
  const parsed = blocks.parseRecording(recorded);
  if (parsed._tag === "Left") throw new Error(parsed.left.message);
  expect(blocks.verify(parsed.right)).toMatchObject({
    right: { status: "lost", score: 659, lines: 3 },
  });
});

test("full rows clear and score, the rest come down, and the next piece enters", () => {
  const well = [...start.well.slice(2), ".OOOOOOOOO", ".OOOOOOOOO"];
  const after = blocks.update({ ...start, well, piece: upright }, { type: "drop" });
  expect(after.well).toEqual([...start.well.slice(2), "I.........", "I........."]);
  expect(after).toMatchObject({ lines: 2, score: 300 + 14, piece: { shape: start.next } });
});

test("a wall stops a step, but kicks a turn away", () => {
  const state = { ...start, piece: upright };
  expect(blocks.update(state, { type: "left" })).toBe(state);
  const { piece } = blocks.update(state, { type: "turn" });
  expect(blocksOf(piece).map(({ x }) => x)).toEqual([0, 1, 2, 3]);
});

test("a piece at rest is set by the clock, and not by a soft drop", () => {
  const state = { ...start, piece: { ...upright, y: ROWS - 4 } };
  expect(blocks.update(state, { type: "down" })).toBe(state);
  expect(afterTicks(state, 16).well.at(-1)).toBe("I.........");
});

test.for([
  { lines: 0, ticks: 16 },
  { lines: 8, ticks: 14 },
  { lines: 800, ticks: 2 },
])("after $lines lines, a row takes $ticks ticks", ({ lines, ticks }) => {
  expect(afterTicks({ ...start, lines }, ticks - 1).piece.y).toBe(0);
  expect(afterTicks({ ...start, lines }, ticks).piece.y).toBe(1);
});

test("no game breaks a law or an invariant", () => {
  const types = ["left", "right", "turn", "down", "drop"] as const;
  const blocksIn = ({ well }: State) => well.join("").replaceAll(".", "").length;
  expect(blocks).toPassCheckGame({
    events: types.map((type) => ({ type })),
    games: 10,
    steps: 100_000,
    invariants: {
      "the well keeps its size": ({ well }) =>
        well.length === ROWS && well.every((row) => row.length === COLS),
      "no full row stays": ({ well }) => well.every((row) => row.includes(".")),
      "every piece leaves four blocks": (state) => (blocksIn(state) + COLS * state.lines) % 4 === 0,
      "each line has scored": ({ score, lines }) => score >= 100 * lines,
    },
    goals: {
      "two lines are cleared": ({ lines }) => lines >= 2,
      "the well fills up": (state) => blocks.snapshot(state).status === "lost",
    },
  });
});
