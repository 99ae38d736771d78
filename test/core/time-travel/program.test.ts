import { eventsOf } from "../../../src/core/log/timeline.js";

import { describe, expect, test } from "vitest";
import { emptyRecording } from "../../../src/core/log/recording.js";
import { isOfCurrentGame } from "../../../src/core/time-travel/branches.js";
import { hexHash } from "../../../src/core/game/hash.js";
import { driftOfCurrentLog, busyControlGroup } from "../../../src/core/time-travel/model.js";
import { add, tally, WAIT } from "../../support/tiny-game.js";
import { debugging, importOf, tallyRig } from "./rig.js";

/** Scores of 2, 5 and 9 after events 1, 12 and 23; the last loses. */
const lostGame = (attributes = {}) => {
  const rig = tallyRig(8, attributes);
  for (const event of [add(2), WAIT, add(3), WAIT, add(4)])
    rig.play(event, event === WAIT ? 10 : 1);
  return rig;
};

const seek = (index: number) => ({ type: "seek", index }) as const;
const choose = (choices: object) => ({ type: "choose", choices }) as const;
const SKIP = { type: "remove", cause: "skip" } as const;

describe("playback", () => {
  test.each([0.25, 1, 4, 16])("at %d times speed takes that share of the game's time", (speed) => {
    const { play, act, scheduler, tree, inspection } = tallyRig();
    play(WAIT, 160);
    act(choose({ speed }), { type: "playOrPause" });
    expect(scheduler.now()).toBe(16_000 / speed);
    expect([tree().cursor, inspection().isPlaying]).toEqual([160, false]);
  });

  test("stops when the player forks", () => {
    const { debug, play, inspection } = lostGame();
    debug.send({ type: "playOrPause" });
    play(add(1));
    expect(inspection().isPlaying).toBe(false);
  });
});

test("travelling announces no end, and an edit is stored", async () => {
  const { act, play, tree, game } = tallyRig(8, { autosave: true });
  await game.settle();
  play(add(1), 8);
  act(seek(3), { type: "step", by: 1 }, seek(7), SKIP, { type: "restore", place: 0 });
  act({ type: "playOrPause" });
  expect(tree().cursor).toBe(8);
  expect([game.heard("game-over").length, game.heard("game-error")]).toEqual([1, []]);
  await game.settle();
  const reloaded = debugging(await game.reload());
  await reloaded.game.settle();
  expect(reloaded.branches().map(({ cause }) => cause)).toEqual(["original", "skip"]);
});

test("a game is inspected until the last of its debuggers has gone", () => {
  const first = tallyRig();
  const second = debugging(first.game);
  first.remove();
  expect(first.game.session().isInspected).toBe(true);
  second.remove();
  expect(first.game.session().isInspected).toBe(false);
});

test("Export downloads the game's recording, with its player", () => {
  const { act, downloads, game } = lostGame({ player: "Ada" });
  act({ type: "export" });
  const { events } = game.recording();
  expect(JSON.parse(downloads["tally.json"])).toMatchObject({ player: "Ada", events });
});

