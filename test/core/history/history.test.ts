// The history as a player meets it, through real sessions that share a stand-in for storage.

import { describe, expect, test } from "vitest";
import { allBranches } from "../../../src/core/history/branches.js";
import { MAX_GAMES } from "../../../src/core/history/eviction.js";
import { toRuns } from "../../../src/core/log/events.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { corner, pick, START, stripes, ticks, treadmill, turn } from "../../support/games.js";
import { colourMeHarness, memoryStorage, snakePitHarness } from "../../support/harness.js";
import { advance, branchesOf, visit, wholeGames } from "./support.js";

describe.each([{ autosave: true }, { autosave: false }])("with %j", (attributes) => {
  const REPLACEMENTS = [
    ["New", (game) => game.send("newGame")],
    ["New, twice", (game) => (game.send("newGame"), game.send("newGame"))],
    ["Restart", (game) => game.send("restart")],
    ["Restart, then New", (game) => (game.send("restart"), game.send("newGame"))],
    ["Load, twice", (game) => (game.send("load"), game.send("load"))],
    ["a file, twice", (game) => (game.open(stripes(pick(1))), game.open(stripes(pick(1))))],
    ["a change of options", (game) => game.set({ rows: 5 })],
    ["the host's recording", (game) => game.set({ recording: stripes(pick(2)) })],
  ];

  test.each(REPLACEMENTS)("after %s, the last game can be brought back", (_, replace) => {
    let game = colourMeHarness(attributes);
    advance(game, 2).send("save");
    game.send("newGame");
    const [played, { id }] = [advance(game, 10).recording(), game.playthrough()];
    replace(game);
    expect(game.model().keeping.earlier).toBe("offered");
    if (attributes.autosave) game = game.reload();
    game.send("bringBack");
    expect([game.recording(), game.playthrough().id]).toEqual([played, id]);
  });

  test("every game with a move is listed once, the newest first, and can be opened", () => {
    const game = colourMeHarness(attributes);
    const ten = advance(game, 10).recording();
    game.send("newGame");
    advance(game, 1).open(stripes());
    game.play(pick(1), pick(2), pick(3));
    game.send("newGame");
    const games = game.history();
    expect(games).toMatchObject([
      { status: "won", eventCount: 3, setup: stripes().setup },
      { status: "playing", eventCount: 1 },
      { status: "playing", eventCount: 10, seed: ten.seed, leftAt: expect.any(Number) },
    ]);
    game.send("bringBack", { id: games[2].id });
    expect(game.recording()).toEqual(ten);
    expect(
      game
        .history()
        .map(({ id }) => id)
        .sort(),
    ).toEqual(games.map(({ id }) => id).sort());
    expect(game.storage.values.size > 0).toBe(attributes.autosave);
  });

  test("a game comes back with its branches and its redo", () => {
    const game = advance(colourMeHarness(attributes), 5);
    game.send("undo");
    advance(game, 4, 1);
    ["undo", "undo"].forEach((type) => game.send(type));
    const before = branchesOf(game);
    ["newGame", "bringBack", "redo", "redo"].forEach((type) => game.send(type));
    expect([branchesOf(game), game.playthrough().cursor]).toEqual([before, 8]);
    expect(before.map(({ name }) => name)).toEqual(["original 0", "fork 4"]);
  });

  test("past the bound, finished games go first, and then those left longest ago", () => {
    const game = colourMeHarness(attributes);
    const begin = (...events) => (
      game.open(stripes()),
      game.play(...events),
      game.playthrough().id
    );
    const [oldest, second] = [begin(pick(1)), begin(pick(1))];
    const finished = begin(pick(1), pick(2), pick(3));
    const ids = () => game.history().map(({ id }) => id);
    for (let count = 3; count <= MAX_GAMES; count++) begin(pick(2));
    expect([ids().length, ids().includes(finished), ids().at(-1)]).toEqual([
      MAX_GAMES,
      false,
      oldest,
    ]);
    begin(pick(2));
    expect([ids().length, ids().at(-1)]).toEqual([MAX_GAMES, second]);
    expect(game.storage.values.size).toBeLessThanOrEqual(2 * MAX_GAMES);
  });
});

test("without autosave, an element sees no game but its own saves", () => {
  const { storage } = advance(visit(), 3);
  const saver = advance(colourMeHarness({}, storage), 2);
  saver.send("save");
  expect(advance(saver, 2).reload().history()).toMatchObject([{ eventCount: 2 }]);
});

