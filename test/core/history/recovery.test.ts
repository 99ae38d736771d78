// What the history does when a write fails, when the rules change under it, and after months on one board.

import { expect, test } from "vitest";
import { defineGame } from "../../../src/core/kit.js";
import { linesOf } from "../../../src/core/log/tree.js";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness, harness } from "../../support/harness.js";
import { tallyRules } from "../../support/tiny-game.js";
import { advance, visit } from "./support.js";

const lengths = async (game) => (await game.history()).map(({ eventCount }) => eventCount);
const failing = (name: string) => () => new DOMException("No.", name);

test("moves whose write has failed stay in the journal", async () => {
  const game = await advance(await visit(), 2).settle();
  game.browser.refuses = failing("UnknownError");
  await advance(game, 3).send("away").settle();
  game.crash();
  game.browser.refuses = undefined;
  expect((await visit({}, game.browser)).tree().cursor).toBe(5);
});

test("a write that has failed is tried again without another move, but not for ever", async () => {
  const game = await visit();
  const wait = async (seconds: number) => {
    for (let left = seconds; left > 0; left--) await (game.wait(1000), game.settle());
  };
  game.browser.refuses = failing("UnknownError");
  await advance(game, 3).settle();
  await wait(100);
  expect(game.timers()).toBe(0);
  await advance(game, 1).settle();
  await wait(2);
  game.browser.refuses = undefined;
  await wait(5);
  expect([await game.browser.all("lines"), game.session().warning]).toMatchObject([
    [{ length: 4 }],
    undefined,
  ]);
});

test("a game that cannot be written does not hold up the next, nor take its place later", async () => {
  const game = await visit();
  const { database } = game.browser;
  const first = game.tree().line.id;
  // This refuses each write that has the first game's line in it.
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (value?.line?.id === first) throw new DOMException("Full.", "QuotaExceededError");
    return put.call(this, value, key);
  };
  try {
    await advance(game, 2).settle();
    await advance(game.send("newGame"), 3).send("away").settle();
    const stored = await database.use((real) => real.getAll("lines"));
    expect([
      stored.map(({ length }) => length).filter(Boolean),
      game.heard("game-error").length,
    ]).toEqual([[3], 1]);
  } finally {
    IDBObjectStore.prototype.put = put;
  }
  await game.send("away").settle();
  const again = await game.reload();
  expect([again.tree().cursor, (await lengths(again)).sort()]).toEqual([3, [2, 3]]);
});

test("a Delete that fails says so", async () => {
  const game = await advance(await visit(), 2)
    .send("newGame")
    .settle();
  game.browser.refuses = failing("UnknownError");
  await game.deleteRow(() => true);
  expect([game.heard("game-error")[0].code, await lengths(game)]).toEqual(["storage", [2]]);
});

test("a host's calls are made in order, though one of them reads storage", async () => {
  const game = await advance(colourMeHarness(), 2).send("newGame").settle();
  await game.send("bringBack").send("save").send("newGame").settle();
  expect(game.tree().cursor).toBe(0);
  expect((await game.send("load").settle()).tree().cursor).toBe(2);
});

test("a game that was left before the rules changed can be opened under the new ones", async () => {
  const doubled = (old) => ({
    ...old,
    update: (state, event) => old.update(old.update(state, event), event),
  });
  const game = await harness(defineGame(tallyRules(100)))()
    .play({ type: "add", amount: 1 })
    .send("newGame")
    .settle();
  await game.redefine(defineGame(doubled(tallyRules(100)))).settle();
  expect((await game.send("bringBack").settle()).said()).toBe("rulesChanged");
  await game.press("openUnderNewRules").settle();
  expect(game.snapshot().score).toBe(2);
});

test.each([true, false])(
  "Load leaves the game that was played on in the history; autosave: %s",
  async (autosave) => {
    const game = await advance(await visit({ autosave }), 2)
      .send("save")
      .settle();
    const long = advance(game, 6).recording();
    for (let loads = 0; loads < 3; loads++) await game.send("load").settle();
    expect([game.tree().cursor, linesOf(game.tree()).length]).toEqual([2, 2]);
    expect((await game.send("bringBack").settle()).recording()).toEqual(long);
    advance(await game.send("load").settle(), 1, 1);
    expect(await lengths(game)).toEqual([3, 8]);
  },
);

test("a save that was played on from opens after a reload, and leaves that game whole", async () => {
  const first = await advance(await visit(), 2)
    .send("save")
    .settle();
  const game = await (await advance(first, 6).send("newGame").reload()).send("load").settle();
  expect(await lengths(await advance(game, 1, 1).reload())).toEqual([3, 8]);
});

test("Undo after Restart outlasts a reload", async () => {
  const game = await advance(await visit(), 3)
    .send("restart")
    .reload();
  expect(game.send("undo").tree().cursor).toBe(3);
});

test("a hint in one tab is not erased by another that only looks back", async () => {
  const first = await advance(await visit(), 2).settle();
  const second = await visit({}, first.browser);
  await first.send("edit", { edit: { type: "addHelp", kind: "hint" } }).settle();
  await second.send("seek", { index: 1 }).send("away").settle();
  expect((await first.reload()).tree().line.help).toEqual(["hint"]);
});

test("a win stays helped if it turns out that another tab had tried the moves first", async () => {
  const first = await (await visit()).open(stripes()).play(pick(1), pick(2)).settle();
  first.browser.broadcasts = false;
  await (await visit({}, first.browser)).play(pick(0)).settle();
  await first.play(pick(3)).settle();
  await first.send("newGame").send("bringBack").settle();
  expect([first.snapshot().status, first.recording().assisted]).toEqual(["won", true]);
});

test.each([true, false])(
  "500 tries on one board are not all held in memory; autosave: %s",
  async (autosave) => {
    const game = await visit({ autosave, rows: 4, cols: 4 });
    for (let tries = 1; tries <= 500; tries++) {
      advance(game, 1).send("restart");
      if (tries % 50 === 1) await game.settle();
    }
    await advance(game, 1).settle();
    expect(linesOf(game.tree()).length).toBeLessThanOrEqual(400);
    expect((await lengths(await game.reload())).length).toBe(autosave ? 501 : 0);
  },
);