describe("find", () => {
  test.each([
    [0, "next", "score", "", 1],
    [1, "next", "score", "", 12],
    [23, "previous", "score", "", 12],
    [23, "previous", "score", "2", 1],
    [0, "next", "status", "lost", 23],
    [0, "next", "status", ' "lost" ', 23],
    [0, "next", "recent", "[2, 3]", 12],
    [0, "next", "score", "globalThis.x = 1", undefined],
    [1, "previous", "score", "5", undefined],
  ])("from %d, the %s %s = %j is at %s", (from, direction, field, value, found) => {
    const { act, inspection } = lostGame();
    act(seek(from), choose({ condition: { field, value } }), { type: "find", direction });
    expect(inspection().tree.cursor).toBe(found ?? from);
    expect(inspection().notice.key).toBe(found ? "found" : "notFound");
  });

  test.each(["next", "previous"])(
    "%s says so where only the selected event matches",
    (direction) => {
      const { act, inspection } = lostGame();
      act(choose({ condition: { field: "status", value: "lost" } }), { type: "find", direction });
      expect(inspection().notice).toMatchObject({
        key: "foundSelected",
        cursor: 23,
        place: "find",
      });
      act(choose({ condition: { field: "status", value: "won" } }));
      expect(inspection().notice).toBeUndefined();
    },
  );

  test("a move on its way does not end a pause, whose notice goes when play is resumed", () => {
    const { act, game, log, inspection } = tallyRig();
    act(choose({ stops: true, condition: { field: "score", value: "" } }));
    for (const amount of [1, 2]) game.send("input", { event: add(amount) });
    expect([log(), inspection().notice.key]).toEqual([[add(1)], "stopped"]);
    game.send("resume");
    expect(inspection().notice).toBeUndefined();
  });

  test("a seek cancels a search", () => {
    const { act, debug, tree } = lostGame();
    act(seek(0));
    debug.send({ type: "find", direction: "next" });
    act(seek(5));
    expect(tree().cursor).toBe(5);
  });

  test.each([1, 100, 5000])(
    "holds live play where the condition is met, %d events at a time",
    (times) => {
      const { act, play, tree, scheduler, inspection, game } = tallyRig();
      act(choose({ stops: true, condition: { field: "waits", value: "70" } }));
      while (!inspection().notice) {
        play(WAIT, times);
        scheduler.flush();
      }
      expect([tree().cursor, inspection().notice.key]).toEqual([70, "stopped"]);
      expect(game.session().board.clock.is).toBe("suspended");
    },
  );
});

test("playing on from a game that is over says why not, until the cursor moves", () => {
  const { act, game, inspection } = lostGame();
  act({ type: "playOn" });
  expect(inspection().notice).toMatchObject({ key: "over", place: "transport" });
  game.send("seek", { index: 3 });
  expect(inspection().notice).toBeUndefined();
});

describe("edits", () => {
  test.each([
    ["insert", add(1), "edited", 2],
    ["insert", add(0), "editedIdle", 2],
    ["edit", add(0), "editedIdle", 2],
    ["edit", WAIT, "editUnchanged", 1],
  ])("an %s of %j is said to be %s", (cause, event, key, count) => {
    const { act, write, inspection, branches, tree } = lostGame();
    act(seek(3));
    write(cause, event);
    expect([inspection().notice.key, branches().length]).toEqual([key, count]);
    expect(tree().line.help.includes("edit")).toBe(count > 1);
  });

  test("a skip works out the future again, and restoring it leads back to the original", () => {
    const { act, tree, branches, inspection } = lostGame();
    act(seek(12), SKIP, seek(1), SKIP);
    expect(tally.summary(tree().timeline.end.state)).toMatchObject({
      score: 4,
      status: "playing",
    });
    act({ type: "restore", place: 0 }, { type: "restore", place: 0 });
    expect(inspection().tree.line).toMatchObject({ cause: "original", skipped: [] });
    expect(branches()).toHaveLength(3);
  });

  test("inserting a skipped event again leaves only the other skips to restore", () => {
    const { act, write, inspection } = lostGame();
    act(seek(12), SKIP, seek(1), SKIP);
    write("insert", add(2));
    expect(inspection().tree.line.skipped).toEqual([{ index: 11, event: add(3) }]);
  });

  test("an insertion that makes up for a skip leads back to the original as it was", () => {
    const { act, write, inspection } = lostGame();
    act(seek(3), SKIP, seek(7));
    write("insert", WAIT);
    expect(inspection().tree.line).toMatchObject({ cause: "original", skipped: [] });
  });

  test.each([
    ["{", 'The event must be JSON, as in {"type": "…"}.'],
    [
      '{"type":"add","amount":10}',
      "event.amount must be a whole number from 0 to 9, but it is 10.",
    ],
    [
      '{"type":"tick","time":5}',
      'This event has no field "time"; to repeat an event, use "times".',
    ],
    ['{"type":"tick","times":10001}', "An edit can repeat an event up to 10,000 times."],
  ])("%s is refused, and stays to be mended", (text, message) => {
    const { act, tree, inspection } = lostGame();
    const { timeline } = tree();
    act({ type: "draft", cause: "edit" }, { type: "typed", text }, { type: "apply" });
    expect(inspection().draft).toMatchObject({ text, problem: { message } });
    expect(tree().timeline).toBe(timeline);
  });

  test("an insertion cannot take the log past its limit", () => {
    const { play, write, inspection } = tallyRig();
    play(WAIT, 1_000_000);
    write("insert", WAIT);
    expect(inspection().draft.problem.code).toBe("too-large");
  });
});