test("an id that the history does not have is refused, and the game stays", () => {
  const game = advance(visit(), 2);
  game.send("bringBack", { id: "nothing" });
  expect([game.heard("game-error")[0].code, game.playthrough().cursor]).toEqual(["invalid", 2]);
});

describe("branches", () => {
  test.each([
    ["Try from here", (game) => game.send("playOn")],
    ["a tap on the board", (game) => game.send("input", { event: pick(3) })],
  ])("after %s in a finished game, Back to the end leads to that game as it was", (_, fork) => {
    const game = visit({ recording: stripes() });
    game.play(pick(1), pick(2), pick(3));
    game.send("seek", { index: 1 });
    fork(game);
    const again = game.reload();
    again.send("toEnd");
    expect(again.recording()).toEqual(stripes(pick(1), pick(2), pick(3)));
    expect(again.heard("game-over")).toEqual([]);
  });

  test("redo outlasts a reload", () => {
    const game = advance(visit(), 4);
    const { events } = game.recording();
    ["undo", "undo"].forEach((type) => game.send(type));
    const again = game.reload();
    ["redo", "redo"].forEach((type) => again.send(type));
    expect(again.recording().events).toEqual(events);
  });

  test("a fork that repeats the original's last moves and goes on keeps its own name", () => {
    const game = advance(visit(), 4);
    ["undo", "undo"].forEach((type) => game.send(type));
    const branches = branchesOf(advance(game, 5).reload());
    expect(branches.map(({ name, log }) => [name, log.length])).toEqual([
      ["original 0", 4],
      ["fork 2", 7],
    ]);
  });

  test("the same move after an undo, however often, makes one branch", () => {
    const game = advance(visit(), 1);
    for (let round = 0; round < 5; round++) {
      game.send("undo");
      advance(game, 1);
      ["newGame", "bringBack"].forEach((type) => game.send(type));
    }
    expect(new Set(allBranches(game.playthrough()).map(({ id }) => id)).size).toBe(2);
    expect([branchesOf(game).length, game.history().length]).toEqual([2, 1]);
  });

  test("each rewind leaves its crash as a branch, and a rival outlasts a restart and a reload", () => {
    const game = snakePitHarness({ recording: corner(), autosave: true, clock: "manual" });
    game.play(START, turn("down"), ticks(9));
    game.send("raceRun");
    game.play(START, turn("up"), ticks(9));
    game.send("rewind");
    game.wait(2000);
    expect(
      allBranches(game.playthrough()).map(({ timeline }) => timeline.end.state.status)[0],
    ).toBe("lost");
    game.send("restart");
    const { rival } = game.reload().playthrough();
    expect(toRuns(eventsOf(rival)).slice(0, 2)).toEqual([START, turn("down")]);
  });

  test("a rival of any length is kept", () => {
    const game = snakePitHarness({ recording: treadmill(START, ticks(30_000)), autosave: true });
    game.wait(0);
    game.send("raceRun");
    const again = game.reload();
    again.wait(0);
    expect(again.playthrough().rival.length).toBe(30_001);
  });
});

describe("two tabs", () => {
  const twoTabs = () => {
    const first = advance(visit({ seed: "a" }), 3);
    return [first, visit({ seed: "a" }, first.storage)];
  };

  test("that play on from one position keep both lines, and each resumes its own", () => {
    const [first, second] = twoTabs();
    const lines = [advance(second, 12), advance(first, 1, 1)].map((tab) => tab.recording());
    expect([second, first].map((tab) => tab.reload().recording())).toEqual(lines);
    expect(wholeGames(visit({}, first.storage))).toEqual(expect.arrayContaining(lines));
    expect(first.playthrough().id).not.toBe(second.playthrough().id);
  });

  test("a tab that has fallen behind catches up on a reload, as the same game", () => {
    const [first, second] = twoTabs();
    advance(second, 12).send("away");
    const again = first.reload();
    expect([again.recording(), again.history().length]).toEqual([second.recording(), 1]);
  });

  test("that write at one moment, each blind to the other, lose neither line", () => {
    const [first] = twoTabs();
    const stale = memoryStorage(new Map(first.storage.values));
    const [before, second] = [stale.keys(), visit({ seed: "a" }, stale)];
    const lines = [advance(first, 2), advance(second, 1, 1)].map((tab) => tab.recording());
    // The second tab's changes now reach the storage that the first has written to.
    for (const key of before) if (!stale.values.has(key)) first.storage.removeItem(key);
    for (const [key, text] of stale.values)
      if (!before.includes(key)) first.storage.setItem(key, text);
    expect(wholeGames(visit({}, first.storage))).toEqual(expect.arrayContaining(lines));
  });

  test("that each save leave both games in the history", () => {
    const storage = memoryStorage();
    const tabs = [2, 3].map((moves) => advance(colourMeHarness({}, storage), moves));
    tabs.forEach((tab) => tab.send("save"));
    expect(wholeGames(colourMeHarness({}, storage))).toEqual(
      tabs.map((tab) => tab.recording()).reverse(),
    );
  });

  test("a game that another tab has removed is written whole at its next move", () => {
    const game = snakePitHarness({ recording: treadmill(START), autosave: true, clock: "manual" });
    const playOn = () => game.play(ticks(3), { type: "pause" }, START);
    for (let count = 0; count < 40; count++) playOn();
    game.storage.values.clear();
    playOn();
    expect(game.reload().recording()).toEqual(game.recording());
  });
});

