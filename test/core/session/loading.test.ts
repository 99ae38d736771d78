import { describe, expect, test } from "vitest";
import { colourMe, formatRecording } from "../../../src/core/index.js";
import { pendingLoadOf } from "../../../src/core/session/session.js";
import { rightOf } from "../../support/either.js";
import { corner, pick, START, stripes, ticks } from "../../support/games.js";
import { colourMeHarness, snakePitHarness } from "../../support/harness.js";
import { offline } from "../../support/solver.js";

const dealOf = (seed: string, options = {}) => rightOf(colourMe.deal(seed, options));
const NOT_FOUND = { code: "network", message: expect.stringContaining("404") };

describe("the first game", () => {
  test("comes from `recording` before `src` or the options, and only that board is announced", () => {
    const game = colourMeHarness({ recording: stripes(pick(1)), src: "x.json", seed: "a" });
    expect(game.recording()).toEqual(stripes(pick(1)));
    expect(game.heard("game-change")).toHaveLength(1);
  });

  test("waits for `src` with no other board, and requests wait their turn", async () => {
    const game = colourMeHarness({ src: "x.json", seed: "a" });
    game.play(pick(1), pick(2));
    game.send("undo");
    game.set({ rows: 5 });
    expect(game.tree()).toBeUndefined();
    await game.fetched(stripes());
    expect(game.recording()).toMatchObject(stripes(pick(1)));
  });

  test("falls back on the options when `src` fails, with the problem still on show", async () => {
    const game = colourMeHarness({ src: "x.json", seed: "a" });
    await game.notFetched();
    expect(game.recording().setup).toEqual(dealOf("a"));
    expect([game.heard("game-error"), game.session().notice.problem]).toEqual([
      [NOT_FOUND],
      NOT_FOUND,
    ]);
  });

  test("is dealt from `seed`; the next is not", () => {
    const game = colourMeHarness({ seed: "a", rows: 5 });
    expect(game.recording()).toMatchObject({ seed: "a", setup: dealOf("a", { rows: 5 }) });
    game.send("newGame");
    const { seed, setup } = game.recording();
    expect([seed, setup]).toEqual([expect.not.stringMatching(/^a$/), dealOf(seed, { rows: 5 })]);
  });

  test("opens at index 0 when read-only", () => {
    const game = colourMeHarness({ readonly: true, recording: stripes(pick(1), pick(2)) });
    expect(game.heard("game-change")).toEqual([
      { cause: "open", cursor: 0, eventCount: 2, live: false },
    ]);
  });
});

describe("changes from the host", () => {
  test("an option deals once; the same value, or another kind of attribute, does not", () => {
    const game = colourMeHarness({ seed: "a" });
    game.set({ rows: 5, cols: 6 });
    game.set({ rows: 5, player: "P", controls: "all", palette: "classic" });
    expect(game.recording().setup).toEqual(dealOf("a", { rows: 5, cols: 6 }));
    expect(game.heard("game-change")).toHaveLength(2);
  });

  test.each([
    { rows: "abc" },
    { turns: "birdie" },
    { controls: "undo nonsense" },
    { palette: "neon" },
    { recording: corner() },
  ])("%j is reported once and leaves the game alone", (bad) => {
    const game = colourMeHarness({ seed: "a", rows: 5 });
    game.play(pick(0), pick(1));
    const before = game.recording();
    game.set(bad);
    expect(game.session().notice.problem).toEqual(game.heard("game-error")[0]);
    game.set({ readonly: true });
    expect([game.recording(), game.heard("game-error").length]).toEqual([before, 1]);
    expect(game.session().settings.readonly).toBe(true);
  });

  test("a bad option at the start gives the classic game and the message", () => {
    const game = colourMeHarness({ seed: "a", colours: 11 });
    expect(game.recording().setup).toEqual(dealOf("a"));
    expect(game.session().notice.problem.message).toMatch(/^colours must be/);
  });

  test("a bad option at the start stays on show through a random deal too", () => {
    expect(colourMeHarness({ colours: 11 }).session().notice.problem.code).toBe("invalid");
  });

  test("a `src` that fails later leaves the game in progress playable", async () => {
    const game = colourMeHarness({ recording: stripes(pick(1)) });
    game.set({ src: "x.json" });
    await game.fetched("nonsense");
    game.play(pick(2));
    expect(game.recording()).toEqual(stripes(pick(1), pick(2)));
  });
});

