// A search hides the game's luck by replacing the generators in its own copy of the state.

import { right } from "fp-ts/Either";
import { describe, expect, test } from "vitest";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { draw, seeded } from "../../../src/core/kit.js";
import { harness } from "../../support/harness.js";
import { go, goGame } from "../../support/searchable-games.js";

const SEEDS = [..."abcdefghijkl"];
const searched = (game, state = game.init({})) =>
  runToCompletion(game[GAME].search(state, { steps: 300 }));

/** Door 0 wins one time in four, and door 1 three times. */
const statusBehind = (to: number, luck: number) => ((luck === 0) === (to === 0) ? "won" : "lost");
const doors = (update, more = {}) =>
  goGame(
    {},
    { update, moves: () => [go(0), go(1)], snapshot: ({ status }) => ({ status }), ...more },
  );

const expectToGoByTheOdds = (game, stateOf) => {
  const states = SEEDS.map((seed) => ({ status: "playing", ...stateOf(seed) }));
  expect(states.map((state) => game.update(state, go(0)).status)).toContain("won");
  for (const state of states) {
    expect(searched(game, state)).toEqual({ events: [go(1)], isProven: false, isGuess: true });
  }
};

test("a search cannot affect play through a cache that the rules keep", async () => {
  const floors = new Map();
  const floorOf = (seed: string, n: number) => {
    if (!floors.has(n)) floors.set(n, draw(seeded(`${seed} ${n}`), 100)[0]);
    return floors.get(n);
  };
  const dungeon = goGame(
    { seed: "deep", depth: 0, gold: 0 },
    {
      update: ({ seed, depth, gold }, { to }) => ({
        ...{ status: depth < 7 ? "playing" : "won", seed, depth: depth + 1 },
        gold: gold + to * floorOf(seed, depth),
      }),
      moves: () => [go(0), go(1)],
      score: ({ gold }) => gold,
    },
  );
  const game = await harness(dungeon)({ seed: "a" }).settle();
  for (let move = 0; move < 8; move++) await game.play(go(1)).settle();
  floors.clear();
  expect(dungeon.judge(dungeon.formatRecording(game.recording()), { seed: "a" })).toMatchObject(
    right({ snapshot: game.snapshot() }),
  );
});

describe("a generator is hidden", () => {
  class Bag {
    random;
    constructor(random) {
      this.random = random;
    }
    peek() {
      return this.random;
    }
  }
  const cyclic = (random) => {
    const room = { random, door: {} };
    return Object.assign(room.door, { room });
  };
  const chain = (random) =>
    Array(12_000)
      .fill(0)
      .reduce((next) => ({ next }), { random });
  const endOf = (link) => {
    while (link.next) link = link.next;
    return link.random;
  };

  test.each([
    ["in a list of objects", (random) => [0, { random }], (box) => box[1].random],
    ["in a frozen object", (random) => Object.freeze({ random }), (box) => box.random],
    ["in a Map", (random) => new Map([[7, random]]), (box) => box.get(7)],
    ["in a Set", (random) => new Set([1, { random }, 2]), (box) => [...box][1].random],
    ["in an instance of a class", (random) => new Bag(random), (box) => box.peek()],
    ["in the second of two places", (random) => [random, { random }], (box) => box[1].random],
    ["behind a cycle", cyclic, (box) => box.room.door.room.random],
    ["after a trip through JSON", (random) => JSON.parse(`[[${random}]]`), (box) => box[0]],
  ])("%s, and the real state is left as it was", (_, wrap, unwrap) => {
    const game = doors((state, { to }) => {
      const [luck, random] = draw(unwrap(state.box), 4);
      return { status: statusBehind(to, luck), box: wrap(random) };
    });
    expectToGoByTheOdds(game, (seed) => ({ box: wrap(seeded(seed)) }));
    const state = { status: "playing", box: wrap(seeded("a")) };
    searched(game, state);
    expect(unwrap(state.box)).toEqual(seeded("a"));
  });

  test("at the end of a chain that is too long for recursion", () => {
    const seen = new Set();
    const game = doors((state) => (seen.add(String(endOf(state.box))), state));
    game.bestMove({ status: "playing", box: chain(seeded("a")) }, { steps: 1 });
    expect(seen.size).toBeGreaterThan(1);
  });

  test("where the last move draws and does not keep the next generator", () => {
    const game = doors((state, { to }) => ({
      ...state,
      status: statusBehind(to, draw(state.random, 4)[0]),
    }));
    expectToGoByTheOdds(game, (seed) => ({ random: seeded(seed) }));
  });

  test("where such a draw seldom wins, so that one sample of it finds no route", () => {
    const game = doors((state, { to }) => ({
      ...state,
      status: to === 1 && draw(state.random, 20)[0] === 0 ? "won" : "lost",
    }));
    const state = { status: "playing", random: seeded("a") };
    expect(SEEDS.map((seed) => game.bestMove(state, { seed, steps: 2000 }).to)).not.toContain(0);
  });

  test("where the rules copy the whole state, and draw only on a later move", () => {
    const update = (before, { to }) => {
      const state = structuredClone(before);
      if (state.door === undefined) return { ...state, door: to };
      const [luck, random] = draw(state.random, 4);
      return { status: statusBehind(state.door, luck), random };
    };
    const game = doors(update, { snapshot: undefined });
    for (const seed of SEEDS) {
      const state = structuredClone({ status: "playing", random: seeded(seed) });
      expect(searched(game, state)).toMatchObject({ events: [go(1)], isGuess: true });
    }
  });

  test("from `guess` too", () => {
    const update = (state, { to }) => ({ status: statusBehind(to, draw(state.random, 4)[0]) });
    const game = doors(update, { guess: (state) => ({ ...state }) });
    expectToGoByTheOdds(game, (seed) => ({ random: seeded(seed) }));
  });
});

