import { describe, expect, test } from "vitest";
import { corner, PAUSE, START, ticks, treadmill, turn } from "../../support/games.js";
import { snakePitHarness } from "../../support/harness.js";

const COUNT_MS = 1200;

const after = (tickCount: number, attributes = {}) => {
  const game = snakePitHarness({ recording: treadmill(), ...attributes });
  game.send("toggle");
  game.wait(100 * tickCount);
  return game;
};

const clockOf = (game) => game.session().board.clock;

describe("a count", () => {
  test("comes before a resume, and not before the start", () => {
    const game = after(3);
    game.send("toggle");
    game.send("toggle");
    const counted = [0, 400, 400].map((ms) => (game.wait(ms), clockOf(game).left));
    game.wait(400);
    expect([counted, game.snapshot().ticks]).toEqual([[3, 2, 1], 3]);
    game.wait(100);
    expect(game.recording().events).toEqual([START, ticks(3), PAUSE, START, ticks(1)]);
  });

  test.each([
    ["is skipped by a player who resumes by steering", 1],
    ["is cut short by steering", 2],
  ])("%s", (_, presses) => {
    const game = after(3);
    for (let press = 0; press < presses; press++) game.send("toggle");
    game.send("input", { event: turn("up") });
    game.wait(100);
    expect(game.snapshot()).toMatchObject({ ticks: 4, direction: "up" });
  });

  test("does not hold up a host that dispatches `start`", () => {
    const game = snakePitHarness({ recording: treadmill(START, ticks(3), PAUSE) });
    game.play(START);
    game.wait(100);
    expect(game.snapshot().ticks).toBe(4);
  });
});

describe("a rewind", () => {
  test("goes back a tick at a time, counts in, and plays on as an assisted run", () => {
    const game = after(40);
    game.send("rewind");
    const shown = [0, 50, 50].map((ms) => (game.wait(ms), game.snapshot().ticks));
    expect(shown).toEqual([39, 38, 37]);
    game.wait(650 + COUNT_MS);
    expect(game.recording()).toMatchObject({ events: [START, ticks(25)], assisted: true });
    game.wait(200);
    expect(game.snapshot().ticks).toBe(27);
  });

  test("after a crash drops the turn that led to it, and counts each time", () => {
    const game = snakePitHarness({ recording: corner(START, ticks(1), turn("down"), ticks(9)) });
    expect(game.snapshot().status).toBe("lost");
    for (const rewinds of [1, 2]) {
      game.send("rewind");
      game.wait(1000);
      expect(game.recording()).toMatchObject({ events: [START], rewinds });
      game.wait(10_000);
      expect(game.snapshot()).toMatchObject({ status: "lost", direction: "right" });
    }
    expect(game.heard("game-over").map(({ recording }) => recording.rewinds)).toEqual([1, 2]);
  });

  test("goes on while its key is held, and ignores steering", () => {
    const game = after(100);
    game.send("holdRewind");
    game.wait(1000);
    game.send("input", { event: turn("up") });
    game.wait(1000);
    game.send("releaseRewind");
    game.wait(50);
    expect(game.recording().events).toEqual([START, ticks(59)]);
  });

  test("that Space cuts short counts all the same", () => {
    const game = after(40);
    game.send("rewind");
    game.wait(100);
    game.send("toggle");
    expect(game.recording()).toMatchObject({ events: [START, ticks(37)], rewinds: 1 });
  });

  test("that the player walks away from loses nothing, and nothing runs", () => {
    const game = after(40);
    game.send("holdRewind");
    game.wait(200);
    game.send("away");
    expect([game.recording().events, game.timers()]).toEqual([[START, ticks(40)], 0]);
  });

  test("before the first tick does nothing", () => {
    const game = snakePitHarness({ recording: treadmill() });
    game.send("rewind");
    expect([game.recording(), game.timers()]).toEqual([treadmill(), 0]);
  });

  test("is remembered across a reload", async () => {
    const game = await snakePitHarness({ seed: "a", wrap: true, autosave: true }).settle();
    game.send("toggle");
    game.wait(3000);
    game.send("rewind");
    game.wait(1000);
    game.send("away");
    expect((await game.reload()).recording()).toMatchObject({ rewinds: 1, assisted: true });
  });
});
