import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromRuns, toRuns } from "../../../../src/core/log/events.js";
import { planning, solving } from "../../../../src/core/games/snake-pit/solver/plan.js";
import {
  DIRECTIONS,
  type Cell,
  type Direction,
} from "../../../../src/core/games/snake-pit/field.js";
import { PAUSE, START, TICK, TURN } from "../../../../src/core/games/snake-pit/rules.js";
import { GAME } from "../../../../src/core/game/definition.js";
import { snakePit } from "../../../../src/core/games/snake-pit/game.js";
import { LEVEL_NAMES } from "../../../../src/core/games/snake-pit/levels.js";
import { init, snapshot, update, type State } from "../../../../src/core/games/snake-pit/rules.js";
import type { Setup } from "../../../../src/core/games/snake-pit/setup.js";
import { solveSnakePit } from "../../../../src/core/index.js";
import { runToCompletion } from "../../../../src/core/game/work.js";
import boards from "../../../cases/snake-boards.json";
import { rightOf } from "../../../support/either.js";

const game = snakePit[GAME];

const QUICK = { steps: 20_000 };

const dealt = (options: object, seed = "seed"): Setup =>
  rightOf(game.deal(seed, rightOf(game.decodeOptions(options))));

const solved = (setup: Setup, options = {}): State =>
  [...fromRuns(solveSnakePit(setup, options).events)].reduce(update, init(setup));

/** Plays a route as the element does. Each direction must be the one that the snake then takes. */
const played = (from: State, route: readonly Direction[]): State =>
  route.reduce(
    (state, direction) => {
      if (state.status !== "playing") throw new Error("The route goes on after the end.");
      const turns = state.queued.length === 0 && direction !== state.direction;
      const next = update(turns ? update(state, TURN[direction]) : state, TICK);
      if (next.direction !== direction) throw new Error(`The snake cannot go ${direction}.`);
      return next;
    },
    update(from, START),
  );

const handedOver = (from: State): State => {
  let state = from;
  for (let plans = 0; plans < 50 && !["won", "lost"].includes(state.status); plans++) {
    state = played(state, runToCompletion(planning(state, QUICK)));
  }
  return state;
};

/** `#` is wall, `*` an apple, and the digits are the snake from its head. */
const drawn = (...lines: readonly string[]): Setup => {
  const marked = (mark: string): Cell[] =>
    lines.flatMap((line, row) =>
      [...line].flatMap((each, col): Cell[] => (each === mark ? [[row, col]] : [])),
    );
  const snake = [..."0123456789"].flatMap(marked);
  const size = { rows: lines.length, cols: lines[0]!.length };
  return rightOf(game.decodeSetup({ ...size, snake, apples: marked("*"), walls: marked("#") }));
};

