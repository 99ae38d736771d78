// Things that happen to a stored game at the same time as something else: a migration, a closing tab, an eviction or an edit.

import { expect, test } from "vitest";
import { defineGame } from "../../../src/core/kit.js";
import { linesOf } from "../../../src/core/log/tree.js";
import { bytesOf } from "../../../src/effects/history/deletion.js";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness, harness, newBrowser } from "../../support/harness.js";
import { add, tallyRules } from "../../support/tiny-game.js";
import { first, go, second, step } from "../../support/versions.js";
import { advance, visit } from "./support.js";

const lengths = async (game) => (await game.history()).map(({ eventCount }) => eventCount);
const help = (game) => game.tree().line.help;
const load = (game) => game.send("load").settle();
const FULL = new DOMException("Full.", "QuotaExceededError");

/** Saves under version 1. Under version 2: Load, five moves, and Load again. */
const loadedTwice = async () => {
  const old = await (
    await harness(first)({ autosave: true }).settle()
  )
    .play(step(2))
    .send("save")
    .settle();
  const game = await load(await harness(second())({ autosave: true }, old.browser).settle());
  await game.play(go(3), go(3), go(3), go(3), go(3)).settle();
  return load(game);
};

test("moves after a second Load of a migrated save are stored", async () => {
  const game = await (await loadedTwice()).play(go(8)).settle();
  expect((await game.reload(second())).recording().events).toEqual(game.recording().events);
});

test("moves after a second Load of a migrated save leave the game of the first Load whole", async () => {
  const game = await (await loadedTwice()).play({ ...go(8), times: 7 }).settle();
  expect(await lengths(game)).toEqual(expect.arrayContaining([8, 6]));
});

test("a save after a second Load of a migrated save loads what was saved", async () => {
  const game = await (await loadedTwice()).play(go(8)).send("save").settle();
  const { events } = game.recording();
  expect((await load(game)).recording().events).toEqual(events);
});

test("a second Load of a migrated save that was played on is an undo", async () => {
  expect(help(await loadedTwice())).toEqual(["undo"]);
});

const lateJournal = async (attributes = {}, isSaved = true) => {
  const closed = await visit(attributes);
  const open = await (await visit(attributes, closed.browser)).send("newGame").settle();
  advance(await closed.send("newGame").settle(), 2);
  if (isSaved) closed.send("save");
  closed.close();
  open.wait(600_000);
  return advance(open, 5).settle();
};

test("a closed tab's journal does not replace a later save", async () => {
  const game = await (await lateJournal()).send("save").settle();
  expect((await load(game)).tree().cursor).toBe(5);
});

test("a closed tab's journal does not replace a later game as the one to resume", async () => {
  const { browser } = await lateJournal({}, false);
  expect((await visit({}, browser)).tree().cursor).toBe(5);
});

test("a closed tab's journal does not make an undo of a later save on the same board", async () => {
  const closed = await visit({ seed: "s" });
  const open = await visit({ seed: "s" }, closed.browser);
  advance(closed, 2).close();
  open.wait(600_000);
  await advance(open, 3, 1).send("save").settle();
  expect(help(await load(open))).toEqual([]);
});

test("making room does not delete the branches of the game being written", async () => {
  const game = await visit();
  await advance(advance(game, 4).send("undo").send("undo"), 3, 1).settle();
  const id = game.tree().line.gameId;
  for (const moves of [1, 2, 3]) await advance(game.send("newGame"), moves).settle();
  let transactions = 0;
  game.browser.refuses = () => transactions++ === 0 && FULL;
  await game.send("bringBack", { id }).settle();
  expect(linesOf((await game.reload()).tree()).length).toBe(2);
});

test("a live edit of `version` keeps a branch that the new rules cannot play", async () => {
  const rules = tallyRules(100);
  const game = await harness(defineGame(rules))({ autosave: true }).settle();
  await game.play(add(1), add(9)).send("undo").play(add(2)).settle();
  const update = (state, event) => {
    if (event.amount === 9) throw new Error("Half-written.");
    return rules.update(state, event);
  };
  await game.redefine(defineGame({ ...rules, version: 2, update })).settle();
  expect((await game.browser.all("lines")).filter(({ tail }) => tail.includes("9"))).toHaveLength(
    1,
  );
});

