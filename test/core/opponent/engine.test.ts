// The computer with an author's own engine, with a clock, and when its search fails.

import { describe, expect, test } from "vitest";
import { checkGame } from "../../../src/core/kit.js";
import { rightOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";
import { add, counting, countingRules, secretive } from "../../support/seated-games.js";

const move = (game) => game.send("input", { event: add(1) });
const movesIn = (game) =>
  [...counting().eventsOf(game.recording())].filter(({ type }) => type === "add");
const errors = (game) => game.heard("game-error").map(({ message }) => message);
const think = async (game, ms = 400) => {
  await game.settle();
  game.wait(ms);
  await game.settle();
};

/** An engine that answers when the test says so. */
const slowEngine = () => {
  const calls = [];
  const chooseMove = (state, turn) =>
    new Promise((answer) => calls.push({ state, ...turn, answer }));
  return { calls, chooseMove };
};

describe("chooseMove", () => {
  test("is told the seat and the level, and needs no moves", async () => {
    const { calls, chooseMove } = slowEngine();
    const game = harness(counting({ moves: undefined }), { chooseMove })({
      seats: "human hard easy",
    });
    await think(move(game), 5000);
    expect([calls, game.context().isThinking]).toMatchObject([
      [{ seat: 1, level: "hard", state: { total: 1 } }],
      true,
    ]);
    calls[0].answer(add(2));
    await think(game);
    expect(movesIn(game)).toEqual([add(1), add(2)]);
    expect(calls.map(({ seat, level, signal }) => [seat, level, signal.aborted])).toEqual([
      [1, "hard", false],
      [2, "easy", false],
    ]);
  });

  test("is aborted by an undo, and its late answer is dropped", async () => {
    const { calls, chooseMove } = slowEngine();
    const game = harness(counting(), { chooseMove })({ opponent: "easy" });
    await think(move(game));
    await think(move(game.send("undo")));
    calls[0].answer(add(2));
    await think(game);
    expect([calls.map(({ signal }) => signal.aborted), movesIn(game)]).toEqual([
      [true, false],
      [add(1)],
    ]);
  });

  test("gets a guess in place of the other seats' secrets", async () => {
    const { calls, chooseMove } = slowEngine();
    await think(harness(secretive(), { chooseMove })({ seats: "easy human" }));
    expect(calls[0].state.words).toEqual(["secret-0", "guessed"]);
  });

  test.each([
    ["throws", () => null.move, /TypeError/],
    ["rejects", () => Promise.reject(new Error("No engine")), /No engine/],
    ["gives nothing", async () => {}, /^The computer's move must be an object/],
    ["gives an illegal move", async () => add(9), /changes nothing/],
  ])("that %s is reported, and some legal move is played", async (_, chooseMove, message) => {
    const game = harness(counting({ moves: () => [add(7), add(2), add(8)] }), { chooseMove })({
      opponent: "easy",
    });
    await think(move(game));
    expect([errors(game), movesIn(game)]).toEqual([
      [expect.stringMatching(message)],
      [add(1), add(2)],
    ]);
    expect([game.context().isThinking, game.session().notice.problem.code]).toEqual([
      false,
      "fault",
    ]);
  });
});

test("a search that throws is reported, and some legal move is played", async () => {
  const { update } = countingRules();
  const game = harness(
    counting({ update: (state, event) => (state.total > 6 ? null.deep : update(state, event)) }),
  )({ opponent: "normal" });
  await think(move(game));
  expect([errors(game).length, movesIn(game).length, game.context().canPlay]).toEqual([1, 2, true]);
});

describe("with a clock", () => {
  const timed = (members = {}) => counting({ tickMs: () => 250, ...members }, 100);

  test("the computer answers while the ticks go on", () => {
    const game = move(harness(timed())({ opponent: "normal" }));
    game.wait(600);
    expect([movesIn(game).length, game.snapshot().ticks, game.tree().line.help]).toEqual([
      2,
      2,
      [],
    ]);
  });

  test.each([
    [timed(), { type: "tick" }],
    [counting(), { type: "note" }],
  ])(
    "a host's events that are not moves neither restart it nor count as help: %#",
    (rules, event) => {
      const game = move(harness(rules)({ opponent: "easy", clock: "manual" }));
      for (let count = 0; count < 2; count++) game.play(event).wait(250);
      expect([movesIn(game).length, game.tree().line.help]).toEqual([2, []]);
    },
  );

  test("it opens the game before the clock has started, but waits during a pause", () => {
    const game = harness(timed())({ seats: "easy human" });
    game.wait(400);
    move(game).wait(300);
    game.send("toggle").wait(5000);
    expect([movesIn(game).length, game.context().isThinking]).toEqual([2, false]);
    game.send("toggle").wait(2000);
    expect(movesIn(game)).toHaveLength(3);
  });

  test("it thinks again if time has ruled its move out", async () => {
    const { update } = countingRules(100);
    const { calls, chooseMove } = slowEngine();
    const rules = timed({
      update: (state, event) =>
        event.amount === 2 && state.ticks > 0 ? state : update(state, event),
    });
    const game = harness(rules, { chooseMove })({ opponent: "easy" });
    await think(move(game));
    calls[0].answer(add(2));
    await think(game);
    calls[1].answer(add(1));
    await think(game);
    expect([movesIn(game), errors(game)]).toEqual([[add(1), add(1)], []]);
  });

  test("a seat that has no move is reported once, and plays when time gives it one", () => {
    const game = move(
      harness(timed({ moves: ({ ticks }) => (ticks < 8 ? [] : [add(1)]) }))({ opponent: "easy" }),
    );
    game.wait(3000);
    expect([movesIn(game).length, errors(game).length]).toEqual([2, 1]);
  });

  test("checkGame needs no events", () => {
    expect(rightOf(checkGame(timed(), { games: 3 })).reached).toContain("won");
  });
});
