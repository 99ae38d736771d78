import { describe, expect, test, vi } from "vitest";
import { corner, pick, START, stripes, ticks, treadmill, turn } from "../../support/games.js";
import { colourMeHarness, memoryStorage, snakePitHarness } from "../../support/harness.js";

const SAVE = "rewind-arcade:colour-me:save:here";
const AUTOSAVE = "rewind-arcade:colour-me:autosave:here";

const failing = (name: string) => ({
  ...memoryStorage(),
  setItem() {
    throw new DOMException("No.", name);
  },
});

describe("save and load", () => {
  test("nothing is stored until the player saves, and load says so", () => {
    const game = colourMeHarness({ recording: stripes() });
    game.play(pick(1));
    game.send("away");
    game.send("load");
    expect([game.storage.written, game.said()]).toEqual([0, "nothingSaved"]);
  });

  test("a save keeps the whole log, so undo and restart work after a reload", () => {
    const first = colourMeHarness({ recording: stripes(pick(1), pick(2)) });
    first.send("save");
    expect(first.said()).toBe("saved");
    const second = colourMeHarness({}, first.storage);
    second.send("load");
    second.send("undo");
    expect(second.recording().events).toEqual([pick(1)]);
    second.send("restart");
    expect(second.snapshot().cells).toBe(stripes().setup.cells);
  });

  test("a save keeps the cursor with the log", () => {
    const game = colourMeHarness({ recording: stripes(pick(1), pick(2), pick(3)) });
    game.send("seek", { index: 1 });
    const shown = game.snapshot();
    ["save", "newGame", "load"].forEach((type) => game.send(type));
    expect([game.snapshot(), game.recording().events.length]).toEqual([shown, 3]);
  });

  test.each([
    [["load"], true],
    [["restart", "load"], true],
    [["newGame", "load"], true],
    [["restart", "redo"], true],
    [["restart"], undefined],
  ])("after a save and a crash, %j leaves assisted %s", (types, assisted) => {
    const game = snakePitHarness({ recording: corner(START, ticks(1)), clock: "manual" });
    game.send("save");
    game.play(turn("down"), ticks(9));
    types.forEach((type) => game.send(type));
    expect(game.recording().assisted).toBe(assisted);
  });

  test("loading does not take back a hint had on the same board", () => {
    const game = colourMeHarness({ recording: stripes() });
    game.send("save");
    game.send("hint");
    game.send("load");
    expect(game.recording().assisted).toBe(true);
    game.send("newGame");
    game.send("load");
    expect(game.recording().assisted).toBe(true);
  });

  test("but a hint on another board is nothing to it", () => {
    const game = colourMeHarness({ recording: stripes() });
    ["save", "newGame", "hint", "load"].forEach((type) => game.send(type));
    expect(game.recording()).toEqual(stripes());
  });

  test.each([
    ["corrupt", '{"format":1,"ga', "unreadable"],
    ["newer", JSON.stringify({ ...stripes(), format: 2 }), "newer-version"],
  ])("a %s value is reported and never written over, and saving still works", (_, text, code) => {
    const game = colourMeHarness({ recording: stripes(pick(1)) });
    game.storage.setItem(SAVE, text);
    game.send("load");
    expect([game.heard("game-error")[0].code, game.recording()]).toEqual([code, stripes(pick(1))]);
    game.send("save");
    expect([game.said(), game.storage.getItem(SAVE)]).toEqual(["savedBeside", text]);
    game.send("newGame");
    game.send("load");
    expect(game.recording()).toEqual(stripes(pick(1)));
  });

  test.each([
    ["QuotaExceededError", /full/],
    ["SecurityError", /blocked/],
  ])("%s never stops play, and autosave says so only once", (name, message) => {
    const game = colourMeHarness({ recording: stripes(), autosave: true }, failing(name));
    game.play(pick(1), pick(2), pick(3));
    expect(game.snapshot().status).toBe("won");
    expect(game.heard("game-error")).toEqual([
      { code: "storage", message: expect.stringMatching(message) },
    ]);
    game.send("save");
    expect(game.heard("game-error")).toHaveLength(2);
  });
});

