import { describe, expect, test } from "vitest";
import { solving } from "../../../../src/core/games/colour-me/solver/solve.js";
import { reviewMoves } from "../../../../src/core/search/review.js";
import { prospectOf } from "../../../../src/view/games/colour-me/advice.js";
import { judged } from "../../../../src/view/games/colour-me/review.js";
import { colourMe, solveColourMe } from "../../../../src/core/index.js";
import { runToCompletion } from "../../../../src/core/game/work.js";
import { rightOf } from "../../../support/either.js";
import { pick, stripes } from "../../../support/games.js";
import { colourMeHarness } from "../../../support/harness.js";

const verdictsOf = (timeline, budget) => {
  function* solve({ position }) {
    const { moves, optimal } = yield* solving(position, budget);
    return { events: moves.map(pick), isProven: optimal };
  }
  return judged(runToCompletion(reviewMoves(timeline, solve))).map(({ is }) => is);
};

test("par waits for the first move, and is not worked out where hints are off", async () => {
  const game = colourMeHarness({ recording: stripes() });
  expect((await game.settle()).context().par).toBeUndefined();
  game.play(pick(3));
  await game.settle();
  expect(game.context().par).toEqual({
    events: [1, 2, 3].map(pick),
    isProven: true,
    fewestMoves: 3,
  });
  expect([game.recording().assisted, game.timers()]).toEqual([undefined, 0]);
  const plain = colourMeHarness({ recording: stripes(pick(1)), controls: "undo" });
  expect([plain.context().isThinking, (await plain.settle()).context().par]).toEqual([
    false,
    undefined,
  ]);
});

test.each([
  ["par", 0],
  ["par+3", 3],
  ["PAR + 3", 3],
])("turns=%j deals, solves, then begins", async (turns, spare) => {
  const game = colourMeHarness({ seed: "a", rows: 8, cols: 8, turns });
  expect(game.tree()).toBeUndefined();
  await game.settle();
  const dealt = rightOf(colourMe.deal("a", { rows: 8, cols: 8 }));
  expect(game.recording().setup).toEqual({
    ...dealt,
    turns: solveColourMe(dealt).moves.length + spare,
  });
  expect(game.heard("game-change")).toHaveLength(1);
});

describe("a hint", () => {
  const hintAfter = async (...events) => {
    const game = colourMeHarness({ recording: stripes(...events) });
    game.send("hint");
    await game.settle();
    const hint = game.context().hint;
    return [
      hint.events[0].colour,
      prospectOf(hint, game.snapshot().turnsRemaining),
      game.recording().assisted,
    ];
  };

  test("gives a best colour and whether the game can still be won, and marks the recording", async () => {
    expect(await hintAfter(pick(2))).toEqual([1, "winnable", true]);
    expect(await hintAfter(pick(2), pick(3))).toEqual([1, "unwinnable", true]);
  });

  test("claims nothing that is not proven", () => {
    expect(prospectOf({ events: [1, 2, 3].map(pick), isProven: false, fewestMoves: 2 }, 2)).toBe(
      "unknown",
    );
  });

  test("is cancelled when the board changes", async () => {
    const game = colourMeHarness({ recording: stripes() });
    game.send("hint");
    game.play(pick(2));
    await game.settle();
    expect(game.context().hint).toBeUndefined();
  });
});

test('"Show me" plays the rest at a watchable pace, and stops when the player moves', async () => {
  const game = colourMeHarness({ recording: stripes() });
  game.send("startPilot");
  await game.settle();
  game.wait(500);
  expect(game.recording().events).toEqual([pick(1)]);
  game.play(pick(0));
  game.wait(5000);
  expect(game.recording().events).toHaveLength(2);
  game.send("startPilot");
  await game.settle();
  game.wait(5000);
  await game.settle();
  expect([game.snapshot().status, game.timers()]).toEqual(["won", 0]);
});

describe("the review", () => {
  test("marks each move, names the better colour, and stays up while the player looks back", async () => {
    const game = colourMeHarness({ recording: stripes() });
    game.play(pick(1), pick(3), pick(2), pick(3));
    await game.settle();
    game.send("seek", { index: 1 });
    expect(judged(game.context().review)).toEqual([
      { index: 0, colour: 1, is: "best" },
      { index: 1, colour: 3, is: "costly", better: 2 },
      { index: 2, colour: 2, is: "best" },
      { index: 3, colour: 3, is: "best" },
    ]);
    game.play(pick(2));
    expect(game.context().review).toBeUndefined();
  });

  test("of a classic win counts exactly the turns over par as costly", () => {
    const game = colourMeHarness({ seed: "review", turns: 200, controls: "" });
    for (let move = 0; game.snapshot().status === "playing"; move++) game.play(pick(move % 6));
    const { timeline } = game.tree();
    const costly = verdictsOf(timeline, {}).filter((is) => is === "costly");
    expect(costly).toHaveLength(timeline.length - solveColourMe(timeline.setup).moves.length);
  });

  test("judges no move that the budget cannot prove", () => {
    const game = colourMeHarness({ seed: "big", rows: 30, cols: 30, turns: 2, controls: "" });
    game.play(pick(0), pick(1), pick(2));
    const verdicts = verdictsOf(game.tree().timeline, { steps: 100 });
    expect(verdicts).toEqual(["unproven", "unproven"]);
  });
});

describe('"Show me" stops', () => {
  const showing = async () => {
    const game = colourMeHarness({ recording: stripes(), rows: 5, cols: 5, turns: "par" });
    game.send("startPilot");
    await game.settle();
    game.wait(500);
    expect(game.recording().events).toEqual([pick(1)]);
    return game;
  };

  test.each([{ readonly: true }, { controls: "undo" }])("with %j", async (change) => {
    const game = await showing();
    game.set(change);
    game.wait(5000);
    expect(game.recording().events).toEqual([pick(1)]);
  });

  test("while another game is on its way, and plays nothing on that one", async () => {
    const game = await showing();
    game.send("newGame");
    game.wait(5000);
    await game.settle();
    const { setup, events, assisted } = game.recording();
    expect([setup.rows, events, assisted]).toEqual([5, [], undefined]);
  });
});

test.each([-1, 1.5, NaN, 4])("a pick of %d, which is not on offer, changes nothing", (colour) => {
  const state = colourMe.init(stripes().setup);
  expect(colourMe.update(state, pick(colour))).toBe(state);
});
