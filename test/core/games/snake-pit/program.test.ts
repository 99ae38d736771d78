import { describe, expect, test } from "vitest";
import { snakePit } from "../../../../src/core/index.js";
import { rightOf } from "../../../support/either.js";
import {
  corner,
  CORNER_WIN,
  PAUSE,
  START,
  ticks,
  treadmill,
  turn,
} from "../../../support/games.js";
import { snakePitHarness } from "../../../support/harness.js";
import { isPilotOn, offline } from "../../../support/solver.js";

/** The count that comes before a resume. */
const COUNT_MS = 1200;

const ghostState = (game) => game.context().race?.ghost;

const steer = (game, direction: string) => game.send("input", { event: turn(direction) });

describe("the clock", () => {
  test("never starts by itself, ticks at the setup's pace, and stops in a pause and at the end", () => {
    const game = snakePitHarness({ recording: corner() });
    expect(game.timers()).toBe(0);
    game.send("toggle");
    game.wait(399);
    game.send("toggle");
    expect([game.recording().events, game.timers()]).toEqual([[START, ticks(3), PAUSE], 0]);
    game.wait(5000);
    game.send("toggle");
    game.wait(COUNT_MS + 100);
    expect(game.snapshot().ticks).toBe(4);
    game.wait(5000);
    expect([game.snapshot().status, game.timers()]).toEqual(["lost", 0]);
  });

  test("is not starved by a stream of keys", () => {
    const game = snakePitHarness({ recording: treadmill() });
    for (let press = 0; press < 25; press++) {
      steer(game, press % 2 ? "right" : "down");
      game.wait(40);
    }
    expect(game.snapshot().ticks).toBe(10);
  });

  test.each([
    ["open", (game) => game.open(treadmill(START, ticks(3)))],
    ["load", (game) => game.send("save").send("load").settle()],
    ["undo", (game) => (game.play(turn("up"), ticks(2)), game.send("undo"))],
    ["a seek to the end", (game) => game.send("seek", { index: Infinity })],
  ])("is held after %s, and holding logs nothing", async (_, hold) => {
    const game = snakePitHarness({ recording: treadmill() });
    game.play(START, ticks(3));
    await hold(game);
    game.send("away");
    expect(game.timers()).toBe(0);
    game.send("toggle");
    game.wait(COUNT_MS + 200);
    expect(game.recording().events).toEqual([START, ticks(5)]);
  });

  test("stands still in the past, where leaving logs no pause and Space forks", () => {
    const game = snakePitHarness({ recording: treadmill(START, ticks(9)) });
    game.send("seek", { index: 3 });
    game.send("away");
    expect([game.timers(), game.tree().timeline.length]).toEqual([0, 10]);
    game.send("toggle");
    game.wait(COUNT_MS + 100);
    expect(game.recording()).toEqual({ ...treadmill(START, ticks(3)), assisted: true });
  });

  test.each([{ clock: "manual" }, { readonly: true }])(
    "does not run, or pause on blur, with %j",
    (attributes) => {
      const game = snakePitHarness({ recording: treadmill(), ...attributes });
      game.play(START, ticks(2));
      game.send("away");
      expect([game.recording().events, game.timers()]).toEqual([[START, ticks(2)], 0]);
    },
  );
});

test("steering starts a game that is ready, and resumes one that is paused", () => {
  const game = snakePitHarness({ recording: corner() });
  steer(game, "up");
  game.send("away");
  steer(game, "left");
  expect(game.recording().events).toEqual([START, turn("up"), PAUSE, START, turn("left")]);
});

describe("levels", () => {
  test("are dealt at once, whatever the size asked for", () => {
    const game = snakePitHarness({ level: "rooms", seed: "a", rows: 9 });
    expect(game.recording().setup).toEqual(rightOf(snakePit.deal("a", { level: "rooms" })));
  });

  test("too many apples for one leave the game in progress alone", async () => {
    const game = snakePitHarness({ recording: corner(START) });
    game.set({ level: "rooms", apples: 9000 });
    await game.settle();
    expect([game.recording(), game.heard("game-error")[0].code]).toEqual([
      corner(START),
      "invalid",
    ]);
  });
});

describe("the autopilot", () => {
  test("takes over in mid-game, holds the clock while it plans, and wins by ordinary turns", async () => {
    const game = snakePitHarness({ seed: "a", rows: 16, cols: 16, apples: 8 });
    game.play(START, ticks(2), turn("up"));
    game.set({ autopilot: true });
    game.wait(1000);
    expect(game.snapshot().ticks).toBe(2);
    await game.settle();
    game.wait(100_000);
    expect(game.heard("game-over")).toMatchObject([
      { snapshot: { status: "won" }, recording: { assisted: true } },
    ]);
  });

  test("as an attribute it does not start the game; its button does; a key takes control back", async () => {
    const game = snakePitHarness({ seed: "a", autopilot: true });
    await game.settle();
    expect([game.snapshot().status, game.recording().assisted, game.timers()]).toEqual([
      "ready",
      undefined,
      0,
    ]);
    game.send("stopPilot");
    game.send("startPilot");
    await game.settle();
    game.wait(500);
    expect(game.snapshot().ticks).toBe(5);
    steer(game, "up");
    game.wait(100_000);
    expect([isPilotOn(game), game.snapshot().status]).toEqual([false, "lost"]);
  });

  test("plans again after a host's turn, and keeps a manual clock's ticks until it has", async () => {
    const game = snakePitHarness({ recording: corner(), clock: "manual", autopilot: true });
    await game.settle();
    game.play(START, turn("down"), ticks(500));
    await game.settle();
    expect(game.snapshot().status).toBe("won");
    expect(game.recording().events[1]).toEqual(turn("down"));
  });
});

