import { describe, expect, test } from "vitest";
import { colourMe, eventsOf, formatRecording, judge, replay } from "../../../src/core/index.js";
import { snakePit, solveColourMe, solveSnakePit } from "../../../src/core/index.js";
import { defineGame, object, variants, wholeNumber } from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";
import { PAUSE, pick, START, ticks } from "../../support/games.js";
import { colourMeWin } from "../../support/wins.js";

const options = { rows: 10, cols: 10, apples: 3, tickMs: 80 };
const challenge = { game: "snake-pit", seed: "monday", options };
const { assisted, ...win } = solveSnakePit(rightOf(snakePit.deal("monday", options)));
const file = formatRecording(win);
const edited = (fields: object) => JSON.stringify({ ...win, ...fields });

describe("a verdict", () => {
  test("has the final snapshot, the player and the time of the ticks", () => {
    expect(rightOf(judge(edited({ player: "Ann" }), challenge))).toEqual({
      snapshot: { ...replay(win), status: "won", score: 30 },
      assisted: false,
      player: "Ann",
      playedMs: replay(win).ticks * 80,
    });
  });

  test("is the same for a file with a BOM and CRLF", () => {
    expect(judge(`\uFEFF${file.replaceAll("\n", "\r\n")}`, challenge)).toEqual(
      judge(file, challenge),
    );
  });

  test.for([{ assisted }, { rewinds: 1 }])("is assisted with %o", (notes) => {
    expect(rightOf(judge(edited(notes), challenge)).assisted).toBe(true);
  });

  test("counts no tick before the start, in a pause or after the end", () => {
    const events = [ticks(9), START, PAUSE, ticks(9), START, ticks(500)];
    expect(rightOf(judge(edited({ events }), challenge))).toMatchObject({
      snapshot: { status: "lost", ticks: 5 },
      playedMs: 400,
    });
  });

  test("gives no time to a game without a clock", () => {
    const text = formatRecording(colourMeWin("a"));
    expect(rightOf(judge(text, { game: "colour-me", seed: "a" })).playedMs).toBe(0);
  });

  test("counts turns from par", () => {
    const size = { rows: 6, cols: 6 };
    const dealt = rightOf(colourMe.deal("a", size));
    const { moves } = solveColourMe(dealt);
    const setup = { ...dealt, turns: moves.length + 2 };
    const text = formatRecording({ format: 1, game: "colour-me", setup, events: moves.map(pick) });
    const at = (turns) =>
      judge(text, { game: "colour-me", seed: "a", options: { ...size, turns } });
    expect(rightOf(at("par+2")).snapshot).toMatchObject({ status: "won", turnsRemaining: 2 });
    expect(at(setup.turns)).toEqual(at("par+2"));
    expect(leftOf(at("par")).code).toBe("wrong-setup");
    expect(leftOf(at("par-1")).code).toBe("invalid-option");
  });
});

describe("a refusal", () => {
  test.for([
    [{ seed: undefined }, "no-seed", "seed must be the text that the board was dealt from"],
    [{ seed: null }, "no-seed", "it is null"],
    [{ seed: "" }, "no-seed", 'it is ""'],
    [{ seed: "tuesday" }, "wrong-setup", "another setup"],
    [{ options: { ...options, tickMs: 90 } }, "wrong-setup", "another setup"],
    [{ options: { ...options, aples: 3 } }, "unknown-option", 'snake-pit has no option "aples"'],
    [{ options: { toString: 3 } }, "unknown-option", '"toString"'],
    [{ setup: win.setup }, "unknown-option", 'judge has no option "setup"'],
    [{ options: { rows: 500 } }, "invalid-option", "rows must be a whole number from 5 to 100"],
    [{ options: { ...options, apples: 99 } }, "invalid-option", "apples must be"],
    [{ options: null }, "invalid-option", "options must be an object"],
    [{ maxEvents: NaN }, "invalid-option", "maxEvents must be"],
    [{ maxEvents: 5 }, "too-large", "limit of 5 events"],
    [{ game: undefined }, "wrong-game", 'game must be "colour-me" or "snake-pit"'],
    [{ game: "colour-me", options: {} }, "wrong-game", 'game is "snake-pit"'],
  ])("of the challenge %o is %s", ([change, code, words]) => {
    expect(leftOf(judge(file, { ...challenge, ...change }))).toEqual({
      code,
      message: expect.stringContaining(words),
    });
  });

  test.for([
    ["unfinished", edited({ events: win.events.slice(0, -1) })],
    ["unfinished", edited({ events: [] })],
    ["check-failed", edited({ checks: [{ at: 1, hash: "00000000" }] })],
    ["too-large", edited({ events: [START, ticks(100_000)] })],
    ["unreadable", file.slice(0, 200)],
    ["empty", ""],
    ["invalid", undefined],
  ])("of a file is %s", ([code, text]) => {
    expect(leftOf(judge(text, challenge)).code).toBe(code);
  });

  test("is given for no challenge at all, and a member refuses another game's name", () => {
    expect(leftOf(judge(file)).code).toBe("wrong-game");
    expect(leftOf(snakePit.judge(file)).code).toBe("no-seed");
    expect(leftOf(snakePit.judge(file, { ...challenge, game: "x" })).code).toBe("wrong-game");
  });

  test("does not come at exactly maxEvents", () => {
    const maxEvents = [...eventsOf(win)].length;
    expect(judge(file, { ...challenge, maxEvents })._tag).toBe("Right");
    expect(judge(file, { ...challenge, maxEvents: maxEvents - 1 })._tag).toBe("Left");
  });
});

describe("a kit game", () => {
  let updates = 0;
  const fuse = defineGame({
    name: "fuse",
    defaults: { length: 3 },
    setup: object({ length: wholeNumber(1, 9) }),
    event: variants({ tick: {}, cut: {} }),
    deal: (_, { length }) => ({ length }),
    init: ({ length }) => ({ status: "playing", length }),
    update: ({ length }, { type }) => {
      updates++;
      if (type === "cut") throw new Error("Snip");
      return { status: length > 1 ? "playing" : "burnt", length: length - 1 };
    },
    endings: ["burnt"],
    tickMs: () => 16.7,
  });
  const judged = (events: object[], rest = {}) =>
    fuse.judge(JSON.stringify({ format: 1, game: "fuse", setup: { length: 3 }, events }), {
      seed: "a",
      ...rest,
    });

  test("is judged by its own options, endings and clock", () => {
    expect(rightOf(judged([ticks(3)]))).toMatchObject({ playedMs: 48 });
    expect(leftOf(judged([ticks(2)])).code).toBe("unfinished");
    expect(leftOf(judged([ticks(3)], { options: { length: 4 } })).code).toBe("wrong-setup");
    expect(leftOf(judged([ticks(3)], { options: { width: 4 } })).code).toBe("unknown-option");
  });

  test("accepts no board when its deal fails", () => {
    expect(leftOf(judged([ticks(3)], { options: { length: 10 } })).code).toBe("invalid");
  });

  test("is refused when its rules throw", () => {
    expect(leftOf(judged([{ type: "cut" }])).code).toBe("fault");
  });

  test("replays nothing of a log past maxEvents, and decodes nothing of a long list", () => {
    updates = 0;
    expect(leftOf(judged([ticks(3)], { maxEvents: 2 })).code).toBe("too-large");
    expect(leftOf(judged([{}, {}, {}], { maxEvents: 2 })).code).toBe("too-large");
    expect(updates).toBe(0);
  });
});
