import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import { drop, four, ROWS, start, winner, type State } from "./rules.js";

/** The game after drops into these columns, counted from 0. */
const after = (columns: string) => [...columns].map(Number).reduce(drop, start);

test.for([
  ["across", "0011223", 0],
  ["up", "01010161", 1],
  ["up to the right", "01122323363", 0],
  ["up to the left", "65544343303", 0],
] as const)("four %s win", ([, columns, side]) => {
  expect(winner(after(columns.slice(0, -1)))).toBeUndefined();
  expect(winner(after(columns))).toBe(side);
});

test("a row does not run from the top of one column into the next", () => {
  expect(after("1015000606060").status).toBe("playing");
});

test("a full column takes no disc", () => {
  const state = after("000000");
  expect(drop(state, 0)).toBe(state);
});

test("a full rack with no four is drawn", () => {
  expect(after("010101101010232323323232454545545454666666").status).toBe("drawn");
});

test("the search opens in the middle", () => {
  expect(four.bestMove(start)).toEqual({ type: "drop", column: 3 });
});

test("no game breaks a law or an invariant", () => {
  const discs = ({ cells }: State, side: number) => cells.filter((disc) => disc === side).length;
  expect(four).toPassCheckGame({
    games: 10,
    steps: 200_000,
    invariants: {
      "the sides take turns": (state) => discs(state, 0) - discs(state, 1) === state.turn,
      "no disc floats": ({ cells }) =>
        cells.every((disc, cell) => disc === null || cell % ROWS === 0 || cells[cell - 1] !== null),
    },
    goals: {
      "the first side wins": (state) => winner(state) === 0,
      "the last disc wins": (state) => winner(state) === 1 && !state.cells.includes(null),
      "the board fills with no winner": ({ status }) => status === "drawn",
    },
  });
});