describe("places", () => {
  const at = (storage, query, seed) => visit({ seed }, storage, undefined, { key: "here", query });

  test("each seed has its own game, and a page that names another board has its own save", () => {
    const first = advance(at(memoryStorage(), "?id=1", "one"), 3);
    first.send("save");
    const second = advance(at(first.storage, "?id=2", "two"), 1);
    second.send("load");
    expect(second.said()).toBe("nothingSaved");
    second.send("save");
    for (const back of [
      at(first.storage, "?id=1", "one"),
      at(first.storage, "?from=mail", "one"),
    ]) {
      expect(back.recording()).toEqual(first.recording());
      back.send("load");
      expect([back.said(), back.recording()]).toEqual(["loaded", first.recording()]);
    }
  });

  test("a folder's index page is the same place, and another folder has the game in its history", () => {
    const from = (path, storage) => visit({}, storage, undefined, { key: `colour-me:${path}:` });
    const first = advance(from("/game/"), 3);
    expect(from("/game/index.html", first.storage).recording()).toEqual(first.recording());
    expect(wholeGames(from("/upload-2/", first.storage))).toEqual([first.recording()]);
  });

  test("play that went on from `src` is resumed, but not in the place of another file", () => {
    const game = visit({ src: "a.json" });
    game.fetched(stripes(pick(1)));
    game.play(pick(2));
    const [same, other] = [game.reload(), game.reload()];
    same.fetched(stripes(pick(1)));
    other.fetched(stripes(pick(3)));
    expect([same.said(), same.recording()]).toEqual(["resumed", stripes(pick(1), pick(2))]);
    expect([other.said(), other.recording()]).toEqual([undefined, stripes(pick(3))]);
  });

  test("a recording that is set again later opens as it is", () => {
    const game = visit({ recording: stripes() });
    game.play(pick(1));
    game.set({ recording: stripes() });
    expect(game.recording()).toEqual(stripes());
  });

  test("a file that is only watched is not stored", () => {
    const game = visit({ recording: stripes(pick(1), pick(2)), readonly: true });
    game.send("seek", { index: 1 });
    game.send("away");
    expect(game.storage.keys()).toEqual([]);
  });
});

describe("going back is help", () => {
  test("save, lose, reload and Load", () => {
    const game = snakePitHarness({ recording: corner(START), autosave: true, clock: "manual" });
    game.send("save");
    game.play(turn("down"), ticks(9));
    game.send("newGame");
    const again = game.reload();
    again.send("load");
    expect(again.recording()).toEqual({ ...corner(START), assisted: true });
  });

  test.each([
    ["an unfinished game", [pick(1), pick(2)], true],
    ["but not a finished one", [pick(1), pick(2), pick(3)], undefined],
  ])("after trying its board another way: %s", (_, events, assisted) => {
    const game = visit({ recording: stripes() });
    game.play(...events);
    game.send("restart");
    game.play(pick(3));
    game.send("bringBack");
    expect(game.recording()).toEqual({ ...stripes(...events), assisted });
  });
});

