// The history as a player meets it, through real sessions that share a stand-in for a browser.

import { describe, expect, test } from "vitest";
import { MAX_GAMES_IN_MEMORY } from "../../../src/core/history/cache.js";
import { bytesOf } from "../../../src/effects/history/deletion.js";
import { corner, pick, START, stripes, ticks, treadmill, turn } from "../../support/games.js";
import { colourMeHarness, newBrowser, snakePitHarness } from "../../support/harness.js";
import { advance, branchesOf, visit, wholeGames } from "./support.js";

const WIN = [pick(1), pick(2), pick(3)];
const LOSE = [pick(2), pick(3), pick(2), pick(3)];
const idOf = (game) => game.tree().line.gameId;
const offersLastGame = (game) =>
  game.slots().noticeButtons.some((each) => each?.label?.includes("last game"));

describe.each([{ autosave: true }, { autosave: false }])("with %j", (attributes) => {
  const REPLACEMENTS = [
    ["New", (game) => game.send("newGame")],
    ["New, twice", (game) => game.send("newGame").send("newGame")],
    ["Restart", (game) => game.send("restart")],
    ["Restart, then New", (game) => game.send("restart").send("newGame")],
    ["Load, twice", (game) => game.send("load").send("load")],
    ["a file, twice", (game) => game.open(stripes(pick(1))).open(stripes(pick(1)))],
    ["a change of options", (game) => game.set({ rows: 5 })],
    ["the host's recording", (game) => game.set({ recording: stripes(pick(2)) })],
  ];

  test.each(REPLACEMENTS)("after %s, the last game can be brought back", async (name, replace) => {
    let game = await visit(attributes);
    advance(game, 2).send("save").send("newGame");
    const [played, id] = [advance(game, 10).recording(), idOf(game)];
    replace(game);
    expect(offersLastGame(await game.settle())).toBe(true);
    // After a reload, the loaded game is the one to resume, and so the last other one is the same.
    if (attributes.autosave) game = await game.reload();
    await game.send("bringBack").settle();
    expect([name, game.recording(), idOf(game)]).toEqual([name, played, id]);
  });

  test("every game with a move is listed once, the newest first, and can be opened", async () => {
    const game = await visit(attributes);
    const ten = advance(game, 10).recording();
    advance(game.send("newGame"), 1).open(stripes());
    game.play(...WIN).send("newGame");
    const games = await game.history();
    expect(games).toMatchObject([
      { status: "won", eventCount: 3, setup: stripes().setup },
      { status: "playing", eventCount: 1 },
      { status: "playing", eventCount: 10, seed: ten.seed, leftAt: expect.any(Number) },
    ]);
    await game.send("bringBack", { id: games[2].id }).settle();
    expect(game.recording()).toEqual(ten);
    const ids = (list) => list.map(({ id }) => id).sort();
    expect(ids(await game.history())).toEqual(ids(games));
    expect((await game.browser.all("lines")).length > 0).toBe(attributes.autosave);
  });

  test("a game comes back with its branches and its redo", async () => {
    const game = advance(await visit(attributes), 5).send("undo");
    const before = branchesOf(advance(game, 4, 1).send("undo").send("undo"));
    await game.send("newGame").send("bringBack").send("redo").send("redo").settle();
    expect([branchesOf(game), game.tree().cursor]).toEqual([before, 8]);
    expect(before.map(({ name }) => name)).toEqual(["original 0", "fork 4"]);
  });

  test("a win stays listed when the player tries from its middle and loses", async () => {
    const game = (await visit(attributes)).open(stripes());
    game
      .play(...WIN)
      .send("seek", { index: 1 })
      .send("playOn")
      .play(pick(3), pick(0), pick(3));
    await game.send("newGame").settle();
    const games = await game.history();
    expect(games.map(({ status }) => status)).toEqual(["lost", "won"]);
    await game.send("bringBack", { id: games[1].id }).settle();
    expect(game.recording()).toEqual(stripes(...WIN));
    await game.send("bringBack", { id: (await game.history())[1].id }).settle();
    expect(game.send("toEnd").recording()).toEqual(stripes(...WIN));
  });

  test("after 200 games of one move, the finished one is still the last game", async () => {
    const game = await visit(attributes);
    for (let count = 0; count < 200; count++) advance(game, 1).send("newGame");
    game
      .open(stripes())
      .play(...WIN)
      .send("newGame");
    await game.send("bringBack").settle();
    expect(game.recording()).toEqual(stripes(...WIN));
    expect((await game.history()).length).toBe(attributes.autosave ? 201 : MAX_GAMES_IN_MEMORY);
  });

  test("a file that is opened twice, or that holds a game of the history, is listed once", async () => {
    const game = (await visit(attributes)).open(stripes());
    await game.play(...WIN).settle();
    for (const file of [stripes(...WIN), stripes(...LOSE), stripes(...LOSE)])
      await game.open(file).settle();
    expect((await game.history()).map(({ status }) => status)).toEqual(["lost", "won"]);
  });

  test("the player can delete a game, and its other ending stays whole", async () => {
    const game = (await visit(attributes)).open(stripes());
    game
      .play(...WIN)
      .send("undo")
      .play(pick(0), pick(1))
      .send("newGame");
    await game.deleteRow(({ summary }) => summary.status === "won");
    const left = await wholeGames(attributes.autosave ? await game.reload() : game);
    expect(left).toEqual([stripes(pick(1), pick(2), pick(0), pick(1))]);
  });

  test.each(["restart", "newGame"])(
    "a deleted game does not come back as its undone moves, after %s",
    async (way) => {
      const game = advance(await visit(attributes), 3).send("undo");
      await advance(advance(game, 2, 1).send(way), 1).deleteRow(
        ({ summary }) => summary.eventCount === 4,
      );
      expect(await advance(game, 1).history()).toMatchObject([{ eventCount: 2 }]);
    },
  );

  test("a game is still listed when a fork that only retraced it is left by Restart", async () => {
    const game = (await visit(attributes)).open(stripes()).play(pick(1), pick(2)).send("undo");
    await game.play(pick(2)).settle();
    await game.send("restart").settle();
    const listed = await (attributes.autosave ? await game.reload() : game).history();
    expect(listed.map(({ eventCount }) => eventCount)).toContain(2);
  });
});

