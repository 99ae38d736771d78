import { describe, expect, test } from "vitest";
import { corner, pick, START, stripes, ticks, treadmill, turn } from "../../support/games.js";
import {
  colourMeHarness,
  memoryStorage,
  newBrowser,
  snakePitHarness,
} from "../../support/harness.js";
import { advance, visit } from "./support.js";

const SAVE = "rewind-arcade:colour-me:save:here";

const refusing = (name: string) =>
  Object.assign(newBrowser(), { refuses: () => new DOMException("No.", name) });

describe("save and load", () => {
  test("nothing is stored until the player saves, and load says so", async () => {
    const game = await colourMeHarness({ recording: stripes() })
      .play(pick(1))
      .send("away")
      .send("load")
      .settle();
    expect([await game.browser.all("lines"), game.said()]).toEqual([[], "nothingSaved"]);
  });

  test("a save keeps the whole log, so undo and restart work after a reload", async () => {
    const first = await colourMeHarness({ recording: stripes(pick(1), pick(2)) })
      .send("save")
      .settle();
    expect(first.said()).toBe("saved");
    const second = await colourMeHarness({}, first.browser).send("load").send("undo").settle();
    expect(second.recording().events).toEqual([pick(1)]);
    expect(second.send("restart").snapshot().cells).toBe(stripes().setup.cells);
  });

  test("a save is of the game as it was at the call, with its cursor", async () => {
    const game = colourMeHarness({ recording: stripes(pick(1), pick(2), pick(3)) });
    const shown = game.send("seek", { index: 1 }).snapshot();
    await game.send("save").send("restart").send("newGame").send("load").settle();
    expect([game.snapshot(), game.recording().events.length]).toEqual([shown, 3]);
  });

  test("a save is not lost if the page closes at once", async () => {
    const game = advance(colourMeHarness(), 3).send("save");
    expect((await (await game.reload()).send("load").settle()).recording()).toEqual(
      game.recording(),
    );
  });

  test.each([
    [["load"], true],
    [["restart", "load"], true],
    [["newGame", "load"], true],
    [["restart", "redo"], true],
    [["restart"], undefined],
  ])("after a save and a crash, %j leaves assisted %s", async (types, assisted) => {
    const game = snakePitHarness({ recording: corner(START, ticks(1)), clock: "manual" });
    game.send("save").play(turn("down"), ticks(9));
    types.forEach((type) => game.send(type));
    expect((await game.settle()).recording().assisted).toBe(assisted);
  });

  test("loading does not take back a hint that was had in the saved game", async () => {
    const game = await colourMeHarness({ recording: stripes(pick(1)) })
      .send("save")
      .send("hint")
      .settle();
    expect((await game.send("newGame").send("load").settle()).recording().assisted).toBe(true);
  });

  test("but a hint on another board is nothing to it", async () => {
    const game = await colourMeHarness({ recording: stripes() })
      .send("save")
      .send("newGame")
      .send("hint")
      .settle();
    expect((await game.send("load").settle()).recording()).toEqual(stripes());
  });

  test.each([
    ["corrupt", '{"format":1,"ga', "unreadable"],
    ["newer", JSON.stringify({ ...stripes(), format: 2 }), "newer-version"],
  ])(
    "a %s old value is reported and never written over, and saving still works",
    async (_, text, code) => {
      const game = colourMeHarness({ recording: stripes(pick(1)) });
      game.browser.local.setItem(SAVE, text);
      await game.send("load").settle();
      expect([game.heard("game-error")[0].code, game.recording()]).toEqual([
        code,
        stripes(pick(1)),
      ]);
      await game.send("save").settle();
      expect([game.said(), game.browser.local.getItem(SAVE)]).toEqual(["savedBeside", text]);
      expect((await game.send("newGame").send("load").settle()).recording()).toEqual(
        stripes(pick(1)),
      );
    },
  );

  test.each([
    ["QuotaExceededError", /full/],
    ["SecurityError", /blocked/],
  ])("%s never stops play, and autosave says so only once", async (name, message) => {
    const game = await visit({ recording: stripes() }, refusing(name));
    for (const colour of [1, 2, 3]) (await game.play(pick(colour)).settle()).wait(2000);
    expect((await game.settle()).snapshot().status).toBe("won");
    expect(game.heard("game-error")).toEqual([
      { code: "storage", message: expect.stringMatching(message) },
    ]);
    expect((await game.send("save").settle()).heard("game-error")).toHaveLength(2);
  });
});