test("a live edit of `version` leaves a saved game's branches as they were", async () => {
  const rules = tallyRules(100);
  const game = await harness(defineGame(rules))({ autosave: true }).settle();
  await game.play(add(1), add(9)).send("undo").play(add(2)).send("save").settle();
  await game.redefine(defineGame({ ...rules, version: 2 })).settle();
  expect(linesOf((await load(await game.reload())).tree()).length).toBe(2);
});

test("a branch that is removed and put back during one write stays", async () => {
  const game = await advance(
    advance(await visit(), 4)
      .send("undo")
      .send("undo"),
    3,
    1,
  ).settle();
  const [branch] = game.tree().others;
  advance(game, 1)
    .send("edit", { edit: { type: "removeLines", ids: [branch.id] } })
    .send("edit", { edit: { type: "addLines", lines: [branch] } });
  expect(linesOf((await (await game.settle()).reload()).tree()).length).toBe(2);
});

test("a tab that has loaded a save resumes that, whatever another tab does", async () => {
  const game = await advance(await visit(), 2)
    .send("save")
    .settle();
  const other = await (await visit({}, game.browser)).send("newGame").settle();
  await load(advance(game, 3));
  await advance(other, 7).settle();
  expect((await game.reload()).tree().cursor).toBe(2);
});

test("a tab with a new deal resumes that, whatever another tab does", async () => {
  const other = await advance(await visit(), 2).settle();
  const game = await (await visit({}, other.browser)).send("newGame").settle();
  await advance(other, 1).settle();
  expect((await game.reload()).recording()).toEqual(game.recording());
});

test("a tab resumes its own game, though its last move met another tab's only in the journal", async () => {
  const other = await advance(await visit(), 2).settle();
  const game = await visit({}, other.browser);
  other.browser.broadcasts = false;
  await advance(other, 4).settle();
  expect((await advance(game, 1, 1).reload()).tree().cursor).toBe(3);
});

test("without autosave: save, New, Bring back, lose, reload and Load is an undo", async () => {
  const game = await colourMeHarness({ recording: stripes(pick(2)) })
    .send("save")
    .settle();
  const id = game.tree().line.gameId;
  await game.send("newGame").send("bringBack", { id }).settle();
  await game.play(pick(3), pick(2), pick(3)).settle();
  expect(help(await load(await game.reload()))).toEqual(["undo"]);
});

test("a line that changes namespace is no longer counted in the old one", async () => {
  const browser = newBrowser();
  const tabOf = (namespace) => visit({}, browser, undefined, { namespace });
  await advance(await tabOf("a"), 2).settle();
  await advance(await tabOf("b"), 1).settle();
  const rows = (await browser.all("rows")).reduce((sum, row) => sum + bytesOf(row), 0);
  expect(await browser.database.use((real) => real.get("counters", ["size", "a"]))).toBe(rows);
});

test("an eviction elsewhere does not take the undo off an idle tab's game", async () => {
  const idle = await advance(await visit({ seed: "s" }, newBrowser({ budget: 12_000 })), 2)
    .send("save")
    .settle();
  const id = idle.tree().line.gameId;
  const busy = await advance(
    (await visit({ seed: "s" }, idle.browser)).send("restart"),
    2,
    1,
  ).settle();
  const third = await visit({}, idle.browser);
  for (let count = 0; count < 10; count++) await advance(third.send("newGame"), 3).settle();
  (await idle.settle()).wait(1000);
  await idle.settle();
  await busy.send("bringBack", { id }).settle();
  expect([(await lengths(third)).length < 12, busy.tree().line.gameId, help(busy)]).toEqual([
    true,
    id,
    ["undo"],
  ]);
});

test("a conflict that two writes report makes one new game, forked from the other tab's line", async () => {
  const other = await advance(await visit(), 2).settle();
  const game = await visit({}, other.browser);
  other.browser.broadcasts = false;
  await advance(other, 1).settle();
  await advance(game, 2, 1).settle();
  expect([game.tree().line.parent, await lengths(game)]).toEqual([other.tree().line.id, [4, 3]]);
});
