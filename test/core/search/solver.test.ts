import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { levels } from "../../../examples/boxes/levels.js";
import { boxes } from "../../../examples/boxes/rules.js";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { defineGame, draw, math, seeded } from "../../../src/core/kit.js";
import { parOf, solveAndPlayFromSetup } from "../../../src/core/search/solving.js";
import { go, goGame, sliding, slidingRules } from "../../support/searchable-games.js";

const searched = (game, options?, state = game.init({})) =>
  runToCompletion(game[GAME].search(state, options));
const runOf = (game, setup = {}) =>
  runToCompletion(solveAndPlayFromSetup(game[GAME], game[GAME].solve, setup));

describe("a puzzle", () => {
  test("has its shortest win proven, with no score, on the hardest sliding puzzle of 3 × 3", () => {
    const run = runOf(sliding, { tiles: "867254301" });
    expect(run.solution).toMatchObject({ isProven: true, fewestMoves: 31 });
    expect(parOf(run)).toBe(31);
  });

  test("that has no end is searched once for par, and has none", () => {
    const update = ({ at }, { to }) => ({ status: "playing", at: at + to });
    const endless = goGame(
      { at: 0 },
      { update, moves: () => [go(1), go(2)], score: ({ at }) => at },
    )[GAME];
    let searches = 0;
    const solve = (state) => (searches++, endless.search(state, { steps: 1000 }));
    expect([parOf(runToCompletion(solveAndPlayFromSetup(endless, solve, {}))), searches]).toEqual([
      Infinity,
      1,
    ]);
  });

  test("has a proven par on every level of Boxes, easiest first", () => {
    const runs = Object.values(levels).map((level) => runOf(boxes, level));
    expect(runs.filter(({ solution }) => !solution.isProven)).toEqual([]);
    expect(runs.map(parOf)).toEqual([3, 13, 16, 23, 34, 36, 46, 56, 57]);
  });

  test("costs what a naive search says, in any maze whose odd rooms are free to enter", () => {
    const mazes = fc.array(fc.array(fc.nat(9), { maxLength: 3 }), { minLength: 10, maxLength: 10 });
    const property = fc.property(mazes, (doors) => {
      const maze = goGame(
        { at: 0 },
        {
          update: (_, { to }) => ({ status: to >= 8 ? "won" : "playing", at: to }),
          moves: ({ at }) => doors[at].map(go),
          isMove: ({ to }) => to % 2 === 0,
        },
      );
      const least = (at, path): number =>
        at >= 8
          ? 0
          : Math.min(
              ...doors[at]
                .filter((to) => !path.includes(to))
                .map((to) => 1 - (to % 2) + least(to, [...path, to])),
            );
      const run = runOf(maze);
      expect([parOf(run), run.solution.isProven]).toEqual([least(0, [0]), true]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("that cannot be won has no route, but still a best move", () => {
    const stuck = boxes.init({ plan: "$-@/-$./--." });
    expect(searched(boxes, {}, stuck)).toMatchObject({ events: [], isProven: true });
    expect(boxes.update(stuck, boxes.bestMove(stuck))).not.toBe(stuck);
  });

  /** A lock of eight digits, of which each must be 7. There are 100 million ways to try. */
  const lockRules = {
    update: ({ code }, { to }) => ({
      status: code.length < 7 ? "playing" : code + to === "77777777" ? "won" : "lost",
      code: code + to,
    }),
    moves: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(go),
    score: ({ code }) => code.split("7").length,
  };

  test("that outgrows its budget is guided by its score, and not called proven", () => {
    let tried = 0;
    const update = (state, event) => (tried++, lockRules.update(state, event));
    const lock = goGame({ code: "" }, { ...lockRules, update });
    expect(searched(lock, { steps: 5000 })).toEqual({
      events: Array(8).fill(go(7)),
      isProven: false,
      fewestMoves: 2,
    });
    expect(tried).toBeLessThan(5000);
  });

  test("is not called proven if its budget runs out on a single line of play", () => {
    const update = ({ at }) => ({ status: at < 49 ? "playing" : "won", at: at + 1 });
    const chain = goGame({ at: 0 }, { update, moves: () => [go(1)] });
    expect(searched(chain, { steps: 10 })).toMatchObject({ isProven: false, fewestMoves: 10 });
    expect(searched(chain, { steps: 50 })).toMatchObject({ isProven: true, fewestMoves: 50 });
  });

  /** Only the last move climbs. The others fall to the foot, and make ever more positions there. */
  const ladder = (top: number, kinds: number) =>
    goGame(
      { rung: 0, litter: 0 },
      {
        update: ({ rung, litter }, { to }) =>
          to === 2
            ? { status: rung + 1 === top ? "won" : "playing", rung: (rung + 1) % 100, litter }
            : { status: "playing", rung: 0, litter: (litter * 2 + to) % kinds },
        moves: () => [0, 1, 2].map(go),
      },
    );

  test("whose score is no guide is won by novelty", () => {
    const won = searched(ladder(80, 1e9), { steps: 20_000 });
    expect([won.events.slice(-80), won.isProven, won.isGuess]).toEqual([
      Array(80).fill(go(2)),
      false,
      undefined,
    ]);
  });

  test("is proven lost only once novelty has tried what the first search left out", () => {
    const steps = 100 * 50 * 3;
    expect(searched(ladder(-1, 50), { steps: steps - 9 })).toMatchObject({
      isProven: false,
      isGuess: true,
    });
    expect(searched(ladder(-1, 50), { steps: steps + 9 })).toMatchObject({
      isProven: true,
      events: [],
    });
  });

  test("that is called proven agrees with an unlimited search, whatever its budget", () => {
    const mazes = fc.array(fc.array(fc.nat(40), { maxLength: 3 }), {
      minLength: 40,
      maxLength: 40,
    });
    const property = fc.property(mazes, fc.integer({ min: 1, max: 80 }), (doors, steps) => {
      const update = (_, { to }) => ({ status: to === 40 ? "won" : "playing", at: to });
      const rules = {
        update,
        moves: ({ at }) => doors[at].map(go),
        isMove: ({ to }) => to % 3 > 0,
      };
      const maze = goGame({ at: 0 }, { ...rules, score: ({ at }) => at % 7 });
      const [hurried, truth] = [searched(maze, { steps }), searched(maze)];
      if (hurried.isProven) expect(hurried.fewestMoves).toBe(truth.fewestMoves);
      else expect(hurried.fewestMoves).toBeLessThanOrEqual(truth.fewestMoves ?? Infinity);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("whose budget runs out gives the best start that it has", () => {
    expect(searched(goGame({ code: "" }, lockRules), { steps: 30 })).toMatchObject({
      events: Array(3).fill(go(7)),
      isProven: false,
    });
  });

  test("is not advised to lose for nothing, and with no ending takes the move that scores most", () => {
    const update = ({ points }, { to }) => ({
      status: points > 0 ? "lost" : "playing",
      points: points || to,
    });
    const rules = { update, moves: () => [1, 5].map(go), score: ({ points }) => points };
    const doomed = goGame({ points: 0 }, rules);
    expect(runToCompletion(doomed[GAME].solve(doomed.init({}))).events).toEqual([go(5)]);
    const endless = goGame(
      { points: 2 },
      { ...rules, update: (state, { to }) => ({ ...state, points: to }) },
    );
    expect(endless.bestMove(endless.init({}))).toEqual(go(5));
  });

  test("with no win to find is played for its score", () => {
    const update = (_, { to }) => ({ status: "lost", points: to });
    const rules = { update, moves: () => [2, 9, 4].map(go), score: ({ points }) => points };
    expect(searched(goGame({ points: 0 }, rules)).events).toEqual([go(9)]);
  });

  test("may say which states are one position", () => {
    const rules = {
      ...slidingRules,
      update: (state, event) => {
        const next = slidingRules.update(state, event);
        return next === state ? state : { ...next, path: [state.path, event.by].join() };
      },
    };
    const from = { status: "playing", tiles: "236158470" };
    const keyed = defineGame({ ...rules, positionKey: ({ tiles }) => tiles });
    expect(searched(defineGame(rules), { steps: 4000 }, from).isProven).toBe(false);
    expect(searched(keyed, { steps: 4000 }, from).isProven).toBe(true);
  });

  test("keeps a solve of its own", () => {
    const game = defineGame({
      ...slidingRules,
      *solve() {
        yield;
        return { events: [] };
      },
    });
    expect(parOf(runOf(game, { tiles: "123456708" }))).toBe(Infinity);
  });
});

describe("no peeking", () => {
  /** Door 0 wins one time in four, and door 1 three times. */
  const doors = goGame(
    { random: seeded("doors") },
    {
      update: (state, { to }) => {
        const [luck, random] = draw(state.random, 4);
        return { status: (luck === 0) === (to === 0) ? "won" : "lost", random };
      },
      moves: () => [go(0), go(1)],
    },
  );

  test("a search goes by the odds, even where the real draw goes against them", () => {
    const states = [..."abcdefghijkl"].map((seed) => ({ status: "playing", random: seeded(seed) }));
    expect(states.map((state) => doors.update(state, go(0)).status)).toContain("won");
    for (const state of states) expect(doors.bestMove(state, { steps: 300 })).toEqual(go(1));
  });

  test("a game of chance has a hint of one move, and no run or par", () => {
    expect(searched(doors)).toEqual({ events: [go(1)], isProven: false, isGuess: true });
    const run = runOf(doors);
    expect([run.timeline.length, parOf(run), run.solution.isGuess]).toEqual([0, Infinity, true]);
  });

  test("a secret is guessed from what the player knows", () => {
    const cups = goGame(
      {},
      {
        update: (state, { to }) => ({ ...state, status: to === state.pea ? "won" : "lost" }),
        moves: () => [0, 1, 2].map(go),
        guess: (state, random) => ({ ...state, pea: [0, 1, 2, 2, 2][random.below(5)] }),
      },
    );
    for (const pea of [0, 1, 2]) {
      expect(searched(cups, { steps: 500 }, { status: "playing", pea })).toMatchObject({
        events: [go(2)],
        isGuess: true,
      });
    }
  });

  test("a search has exact Math only within its slices, even if it throws", () => {
    const host = Math;
    const sines = new Set();
    let tried = 0;
    const update = (state) => {
      sines.add(Math.sin);
      if (++tried > 2000) throw new Error("Worn out");
      return { ...state, tried };
    };
    const game = goGame({}, { update, moves: () => [go(0), go(1)] });
    const work = game[GAME].search(game.init({}));
    while (tried === 0) work.next();
    expect(Math).toBe(host);
    expect(() => runToCompletion(work)).toThrow("Worn out");
    expect(Math).toBe(host);
    expect([...sines]).toEqual([math.sin]);
  });
});

describe("a mistake is named", () => {
  test.each([
    [{ moves: [] }, /^moves must be a function/],
    [{ players: () => 3 }, /^players needs turn/],
    [{ turn: () => 0 }, /^turn needs winner/],
    [{ winner: () => 0 }, /^winner needs turn/],
    [{ moves: undefined, guess: (state) => state }, /^guess needs moves/],
    [{ moves: undefined, positionKey: String }, /^positionKey needs moves/],
  ])("in the definition %o", (members, message) => {
    expect(() => defineGame({ ...slidingRules, ...members })).toThrow(message);
  });

  test.each([
    [{ moves: () => undefined }, {}, /^The result of moves must be a list/],
    [{ turn: () => "x", winner: () => 0 }, {}, /^The result of turn must be a whole number/],
    [{ moves: undefined }, {}, /^bestMove needs moves/],
    [{ moves: () => [{ type: "slip", by: 1 }] }, {}, /^moves\(\)\.type must be "slide"/],
    [{}, { steps: 0 }, /^steps must be a whole number/],
    [{}, { step: 5 }, /^bestMove has no option "step"/],
  ])("in the use of %o with %o", (members, options, message) => {
    const game = defineGame({ ...slidingRules, ...members });
    expect(() => game.bestMove(game.init({ tiles: "123456708" }), options)).toThrow(message);
  });
});

test("after a win that play goes on from, the best move still does not peek at a draw or a secret", () => {
  const common = { endings: ["lost"], moves: () => [go(0), go(1)], score: ({ points }) => points };
  const lucky = goGame(
    {},
    {
      ...common,
      update: (state, { to }) => {
        const [luck, random] = draw(state.random, 2);
        return { ...state, points: Number(luck === to), random };
      },
    },
  );
  const hidden = goGame(
    {},
    {
      ...common,
      update: (state, { to }) => ({ ...state, points: Number(state.pea === to) }),
      guess: (state, random) => ({ ...state, pea: random.below(2) }),
    },
  );
  for (const game of [lucky, hidden]) {
    const advised = Array.from({ length: 12 }, (_, n) => {
      const state = { status: "won", points: 0, pea: n % 2, random: seeded(String(n)) };
      return game.bestMove(state).to;
    });
    expect(new Set(advised).size).toBe(1);
  }
});