test("deleting the last row of a board leaves nothing of it, not even its save", async () => {
  const game = advance(await visit(), 3).send("undo");
  await advance(game, 2, 1).send("save").send("newGame").settle();
  await game.deleteRow(({ isSave }) => isSave);
  expect((await game.send("load").settle()).said()).toBe("nothingSaved");
  const left = await Promise.all(["pointers", "lines", "rows"].map(game.browser.all));
  // That is the new deal, with its heading.
  expect(left.map(({ length }) => length)).toEqual([1, 1, 1]);
});

test("a line that a deleted row was hiding does not take its place", async () => {
  const game = (await visit()).open(stripes()).play(...WIN);
  game.send("seek", { index: 1 }).send("playOn").play(pick(0)).send("undo").play(pick(3));
  await game.send("newGame").deleteRow(({ summary }) => !summary.isOver);
  expect(await game.history()).toMatchObject([{ status: "won" }]);
});

test("a board's rows go with the last line that has them, and so does all that they added to the size", async () => {
  const game = await snakePitHarness({ autosave: true, clock: "manual" }).settle();
  await game.open(treadmill(START, ticks(1000))).settle();
  await game
    .send("seek", { index: 600 })
    .send("playOn")
    .play(START, ticks(700))
    .send("newGame")
    .settle();
  await game.deleteRow(() => true);
  const [lines, rows, counters] = await Promise.all(
    ["lines", "rows", "counters"].map(game.browser.all),
  );
  expect([lines.length, rows.length, counters.at(-1)]).toEqual([
    1,
    1,
    bytesOf(lines[0]) + bytesOf(rows[0]),
  ]);
});

test("without autosave, an element sees no game but its own saves", async () => {
  const { browser } = await advance(await visit(), 3).settle();
  const saver = advance(colourMeHarness({}, browser), 2).send("save");
  const again = await advance(await saver.settle(), 2).reload();
  expect(await again.history()).toMatchObject([{ eventCount: 2 }]);
});

test("an id that the history does not have is refused, and the game stays", async () => {
  const game = await advance(await visit(), 2)
    .send("bringBack", { id: "nothing" })
    .settle();
  expect([game.heard("game-error")[0].code, game.tree().cursor]).toEqual(["invalid", 2]);
});