describe("full storage", () => {
  const filled = () => {
    const game = advance(visit(), 2);
    game.send("save");
    const saved = game.recording();
    for (let count = 0; count < 6; count++) {
      game.send("newGame");
      advance(game, 3);
    }
    game.open(stripes());
    game.play(pick(1), pick(2), pick(3));
    game.storage.quota = game.storage.size() + 100;
    return { game, saved };
  };

  test("makes way with finished games, then the oldest, and never with a save", () => {
    const { game, saved } = filled();
    for (let count = 0; count < 20; count++) {
      game.send("newGame");
      advance(game, 4);
    }
    const again = game.reload();
    expect([game.heard("game-error"), again.recording()]).toEqual([[], game.recording()]);
    expect(
      again
        .history()
        .map(({ eventCount }) => eventCount)
        .join(""),
    ).toMatch(/^4{4,}2$/);
    again.send("load");
    expect(again.recording().events).toEqual(saved.events);
  });

  test("removes nothing for a game that cannot fit, which lasts as long as its element", () => {
    const { game } = filled();
    const before = game.storage.keys();
    const long = snakePitHarness({ autosave: true }, Object.assign(game.storage, { quota: 1e9 }));
    game.storage.quota = game.storage.size() + 100;
    const events = Array.from({ length: 3000 }, (_, at) => (at % 2 ? { type: "pause" } : START));
    long.open(treadmill(...events));
    long.wait(0);
    expect(game.storage.keys()).toEqual(expect.arrayContaining(before));
    expect(long.heard("game-error")).toMatchObject([{ code: "storage" }]);
    long.send("newGame");
    long.send("bringBack", { isUrgent: true });
    expect(long.recording().events).toEqual(events);
  });
});

test("with storage full, no game makes way for a deal that has no moves", () => {
  const storage = memoryStorage();
  const game = advance(visit({}, storage), 10);
  storage.quota = storage.size() + 50;
  game.send("newGame");
  expect(
    game
      .reload()
      .history()
      .map((each) => each.eventCount),
  ).toEqual([10]);
});

test("a tab that has fallen behind, and only looks back, leaves the longer game to resume", () => {
  const a = advance(visit(), 3),
    b = visit({}, a.storage);
  advance(b, 12);
  b.send("away");
  a.send("seek", { index: 1 });
  a.send("away");
  expect(visit({}, a.storage).playthrough().timeline.length).toBe(15);
});

test("Undo after Restart gives this tab's line, though another tab has played on", () => {
  const a = snakePitHarness({ autosave: true });
  a.open(treadmill());
  a.play(START, ticks(3));
  a.send("away");
  const b = snakePitHarness({ autosave: true }, a.storage);
  a.play(START);
  b.play(START);
  a.send("away");
  b.send("away");
  const c = snakePitHarness({ autosave: true }, a.storage);
  const d = snakePitHarness({ autosave: true }, a.storage);
  d.play(START, turn("up"), ticks(20));
  d.send("away");
  c.play(START, ticks(4));
  const mine = c.recording().events;
  c.send("restart");
  c.send("undo");
  expect(c.recording().events).toEqual(mine);
});

test("pages that differ in their query and their `recording` have a save each", () => {
  const storage = memoryStorage();
  const at = (query) => ({ key: "k", query });
  const a = colourMeHarness({ recording: stripes() }, storage, undefined, at("?id=1"));
  a.play(pick(1));
  a.send("save");
  const b = colourMeHarness(
    { recording: { ...stripes(), setup: { ...stripes().setup, cells: "03210321" } } },
    storage,
    undefined,
    at("?id=2"),
  );
  b.play(pick(3));
  b.send("save");
  const c = colourMeHarness({ recording: stripes() }, storage, undefined, at("?id=1"));
  c.send("load");
  expect(c.recording().setup.cells).toBe("01230123");
});

test("a host's calls that wait for `src` may restart and undo", () => {
  const game = colourMeHarness({ src: "x.json" });
  game.play(pick(1));
  game.send("restart");
  game.send("undo");
  game.play(pick(2));
  game.fetched(stripes());
  expect(game.recording().events).toEqual([pick(1), pick(2)]);
});

test("a game that met full storage is written once there is room, though it has been left", () => {
  const storage = Object.assign(memoryStorage(), { quota: 0 });
  const game = advance(visit({}, storage), 10);
  game.send("newGame");
  expect(game.model().keeping.problem.code).toBe("storage");
  storage.quota = Infinity;
  expect(advance(game, 1).reload().history()).toMatchObject([
    { eventCount: 1 },
    { eventCount: 10 },
  ]);
});

test.each([
  ["moves to a place with the same attributes", {}, 4],
  ["only visits a place with others", { seed: "prize" }, 0],
])("a game that is brought back %s", (_, attributes, cursor) => {
  const first = advance(visit({ storageKey: "first" }), 3);
  const other = visit({ storageKey: "other", ...attributes }, first.storage);
  other.send("bringBack", { id: first.playthrough().id });
  advance(other, 1);
  expect([other, first].map((tab) => tab.reload().playthrough().cursor)).toEqual([cursor, 4]);
});