test("a recording whose checks fail is refused, and kept for a debugger until play goes on", () => {
  const game = colourMeHarness({ recording: stripes() });
  const file = JSON.parse(formatRecording(stripes(pick(1), pick(2), pick(3))));
  file.events[2].colour = 0;
  game.open(file);
  expect([game.recording(), game.heard("game-error")[0].code]).toEqual([stripes(), "check-failed"]);
  expect(game.session().drifted).toMatchObject({ from: 2, to: 3 });
  game.play(pick(1));
  expect(game.session().drifted).toBeUndefined();
});

describe("two requests that cross", () => {
  test("a bad `recording` leaves a `src` on its way", async () => {
    const game = colourMeHarness({ seed: "a" });
    game.set({ src: "x.json" });
    game.set({ recording: {} });
    await game.fetched(stripes());
    expect(pendingLoadOf(game.session())).toBeUndefined();
    expect(game.recording()).toEqual(stripes());
  });

  test.each([
    ["open", (game) => game.open(stripes())],
    ["newGame", (game) => game.send("newGame")],
  ])("moves that waited for `src` do not land on the game from %s", (_, replace) => {
    const game = colourMeHarness({ src: "x.json" });
    game.play(pick(1), pick(2));
    replace(game);
    expect(game.recording().events).toEqual([]);
  });

  test("an edit of the old game does not replace the one being dealt", async () => {
    const game = colourMeHarness({ recording: stripes(pick(1)), rows: 5, cols: 5, turns: "par" });
    const { timeline } = game.tree();
    game.send("newGame");
    const lineage = { cause: "edit", at: 0, skipped: [] };
    game.send("edit", { edit: { type: "adopt", log: timeline, lineage, cursor: 0 } });
    await game.settle();
    expect(game.recording().setup.rows).toBe(5);
  });
});

describe("options that cannot be dealt", () => {
  test("stay on show, and hold the others back, until they are mended", () => {
    const game = colourMeHarness({ seed: "a", rows: "abc" });
    game.set({ player: "P" });
    game.set({ cols: 5 });
    expect(game.session().notice.problem.message).toMatch(/^rows must be/);
    game.set({ rows: 6 });
    expect(game.session().notice).toBeUndefined();
    expect(game.recording().setup).toEqual(dealOf("a", { rows: 6, cols: 5 }));
  });

  test("are not tried again for a change to something else", async () => {
    const game = colourMeHarness();
    offline(game);
    game.set({ turns: "par" });
    await game.settle();
    game.play(pick(0), pick(1));
    const before = game.recording();
    game.set({ controls: "all" });
    expect([pendingLoadOf(game.session()), game.recording()]).toEqual([undefined, before]);
  });

  test("on a level leave the game, and its autosave, with the options that it had", async () => {
    const options = { level: "maze", apples: 5, autosave: true, clock: "manual" };
    const game = snakePitHarness(options);
    await game.settle();
    game.set({ apples: 9999 });
    await game.settle();
    game.play(START, ticks(1));
    game.send("away");
    expect(game.heard("game-error")).toHaveLength(1);
    await game.settle();
    expect((await snakePitHarness(options, game.browser).settle()).recording()).toEqual(
      game.recording(),
    );
    game.set({ apples: 5 });
    await game.settle();
    expect(game.recording().events).toEqual([START, ticks(1)]);
  });
});

test("a `src` that never answers is given up", () => {
  const game = colourMeHarness({ src: "x.json", seed: "a" });
  game.wait(15_000);
  expect(game.heard("game-error")[0].message).toMatch(/nothing came for 15 seconds/);
  expect(game.recording().setup).toEqual(dealOf("a"));
});
