// What a game gets for declaring `solve`, on our games and on one that is not ours.

import { describe, expect, test } from "vitest";
import { defineGame } from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";
import { corner, CORNER_WIN, PAUSE, pick, START, stripes, ticks } from "../../support/games.js";
import { colourMeHarness, snakePitHarness } from "../../support/harness.js";
import { add, climb, climbRules, isPilotOn, letRun, offline } from "../../support/solver.js";

const helpOf = (game) => game.tree().line.help;

describe("help", () => {
  test("belongs to a try: a win after a crash, a rewind and Restart is clean", async () => {
    const game = snakePitHarness({ recording: corner(START, ticks(99)) });
    game.send("rewind");
    game.wait(1000);
    expect(helpOf(game)).toEqual(["rewind"]);
    game.send("restart");
    game.play(...CORNER_WIN);
    await game.settle();
    expect([game.recording(), game.stars()]).toEqual([corner(...CORNER_WIN), 3]);
  });

  describe.each([
    ["hint", "hint"],
    ["startPilot", "solver"],
  ])("from %s", async (ask, help) => {
    test.each([
      ["after a move", [pick(1)]],
      ["before the first move", []],
    ])("%s is gone after Restart, and the next win has its stars", async (_, moves) => {
      const game = colourMeHarness({ recording: stripes() }).play(...moves);
      await game.send(ask).settle();
      expect(helpOf(game)).toEqual([help]);
      game.send("restart");
      await letRun(game, 2);
      expect([game.recording(), game.context().hint, isPilotOn(game)]).toEqual([
        stripes(),
        undefined,
        false,
      ]);
      await game.play(pick(1), pick(2), pick(3)).settle();
      expect([helpOf(game), game.stars()]).toEqual([[], 3]);
    });

    test("does not reach the next try if Restart comes while the solver is thinking", async () => {
      const game = colourMeHarness({ recording: stripes() });
      game.send(ask).send("restart");
      await letRun(game, 2);
      expect([game.recording(), game.context().hint]).toEqual([stripes(), undefined]);
    });

    test("stays with its own try, through a reload and an undone Restart", async () => {
      const game = await colourMeHarness({ autosave: true }).settle();
      await game
        .open(stripes(pick(1)))
        .send(ask)
        .settle();
      const reloaded = await game.reload();
      expect(helpOf(reloaded)).toEqual([help]);
      expect(helpOf(reloaded.send("restart"))).toEqual([]);
      expect(helpOf(reloaded.send("undo"))).toEqual([help]);
      expect(helpOf(await reloaded.send("restart").reload())).toEqual([]);
    });

    test.each([
      [
        "finds no move",
        {
          *solve() {
            yield;
            return { events: [] };
          },
        },
      ],
      ["gives a move that changes nothing", { update: (state) => state }],
    ])("is none if the solver %s", async (_, changes) => {
      const game = await climb(changes).send(ask).settle();
      expect([game.said(), helpOf(game)]).toEqual(["noMoveFound", []]);
    });

    test("is none if the solver cannot be loaded", async () => {
      const game = climb();
      offline(game);
      await game.send(ask).settle();
      expect([game.heard("game-error")[0].code, helpOf(game)]).toEqual(["network", []]);
    });
  });

  test("from the autopilot is gone after Restart, which also turns it off", async () => {
    const game = snakePitHarness({ recording: corner() });
    await game.send("startPilot").settle();
    game.wait(200);
    expect(helpOf(game)).toEqual(["solver"]);
    await game.send("restart").settle();
    expect([game.recording(), isPilotOn(game)]).toEqual([corner(), false]);
    await game.play(...CORNER_WIN).settle();
    expect([game.recording(), game.stars()]).toEqual([corner(...CORNER_WIN), 3]);
  });
});

describe("a solver", () => {
  test("gives a hint, par and stars", async () => {
    const game = climb();
    game.play(add(3), add(2), add(1), add(1));
    await game.settle();
    expect(game.stars()).toBe(2);
    game.send("undo");
    game.send("hint");
    await game.settle();
    expect(game.context().hint.events).toEqual([add(1)]);
  });

  test("goes by the game's own stars", async () => {
    const game = climb({ stars: ({ cost, par, score }) => (cost === par && score === 7 ? 1 : 0) });
    game.play(add(3), add(3), add(1));
    await game.settle();
    expect(game.stars()).toBe(1);
  });

  test.each([
    ["Show me", {}],
    ["the autopilot", { tickMs: () => 500 }],
  ])("plays as %s, and is asked again where its route ends", async (_, changes) => {
    const game = climb(changes);
    game.send("startPilot");
    await letRun(game, 4);
    expect([game.snapshot().status, game.slots().stop, game.timers()]).toEqual([
      "won",
      undefined,
      0,
    ]);
  });

  test("that is stopped pauses a game with a clock", async () => {
    const game = snakePitHarness({ recording: corner() });
    game.send("startPilot");
    await game.settle();
    game.wait(100);
    expect(isPilotOn(game)).toBe(true);
    game.send("stopPilot");
    expect([game.recording().events.at(-1), game.timers()]).toEqual([PAUSE, 0]);
  });

  test.each([
    ["finds nothing", () => ({ events: [] }), "noMoveFound"],
    ["gives a bad event", () => ({ events: [add(9)] }), /solve\(\)\.events\[0\]\.amount/],
    ["gives nothing", () => undefined, /solve\(\) must be an object/],
  ])("that %s says so, and stops", async (_, answer, said) => {
    const game = climb({
      *solve() {
        yield;
        return answer();
      },
    });
    game.send("startPilot");
    await letRun(game, 2);
    expect(game.said() ?? game.heard("game-error")[0].message).toMatch(said);
    expect([isPilotOn(game), game.timers()]).toEqual([false, 0]);
  });

  test("deals at par, for `deal` as for the element", async () => {
    const atPar = () => (_, par) => ({ goal: par });
    const game = climb({ atPar });
    await game.settle();
    expect([
      game.recording().setup,
      rightOf(defineGame({ ...climbRules, atPar }).deal("a")),
    ]).toEqual([{ goal: 3 }, { goal: 3 }]);
    expect(
      leftOf(defineGame({ ...climbRules, atPar, solve: undefined }).deal("a")).message,
    ).toMatch(/needs its solve/);
  });

  test("needs a score", () => {
    expect(() => defineGame({ ...climbRules, score: undefined })).toThrow(/^solve needs score/);
  });
});
