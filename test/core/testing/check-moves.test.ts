import { expect, test } from "vitest";
import { checkGame, defineGame } from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";
import { go, goGame, slidingRules } from "../../support/searchable-games.js";

const walk = (rules: object) =>
  goGame(
    { at: 0 },
    {
      update: ({ at }, { to }) => ({ status: at + to > 9 ? "won" : "playing", at: at + to }),
      moves: () => [go(1), go(2)],
      ...rules,
    },
  );

test("some games are played to win, which random play would not", () => {
  const game = defineGame({ ...slidingRules, deal: () => ({ tiles: "236158470" }) });
  const blind = defineGame({
    ...slidingRules,
    deal: () => ({ tiles: "236158470" }),
    moves: undefined,
  });
  const options = { games: 10, length: 30, steps: 0 };
  const events = slidingRules.moves();
  expect(rightOf(checkGame(blind, { ...options, events })).reached).toEqual(["playing"]);
  expect(rightOf(checkGame(game, options)).reached).toEqual(["playing", "won"]);
});

test("a game with moves needs no options, and one without still needs events", () => {
  expect(rightOf(checkGame(walk({}))).games).toBe(100);
  expect(leftOf(checkGame(walk({ moves: undefined }))).message).toMatch(/^events must be/);
});

const from2 = (late, early) => (state) => (state.at >= 2 ? late(state) : early);
const both = [go(1), go(2)];
const stay = (state, { to }) => (state.at >= 2 ? state : { ...state, at: state.at + to });

test.each([
  ["playable", "has not ended, but it has no moves", { moves: from2(() => [], both) }],
  ["playable", "has not ended, but it has no moves", { update: stay }],
  ["playable", "moves gives no list", { moves: from2(() => undefined, both) }],
  ["playable", "moves()[1].to must be", { moves: from2(() => [go(1), go(100)], both) }],
  ["playable", "turn gives", { turn: from2(() => 2, 0), winner: () => undefined }],
  ["playable", "winner gives", { turn: () => 0, winner: from2(() => "red", undefined) }],
  [
    "playable",
    "evaluate gives",
    { turn: () => 0, winner: () => undefined, evaluate: from2(() => NaN, 0) },
  ],
  ["playable", "a winner, but no ending", { turn: () => 0, winner: from2(() => 1, undefined) }],
  [
    "deterministic",
    "moves depends on Math.random",
    { moves: from2(() => [go(Math.random() < 0.5 ? 1 : 2)], both) },
  ],
  ["immutable", "moves mutates", { moves: from2((state) => (state.at++, both), both) }],
])("the law %s is broken where %s", (law, words, rules) => {
  const game = walk(rules);
  const breach = leftOf(checkGame(game));
  expect(breach).toMatchObject({ law, message: expect.stringContaining(words) });
  expect(game.replay(breach.recording).at).toBe(2);
});
