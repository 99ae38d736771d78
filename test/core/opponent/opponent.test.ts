import { describe, expect, test } from "vitest";
import { four } from "../../../examples/four/rules.js";
import { defineGame, object, variants } from "../../../src/core/kit.js";
import { outcomeOf } from "../../../src/core/log/outcome.js";
import { harness } from "../../support/harness.js";

const drop = (column: number) => ({ type: "drop", column });
const against = (opponent = "normal", attributes = {}) =>
  harness(four)({ opponent, seed: "a", ...attributes });
const move = (game, column: number) => game.send("input", { event: drop(column) });
const count = (game) => game.tree().timeline.length;
const think = (game) => game.wait(400);

/** A game in which both sides have moved twice. */
const played = (attributes = {}) => {
  const game = against("normal", attributes);
  for (const column of [0, 6]) {
    move(game, column);
    think(game);
  }
  return game;
};

test("with no opponent, two people share the game", () => {
  const game = harness(four)();
  move(game, 0);
  think(game);
  move(game, 1);
  expect(game.recording()).toMatchObject({ events: [drop(0), drop(1)] });
  expect(game.recording()).not.toHaveProperty("opponent");
});

test("the computer answers each move, the player cannot move for it, and the recording names it", () => {
  const game = against();
  expect(game.recording().opponent).toBe("normal");
  move(game, 0);
  move(game, 1);
  expect(count(game)).toBe(1);
  think(game);
  think(game);
  expect([count(game), game.timers()]).toEqual([2, 0]);
  expect(played().recording()).toEqual(played().recording());
  expect(played().recording().assisted).toBeUndefined();
});

test("it blocks three in a column, and its win is the player's loss", () => {
  const game = against();
  game.open({
    format: 1,
    game: "four",
    setup: {},
    opponent: "normal",
    events: [0, 6, 0, 6].map(drop),
  });
  move(game, 0);
  think(game);
  expect(game.recording().events.at(-1)).toEqual({ ...drop(0), times: 2 });
  for (let column = 0; game.snapshot().status === "playing"; column = (column + 3) % 7) {
    move(game, column);
    think(game);
  }
  expect(outcomeOf(game.tree()).status).toBe("lost");
  expect(game.heard("game-over")).toMatchObject([{ recording: { opponent: "normal" } }]);
});

describe("undo", () => {
  test("takes back the pair, and redo plays it again", () => {
    const game = played();
    const { events } = game.recording();
    game.send("undo");
    think(game);
    expect(count(game)).toBe(2);
    game.send("undo");
    game.send("redo");
    expect(count(game)).toBe(2);
    game.send("redo");
    expect(game.recording().events).toEqual(events);
  });

  test("stops the computer's thinking", () => {
    const game = against();
    move(game, 0);
    game.wait(100);
    game.send("undo");
    think(game);
    expect([count(game), game.timers()]).toEqual([0, 0]);
  });
});

test("it never moves in the past, nor in a game that is read-only", () => {
  const game = played();
  game.send("seek", { index: 1 });
  move(game, 3);
  think(game);
  expect([game.tree().cursor, count(game)]).toEqual([1, 4]);
  game.send("playOn");
  game.set({ readonly: true });
  think(game);
  expect(count(game)).toBe(1);
  game.set({ readonly: false });
  think(game);
  expect(count(game)).toBe(2);
});

test("a reload in the middle of a thought resumes it", async () => {
  const game = await against("easy", { autosave: true }).settle();
  move(game, 0);
  const next = await game.reload();
  think(next);
  expect([count(next), next.recording().assisted]).toEqual([2, undefined]);
});

test.each([
  ["another level takes over", (game) => (game.set({ opponent: "easy" }), move(game, 3))],
  ["a person takes over", (game) => (game.set({ opponent: undefined }), move(game, 3))],
  ["the host moves for it", (game) => game.play(drop(3), drop(4))],
])("a game counts as edited once %s", (_, change) => {
  const game = played();
  change(game);
  expect(game.tree().line.help).toEqual(["edit"]);
  game.send("restart");
  expect(game.recording().assisted).toBeUndefined();
});

describe("a game that is brought back keeps its seats", () => {
  test("so the computer does not play a friend's move", async () => {
    const game = await harness(four)({ autosave: true }).settle();
    move(game, 0);
    game.set({ opponent: "hard" });
    await game.send("newGame").settle();
    expect(game.recording().opponent).toBe("hard");
    await game.send("bringBack").settle();
    think(game);
    move(game, 1);
    expect(game.recording()).toMatchObject({ events: [drop(0), drop(1)] });
    expect([game.recording().opponent, game.tree().line.help]).toEqual([undefined, []]);
    expect(game.send("newGame").recording().opponent).toBe("hard");
  });

  test("so the computer still answers in a game that was begun against it", async () => {
    const game = await against("easy", { autosave: true }).settle();
    move(game, 0);
    think(game);
    game.set({ opponent: undefined });
    await game.send("newGame").settle();
    await game.send("bringBack").settle();
    move(game, 1);
    think(game);
    expect([count(game), game.recording().opponent, game.tree().line.help]).toEqual([
      4,
      "easy",
      [],
    ]);
  });

  test("also when it is Undo that brings it back, after Restart", () => {
    const game = harness(four)();
    move(game, 0);
    game.send("restart");
    game.set({ opponent: "hard" });
    game.send("undo");
    think(game);
    expect([count(game), game.recording().opponent]).toEqual([1, undefined]);
  });
});

/** Side 1 begins, and takes two turns in a row. */
const doubleStart = (moves = () => [{ type: "pass" }]) =>
  defineGame({
    name: "passes",
    setup: object({}),
    event: variants({ pass: {} }),
    deal: () => ({}),
    init: () => ({ status: "playing", passes: 0 }),
    update: ({ passes }) => ({ status: passes < 5 ? "playing" : "drawn", passes: passes + 1 }),
    moves,
    turn: ({ passes }) => (passes % 3 === 2 ? 0 : 1),
    winner: () => undefined,
  });

test("where the computer begins, its first moves are not the player's to undo", () => {
  const game = harness(doubleStart())({ opponent: "easy" });
  game.wait(2000);
  game.send("undo");
  expect([count(game), game.said(), game.tree().line.help]).toEqual([2, "nothingToUndo", []]);
});

test.each([
  [() => [], /no legal move/],
  [() => null.length, /TypeError/],
])("rules that give it no move are reported once, and it stops thinking: %#", (moves, message) => {
  const game = harness(doubleStart(moves))({ opponent: "easy" });
  game.wait(2000);
  expect(game.heard("game-error")).toEqual([
    { code: "fault", message: expect.stringMatching(message) },
  ]);
  expect([game.timers(), game.context()?.isThinking ?? false]).toEqual([0, false]);
});