describe("autosave", () => {
  const played = async (attributes: object) => advance(await visit(attributes), 2).settle();

  test("resumes the game, a fresh deal too, apart from the save", async () => {
    const first = (await played({ seed: "a", rows: 6 })).send("save");
    const saved = first.recording();
    await first.send("newGame").settle();
    expect((await visit({ rows: 6, seed: "a" }, first.browser)).recording()).toEqual(
      first.recording(),
    );
    expect((await first.send("load").settle()).recording()).toEqual(saved);
  });

  test.each([{ seed: "b" }, { seed: "a", rows: 7 }, { seed: "a", rows: "bad", cols: 3 }])(
    "with %j, a visit that plays nothing leaves the autosave alone",
    async (other) => {
      const first = await played({ seed: "a", rows: 6 });
      const second = await (await visit(other, first.browser)).send("away").settle();
      expect(second.recording().events).toEqual([]);
      expect((await visit({ seed: "a", rows: 6 }, first.browser)).recording()).toEqual(
        first.recording(),
      );
    },
  );

  test("switched on a moment late, it resumes and does not write over", async () => {
    const first = await played({});
    const second = colourMeHarness({}, first.browser);
    second.set({ autosave: true });
    expect((await second.settle()).recording()).toEqual(first.recording());
  });

  test("switched on late, it leaves a board that the host has chosen", async () => {
    const second = colourMeHarness({ recording: stripes() }, (await played({})).browser);
    second.set({ autosave: true });
    expect((await second.settle()).recording()).toEqual(stripes());
  });

  test("switched on in mid-game, it stores that game, and switched off, it stores no more", async () => {
    const game = advance(colourMeHarness(), 2);
    game.set({ autosave: true });
    const stored = advance(await game.settle(), 2).recording();
    game.set({ autosave: undefined });
    await advance(game, 2).settle();
    expect([game.said(), (await visit({}, game.browser)).recording()]).toEqual([undefined, stored]);
  });

  test.each([
    ["a restart of an unplayed board", { rows: 8 }, (game) => game.send("restart")],
    ["a recording that is only watched", { readonly: true }, (game) => game.open(stripes(pick(1)))],
  ])("%s leaves the autosave alone", async (_, attributes, act) => {
    const first = await played({});
    await act(await visit(attributes, first.browser))
      .send("away")
      .settle();
    expect((await visit({}, first.browser)).recording()).toEqual(first.recording());
  });

  test("each storage key has its own game", async () => {
    const game = await played({ storageKey: "one" });
    const first = game.recording();
    game.set({ storageKey: "two" });
    expect((await game.settle()).recording().events).toEqual([]);
    game.set({ storageKey: "one" });
    expect((await game.settle()).recording()).toEqual(first);
  });

  test("an idle tab that closes does not undo another tab's progress", async () => {
    const idle = await played({ seed: "a" });
    const busy = await advance(await visit({ seed: "a" }, idle.browser), 1).settle();
    idle.close();
    expect((await visit({ seed: "a" }, idle.browser)).recording()).toEqual(busy.recording());
  });

  test("an unreadable old autosave is reported and kept, and a running game is stored all the same", async () => {
    const [browser, key] = [newBrowser(), "rewind-arcade:snake-pit:autosave:here"];
    browser.local.setItem(key, "???");
    const game = await snakePitHarness(
      { recording: treadmill(), autosave: true },
      browser,
    ).settle();
    game.send("toggle");
    for (let second = 0; second < 60; second++) (await game.settle()).wait(1000);
    (await game.settle()).crash();
    expect([game.heard("game-error").length, browser.local.getItem(key)]).toEqual([1, "???"]);
    const again = await snakePitHarness(
      { recording: treadmill(), autosave: true },
      browser,
    ).settle();
    expect(again.snapshot().ticks).toBeGreaterThanOrEqual(580);
  });

  test("a write that failed is tried again when the player leaves", async () => {
    const game = await advance(await visit({}, refusing("QuotaExceededError")), 2).settle();
    game.browser.refuses = undefined;
    await game.send("away").settle();
    expect((await visit({}, game.browser)).recording()).toEqual(game.recording());
  });

  test("the cursor is stored too, but not at each step of a drag", async () => {
    const game = await played({ seed: "a" });
    const before = await game.browser.all("lines");
    await game.send("seek", { index: 1 }).send("seek", { index: 0 }).settle();
    expect(await game.browser.all("lines")).toEqual(before);
    expect((await game.reload()).tree()).toMatchObject({ cursor: 0, timeline: { length: 2 } });
  });

  test("each tab resumes its own game, even one that it only resumed", async () => {
    const first = await played({});
    const onlooker = await visit({}, first.browser);
    const other = await advance((await visit({}, first.browser)).send("newGame"), 2).settle();
    for (const tab of [first, onlooker])
      expect((await tab.reload()).recording()).toEqual(first.recording());
    expect((await visit({}, first.browser)).recording()).toEqual(other.recording());
  });

  test("a tab that cannot remember its own game resumes the latest", async () => {
    const game = await (
      await visit({}, newBrowser(), memoryStorage())
    )
      .open(stripes(pick(1)))
      .settle();
    game.tab.quota = 0;
    expect((await game.open(stripes(pick(2))).reload()).recording()).toEqual(stripes(pick(2)));
  });

  test("a tab's own game goes too when the storage is cleared", async () => {
    const game = await played({});
    await game.browser.clear();
    expect((await game.reload()).recording().events).toEqual([]);
  });

  test("a move is committed at once, so a crash of the browser loses none", async () => {
    const game = await visit({ rows: 40, cols: 40, turns: 99 });
    for (let count = 0; count < 45; count++) await advance(game, 1).settle();
    game.crash();
    expect((await visit({ rows: 40, cols: 40, turns: 99 }, game.browser)).tree().cursor).toBe(45);
  });

  test("a running snake is committed every second, and resumes after a crash with its clock held", async () => {
    const game = (await snakePitHarness({ recording: treadmill(), autosave: true }).settle()).send(
      "toggle",
    );
    for (let step = 0; step < 65; step++) (await game.settle()).wait(100);
    game.crash();
    const again = await snakePitHarness({ autosave: true }, game.browser).settle();
    expect(game.snapshot().ticks - again.snapshot().ticks).toBeLessThanOrEqual(11);
    expect([(await game.browser.all("rows")).length < 10, again.timers()]).toEqual([true, 0]);
  });

  test("a running snake whose page closes is paused and loses nothing, and the journal goes once it is read", async () => {
    const game = await snakePitHarness({ recording: treadmill(), autosave: true }).settle();
    game.send("toggle").wait(20_300);
    game.close();
    expect(game.browser.local.keys()).toHaveLength(1);
    const again = await snakePitHarness({ autosave: true }, game.browser).settle();
    expect([again.recording().events, game.browser.local.keys()]).toEqual([
      [START, ticks(203), { type: "pause" }],
      [],
    ]);
  });

  test("the journal keeps a game's first second, though another tab's deal has taken its place in the database", async () => {
    const game = await snakePitHarness({ autosave: true }).settle();
    await (
      await snakePitHarness({ autosave: true }, game.browser).settle()
    )
      .send("newGame")
      .settle();
    game.send("toggle").wait(300);
    game.close();
    const again = await snakePitHarness({ autosave: true }, game.browser).settle();
    expect(await again.history()).toMatchObject([{ eventCount: 5 }]);
  });

  test("the journal goes when the page lives to commit, and never takes 100 kB however many pages close", async () => {
    const browser = newBrowser();
    await advance(await visit({}, browser), 2)
      .send("away")
      .settle();
    expect(browser.local.keys()).toEqual([]);
    const tabs = [];
    for (let count = 0; count < 12; count++)
      tabs.push(await visit({ rows: 100, cols: 100, seed: `${count}` }, browser));
    for (const tab of tabs) advance(tab.send("newGame"), 1).close();
    expect([browser.local.keys().length > 0, 2 * browser.local.size() < 80_000]).toEqual([
      true,
      true,
    ]);
  });
});
