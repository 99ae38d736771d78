import { beforeEach, describe, expect, test, vi } from "vitest";
import { asShown, treeOf } from "../../../src/core/session/session.js";
import { coveredSeat } from "../../../src/core/session/viewer.js";
import { harness } from "../../support/harness.js";
import { add, counting, secretive } from "../../support/seated-games.js";
import { debugging } from "../time-travel/rig.js";

let motion;
beforeEach(() => {
  motion = Object.assign(new EventTarget(), { matches: false });
  vi.stubGlobal("matchMedia", () => motion);
});

/** A move goes by way of the two totals that are a quarter and a half past the last. */
const steps = (before, { type }) =>
  type === "add" ? [0.25, 0.5].map((part) => ({ ...before, total: before.total + part })) : [];

const stepping = (attributes = {}, rules = counting({}, 100), definition = {}) => {
  const game = harness(rules, { steps, stepMs: 100, ...definition })(attributes);
  const onBoard = () => (game.session().step ?? game.tree()).state.total;
  /** Each total that the board shows until it rests, with how many milliseconds it stays. */
  const watch = (limitMs = 3000) => {
    const seen = [];
    for (let ms = 0; ms < limitMs && game.timers() > 0; ms += 10) {
      if (seen.at(-1)?.[0] !== onBoard()) seen.push([onBoard(), 0]);
      seen.at(-1)[1] += 10;
      game.wait(10);
    }
    return [...seen, onBoard()];
  };
  return Object.assign(game, { watch, onBoard, move: () => game.send("input", { event: add(1) }) });
};

test("each step is shown in turn, and neither the log nor the host waits", () => {
  const game = stepping().move();
  expect([game.snapshot().total, game.heard("game-change").at(-1).cause]).toEqual([1, "play"]);
  expect(treeOf(asShown(game.session())).state.total).toBe(0);
  expect(game.watch()).toEqual([[0.25, 100], [0.5, 100], 1]);
  expect(game.session().step).toBeUndefined();
});

test("a move during an animation is played at once, and the rest is hurried", () => {
  const game = stepping().move();
  game.wait(50);
  expect(game.move().snapshot().total).toBe(2);
  expect(game.watch()).toEqual([[0.25, 30], [0.5, 30], [1, 30], [1.25, 100], [1.5, 100], 2]);
});

test("a move with no steps of its own hurries the rest too", () => {
  const onlyOnes = (before, event) => (event.amount === 1 ? steps(before, event) : []);
  const game = stepping({}, undefined, { steps: onlyOnes }).move();
  game.send("input", { event: add(2) });
  expect(game.watch()).toEqual([[0.25, 30], [0.5, 30], 3]);
});

test("the computer moves even if every tick has a step that outlasts it", () => {
  const rules = counting({ tickMs: () => 50 }, 100);
  const game = stepping({ opponent: "easy" }, rules, { steps: (_, __, after) => [after] }).move();
  for (let waited = 0; waited < 2000; waited += 50) game.wait(50);
  expect(game.snapshot().turn).toBe(0);
});

test("the debugger's playback shows each step in full", () => {
  const game = stepping({}, undefined, { stepMs: 400 }).move().move();
  game.watch();
  // The debugger has a time of its own, which here runs on while the game's stands still.
  const { act } = debugging(game);
  act({ type: "playOrPause" });
  expect(game.watch(800)).toEqual([[0.25, 400], [0.5, 400], 1]);
  act({ type: "choose", choices: {} });
  expect(game.watch(800)).toEqual([[1.25, 400], [1.5, 400], 2]);
});

test("the board soon catches up with any number of moves", () => {
  const game = stepping();
  for (let count = 0; count < 80; count++) game.move();
  game.wait(12 * 30 + 200);
  expect([game.onBoard(), game.timers()]).toEqual([80, 0]);
});

describe("in a game that was opened, so that none of its moves was seen", () => {
  const opened = (attributes = {}) =>
    stepping(attributes).open({
      format: 1,
      game: "counting",
      setup: { players: 2 },
      events: [{ ...add(1), times: 4 }],
    });

  test("undo plays the steps backwards, and redo forwards", () => {
    const game = opened();
    expect(game.watch()).toEqual([4]);
    expect(game.send("undo").watch()).toEqual([[3.5, 100], [3.25, 100], 3]);
    expect(game.send("redo").watch()).toEqual([[3.25, 100], [3.5, 100], 4]);
  });

  test("a far seek jumps, and a step back or on does not", () => {
    const game = opened();
    expect(game.send("seek", { index: 2 }).watch()).toEqual([2]);
    expect(game.send("seek", { index: 1 }).watch()).toEqual([[1.5, 100], [1.25, 100], 1]);
    expect(game.send("seek", { index: 2 }).watch()).toEqual([[1.25, 100], [1.5, 100], 2]);
  });

  test("undo goes back through the computer's move and then the player's", () => {
    const seen = opened({ opponent: "easy" }).send("undo").watch();
    expect(seen).toEqual([[3.5, 30], [3.25, 30], [3, 30], [2.5, 100], [2.25, 100], 2]);
  });
});

test.each(["restart", "newGame"])("%s ends an animation at once", (type) => {
  expect(stepping().move().send(type).watch()).toEqual([0]);
});

test("reduced motion skips the steps, even those that have begun", () => {
  const game = stepping().move();
  motion.matches = true;
  motion.dispatchEvent(new Event("change"));
  expect([game.watch(), game.move().watch(), game.send("undo").watch()]).toEqual([[1], [2], [1]]);
});

test("the computer's reply waits for the steps, and is dropped by an undo meanwhile", () => {
  const game = stepping({ opponent: "easy" }, undefined, { stepMs: 1000 }).move();
  game.wait(1990);
  expect(game.tree().cursor).toBe(1);
  game.wait(10);
  expect(game.tree().cursor).toBe(2);
  game.move().wait(500);
  game.send("undo").wait(20_000);
  expect(game.tree().cursor).toBe(2);
});

test("ticks neither hurry the steps nor end them", () => {
  const game = stepping({}, counting({ tickMs: () => 20 }, 100)).move();
  expect(game.watch(200)).toEqual([[0.25, 100], [0.5, 100], 1]);
});

test("the cover waits for the steps, cannot be lifted before it is up, and has none shown behind it", () => {
  const game = stepping({}, secretive({}, 100)).send("uncover").move().send("uncover");
  expect(coveredSeat(asShown(game.session()))).toBeUndefined();
  game.watch();
  expect(coveredSeat(asShown(game.session()))).toBe(1);
  expect(game.send("undo").watch()).toEqual([0]);
});

test("a step that is already on the board is no pause on the way back", () => {
  const game = stepping({}, undefined, { steps: (_, __, after) => [after] }).move();
  expect([game.watch(), game.send("undo").watch()]).toEqual([[[1, 100], 1], [0]]);
});

test.each([
  [() => null.steps, /TypeError/],
  [() => undefined, /steps must give a list/],
])("steps that fail are reported, and the move stands: %#", (broken, message) => {
  const game = stepping({}, undefined, { steps: broken }).move();
  expect([game.watch(), game.heard("game-error")]).toMatchObject([
    [1],
    [{ message: expect.stringMatching(message) }],
  ]);
});