test("a seed is hidden by a `guess` that takes another", () => {
  const update = ({ seed }, { to }) => ({ status: statusBehind(to, draw(seeded(seed), 4)[0]) });
  const game = doors(update, { guess: (state, { seed }) => ({ ...state, seed }) });
  expectToGoByTheOdds(game, (seed) => ({ seed }));
});

describe("a puzzle is still a puzzle", () => {
  const PROVEN = { events: [go(1), go(1)], isProven: true, fewestMoves: 2 };

  test("with a generator left over from its deal, even if it copies that", () => {
    const update = (state, { to }) => ({
      ...structuredClone(state),
      ...{ at: state.at + to, status: state.at + to === 2 ? "won" : "playing" },
    });
    const game = goGame({ at: 0, random: seeded("a") }, { update, moves: () => [go(0), go(1)] });
    expect(searched(game)).toEqual(PROVEN);
  });

  test.each([
    ["small numbers", [1, 2, 3, 4], 0],
    ["sums of money", [1_500_000, 2_750_000, 999_999, 4_000_001], 0],
    ["a sparse bitboard", [0x1000_0000, 8, 0x0800_0000, 16], 0],
    ["a full bitboard that moves change", [0x5a5a_1234, -0x1357_9bdf, 0x7e81_c3a5, 0x2468_ace0], 1],
  ])("with a list of four that holds %s", (_, first, gain) => {
    const update = ({ at, four }, { to }) => ({
      status: at + to === 2 && four[0] === first[0] ? "won" : "playing",
      ...{ at: at + to, four: four.with(3, four[3] + to * gain) },
    });
    const game = goGame({ at: 0, four: first }, { update, moves: () => [go(0), go(1)] });
    expect(searched(game)).toEqual(PROVEN);
  });
});

test("no generator in a long game is taken for something else", () => {
  const game = goGame(
    {},
    { update: (state) => ({ ...state, random: draw(state.random, 2)[1] }), moves: () => [go(0)] },
  );
  for (let count = 0, random = seeded("long"); count < 1000; count++) {
    random = draw(random, 2)[1];
    const work = game[GAME].solveWithoutGuessing({ status: "playing", random });
    expect([...work].length).toBeLessThan(5);
  }
});

test("a palette of four colours is not taken for a generator", () => {
  const PALETTE = [0xe63946, 0xf1faee, 0xa8dadc, 0x457b9d];
  const game = goGame(
    { goal: PALETTE, at: 0 },
    {
      update: (state, { to }) =>
        PALETTE[to] === state.goal[state.at]
          ? { ...state, at: state.at + 1, status: state.at === 3 ? "won" : "playing" }
          : state,
      moves: () => [0, 1, 2, 3].map(go),
    },
  );
  expect(runToCompletion(game[GAME].solve(game.init({})))).toMatchObject({
    events: [0, 1, 2, 3].map(go),
    isProven: true,
  });
});

test("a game that moves its generator to another field before it draws is a game of chance", () => {
  const game = goGame(
    { lobby: { random: seeded("a") } },
    {
      update: ({ lobby, run }) => {
        if (lobby) return { status: "playing", run: { random: lobby.random, rolls: 0 } };
        const [, random] = draw(run.random, 6);
        return { status: run.rolls < 2 ? "playing" : "won", run: { random, rolls: run.rolls + 1 } };
      },
      moves: () => [go(0)],
    },
  );
  expect(runToCompletion(game[GAME].solve(game.init({}))).isGuess).toBe(true);
});