describe("autosave", () => {
  const played = (attributes: object, storage = memoryStorage()) => {
    const game = colourMeHarness({ autosave: true, ...attributes }, storage);
    game.play(pick(0), pick(1));
    return game;
  };
  const visit = (attributes: object, storage) =>
    colourMeHarness({ autosave: true, ...attributes }, storage);

  test("resumes the game, a fresh deal too, from a slot of its own", () => {
    const first = played({ seed: "a", rows: 6 });
    first.send("save");
    const saved = first.recording();
    first.send("newGame");
    expect(visit({ rows: 6, seed: "a" }, first.storage).recording()).toEqual(first.recording());
    first.send("load");
    expect(first.recording()).toEqual(saved);
  });

  test.each([{ seed: "b" }, { seed: "a", rows: 7 }, { seed: "a", rows: "bad", cols: 3 }])(
    "with %j, a visit that plays nothing leaves the autosave alone",
    (other) => {
      const first = played({ seed: "a", rows: 6 });
      const second = visit(other, first.storage);
      second.send("away");
      expect(second.recording().events).toEqual([]);
      expect(visit({ seed: "a", rows: 6 }, first.storage).recording()).toEqual(first.recording());
    },
  );

  test("switched on a moment late, it resumes and does not write over", () => {
    const first = played({});
    const second = colourMeHarness({}, first.storage);
    second.set({ autosave: true });
    expect(second.recording()).toEqual(first.recording());
  });

  test.each([
    ["a restart of an unplayed board", { rows: 8 }, (game) => game.send("restart")],
    ["a recording that is only watched", { readonly: true }, (game) => game.open(stripes(pick(1)))],
  ])("%s leaves the autosave alone", (_, attributes, act) => {
    const first = played({});
    const second = visit(attributes, first.storage);
    act(second);
    second.send("away");
    expect(visit({}, first.storage).recording()).toEqual(first.recording());
  });

  test("switched on late, it leaves a board that the host has chosen", () => {
    const second = colourMeHarness({ recording: stripes() }, played({}).storage);
    second.set({ autosave: true });
    expect(second.recording()).toEqual(stripes());
  });

  test("each storage key has its own game", () => {
    const game = played({ storageKey: "one" });
    const first = game.recording();
    game.set({ storageKey: "two" });
    expect(game.recording().events).toEqual([]);
    game.set({ storageKey: "one" });
    expect(game.recording()).toEqual(first);
  });

  test("an idle tab that closes does not undo another tab's progress", () => {
    const idle = played({ seed: "a" });
    const busy = visit({ seed: "a" }, idle.storage);
    busy.play(pick(2));
    idle.send("away");
    expect(visit({ seed: "a" }, idle.storage).recording()).toEqual(busy.recording());
  });

  test("an unreadable autosave is reported, kept, and play goes on", () => {
    const storage = memoryStorage();
    storage.setItem(AUTOSAVE, "???");
    const game = played({}, storage);
    expect([game.heard("game-error").length, storage.getItem(AUTOSAVE)]).toEqual([1, "???"]);
    expect(visit({}, storage).recording()).toEqual(game.recording());
  });

  test("a write that fails is reported after a read that failed, and tried again on leaving", () => {
    const storage = memoryStorage();
    storage.setItem(AUTOSAVE, "???");
    const { setItem } = storage;
    const game = played(
      {},
      Object.assign(storage, { setItem: failing("QuotaExceededError").setItem }),
    );
    expect(game.heard("game-error").map(({ code }) => code)).toEqual(["unreadable", "storage"]);
    storage.setItem = setItem;
    game.send("away");
    expect(visit({}, storage).recording()).toEqual(game.recording());
  });

  test("a running snake is written before it goes into the past", () => {
    const game = snakePitHarness({ recording: treadmill(), autosave: true });
    game.play(START, ticks(40));
    game.send("seek", { index: 3 });
    expect(snakePitHarness({ autosave: true }, game.storage).recording()).toEqual(game.recording());
  });

  test("a seek is stored only when the player leaves", () => {
    const game = played({ seed: "a" });
    const { written } = game.storage;
    game.send("seek", { index: 0 });
    expect(game.storage.written).toBe(written);
    game.send("away");
    expect(game.reload().playthrough()).toMatchObject({ cursor: 0, timeline: { length: 2 } });
  });

  test("each tab resumes its own game, even one that it only resumed", () => {
    const first = played({});
    const onlooker = visit({}, first.storage);
    const other = visit({}, first.storage);
    other.send("newGame");
    other.play(pick(0), pick(1));
    for (const tab of [first, onlooker])
      expect(tab.reload().recording()).toEqual(first.recording());
    expect(visit({}, first.storage).recording()).toEqual(other.recording());
  });

  test("a tab that cannot remember its own game resumes the latest", () => {
    const tab = memoryStorage();
    const game = colourMeHarness({ autosave: true }, memoryStorage(), tab);
    game.open(stripes(pick(1)));
    tab.quota = 0;
    game.open(stripes(pick(2)));
    expect(game.reload().recording()).toEqual(stripes(pick(2)));
  });

  test("a tab's own game goes too when the storage is cleared", () => {
    const game = played({});
    game.storage.values.clear();
    expect(game.reload().recording().events).toEqual([]);
  });

  test("a running snake is written now and then, and at once, paused, when the player leaves", () => {
    const game = snakePitHarness({ recording: treadmill(), autosave: true });
    const setItem = vi.spyOn(game.storage, "setItem");
    game.send("resumeOrPause");
    game.wait(20_300);
    expect(setItem.mock.calls.filter(([key]) => key.includes(":game:"))).toHaveLength(4);
    game.send("away");
    const again = snakePitHarness({ autosave: true }, game.storage);
    expect(again.recording().events).toEqual([START, ticks(203), { type: "pause" }]);
  });

  test("after a crash of the browser, the snake resumes with its clock held", () => {
    const game = snakePitHarness({ recording: treadmill(), autosave: true });
    game.send("resumeOrPause");
    game.wait(6000);
    const again = snakePitHarness({ autosave: true }, game.storage);
    expect([again.snapshot().ticks, again.timers()]).toEqual([49, 0]);
  });
});
