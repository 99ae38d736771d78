// Stored games of another version go through the game's `migrate`.

import { describe, expect, test } from "vitest";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { harness, memoryStorage } from "../../support/harness.js";
import { sessionOf } from "../../support/session.js";
import { first, go, oldFile, second, step, toSecond, WAVE } from "../../support/versions.js";
import { rig } from "../time-travel/rig.js";
import { branchesOf } from "./support.js";

const AUTOSAVE = { autosave: true };
const old = (attributes = {}) => harness(first)({ ...AUTOSAVE, ...attributes });
const today = ({ storage }, changes = {}, attributes = {}) =>
  harness(second(changes))({ ...AUTOSAVE, ...attributes }, storage);

/** It has a branch that ends with a step of 9, a step to redo, and its cursor in the past. */
const branched = () => {
  const game = old();
  game.play(step(1), WAVE, step(9));
  game.send("undo");
  game.play(step(1), step(1), step(3), step(4));
  game.send("undo");
  game.send("seek", { index: 3 });
  game.send("save");
  game.send("away");
  return game;
};

const shapeOf = (game) => {
  const { cursor, timeline, undone, help } = game.playthrough();
  return { cursor, length: timeline.length, redo: undone?.length, help, all: branchesOf(game) };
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

test("an autosave resumes with its branches, its redo, its cursor and its help", () => {
  const before = branched();
  const stored = new Map(before.storage.values);
  const game = today(before);
  expect([game.said(), game.heard("game-error")]).toEqual(["resumed", []]);
  expect(shapeOf(game)).toEqual(BRANCHED);
  expect(game.storage.values).toEqual(stored);
});

test("so does a save, and an earlier game, which is listed with its new setup", () => {
  const before = branched();
  const { id } = before.playthrough();
  before.send("newGame");
  const game = today(before);
  expect(game.history()).toMatchObject([{ id, setup: { far: 1000 } }]);
  game.send("load");
  expect([game.said(), shapeOf(game)]).toEqual(["loaded", BRANCHED]);
  game.send("bringBack", { id });
  expect([game.playthrough().id, shapeOf(game)]).toEqual([id, BRANCHED]);
});

test("once it is played on, it is one game of the new version, with a witness for each branch", () => {
  const game = today(branched());
  game.play(go(7));
  const again = today(game, { migrate: undefined });
  expect([again.said(), shapeOf(again)]).toEqual(["resumed", shapeOf(game)]);
  expect(again.history()).toHaveLength(1);
  const update = (state, { halves }) => ({
    ...state,
    at: state.at + (halves === 18 ? 1 : halves / 2),
  });
  expect(today(game, { update }).said()).toBe("rulesChanged");
});

test("a log of many chunks is migrated whole", () => {
  const before = old();
  for (let move = 0; move < 200; move++) before.play(step(2 + (move % 2)));
  const game = today(before);
  game.wait(0);
  expect([game.playthrough().cursor, game.snapshot().at]).toEqual([200, 500]);
});

test("a skipped event can still be restored", () => {
  const storage = memoryStorage();
  const { play, act } = rig(sessionOf(first), AUTOSAVE, storage);
  [step(1), step(5), step(2)].forEach((event) => play(event));
  act({ type: "seek", index: 2 }, { type: "remove", cause: "skip" });
  expect(today({ storage }).playthrough().label.skipped).toEqual([{ index: 2, event: go(10) }]);
});

test("the run that was being raced comes too", () => {
  const before = old();
  before.play(step(1), step(999));
  before.send("raceRun");
  before.play(step(2));
  expect([...eventsOf(today(before).playthrough().rival)]).toEqual([HALF, HALF, go(1998)]);
});

test("a hint that was had after the migration counts for a save from before it", () => {
  const before = old();
  before.play(step(2));
  before.send("save");
  const solve = function* () {
    yield;
    return { events: [go(2)], isProven: false };
  };
  const game = today(before, { solve });
  game.send("hint");
  game.play(go(2));
  const later = today(game, { solve }, { seed: "another" });
  later.send("load");
  expect(later.playthrough().help).toContain("hint");
});

test("a format 1 autosave is migrated", () => {
  const storage = memoryStorage();
  storage.setItem("rewind-arcade:walk:autosave:here", oldFile([step(1), step(3)]));
  const game = today({ storage });
  game.send("bringBack", { id: game.history()[0].id });
  expect([game.snapshot().at, game.recording().edition]).toEqual([4, 1]);
});

describe("a game that went on from the host's own file", () => {
  const played = () => {
    const before = old({ recording: JSON.parse(oldFile([step(1)])) });
    before.play(step(5));
    return before;
  };

  test.each([
    ["is resumed with that file", [step(1)], 6],
    ["is not resumed with another", [step(2)], 2],
  ])("%s", (_, events, at) => {
    expect(today(played(), {}, { recording: JSON.parse(oldFile(events)) }).snapshot().at).toBe(at);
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
])("where migrate %s, the stored game stays for a release that mends it", (_, migrate, said) => {
  const before = branched();
  const stored = new Map(before.storage.values);
  const game = today(before, { migrate });
  expect(game.heard("game-error")[0]?.message ?? game.said()).toMatch(said);
  game.send("load");
  game.play(go(1));
  for (const [key, value] of stored) expect(game.storage.getItem(key)).toBe(value);
  const mended = today(game);
  mended.send("bringBack", { id: before.playthrough().id });
  expect(shapeOf(mended)).toEqual(BRANCHED);
});

test("the player may open a copy without the branch that migrate declines", () => {
  const game = today(branched(), {
    migrate: (each) => (hasNine(each) ? undefined : toSecond(each)),
  });
  game.send("openOutdated", { key: game.model().notice.outdated });
  expect(branchesOf(game)).toEqual(BRANCHED.all.slice(1));
  expect(game.history()).toHaveLength(2);
});

test("an older release leaves a later one's game alone", () => {
  const later = today({ storage: memoryStorage() }, { version: 3 });
  later.play(go(2));
  expect(today(later, { migrate: (each) => each }).said()).toBe("rulesChanged");
});