test("each namespace lists its own games", async () => {
  const browser = newBrowser();
  const arcade = (namespace) =>
    visit({ storageKey: `${namespace}:level` }, browser, undefined, { namespace });
  await advance(await arcade("ann"), 2).settle();
  const games = await advance(await arcade("bob"), 3).history();
  expect([games, await (await arcade("ann")).history()]).toMatchObject([
    [{ eventCount: 3 }],
    [{ eventCount: 2 }],
  ]);
});

describe("no copies", () => {
  const counts = async ({ browser }) =>
    (await Promise.all(["lines", "rows"].map(browser.all))).map(({ length }) => length);

  test("200 Loads store nothing, and delete no finished game", async () => {
    const game = await visit();
    for (let count = 0; count < 30; count++) game.open(stripes()).play(...WIN);
    await advance(game.send("newGame"), 3).send("save").settle();
    const before = await counts(game);
    for (let count = 0; count < 200; count++) game.send("load");
    expect([(await game.history()).length, await counts(game)]).toEqual([31, before]);
  });

  test("a long recording is stored once, however often it is opened", async () => {
    const file = treadmill(
      ...Array.from({ length: 3000 }, () => [START, ticks(8), { type: "pause" }]).flat(),
    );
    const game = await snakePitHarness({ autosave: true }).settle();
    const [, rows] = await counts(await game.open(file).settle());
    for (let count = 0; count < 3; count++) await game.open(file).settle();
    expect(await counts(game)).toEqual([1, rows]);
    expect((await game.reload()).recording().events).toEqual(file.events);
  });

  test("a deal that nobody played goes when the next one comes", async () => {
    const game = await visit();
    for (let count = 0; count < 5; count++) await game.send("newGame").settle();
    expect(await counts(game)).toEqual([1, 1]);
  });
});

describe("branches", () => {
  test.each([
    ["Try from here", (game) => game.send("playOn")],
    ["a tap on the board", (game) => game.send("input", { event: pick(3) })],
  ])(
    "after %s in a finished game, Back to the end leads to that game as it was",
    async (_, fork) => {
      const game = (await visit({ recording: stripes() })).play(...WIN).send("seek", { index: 1 });
      const again = (await fork(game).reload()).send("toEnd");
      expect([again.recording(), again.heard("game-over")]).toEqual([stripes(...WIN), []]);
    },
  );

  test("redo outlasts a reload", async () => {
    const game = advance(await visit(), 4);
    const { events } = game.recording();
    const again = await game.send("undo").send("undo").reload();
    expect(again.send("redo").send("redo").recording().events).toEqual(events);
  });

  test("a fork that repeats the original's last moves and goes on keeps its own name", async () => {
    const game = advance(await visit(), 4)
      .send("undo")
      .send("undo");
    const branches = branchesOf(await advance(game, 5).reload());
    expect(branches.map(({ name, log }) => [name, log.length])).toEqual([
      ["original 0", 4],
      ["fork 2", 7],
    ]);
  });

  test("the same move after an undo, however often, makes one branch", async () => {
    const game = advance(await visit(), 1);
    for (let round = 0; round < 5; round++)
      await advance(game.send("undo"), 1).send("newGame").send("bringBack").settle();
    expect([branchesOf(game).length, (await game.history()).length]).toEqual([2, 1]);
  });

  test("a branch that is removed stays removed, and the branch that was forked from it stays whole", async () => {
    const game = advance(advance(await visit(), 4).send("undo"), 3, 1);
    await game.settle();
    game.send("edit", { edit: { type: "removeLines", ids: [game.tree().others[0].id] } });
    const again = await (await game.settle()).reload();
    expect([again.recording(), branchesOf(again).length]).toEqual([game.recording(), 1]);
  });

  test("a board's other tries are found only for whoever inspects it", async () => {
    const game = advance(advance(await visit(), 4).send("restart"), 2, 1);
    const again = await game.reload();
    expect(branchesOf(again)).toHaveLength(1);
    await again.send("inspect", { isInspected: true }).settle();
    expect(branchesOf(again)).toEqual(branchesOf(game));
  });

  test("each rewind leaves its crash as a branch, and a ghost outlasts a restart and a reload", async () => {
    const game = await snakePitHarness({
      recording: corner(),
      autosave: true,
      clock: "manual",
    }).settle();
    const crashed = game.play(START, turn("down"), ticks(9)).tree().state;
    game.press("raceRun").play(START, turn("up"), ticks(9)).send("rewind").wait(2000);
    const again = await game.send("restart").reload();
    expect(again.context().race.ghostAtEnd).toEqual(crashed);
    expect((await again.history()).map(({ status }) => status)).toEqual(["lost", "lost"]);
  });
});

