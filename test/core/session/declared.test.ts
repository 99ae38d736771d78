// What a game gets for declaring `score` and `solve`, on our games and on one that is not ours.

import { describe, expect, test } from "vitest";
import { defineGame, object, variants, wholeNumber } from "../../../src/core/kit.js";
import { starsOf } from "../../../src/core/session/findings.js";
import { hintOf, isPiloting } from "../../../src/core/session/pilot.js";
import { raceOf } from "../../../src/core/session/race.js";
import { leftOf, rightOf } from "../../support/either.js";
import {
  ATE_SOONER,
  CRASHED_SOONER,
  corner,
  CORNER_WIN,
  PAUSE,
  pick,
  START,
  stripes,
  ticks,
  turn,
} from "../../support/games.js";
import { colourMeHarness, harness, snakePitHarness } from "../../support/harness.js";

const add = (amount: number) => ({ type: "add", amount });

/** Add 1 to 3 at a time, and land on the goal. */
const rules = {
  name: "climb",
  setup: object({ goal: wholeNumber(1) }),
  event: variants({ add: { amount: wholeNumber(1, 3) }, tick: {} }),
  deal: () => ({ goal: 7 }),
  init: ({ goal }) => ({ status: "playing", goal, total: 0, ticks: 0 }),
  update: (state, { type, amount = 0 }) => {
    if (state.status !== "playing") return state;
    const total = state.total + amount;
    const status = total < state.goal ? "playing" : total === state.goal ? "won" : "lost";
    return { ...state, total, status, ticks: state.ticks + Number(type === "tick") };
  },
  score: ({ total }) => total,
  /** It looks only one move ahead, so the kit must keep asking. */
  *solve({ goal, total }) {
    yield;
    return { events: [add(Math.min(3, goal - total))], isProven: false };
  },
};

const climb = (changes = {}, attributes = {}) =>
  harness(defineGame({ ...rules, ...changes }))(attributes);
const helpOf = (game) => game.playthrough().help;
const letRun = async (game, times: number) => {
  for (let left = times; left > 0; left--) {
    await game.settle();
    game.wait(500);
  }
  await game.settle();
};

describe("a race", () => {
  const noApples = (...events) => {
    const recording = corner(START, ...events, ticks(99));
    return { ...recording, setup: { ...recording.setup, apples: [[0, 0]] } };
  };

  test("in which neither eats is a tie, whoever crashes first", () => {
    const game = snakePitHarness({ ghost: noApples(turn("down"), ticks(4), turn("right")) });
    game.play(START, ticks(99));
    expect(game.snapshot().ticks).toBeLessThan(raceOf(game.model()).ghostAtEnd.ticks);
    expect(raceOf(game.model()).verdict).toBe("tied");
  });

  test("between two losses with one score goes to whoever reached it sooner", () => {
    const ateSooner = [START, ...ATE_SOONER, ticks(99)];
    const crashedSooner = [START, ...CRASHED_SOONER, ticks(99)];
    const verdictOf = (ours, theirs) => {
      const game = snakePitHarness({ ghost: corner(...theirs) });
      game.play(...ours);
      return raceOf(game.model()).verdict;
    };
    expect([verdictOf(ateSooner, crashedSooner), verdictOf(crashedSooner, ateSooner)]).toEqual([
      "won",
      "lost",
    ]);
  });

  test("in a game of turns keeps step by moves", () => {
    const game = climb({ solve: undefined });
    game.play(add(3), add(1), add(3));
    game.send("raceRun");
    const leads = [2, 3].map((amount) => (game.play(add(amount)), raceOf(game.model()).lead));
    game.play(add(2));
    expect([leads, raceOf(game.model()).verdict]).toEqual([[-1, 1], "tied"]);
  });

  test("that the autopilot wins names the help, and has no stars", async () => {
    const game = snakePitHarness({ ghost: corner(START, ticks(99)) });
    game.send("startPilot");
    await letRun(game, 9);
    expect([raceOf(game.model()).verdict, starsOf(game.model())]).toEqual(["won", undefined]);
    expect(game.heard("game-over")[0].help).toEqual(["solver"]);
  });
});

describe("help", () => {
  test("belongs to a try: a win after a crash, a rewind and Restart is clean", async () => {
    const game = snakePitHarness({ recording: corner(START, ticks(99)) });
    game.send("rewind");
    game.wait(1000);
    expect(helpOf(game)).toEqual(["rewind"]);
    game.send("restart");
    game.play(...CORNER_WIN);
    await game.settle();
    expect([game.recording(), starsOf(game.model())]).toEqual([corner(...CORNER_WIN), 3]);
  });

  test.each([
    ["hint", "hint"],
    ["startPilot", "solver"],
  ])("from %s stays with the board, through Restart, a race and a reload", (ask, help) => {
    const game = colourMeHarness({ autosave: true });
    game.open(stripes(pick(1)));
    game.send("undo");
    game.send(ask);
    game.send("restart");
    game.play(pick(1), pick(2), pick(3));
    game.send("raceRun");
    const reloaded = game.reload();
    reloaded.send("restart");
    expect(helpOf(reloaded)).toEqual([help]);
    reloaded.send("newGame");
    expect(helpOf(reloaded)).toEqual([]);
  });
});

describe("a solver", () => {
  test("gives a hint, par and stars", async () => {
    const game = climb();
    game.play(add(3), add(2), add(1), add(1));
    await game.settle();
    expect(starsOf(game.model())).toBe(2);
    game.send("undo");
    game.send("hint");
    await game.settle();
    expect(hintOf(game.model()).events).toEqual([add(1)]);
  });

  test("goes by the game's own stars", async () => {
    const game = climb({ stars: ({ cost, par, score }) => (cost === par && score === 7 ? 1 : 0) });
    game.play(add(3), add(3), add(1));
    await game.settle();
    expect(starsOf(game.model())).toBe(1);
  });

  test.each([
    ["Show me", {}],
    ["the autopilot", { tickMs: () => 500 }],
  ])("plays as %s, and is asked again where its route ends", async (_, changes) => {
    const game = climb(changes);
    game.send("startPilot");
    await letRun(game, 4);
    expect([game.snapshot().status, isPiloting(game.model()), game.timers()]).toEqual([
      "won",
      false,
      0,
    ]);
  });

  test("can be raced", async () => {
    const game = climb();
    game.play(add(3), add(3), add(3));
    game.send("raceSolver");
    await game.settle();
    expect([raceOf(game.model()).ghostAtEnd.status, helpOf(game)]).toEqual(["won", []]);
  });

  test("that is stopped pauses a game with a clock", async () => {
    const game = snakePitHarness({ recording: corner() });
    game.send("startPilot");
    await game.settle();
    game.wait(100);
    expect(isPiloting(game.model())).toBe(true);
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
    expect([game.model().pilot, game.timers()]).toEqual(["off", 0]);
  });

  test("deals at par, for `deal` as for the element", async () => {
    const atPar = () => (_, par) => ({ goal: par });
    const game = climb({ atPar });
    await game.settle();
    expect([game.recording().setup, rightOf(defineGame({ ...rules, atPar }).deal("a"))]).toEqual([
      { goal: 3 },
      { goal: 3 },
    ]);
    expect(leftOf(defineGame({ ...rules, atPar, solve: undefined }).deal("a")).message).toMatch(
      /needs its solve/,
    );
  });

  test("needs a score", () => {
    expect(() => defineGame({ ...rules, score: undefined })).toThrow(/^solve needs score/);
  });
});
