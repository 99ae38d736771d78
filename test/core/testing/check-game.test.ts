import * as t from "io-ts";
import { describe, expect, test } from "vitest";
import { checkGame, defineGame, object, text, variants } from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";
import { add, overshootWith } from "../../support/small-rules.js";

const events = [add(1), add(2)];

describe("a game that does not come back from its file", () => {
  const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

  test.each([
    [
      "a setup that no file may hold",
      { setup: t.unknown, deal: () => ({ goal: 5, deep: nested(200) }) },
      /before any event: its file is refused/,
    ],
    [
      "a reducer that tells equal events apart",
      {
        update: (state, event) => ({ ...state, last: event, isRepeat: event === state.last }),
        snapshot: ({ status, isRepeat }) => ({ status, isRepeat }),
      },
      /at event 2 of the recording: its file replays to another snapshot/,
    ],
    ["a summary that never ends", { summary: () => ({ status: "playing" }) }, /the summary has/],
  ])("breaks a law: %s", (_, changes, message) => {
    expect(leftOf(checkGame(overshootWith(changes), { events, length: 20 }))).toMatchObject({
      law: "replayable",
      message: expect.stringMatching(message),
    });
  });
});

describe("in a word game", () => {
  const wordGame = (onWin = () => {}) =>
    defineGame({
      name: "word",
      setup: object({ word: text }),
      event: variants({ guess: { word: text } }),
      deal: (random) => ({ word: `word-${random.below(1000)}` }),
      init: ({ word }) => ({ status: "playing", word }),
      update: (state, { word }) =>
        word === state.word ? (onWin(), { ...state, status: "won" }) : state,
    });
  const guess = (word) => ({ type: "guess", word });
  const knowing = ({ word }, random) => guess(random.below(4) === 0 ? word : "other");
  const planted = wordGame(() => JSON.parse("{"));

  test("a list of events passes, but shows that it reached no ending", () => {
    expect(rightOf(checkGame(planted, { events: [guess("other")], games: 3, length: 5 }))).toEqual({
      games: 3,
      events: 15,
      reached: ["playing"],
      goals: {},
    });
  });

  test("a function reaches the ending, the same way each time", () => {
    const coverage = rightOf(checkGame(wordGame(), { events: knowing }));
    expect(coverage.reached).toEqual(["playing", "won"]);
    expect(rightOf(checkGame(wordGame(), { events: knowing }))).toEqual(coverage);
  });

  test("a function finds a throw on the ending", () => {
    const { law, recording } = leftOf(checkGame(planted, { events: knowing }));
    expect([law, recording.events]).toEqual(["total", [guess(recording.setup.word)]]);
  });

  test("what the function itself uses is not held against the game", () => {
    const choose = ({ word }) => guess(word.toLocaleLowerCase("en"));
    expect(rightOf(checkGame(wordGame(), { events: choose })).events).toBe(100);
  });

  test.each([
    [() => guess(7), /^events\(\)\.word must be text/],
    [() => undefined, /^events\(\) must be an object/],
    [(state) => state.no.such, /^events\(\) threw/],
    [(state) => guess((state.word = "mine")), /^events\(\) mutates/],
  ])("a fault in the function is no breach of a law: %#", (choose, message) => {
    expect(leftOf(checkGame(wordGame(), { events: choose }))).toEqual({
      code: expect.any(String),
      message: expect.stringMatching(message),
    });
  });
});

test("a game that has ended is sent no more events", () => {
  const coverage = rightOf(checkGame(overshootWith(), { events: [add(9)], games: 7 }));
  expect(coverage).toEqual({ games: 7, events: 7, reached: ["lost", "playing"], goals: {} });
});
