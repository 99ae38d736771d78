import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseFloodId } from "../../../../src/core/games/colour-me/flood-id.js";
import { GAME } from "../../../../src/core/game/definition.js";
import { colourMe } from "../../../../src/core/games/colour-me/game.js";
import { init, status, update, type State } from "../../../../src/core/games/colour-me/rules.js";
import { MAX_TURNS, type Setup } from "../../../../src/core/games/colour-me/setup.js";
import { PAGE_STEPS, solving } from "../../../../src/core/games/colour-me/solver/solve.js";
import { solveColourMe } from "../../../../src/core/index.js";
import { runToCompletion } from "../../../../src/core/game/work.js";
import { rightOf } from "../../../support/either.js";

const game = colourMe[GAME];

const SEED = 19;

const known = readFileSync(new URL("../../../cases/flood-boards.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => rightOf(parseFloodId(line)));

const dealt = (options: object): Setup =>
  rightOf(game.deal("solver", rightOf(game.decodeOptions(options))));

const painted = (side: number, paint: (row: number, col: number) => number): Setup => ({
  rows: side,
  cols: side,
  colours: 10,
  turns: 0,
  cells: Array.from({ length: side * side }, (_, cell) =>
    paint(Math.floor(cell / side), cell % side),
  ).join(""),
});

const pick = (state: State, colour: number): State => update(state, { type: "pick", colour });

/** The reducer must take every move, and the last must win. */
const expectToWin = (setup: Setup, moves: readonly number[]): void => {
  const end = moves.reduce(pick, init({ ...setup, turns: moves.length }));
  expect([status(end), end.position.turns]).toEqual(["won", 0]);
};

/** Breadth-first search through the reducer, sharing nothing with the solver. */
const shortest = (setup: Setup): number => {
  const colours = [...Array(setup.colours).keys()];
  let states = [init({ ...setup, turns: MAX_TURNS })];
  for (let depth = 0; ; depth++) {
    if (states.some((state) => status(state) === "won")) return depth;
    const grown = states.flatMap((state) =>
      colours
        .map((colour) => pick(state, colour))
        .filter((next) => next.flood.length > state.flood.length),
    );
    states = [...new Map(grown.map((state) => [state.position.cells, state])).values()];
  }
};

const boards = (minSide: number, maxSide: number, maxColours: number): fc.Arbitrary<Setup> =>
  fc
    .record({
      rows: fc.integer({ min: minSide, max: maxSide }),
      cols: fc.integer({ min: minSide, max: maxSide }),
      colours: fc.integer({ min: 2, max: maxColours }),
    })
    .chain((shape) =>
      fc
        .array(fc.nat(shape.colours - 1), {
          minLength: shape.rows * shape.cols,
          maxLength: shape.rows * shape.cols,
        })
        .map((cells) => ({ ...shape, turns: 0, cells: cells.join("") })),
    );

describe("the shortest solution", () => {
  it("has the length that an independent solver found, within a page's budget", () => {
    for (const setup of known) {
      const { moves, optimal, lowerBound } = solveColourMe(setup, { steps: PAGE_STEPS });
      expect([moves.length, optimal, lowerBound]).toEqual([setup.turns, true, setup.turns]);
      expectToWin(setup, moves);
    }
  });

  it.each([
    ["many colours", boards(2, 4, 10), 100],
    ["more regions than one word holds", boards(7, 8, 4), 25],
  ])("agrees with breadth-first search on boards with %s", (_, arbitrary, numRuns) => {
    const agrees = fc.property(arbitrary, (setup) => {
      const { moves, optimal, lowerBound } = solveColourMe(setup);
      const length = shortest(setup);
      expect([moves.length, optimal, lowerBound]).toEqual([length, true, length]);
      expectToWin(setup, moves);
    });
    fc.assert(agrees, { seed: SEED, numRuns });
  });

  it("is one move shorter after each of its moves", () => {
    const setup = dealt({ turns: MAX_TURNS });
    const { moves } = solveColourMe(setup);
    let state = init(setup);
    moves.forEach((colour, played) => {
      state = pick(state, colour);
      expect(solveColourMe(state.position).moves).toHaveLength(moves.length - played - 1);
    });
  });

  it("has no moves on a solved board", () => {
    expect(solveColourMe(painted(100, () => 7))).toEqual({
      moves: [],
      optimal: true,
      lowerBound: 0,
    });
  });

  it.each([
    ["one odd cell", painted(100, (row, col) => (row + col === 198 ? 9 : 0)), 1],
    ["diagonals in ten colours", painted(100, (row, col) => (row + col) % 10), 198],
    ["islands in one sea", painted(100, (row, col) => (row & col & 1 ? 1 + (col % 9) : 0)), 9],
  ])("is proven on the largest board: %s", (_, setup, length) => {
    const { moves, optimal } = solveColourMe(setup);
    expect([moves.length, optimal]).toEqual([length, true]);
    expectToWin(setup, moves);
  });
});

describe("a budget that runs out", () => {
  it.each([0, 2500, 5000])("of %i steps leaves the optimum between the bounds", (steps) => {
    const solutions = known.slice(-20).map((setup) => {
      const { moves, optimal, lowerBound } = solveColourMe(setup, { steps });
      expect(lowerBound).toBeLessThanOrEqual(setup.turns);
      expect(optimal).toBe(lowerBound === moves.length);
      expectToWin(setup, moves);
      return optimal;
    });
    expect(solutions).toContain(false);
  });

  it("still solves the largest board", () => {
    const setup = dealt({ rows: 100, cols: 100, colours: 10 });
    const { moves, optimal, lowerBound } = solveColourMe(setup, { steps: 0 });
    expect(optimal).toBe(false);
    expect(lowerBound).toBeLessThan(moves.length);
    expectToWin(setup, moves);
  });

  it("finds a shorter solution when it is larger", () => {
    const setup = dealt({ rows: 40, cols: 40 });
    const length = (steps: number): number => solveColourMe(setup, { steps }).moves.length;
    expect(length(60_000)).toBeLessThan(length(0));
  });

  it.each([NaN, -1, -Infinity, 0.5])("takes %d steps as none", (steps) => {
    const setup = dealt({ rows: 20, cols: 20 });
    expect(solveColourMe(setup, { steps })).toEqual(solveColourMe(setup, { steps: 0 }));
  });

  it("may be infinite", () => {
    expect(solveColourMe(dealt({}), { steps: Infinity }).optimal).toBe(true);
  });
});

describe("solving in slices", () => {
  it("gives the same answers when runs are interleaved and one is abandoned", () => {
    const setups = [dealt({ rows: 18, cols: 18 }), dealt({ rows: 16, cols: 16, colours: 7 })];
    const runs = setups.map((setup) => solving(setup));
    const abandoned = solving(dealt({ rows: 30, cols: 30 }));
    for (let slice = 0; slice < 20; slice++) {
      for (const run of [...runs, abandoned]) expect(run.next().done).toBe(false);
    }
    expect(runs.map(runToCompletion)).toEqual(setups.map((setup) => solveColourMe(setup)));
  });

  it("yields at least once in 1,000 steps", () => {
    const run = solving(dealt({ rows: 40, cols: 40, colours: 10 }), { steps: 100_000 });
    expect([...run].length).toBeGreaterThan(100);
  });
});