describe.each([true, false])("two tabs that hear of each other: %s", (broadcasts) => {
  const twoTabs = async () => {
    const first = await advance(await visit({ seed: "a" }), 3).settle();
    first.browser.broadcasts = broadcasts;
    return [first, await visit({ seed: "a" }, first.browser)];
  };

  test("that play on from one position give two lines of one tree, and each resumes its own", async () => {
    const [first, second] = await twoTabs();
    await advance(second, 12).settle();
    await advance(first, 1, 1).settle();
    const lines = [second, first].map((tab) => tab.recording());
    expect(idOf(first)).not.toBe(idOf(second));
    expect([(await second.reload()).recording(), (await first.reload()).recording()]).toEqual(
      lines,
    );
    const kept = await wholeGames(await visit({}, first.browser));
    expect(kept.map(({ events }) => events)).toEqual(
      expect.arrayContaining(lines.map(({ events }) => events)),
    );
    expect(
      (await first.browser.all("lines"))
        .filter(({ length }) => length > 0)
        .map(({ board }) => board),
    ).toEqual(
      Array(2).fill((await first.browser.all("lines")).find(({ length }) => length > 0).board),
    );
  });

  test.each(["settle", "close"])(
    "that move at one moment and then %s lose neither line",
    async (end) => {
      const tabs = await twoTabs();
      const lines = tabs.map((tab, way) => advance(tab, 2, way).recording().events);
      await Promise.all(tabs.map((tab) => tab[end]()));
      const kept = await wholeGames(await visit({}, tabs[0].browser));
      expect(kept.map(({ events }) => events)).toEqual(expect.arrayContaining(lines));
      expect([kept.length, tabs[0].browser.local.keys()]).toEqual([2, []]);
    },
  );

  test("a tab that has fallen behind catches up on a reload, as the same game", async () => {
    const [first, second] = await twoTabs();
    await advance(second, 12).settle();
    const again = await first.send("seek", { index: 1 }).reload();
    expect([again.recording(), (await again.history()).length]).toEqual([second.recording(), 1]);
  });

  test("to look ahead in one tab is an undo in the other", async () => {
    const first = await (await visit({ recording: stripes() })).play(pick(1)).settle();
    first.browser.broadcasts = broadcasts;
    const second = await visit({ recording: stripes() }, first.browser);
    (await second.play(pick(2), pick(0)).settle()).close();
    await first.play(pick(2)).settle();
    expect(first.play(pick(3)).heard("game-over")).toMatchObject([{ help: ["undo"] }]);
  });

  test("that share only an unplayed deal play two clean games", async () => {
    const first = await visit();
    first.browser.broadcasts = broadcasts;
    const second = await visit({}, first.browser);
    await advance(second, 3).settle();
    await advance(first, 2).settle();
    expect(first.recording()).toEqual({ ...second.recording(), events: first.recording().events });
    expect(new Set((await first.history()).map(({ id }) => id))).toEqual(
      new Set([idOf(first), idOf(second)]),
    );
    expect(idOf(first)).not.toBe(idOf(second));
  });
});

test("a look ahead counts even if the very next move wins", async () => {
  const first = await (await visit({ recording: stripes() })).play(pick(1), pick(2)).settle();
  await (await visit({ recording: stripes() }, first.browser)).play(pick(0)).settle();
  expect(first.play(pick(3)).heard("game-over")).toMatchObject([{ help: ["undo"] }]);
});

test("two tabs that each save leave both games in the history", async () => {
  const browser = newBrowser();
  const tabs = [2, 3].map((moves) => advance(colourMeHarness({}, browser), moves));
  for (const tab of tabs) await tab.send("save").settle();
  expect(await wholeGames(colourMeHarness({}, browser))).toEqual(
    tabs.map((tab) => tab.recording()).reverse(),
  );
});

test("a line whose storage has been cleared is written whole at its next move", async () => {
  const game = await advance(advance(await visit(), 4).send("undo"), 2, 1).settle();
  await game.browser.clear();
  const again = await (await advance(game, 1).settle()).reload();
  expect(again.recording()).toEqual(game.recording());
});

