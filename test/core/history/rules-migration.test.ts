// Stored games of another version go through the game's `migrate`.

import { describe, expect, test } from "vitest";
import { append, truncate } from "../../../src/core/log/timeline.js";
import { harness, newBrowser } from "../../support/harness.js";
import { first, go, oldFile, second, step, toSecond, WAVE } from "../../support/versions.js";
import { branchesOf } from "./support.js";

const old = (attributes = {}) => harness(first)({ autosave: true, ...attributes }).settle();
const today = ({ browser }, changes = {}, attributes = {}) =>
  harness(second(changes))({ autosave: true, ...attributes }, browser).settle();
const stored = ({ browser }) => Promise.all(["lines", "rows"].map(browser.all));

/** It has a branch that ends with a step of 9, a step to redo, and its cursor in the past. */
const branched = async (isSaved = true) => {
  const game = (await old()).play(step(1), WAVE, step(9)).send("undo");
  game.play(step(1), step(1), step(3), step(4)).send("undo").send("seek", { index: 3 });
  return (isSaved ? game.send("save") : game).send("away").settle();
};

const shapeOf = (game) => {
  const { cursor, line } = game.tree();
  return {
    cursor,
    length: line.head,
    redo: line.log.length,
    help: line.help,
    all: branchesOf(game),
  };
};

const HALF = go(1);
const BRANCHED = {
  cursor: 4,
  length: 7,
  redo: 8,
  help: ["undo"],
  all: [
    { name: "original 0", log: [HALF, HALF, go(18)] },
    { name: "fork 2", log: [...Array(6).fill(HALF), go(6), go(8)] },
  ],
};

test("an autosave resumes with its branches, its redo, its cursor and its help", async () => {
  const before = await branched();
  const was = await stored(before);
  const game = await today(before);
  expect([game.said(), game.heard("game-error")]).toEqual(["resumed", []]);
  expect([shapeOf(game), await stored(game)]).toEqual([BRANCHED, was]);
});

test("so does a save, and an earlier game, which is listed with its new setup", async () => {
  const before = await branched();
  const { gameId } = before.tree().line;
  const game = await today(await before.send("newGame").settle());
  expect(await game.history()).toMatchObject([{ id: gameId, setup: { far: 1000 } }]);
  await game.send("load").settle();
  expect([game.said(), shapeOf(game)]).toEqual(["loaded", BRANCHED]);
  await game.send("bringBack", { id: gameId }).settle();
  expect([game.tree().line.gameId, shapeOf(game)]).toEqual([gameId, BRANCHED]);
});

test("a save stays as it was, and to load it again and again lists it no more often", async () => {
  const before = await branched();
  const game = await (await today(before)).send("load").settle();
  const { length } = await game.history();
  for (let count = 0; count < 3; count++) await game.send("load").settle();
  expect(await game.history()).toHaveLength(length);
  const back = await harness(first)({}, game.browser).send("load").settle();
  expect(shapeOf(back)).toEqual(shapeOf(before));
});

test("once it is played on, it is one game of the new version, with a checksum for each branch", async () => {
  const game = await (await today(await branched(false))).play(go(7)).settle();
  const again = await today(game, { migrate: undefined });
  expect([again.said(), shapeOf(again)]).toEqual(["resumed", shapeOf(game)]);
  expect((await again.history()).map(({ id }) => id)).toEqual([game.tree().line.gameId]);
  const update = (state, { halves }) => ({
    ...state,
    at: state.at + (halves === 18 ? 1 : halves / 2),
  });
  expect((await today(game, { update })).said()).toBe("rulesChanged");
});

test("a log of many rows is migrated whole", async () => {
  const before = await old();
  for (let move = 0; move < 40; move++) await before.play(step(2 + (move % 2))).settle();
  const game = await today(before);
  expect([game.tree().cursor, game.snapshot().at]).toEqual([40, 100]);
});

test("a skipped event can still be restored", async () => {
  const before = (await old()).play(step(1), step(5), step(2));
  const log = append(truncate(before.tree().timeline, 1), [step(2)]);
  const lineage = { cause: "skip", at: 1, skipped: [{ index: 1, event: step(5) }] };
  await before.send("edit", { edit: { type: "adopt", log, lineage, cursor: 2 } }).settle();
  expect((await today(before)).tree().line.skipped).toEqual([{ index: 2, event: go(10) }]);
});

test("the run that was being raced comes too", async () => {
  const before = await (
    await old()
  )
    .play(step(1), step(999))
    .press("raceRun")
    .play(step(2))
    .settle();
  expect((await today(before)).context().race.ghostAtEnd).toEqual({
    goal: 1000,
    at: 1000,
    events: 3,
  });
});

test("a format 1 autosave is migrated", async () => {
  const browser = newBrowser();
  browser.local.setItem("rewind-arcade:walk:autosave:here", oldFile([step(1), step(3)]));
  const game = await today({ browser });
  await game.send("bringBack", { id: (await game.history())[0].id }).settle();
  expect([game.snapshot().at, game.recording().edition]).toEqual([4, 1]);
});

describe("a game that went on from the host's own file", () => {
  test.each([
    ["is resumed with that file", [step(1)], 6],
    ["is not resumed with another", [step(2)], 2],
  ])("%s", async (_, events, at) => {
    const before = await (
      await old({ recording: JSON.parse(oldFile([step(1)])) })
    )
      .play(step(5))
      .settle();
    expect(
      (await today(before, {}, { recording: JSON.parse(oldFile(events)) })).snapshot().at,
    ).toBe(at);
  });
});

const hasNine = ({ events }) => events.some(({ by }) => by === 9);

test.each([
  ["declines", () => undefined, "rulesChanged"],
  ["declines a branch", (each) => (hasNine(each) ? undefined : toSecond(each)), "rulesChanged"],
  ["throws", () => JSON.parse("{"), /^migrate failed/],
  ["gives a bad result", (each) => each, /^What migrate made/],
  [
    "gives a branch another setup",
    (each) => ({ ...toSecond(each), setup: { far: hasNine(each) ? 50 : 60 } }),
    /^migrate gave different setups/,
  ],
])(
  "where migrate %s, the stored game stays for a release that mends it",
  async (_, migrate, said) => {
    const before = await branched();
    const was = await stored(before);
    const game = await today(before, { migrate });
    expect(game.heard("game-error")[0]?.message ?? game.said()).toMatch(said);
    await game.send("load").play(go(1)).settle();
    expect(await stored(game)).toEqual(was.map((values) => expect.arrayContaining(values)));
    const mended = await (
      await today(game)
    )
      .send("bringBack", { id: before.tree().line.gameId })
      .settle();
    expect(shapeOf(mended)).toEqual(BRANCHED);
  },
);

test("the player may open a copy without the branch that migrate declines", async () => {
  const game = await today(await branched(), {
    migrate: (each) => (hasNine(each) ? undefined : toSecond(each)),
  });
  await game.press("openUnderNewRules").settle();
  expect([branchesOf(game), (await game.history()).length]).toEqual([BRANCHED.all.slice(1), 2]);
});

test("an older release leaves a later one's game alone", async () => {
  const later = await (await today({ browser: newBrowser() }, { version: 3 })).play(go(2)).settle();
  expect((await today(later, { migrate: (each) => each })).said()).toBe("rulesChanged");
});
