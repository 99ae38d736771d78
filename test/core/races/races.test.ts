// What a game gets for declaring `score`, on our games and on one that is not ours.

import { describe, expect, test } from "vitest";
import { ATE_SOONER, corner, CRASHED_SOONER, START, ticks, turn } from "../../support/games.js";
import { snakePitHarness } from "../../support/harness.js";
import { add, climb, climbRules, letRun } from "../../support/solver.js";

describe("a race", () => {
  const noApples = (...events) => {
    const recording = corner(START, ...events, ticks(99));
    return { ...recording, setup: { ...recording.setup, apples: [[0, 0]] } };
  };

  test("in which neither eats is a tie, whoever crashes first", async () => {
    const game = snakePitHarness({ ghost: noApples(turn("down"), ticks(4), turn("right")) });
    await game.settle();
    game.play(START, ticks(99));
    expect(game.snapshot().ticks).toBeLessThan(game.context().race.ghostAtEnd.ticks);
    expect(game.context().race.verdict).toBe("tied");
  });

  test("between two losses with one score goes to whoever reached it sooner", async () => {
    const ateSooner = [START, ...ATE_SOONER, ticks(99)];
    const crashedSooner = [START, ...CRASHED_SOONER, ticks(99)];
    const verdictOf = async (ours, theirs) => {
      const game = await snakePitHarness({ ghost: corner(...theirs) }).settle();
      game.play(...ours);
      return [game.context().race.verdict, game.slots().verdict.reason];
    };
    expect([
      await verdictOf(ateSooner, crashedSooner),
      await verdictOf(crashedSooner, ateSooner),
    ]).toEqual([
      ["won", "Same score, in 0.2 s against 0.4 s"],
      ["lost", "Same score, in 0.4 s against 0.2 s"],
    ]);
  });

  test.each([
    ["score", "won", "Score 11 against 10"],
    ["cost", "lost", "4 moves against 3 moves"],
  ])("between two wins that rank by %s is %s, and says why", (rankWinsBy, verdict, reason) => {
    // Each move earns a point too, so the slower win has the higher score.
    const game = climb({
      solve: undefined,
      rankWinsBy,
      update: (state, event) => ({ ...climbRules.update(state, event), ticks: state.ticks + 1 }),
      score: ({ total, ticks: moves }) => total + moves,
    });
    game.play(add(3), add(1), add(3));
    game.press("raceRun");
    game.play(add(2), add(2), add(2), add(1));
    expect([game.context().race.verdict, game.slots().verdict.reason]).toEqual([verdict, reason]);
  });

  test("in a game of turns keeps step by moves", () => {
    const game = climb({ solve: undefined });
    game.play(add(3), add(1), add(3));
    game.press("raceRun");
    const leads = [2, 3].map((amount) => (game.play(add(amount)), game.context().race.lead));
    game.play(add(2));
    expect([leads, game.context().race.verdict]).toEqual([[-1, 1], "tied"]);
  });

  test("that the autopilot wins names the help, and has no stars", async () => {
    const game = await snakePitHarness({ ghost: corner(START, ticks(99)) }).settle();
    game.send("startPilot");
    await letRun(game, 9);
    expect([game.context().race.verdict, game.stars()]).toEqual(["won", undefined]);
    expect(game.heard("game-over")[0].help).toEqual(["solver"]);
  });

  test("can be against the solver", async () => {
    const game = climb();
    game.play(add(3), add(3), add(3));
    game.press("raceAutopilot");
    await game.settle();
    expect([game.context().race.ghostAtEnd.status, game.tree().line.help]).toEqual(["won", []]);
  });
});
