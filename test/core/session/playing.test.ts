import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "../../../src/core/index.js";
import { deepFreeze, SEEDED, snakePitEvents } from "../../support/arbitraries.js";
import {
  corner,
  CORNER_WIN,
  pick,
  START,
  stripes,
  ticks,
  treadmill,
  turn,
} from "../../support/games.js";
import { colourMeHarness, snakePitHarness } from "../../support/harness.js";

describe("undo, redo and restart", () => {
  test("move the log's end, stay live, and keep a tail that no recording shows", () => {
    const game = colourMeHarness({ recording: stripes() });
    game.play(pick(1), pick(2));
    game.send("undo");
    expect(game.recording()).toEqual({ ...stripes(pick(1)), assisted: true });
    expect(game.heard("game-change").at(-1)).toEqual({
      cause: "undo",
      cursor: 1,
      eventCount: 1,
      live: true,
    });
    game.send("restart");
    expect(game.recording().events).toEqual([]);
    game.send("redo");
    game.send("redo");
    expect(game.recording().events).toEqual([pick(1), pick(2)]);
    game.send("redo");
    expect(game.said()).toBe("nothingToRedo");
  });

  test("a new move leaves nothing to redo, and an idle one does not", () => {
    const game = colourMeHarness({ recording: stripes(pick(1), pick(2)) });
    game.send("undo");
    game.play(pick(1));
    expect(game.tree().line.log.length).toBe(2);
    game.play(pick(3));
    game.send("redo");
    expect([game.said(), game.recording().events]).toEqual(["nothingToRedo", [pick(1), pick(3)]]);
  });

  test("a restart, and undoing it, are no assistance", () => {
    const game = colourMeHarness({ recording: stripes(pick(1)) });
    game.send("restart");
    game.send("undo");
    expect(game.recording()).toEqual(stripes(pick(1)));
    game.send("undo");
    expect(game.recording().assisted).toBe(true);
    game.send("newGame");
    expect(game.recording().assisted).toBeUndefined();
  });

  test("undo passes over a file's moves that changed nothing", () => {
    const game = colourMeHarness({ recording: stripes(pick(1), pick(2), pick(2), pick(9)) });
    game.send("undo");
    expect(game.recording().events).toEqual([pick(1)]);
  });

  test("the snake goes back to before its last turn, and redo returns", () => {
    const game = snakePitHarness({ recording: corner(...CORNER_WIN) });
    game.send("undo");
    expect(game.recording().events).toEqual([START, ticks(2)]);
    game.send("undo");
    expect(game.snapshot().status).toBe("ready");
    game.send("redo");
    game.send("redo");
    expect(game.recording().events).toEqual(CORNER_WIN);
    expect(game.heard("game-over")).toEqual([]);
  });
});

describe("the past", () => {
  test("a seek keeps the log whole, and only an event that changes the state forks it", () => {
    const game = colourMeHarness({ recording: stripes(pick(1), pick(2), pick(3)) });
    game.send("seek", { index: 1 });
    game.play(pick(1));
    expect(game.recording()).toEqual(stripes(pick(1), pick(2), pick(3)));
    expect(game.heard("game-change").at(-1)).toEqual({
      cause: "seek",
      cursor: 1,
      eventCount: 3,
      live: false,
    });
    game.play(pick(3));
    expect(game.recording()).toEqual({ ...stripes(pick(1), pick(3)), assisted: true });
    expect(game.heard("game-change").at(-1)).toEqual({
      cause: "play",
      cursor: 2,
      eventCount: 2,
      live: true,
      event: pick(3),
    });
  });

  test("game-over comes once, and only from an event played live", () => {
    const game = colourMeHarness({ recording: stripes(), player: "P" });
    game.play(pick(1), pick(2), pick(3), pick(0));
    game.send("seek", { index: 0 });
    game.send("seek", { index: 3 });
    game.open(game.recording());
    const recording = { ...stripes(pick(1), pick(2), pick(3)), player: "P" };
    expect(game.heard("game-over")).toEqual([{ snapshot: replay(recording), recording }]);
  });

  test("whatever is done, the board is the recording replayed to the cursor, and no session is changed", async () => {
    const msgs = fc.oneof(
      { weight: 6, arbitrary: snakePitEvents.map((event) => ["play", { event }]) },
      { weight: 1, arbitrary: fc.nat(40).map((index) => ["seek", { index }]) },
      {
        weight: 2,
        arbitrary: fc.constantFrom(
          ["undo"],
          ["redo"],
          ["restart"],
          ["save"],
          ["load"],
          ["toggle"],
          ["away"],
        ),
      },
    );
    await fc.assert(
      fc.asyncProperty(fc.array(msgs, { maxLength: 80, size: "max" }), async (all) => {
        const game = snakePitHarness({ seed: "s", rows: 7, cols: 7, wrap: true, autosave: true });
        await game.settle();
        for (const [type, fields] of all) {
          deepFreeze(game.session());
          game.send(type, { ...fields, by: "host" });
          if (type === "save" || type === "load") await game.settle();
          expect(game.snapshot()).toEqual(replay(game.recording(), game.tree().cursor));
        }
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

test.each(["Second", undefined])("an opened game keeps its player until %s plays on", (player) => {
  const game = colourMeHarness({
    recording: { ...stripes(pick(1)), player: "First" },
    player,
  });
  expect(game.recording().player).toBe("First");
  game.play(pick(2));
  expect(game.recording().player).toBe(player);
});

test("at the limit on events, play stops with a message and the recording is whole", () => {
  const game = snakePitHarness({ recording: treadmill(START, ticks(999_997)) });
  game.send("toggle");
  game.wait(3000);
  game.play(turn("up"));
  expect(game.recording().events).toEqual([START, ticks(999_999)]);
  expect(game.heard("game-error").map(({ code }) => code)).toEqual(["too-large", "too-large"]);
  expect(game.timers()).toBe(0);
});