describe("a ghost", () => {
  const run = corner(START, ticks(1), PAUSE, START, ticks(1), turn("up"), ticks(3));
  const ghostHead = (game) => snakePit.snapshot(ghostState(game)).snake[0];

  test("deals its setup, keeps step by ticks, and rests where its run ended", async () => {
    const game = snakePitHarness({ ghost: run, seed: "a", clock: "manual" });
    await game.settle();
    expect(game.recording()).toEqual(corner());
    game.play(START, turn("down"), ticks(3));
    expect(ghostHead(game)).toEqual([5, 7]);
    game.play(turn("right"), ticks(4));
    expect(ghostHead(game)).toEqual([3, 7]);
    game.send("seek", { index: 0 });
    expect(ghostHead(game)).toEqual([6, 5]);
  });

  test("stays through a restart, and leaves with a new deal", async () => {
    const game = snakePitHarness({ ghost: run });
    await game.settle();
    game.send("restart");
    expect(ghostHead(game)).toEqual([6, 5]);
    game.send("newGame");
    expect(ghostState(game)).toBeUndefined();
  });

  test("runs beside a `recording`, which still decides the game", async () => {
    const game = snakePitHarness({ ghost: run, recording: corner(START, turn("down"), ticks(2)) });
    await game.settle();
    expect([game.snapshot().snake[0], ghostHead(game)]).toEqual([
      [8, 5],
      [6, 7],
    ]);
  });

  test("that cannot be read is reported, and the options deal instead", async () => {
    const game = snakePitHarness({ ghost: { format: 2 }, seed: "a" });
    await game.settle();
    expect([game.recording().seed, game.heard("game-error")[0].code]).toEqual([
      "a",
      "newer-version",
    ]);
  });

  test.each(["raceRun", "raceAutopilot"])(
    "%s deals the same setup afresh against a winning run",
    async (race) => {
      const game = snakePitHarness({
        recording: { ...corner(...CORNER_WIN), assisted: true },
        autopilot: true,
      });
      game.press(race);
      await game.settle();
      expect([game.recording(), isPilotOn(game)]).toEqual([corner(), false]);
      game.play(START, ticks(6));
      expect(ghostState(game).status).toBe("won");
    },
  );
});

describe("a game that the host interrupts", () => {
  test.each([
    ["readonly", { readonly: true }, (game) => game.set({ readonly: false })],
    ["a `src` that fails", { src: "x.json" }, (game) => game.notFetched()],
  ])("with %s waits for the player afterwards", async (_, change, end) => {
    const game = snakePitHarness({ recording: treadmill() });
    game.play(START, ticks(2));
    game.set(change);
    await end(game);
    expect(game.timers()).toBe(0);
    game.send("toggle");
    game.wait(COUNT_MS + 100);
    expect(game.recording().events).toEqual([START, ticks(3)]);
  });

  test("with `src` calls off a race that is being planned", async () => {
    const game = snakePitHarness({ recording: corner(...CORNER_WIN) });
    game.press("raceAutopilot");
    game.set({ src: "x.json" });
    await game.settle();
    await game.notFetched();
    expect([game.recording(), ghostState(game)]).toEqual([corner(...CORNER_WIN), undefined]);
  });
});

test.each([[[]], [[START, ticks(1), PAUSE]]])(
  "the debugger's resume runs the clock after %j",
  (events) => {
    const game = snakePitHarness({ recording: treadmill(...events) });
    const before = game.snapshot().ticks;
    game.send("resume");
    game.wait((before ? COUNT_MS : 0) + 200);
    expect(game.snapshot().ticks).toBe(before + 2);
  },
);

test("events keep their order behind ticks that wait for the autopilot", async () => {
  const game = snakePitHarness({ recording: corner(), clock: "manual", autopilot: true });
  game.play(START, ticks(1), ticks(1), ticks(1), PAUSE);
  await game.settle();
  expect(game.snapshot()).toMatchObject({ ticks: 3, status: "paused" });
});

test("the autopilot's failure to load stays on show as its attribute goes", async () => {
  const game = snakePitHarness({ recording: corner() });
  offline(game);
  game.set({ autopilot: true });
  await game.settle();
  expect(game.session()).toMatchObject({
    settings: { autopilot: false },
    notice: { problem: { code: "network" } },
  });
});

test("a race that the player chose survives a reload", async () => {
  const game = await snakePitHarness({ seed: "a", autosave: true }).settle();
  game.play(START, ticks(40));
  game.press("raceRun");
  game.play(START, ticks(3));
  game.send("away");
  const reloaded = await game.reload();
  expect(reloaded.snapshot().ticks).toBe(3);
  expect(reloaded.context().race.ghostAtEnd).toMatchObject({ status: "lost", ticks: 25 });
});

test.each([
  ["the player's autopilot off", {}, false],
  ["a host's autopilot on", { autopilot: true }, true],
])("A new game leaves %s", (_, attributes, isOn) => {
  const game = snakePitHarness({ recording: corner(START, ticks(1)), ...attributes });
  if (!isOn) game.send("startPilot");
  expect(isPilotOn(game)).toBe(true);
  game.send("newGame");
  expect(isPilotOn(game)).toBe(isOn);
});

test("a race that has yet to start survives a reload too", async () => {
  const game = await snakePitHarness({ seed: "a", autosave: true }).settle();
  game.play(START, ticks(40));
  game.press("raceRun");
  const reloaded = await game.reload();
  expect([reloaded.snapshot().status, ghostState(reloaded).ticks]).toEqual(["ready", 0]);
});