describe("solveSnakePit", () => {
  it.each([
    [20, 4, 1.02],
    [100, 2, 1.03],
    [300, 1, 1.05],
  ])("comes close to the lower bound with %i apples", (apples, count, ratio) => {
    const sample = boards.filter(({ setup }) => setup.apples.length === apples).slice(0, count);
    const ends = sample.map(({ setup }) => solved(rightOf(game.decodeSetup(setup))));
    expect(ends.map(({ status }) => status)).toEqual(sample.map(() => "won"));
    const ticks = ends.reduce((sum, end) => sum + end.ticks, 0);
    const bound = sample.reduce((sum, board) => sum + board.lowerBound, 0);
    expect(ticks / bound).toBeLessThanOrEqual(ratio);
  });

  it.each<object>([
    { apples: 1 },
    { apples: 700 },
    { apples: 2490 },
    { growth: 0 },
    { growth: 100, apples: 60 },
    { rows: 5, cols: 5, length: 2 },
    { rows: 21, cols: 21, apples: 300 },
    { rows: 7, cols: 9, wrap: true, apples: 59 },
    { rows: 100, cols: 100, apples: 5000 },
  ])("wins %j", (options) => {
    expect(solved(dealt(options), QUICK).status).toBe("won");
  });

  it.each(LEVEL_NAMES)("wins the level %s, even with an apple on every free cell", (level) => {
    const setup = dealt({ level });
    expect(solved(setup).status).toBe("won");
    const apples = setup.rows * setup.cols - setup.snake.length - (setup.walls ?? []).length;
    expect(solved(dealt({ level, apples }), { steps: 0 }).status).toBe("won");
  });

  it("fills an endless field that has a cycle, whatever the growth", () => {
    const side = fc.integer({ min: 5, max: 12 });
    const options = fc
      .record({
        rows: side,
        cols: side,
        wrap: fc.boolean(),
        growth: fc.constantFrom(1, 2, 3, 100),
        apples: fc.constantFrom(1, 5),
      })
      .filter(({ rows, cols, wrap }) => wrap || (rows * cols) % 2 === 0);
    fc.assert(
      fc.property(options, fc.string(), (each, seed) => {
        const end = snapshot(solved(dealt({ ...each, endless: true }, seed)));
        expect([end.status, end.snake.length]).toEqual(["won", each.rows * each.cols]);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  it("writes an assisted recording with its repeats folded", () => {
    const setup = dealt({ apples: 900 });
    const { events, ...rest } = solveSnakePit(setup);
    expect(rest).toEqual({ format: 1, game: "snake-pit", setup, assisted: true });
    expect(events).toEqual(toRuns(fromRuns(events)));
  });

  it.each([0, -1, 0.5, NaN])("wins with a budget of %d steps", (steps) => {
    expect(solved(dealt({}), { steps }).status).toBe("won");
  });

  it("keeps an apple in a dead end for last", () => {
    const setup = drawn("#*#...", "#.#.*.", "......", "210...", "*....*");
    expect(solved(setup).status).toBe("won");
  });

  it("eats what it can, and stops, where an apple is walled in", () => {
    const setup = drawn("*#....", "##..*.", "......", "210...", "*....*");
    expect(snapshot(solved(setup))).toMatchObject({ status: "playing", applesEaten: 3 });
  });

  it("gives the same answer when interleaved with other work, some of it abandoned", () => {
    const setups = [dealt({}), dealt({ rows: 8, cols: 8, endless: true })];
    for (const setup of setups) {
      const work = solving(setup, 1e6, QUICK);
      const other = solving(dealt({ apples: 50 }), 1e6);
      let step = work.next();
      for (; !step.done; step = work.next()) other.next();
      expect(toRuns(step.value)).toEqual(solveSnakePit(setup, QUICK).events);
    }
  });
});

describe("planning", () => {
  it("begins with the queued turns of a paused game", () => {
    const state = [START, TURN.up, TURN.left, PAUSE].reduce(update, init(dealt({})));
    const route = runToCompletion(planning(state, QUICK));
    expect(route.slice(0, 2)).toEqual(["up", "left"]);
    expect(played(state, route).status).toBe("won");
  });

  it("gives a route even where every move loses", () => {
    const trapped = init(drawn("10#..", "23#..", ".4...", ".....", "....*"));
    expect(played(trapped, runToCompletion(planning(trapped))).status).toBe("lost");
    const doomed = [START, TURN.up].reduce(
      update,
      init(drawn("10...", ".....", ".....", ".....", "....*")),
    );
    expect(runToCompletion(planning(doomed))).toEqual(["up"]);
  });

  it("waits in a pocket until the body has opened it", () => {
    const setup = drawn("...3456", "..12#.7", "..0##.8", "#####.9", "*......");
    expect(handedOver(init(setup)).status).toBe("won");
  });

  it("plans an endless game in long routes, each of which eats", () => {
    let state = init(dealt({ level: "pillars", endless: true }));
    let plans = 0;
    for (; state.status !== "won"; plans++) {
      const next = played(state, runToCompletion(planning(state)));
      expect(next.pit.apples.eaten).toBeGreaterThan(state.pit.apples.eaten);
      state = next;
    }
    expect(state.ticks / plans).toBeGreaterThan(1000);
  });

  it("takes over from a player who has strayed from its route", () => {
    const options = fc.record({ wrap: fc.boolean(), endless: fc.boolean() });
    const strays = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 2 });
    fc.assert(
      fc.property(options, fc.string(), fc.nat(40), strays, (each, seed, ticks, turns) => {
        const start = init(dealt({ ...each, rows: 14, cols: 14 }, seed));
        const midway = played(start, runToCompletion(planning(start, QUICK)).slice(0, ticks));
        const state = turns.map((turn) => TURN[turn]).reduce(update, midway);
        fc.pre([TICK, TICK, TICK].reduce(update, state).status === "playing");
        expect(handedOver(state).status).toBe("won");
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