describe("an edit with a long future", () => {
  /** The skip of event 2 has begun, and no time has passed. */
  const editing = () => {
    const rig = tallyRig();
    for (const event of [add(1), add(2), WAIT]) rig.play(event, event === WAIT ? 3000 : 1);
    rig.act(seek(2));
    rig.debug.send(SKIP);
    expect(rig.tree().timeline.length).toBe(3002);
    return rig;
  };

  test.each([
    [{ type: "step", by: 1 }, 2],
    [seek(0), 0],
    [seek(Infinity), 3001],
    [{ type: "find", direction: "next" }, 1],
    [{ type: "playOn" }, 1],
  ])("outlasts %j, and ends at cursor %d", (msg, cursor) => {
    const { act, tree } = editing();
    act(msg);
    expect([tree().timeline.length, tree().cursor]).toEqual([3001, cursor]);
  });

  test("can be cancelled", () => {
    const { act, tree } = editing();
    act({ type: "cancel" });
    expect(tree().timeline.length).toBe(3002);
  });

  test("says that it was dropped if the player gets there first", () => {
    const { play, scheduler, log, inspection } = editing();
    play(add(5));
    scheduler.flush();
    expect(log()).toEqual([add(1), add(2), add(5)]);
    expect(inspection().notice.key).toBe("editDropped");
  });
});