describe("places", () => {
  const at = (browser, query, attributes) => visit(attributes, browser, undefined, { query });

  test("each seed has its own game, and a page that names another board has its own save", async () => {
    const first = await advance(await at(newBrowser(), "?id=1", { seed: "one" }), 3)
      .send("save")
      .settle();
    const second = await advance(await at(first.browser, "?id=2", { seed: "two" }), 1)
      .send("load")
      .settle();
    expect(second.said()).toBe("nothingSaved");
    await second.send("save").settle();
    for (const query of ["?id=1", "?from=mail"]) {
      const back = await at(first.browser, query, { seed: "one" });
      expect(back.recording()).toEqual(first.recording());
      await back.send("load").settle();
      expect([back.said(), back.recording()]).toEqual(["loaded", first.recording()]);
    }
  });

  test("pages that differ in their query and their `recording` have a save each", async () => {
    const browser = newBrowser();
    const other = { ...stripes(), setup: { ...stripes().setup, cells: "03210321" } };
    await (
      await at(browser, "?id=1", { autosave: false, recording: stripes() })
    )
      .send("save")
      .settle();
    await (await at(browser, "?id=2", { autosave: false, recording: other })).send("save").settle();
    const back = await (
      await at(browser, "?id=1", { autosave: false, recording: stripes() })
    )
      .send("load")
      .settle();
    expect([back.said(), back.recording()]).toEqual(["loaded", stripes()]);
  });

  test("a folder's index page is the same place, and another folder has the game in its history", async () => {
    const from = (path, browser?) => visit({}, browser, undefined, { key: `colour-me:${path}:` });
    const first = await advance(await from("/game/"), 3).settle();
    expect((await from("/game/index.html", first.browser)).recording()).toEqual(first.recording());
    expect(await wholeGames(await from("/upload-2/", first.browser))).toEqual([first.recording()]);
  });

  test("play that went on from `src` is resumed, but not in the place of another file", async () => {
    const game = await (await visit({ src: "a.json" })).fetched(stripes(pick(1)));
    const same = await (await game.play(pick(2)).reload()).fetched(stripes(pick(1)));
    const other = await (await game.reload()).fetched(stripes(pick(3)));
    expect([same.said(), same.recording()]).toEqual(["resumed", stripes(pick(1), pick(2))]);
    expect([other.said(), other.recording()]).toEqual([undefined, stripes(pick(3))]);
  });

  test("a recording that is set again later opens as it is", async () => {
    const game = (await visit({ recording: stripes() })).play(pick(1));
    game.set({ recording: stripes() });
    expect(game.recording()).toEqual(stripes());
  });

  test("a file that is only watched is not stored", async () => {
    const game = await visit({ recording: stripes(pick(1), pick(2)), readonly: true });
    await game.send("seek", { index: 1 }).send("away").settle();
    expect([await game.browser.all("lines"), game.browser.local.keys()]).toEqual([[], []]);
  });

  test.each([
    ["moves to a place with the same attributes", {}, 4],
    ["only visits a place with others", { seed: "prize" }, 0],
  ])("a game that is brought back %s", async (_, attributes, cursor) => {
    const first = await advance(await visit({ storageKey: "first" }), 3).settle();
    const other = await visit({ storageKey: "other", ...attributes }, first.browser);
    await advance(await other.send("bringBack", { id: idOf(first) }).settle(), 1).settle();
    expect([(await other.reload()).tree().cursor, (await first.reload()).tree().cursor]).toEqual([
      cursor,
      4,
    ]);
  });
});

