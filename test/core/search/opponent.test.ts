import { expect, test } from "vitest";
import { drop, four, moves, start, winner } from "../../../examples/four/rules.js";
import { GAME } from "../../../src/core/game/definition.js";
import { dice } from "../../../src/core/game/random.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { draw, seeded } from "../../../src/core/kit.js";
import { go, goGame } from "../../support/searchable-games.js";

const game = four[GAME];
const reply = (state, level, seed = "") => runToCompletion(game.reply(state, level, seed));
const after = (columns: string) => [...columns].map(Number).reduce(drop, start);
const columnsOf = (state) => moves(state).map(({ column }) => column);
const winsIn = (state) =>
  state.status === "playing"
    ? columnsOf(state).filter((column) => winner(drop(state, column)) === state.turn)
    : [];

test("a game for two has no solver", () => {
  expect(game.solve).toBeUndefined();
});

test("a win in one and a forced block are never missed, whatever the budget or the time", () => {
  const random = dice("positions");
  const met = { wins: 0, blocks: 0 };
  for (let round = 0; round < 12; round++) {
    for (let state = start; state.status === "playing";) {
      const open = columnsOf(state);
      const wins = winsIn(state);
      const safe = open.filter((column) => winsIn(drop(state, column)).length === 0);
      if (wins.length > 0 || safe.length === 1) {
        met[wins.length > 0 ? "wins" : "blocks"]++;
        for (const { column } of [
          four.bestMove(state, { steps: 1, seed: round }),
          reply(state, "normal"),
          runToCompletion(game.reply(state, "hard", "", () => true)),
        ]) {
          expect(wins.length > 0 ? wins : safe).toContain(column);
        }
      }
      state = drop(state, open[random.below(open.length)]);
    }
  }
  expect(Math.min(met.wins, met.blocks)).toBeGreaterThan(10);
});

test.for([
  ["normal", "easy", 10, 9],
  ["hard", "normal", 1, 1],
])("%s beats %s", ([stronger, weaker, games, least]) => {
  let won = 0;
  for (let round = 0; round < games; round++) {
    let state = start;
    while (state.status === "playing") {
      const level = state.turn !== round % 2 ? stronger : weaker;
      state = four.update(state, reply(state, level, String(round)));
    }
    if (winner(state) === 1 - (round % 2)) won++;
  }
  expect(won).toBeGreaterThanOrEqual(least);
});

test("the seed decides a move, however searches are interleaved", () => {
  const seeds = [..."abcdefgh"];
  const alone = seeds.map((seed) => reply(start, "easy", seed));
  const works = seeds.map((seed) => game.reply(start, "easy", seed));
  for (const work of [...works, ...works]) expect(work.next().done).toBe(false);
  expect(works.map(runToCompletion)).toEqual(alone);
  expect(new Set(alone.map(({ column }) => column)).size).toBeGreaterThan(2);
});

test("a search that is out of time answers at once", () => {
  expect([...game.reply(start, "hard", "", () => true)].length).toBeLessThan(5);
  expect([...game.reply(start, "hard", "")].length).toBeGreaterThan(1000);
});

test("there is no move after the end", () => {
  const won = after("0011223");
  expect([four.bestMove(won), reply(won, "easy")]).toEqual([undefined, undefined]);
});

const sides = { turn: ({ turn }) => turn, winner: ({ winner }) => winner };

test.for([5, 6, 7, 9, 10, 11])("from a heap of %i it leaves a multiple of four", (heap) => {
  // This `update` would play on past the end, so the search must stop there by itself.
  const update = ({ heap, turn }, { to }) =>
    heap <= to
      ? { status: "won", winner: turn, heap: 0, turn: 1 - turn }
      : { status: "playing", heap: heap - to, turn: 1 - turn };
  const nim = goGame({ heap, turn: 1 }, { ...sides, update, moves: () => [1, 2, 3].map(go) });
  expect(nim.bestMove(nim.init({}), { steps: 20_000 })).toEqual(go(heap % 4));
});

test("it plans through a roll of the dice and a second move in a row", () => {
  // Move 0 draws the game. Move 1 rolls a die and moves again, and then only 5 of ten moves wins.
  const update = (state, { to }) => {
    if (state.roll !== undefined) return { status: "won", winner: to === 5 ? 1 : 0 };
    return to === 0 ? { status: "drawn" } : { ...state, roll: draw(state.random, 6)[0] };
  };
  const moves = ({ roll }) => [...Array(roll === undefined ? 2 : 10).keys()].map(go);
  const gamble = goGame({ turn: 1, random: seeded("") }, { ...sides, update, moves });
  expect(gamble.bestMove(gamble.init({}), { steps: 20_000 })).toEqual(go(1));
});

test("among hundreds of moves, a forced block is found without trying every pair", () => {
  let updates = 0;
  const all = Array.from({ length: 99 }, (_, to) => go(to));
  // Side 0 wins by playing 98, unless side 1 has just played it.
  const wide = goGame(
    { turn: 1, last: 0 },
    {
      update: ({ turn, last }, { to }) => {
        updates++;
        const status = turn === 1 ? "playing" : to === 98 && last !== 98 ? "won" : "drawn";
        return { status, turn: 1 - turn, last: to };
      },
      moves: () => all,
      turn: ({ turn }) => turn,
      winner: ({ status }) => (status === "won" ? 0 : undefined),
    },
  );
  expect(wide.bestMove(wide.init({}), { steps: 1 })).toEqual(go(98));
  expect(updates).toBeLessThan(10 * all.length);
});