describe("branches", () => {
  const described = (branches) =>
    branches.map(({ id, cause, at, skipped, log }) => ({
      id,
      cause,
      at,
      skipped,
      log: [...eventsOf(log)],
    }));

  test("a fork keeps the original, and the two can be compared", () => {
    const { act, play, branches, tree } = lostGame();
    act(seek(5), { type: "playOn" });
    play(WAIT, 20);
    expect(branches().map(({ cause, at }) => [cause, at])).toEqual([
      ["original", 0],
      ["fork", 5],
    ]);
    act({ type: "compare", id: branches()[0].id });
    expect(tree().cursor).toBe(12);
    act({ type: "backToOriginal" });
    expect([tree().cursor, tree().timeline.length]).toEqual([11, 23]);
  });

  test("a difference past the end of this branch is not given as one of its events", () => {
    const { act, inspection, branches } = lostGame();
    act({ type: "remove", cause: "delete" }, { type: "compare", id: branches()[0].id });
    expect(inspection().notice).toMatchObject({ key: "outrun", cursor: 22 });
  });

  test("any but the current one can be removed, and put back", () => {
    const { act, branches } = lostGame();
    act(SKIP, seek(1), SKIP);
    const before = branches();
    const [first, second, third] = before.map(({ id }) => id);
    act({ type: "removeBranch", id: third }, { type: "removeBranch", id: second });
    expect(branches().map(({ id }) => id)).toEqual([first, third]);
    act({ type: "putBranchBack" }, { type: "putBranchBack" });
    expect(branches()).toEqual(before);
  });

  test.each([
    ["stays removed", [], ["skip"]],
    ["and put back is there", [{ type: "putBranchBack" }], ["original", "skip"]],
  ])("one that is removed %s after a reload", async (_, msgs, causes) => {
    const { act, play, game, branches } = tallyRig(8, { autosave: true });
    await game.settle();
    [1, 2].forEach((amount) => play(add(amount)));
    for (const msg of [seek(1), SKIP, { type: "removeBranch", id: branches()[0].id }, ...msgs]) {
      act(msg);
      await game.settle();
    }
    const reloaded = debugging(await game.reload());
    await reloaded.game.settle();
    expect(
      reloaded
        .branches()
        .map(({ cause }) => cause)
        .sort(),
    ).toEqual(causes);
    reloaded.act({ type: "backToOriginal" });
    expect(reloaded.tree().line.cause).toBe(causes[0]);
  });

  test.each([
    ["New", (game) => game.send("newGame")],
    ["Restart", (game) => game.send("restart")],
    ["a file on their setup", (game) => game.open(emptyRecording(tally, { goal: 8 }))],
    ["another file", (game) => game.open(emptyRecording(tally, { goal: 9 }))],
  ])("come back with the game that %s replaced", async (_, replace) => {
    const { act, game, branches, inspection } = lostGame();
    act(SKIP);
    const before = described(branches());
    await replace(game).settle();
    expect(inspection().tree.timeline.length).toBe(0);
    await game.send("bringBack").settle();
    expect(described(branches())).toEqual(before);
    expect(inspection().tree.line.cause).toBe("skip");
  });

  test("of earlier games on the board are listed, and can be put on it but not removed", () => {
    const { act, game, play, branches, log, tree } = lostGame();
    act(SKIP);
    game.send("restart");
    play(add(1));
    act({ type: "removeBranch", id: branches()[0].id });
    const rows = () =>
      branches().map((line) => [line.cause, line.log.length, isOfCurrentGame(tree(), line)]);
    expect(rows()).toEqual([
      ["original", 23, false],
      ["skip", 22, false],
      ["fork", 1, true],
    ]);
    act({ type: "switch", id: branches()[1].id });
    expect(rows()).toEqual([
      ["original", 23, true],
      ["skip", 22, true],
      ["fork", 1, false],
    ]);
    act({ type: "restore", place: 0 });
    expect(log()).toHaveLength(23);
  });

  test("come back with a game that others had replaced", async () => {
    const { act, game, branches, tree } = lostGame();
    act(SKIP);
    const [before, id] = [described(branches()), tree().line.gameId];
    for (const goal of [9, 10, 11]) {
      const file = { ...emptyRecording(tally, { goal }), events: [WAIT] };
      act(importOf(file), SKIP);
    }
    await game.send("bringBack", { id }).settle();
    expect(described(branches())).toEqual(before);
  });

  test("undo and redo leave no branch behind, but play after an undo does", () => {
    const { game, play, branches } = lostGame();
    for (const type of ["undo", "undo", "redo", "redo"]) game.send(type);
    expect(branches()).toHaveLength(1);
    game.send("undo");
    play(add(3));
    expect(branches().map(({ log }) => log.end.state.score)).toEqual([9, 8]);
  });

  test.each([
    [8, ["original", "opened"]],
    [9, ["original"]],
  ])("an import with goal %d leaves the branches %j", async (goal, causes) => {
    const { act, branches, game } = lostGame();
    act(importOf(emptyRecording(tally, { goal })));
    await game.settle();
    expect(branches().map(({ cause }) => cause)).toEqual(causes);
  });

  test("an import is worked on in slices, and cancelling it leaves the game as it was", () => {
    const { act, debug, inspection, tree } = lostGame();
    const before = tree();
    debug.send(importOf(emptyRecording(tally, { goal: 3 })));
    expect([busyControlGroup(inspection()), tree()]).toEqual(["files", before]);
    act({ type: "cancel" });
    expect([busyControlGroup(inspection()), tree()]).toEqual([undefined, before]);
  });

  test("an import outlasts a host's events and a seek", () => {
    const { act, debug, play, tree } = tallyRig(8);
    debug.send(importOf(emptyRecording(tally, { goal: 3 })));
    play(WAIT, 2);
    expect(tree().cursor).toBe(2);
    act({ type: "seek", index: 1 });
    expect(tree().timeline.setup).toEqual({ goal: 3 });
  });

  test("a file has one branch however often it is opened, and the original is that of the game on the board", async () => {
    const { act, branches, tree, game } = lostGame();
    for (const times of [3, 3, 4, 3, 4, 3]) {
      const file = { ...emptyRecording(tally, { goal: 8 }), events: [{ ...WAIT, times }] };
      act(importOf(file));
      await game.settle();
    }
    expect(branches().map(({ log }) => log.length)).toEqual([23, 4, 3]);
    act(SKIP, { type: "backToOriginal" });
    expect(tree().timeline.length).toBe(3);
  });
});