describe("the budget", () => {
  const lengths = async (game) => (await game.history()).map(({ eventCount }) => eventCount);
  const play = async (game, moves) => advance(game.send("newGame"), moves).settle();
  const FULL = new DOMException("Full.", "QuotaExceededError");

  test("past it, the least recently played go, the player is told, and no save or game to resume goes", async () => {
    const browser = newBrowser({ budget: 14_000 });
    // With these there is no par, whose note would take more room on some boards than on others.
    const controls = "new save";
    await advance(await visit({ controls, seed: "resumed" }, browser), 1).settle();
    const game = await advance(await visit({ controls }, browser), 2)
      .send("save")
      .settle();
    for (const moves of [3, 4, 5, 6]) await play(game, moves);
    expect([await lengths(game), game.slots().remark]).toEqual([[6, 5, 4, 3, 2, 1], undefined]);
    await game.send("bringBack", { id: (await game.history())[3].id }).settle();
    const remarks = [];
    for (const moves of [7, 8, 9, 10, 11]) remarks.push((await play(game, moves)).slots().remark);
    const left = await lengths(game);
    expect([left.slice(0, 5), left.slice(-2), left.includes(4)]).toEqual([
      [11, 10, 9, 8, 7],
      [2, 1],
      false,
    ]);
    expect(left.includes(3) || !left.includes(6)).toBe(true);
    expect(remarks).toContainEqual(expect.stringMatching(/deleted/));
  });

  test("nor does an older game that is open in another tab", async () => {
    const idle = await advance(await visit({}, newBrowser({ budget: 6000 })), 1).settle();
    const busy = await visit({}, idle.browser);
    for (let count = 0; count < 10; count++) await play(busy, 3);
    (await idle.settle()).wait(1000);
    expect([(await lengths(busy)).length < 10, (await idle.reload()).recording()]).toEqual([
      true,
      idle.recording(),
    ]);
    expect((await visit({}, idle.browser)).recording()).toEqual(busy.recording());
  });

  test("one namespace never makes room in another", async () => {
    const browser = newBrowser({ budget: 6000 });
    const arcade = (namespace) =>
      visit({ storageKey: namespace }, browser, undefined, { namespace });
    const [ann, bob] = [await arcade("ann"), await arcade("bob")];
    await play(await play(ann, 1), 2);
    for (let count = 0; count < 10; count++) await play(bob, 3);
    expect([await lengths(ann), (await lengths(bob)).length < 10]).toEqual([[2, 1], true]);
  });

  test("when the browser refuses a write, the oldest games make way once, and not again while it refuses", async () => {
    const game = await visit();
    for (const moves of [1, 2, 3, 4, 5, 6]) await play(game, moves);
    // Every commit is refused, but the deletion between the first two is not.
    let transactions = 0;
    game.browser.refuses = () => transactions++ !== 1 && FULL;
    for (let count = 0; count < 3; count++) {
      await advance(game, 1).settle();
      game.wait(2000);
    }
    expect([await lengths(game), game.slots().remark]).toEqual([
      [9, 5, 4, 3],
      expect.stringMatching(/deleted/),
    ]);
    expect(game.heard("game-error")).toMatchObject([{ code: "storage" }]);
  });

  test("nothing makes way for a deal with no moves, or for a game that could not fit", async () => {
    const game = await snakePitHarness({ autosave: true, clock: "manual" }).settle();
    await game.play(START, ticks(2)).send("newGame").settle();
    let transactions = 0;
    game.browser.refuses = () => transactions++ !== 2 && FULL;
    await game.send("newGame").settle();
    const events = Array.from({ length: 3000 }, (_, at) => (at % 2 ? { type: "pause" } : START));
    transactions = 1;
    game.wait(1000);
    await game.open(treadmill(...events)).settle();
    expect([
      (await game.browser.all("lines")).some(({ length }) => length === 3),
      game.slots().remark,
    ]).toEqual([true, undefined]);
    expect(await lengths(game.send("newGame"))).toEqual([3000, 3]);
  });

  test("a game that was refused is written once there is room, though it has been left", async () => {
    const game = await visit();
    game.browser.refuses = () => FULL;
    await advance(game, 10).send("newGame").settle();
    expect(game.session().warning.code).toBe("storage");
    game.browser.refuses = undefined;
    advance(game, 1).wait(1000);
    expect((await game.settle()).session().warning).toBeUndefined();
    expect(await lengths(await game.reload())).toEqual([1, 10]);
  });
});

test("where IndexedDB is blocked, the game plays, keeps its history in memory and says so once", async () => {
  const game = await visit({}, Object.assign(newBrowser(), { isBlocked: true }));
  const played = advance(game, 3).recording();
  await advance(game.send("newGame"), 1).settle();
  expect((await game.history()).map(({ eventCount }) => eventCount)).toEqual([1, 3]);
  expect((await game.send("bringBack").settle()).recording()).toEqual(played);
  expect(game.heard("game-error")).toEqual([
    { code: "storage", message: expect.stringMatching(/blocked/) },
  ]);
  expect(game.session().warning.code).toBe("storage");
});