describe("a recording whose checks fail", () => {
  const recording = {
    ...emptyRecording(tally, { goal: 5 }),
    events: [{ ...WAIT, times: 9 }],
    checks: [
      { at: 0, hash: hexHash(JSON.stringify(tally.snapshot(tally.init({ goal: 5 })))) },
      { at: 6, hash: "00000000" },
    ],
  };
  const failingAt = (at: number) =>
    JSON.stringify({ ...recording, checks: [{ at, hash: "00000000" }] });

  test.each([
    ["whose setup fails its check", failingAt(0), "check-failed"],
    ["whose only check fails", failingAt(6), "check-failed"],
    ["that is no recording", "{}", "invalid"],
  ])("an import %s is refused in the debugger, and the game hears nothing", (_, file, code) => {
    const { act, game, branches, inspection } = lostGame();
    act(SKIP);
    const before = game.session();
    act(importOf(file));
    expect(inspection().notice).toMatchObject({ place: "files", problem: { code } });
    expect(game.session()).toBe(before);
    expect(branches()).toHaveLength(2);
    act(importOf(emptyRecording(tally, { goal: 3 })));
    expect(inspection().notice).toMatchObject({ place: "files", key: "imported" });
  });

  test("stays refused by the game where its setup fails its check", () => {
    const { game, tree } = lostGame();
    const before = tree();
    game.open(failingAt(0));
    expect(tree()).toBe(before);
  });

  test("opens when it is imported", () => {
    const { act, debug, tree } = lostGame();
    act(importOf(recording));
    expect(driftOfCurrentLog(debug.current())).toMatchObject({ from: 0, to: 6 });
    expect([tree().cursor, tree().timeline.length]).toEqual([0, 9]);
  });

  test("opens when it was refused before the debugger came, and is forgotten after a fork", () => {
    const { debug, tree, play } = tallyRig(8, { recording });
    expect(tree().timeline.length).toBe(9);
    play(add(1));
    expect(driftOfCurrentLog(debug.current())).toBeUndefined();
  });

  test("opens when the game refuses it while the debugger is attached", () => {
    const { game, debug, tree } = lostGame();
    game.open(recording);
    expect([tree().timeline.length, driftOfCurrentLog(debug.current()).to]).toEqual([9, 6]);
  });

  test("opens when it comes from `src`, in place of the board that is dealt for want of it", async () => {
    const { game, tree } = tallyRig(8, { src: "/run.json" });
    await game.fetched(recording);
    expect(tree().timeline.length).toBe(9);
  });

  test("leaves alone a game in progress when the debugger comes later", () => {
    const { act, game, tree, whileRemoved } = lostGame();
    whileRemoved(() => {
      game.open(recording);
    });
    act(seek(0));
    expect(tree().timeline).toMatchObject({ setup: { goal: 8 }, length: 23 });
  });
});

test("a debugger that comes back has its branches, and stops only play that it sees", () => {
  const { act, play, tree, branches, whileRemoved, game } = lostGame();
  act(choose({ stops: true, condition: { field: "score", value: "" } }));
  act(seek(5), { type: "playOn" });
  whileRemoved(() => [add(1), WAIT].forEach((event) => play(event)));
  expect(branches().map(({ log }) => log.length)).toEqual([23, 7]);
  expect([tree().cursor, game.session().board.clock.is]).toEqual([7, "running"]);
  play(add(1));
  expect([tree().cursor, game.session().board.clock.is]).toEqual([8, "suspended"]);
});

test("a copied test asserts what changed at the cursor, and nothing else", () => {
  const { act, copied } = lostGame();
  act(seek(12), { type: "copyTest" });
  expect(copied).toEqual([
    `import { expect, test } from "vitest";
// Point this at the module that exports the game.
import * as rules from "./tally.js";

const { replay } = Object.values(rules).map(Object).find((each) => each.replay && each.name === "tally");

test("tally after event 12, add", () => {
  const snapshot = replay({
    format: 1,
    game: "tally",
    edition: 2,
    setup: {"goal":8},
    events: [
      {"type":"add","amount":2},
      {"type":"tick","times":10},
      {"type":"add","amount":3},
    ],
  });

  expect(snapshot.score).toEqual(5); // was 2
  expect(snapshot.recent).toEqual([2,3]); // was [2]
});
`,
  ]);
});
