// Every search yields in time, and has a bound on its moves and its memory. Nothing here is timed.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { VirtualTimeScheduler } from "rxjs";
import { describe, expect, test } from "vitest";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { draw, seeded } from "../../../src/core/kit.js";
import { solveFromState } from "../../../src/core/search/solving.js";
import { inSlices } from "../../../src/effects/jobs.js";
import { go, goGame, gridRules } from "../../support/searchable-games.js";

const many = Array.from({ length: 99 }, (_, to) => go(to));
const sides = { turn: ({ turn }) => turn, winner: () => undefined };
const counted = (state, { to }) => ({ ...state, turn: 1 - state.turn, at: state.at * 3 + to });
const hint = (game) => solveFromState(game, game.solve, game.init({}));
const reply = (game) => game.reply(game.init({}), "hard", "");

describe.each([0.5, 20])("with an update of %d ms, no slice reaches 50 ms", (ms) => {
  const rolled = (state, event) => ({ ...counted(state, event), random: draw(state.random, 6)[1] });
  test.each([
    ["in a puzzle", hint, counted, {}],
    ["where most moves change nothing", hint, (s, e) => (e.to > 1 ? s : counted(s, e)), {}],
    ["in a playout of a game of chance", hint, rolled, {}],
    ["in a playout of a game for two", reply, counted, sides],
  ])("%s", (_, start, update, more) => {
    const scheduler = new VirtualTimeScheduler();
    // The clock moves only while the rules run, and each slice is one of the scheduler's tasks.
    const callsBySlice = new Map();
    let [calls, slice] = [0, 0];
    scheduler.now = () => calls * ms;
    const slow = (state, event) => {
      callsBySlice.set(slice, (callsBySlice.get(slice) ?? 0) + 1);
      if (++calls === 2000) running.unsubscribe();
      return update(state, event);
    };
    const first = { at: 0, turn: 0, random: seeded("a") };
    const game = goGame(first, { update: slow, moves: () => many, ...more })[GAME];
    const running = inSlices(start(game), scheduler).subscribe();
    scheduler.schedule(function () {
      slice++;
      if (!running.closed) this.schedule();
    });
    scheduler.flush();
    expect(calls).toBeGreaterThanOrEqual(2000);
    expect(Math.max(...callsBySlice.values()) * ms).toBeLessThan(50);
  });
});

test("moves that change nothing count against the budget", () => {
  let calls = 0;
  const update = (state, event) => (calls++, event.to > 1 ? state : counted(state, event));
  const game = goGame({ at: 0, turn: 0 }, { update, moves: () => many });
  runToCompletion(game[GAME].search(game.init({}), { steps: 2000 }));
  expect(calls).toBeLessThan(5 * 2000);
});

describe("with a large state", () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");

  /** Short games make the tree grow quickly, and a megabyte of zeros is quick to make. */
  const brief = ({ turn, path }, { to }) => ({
    ...{ status: path.length < 5 ? "playing" : "drawn", turn: 1 - turn, path: path + to },
    grid: new Uint8Array(1e6),
  });

  test.each([
    ["a puzzle of 100 × 100", hint, {}, 80_000],
    ["a puzzle whose moves are free", hint, { isMove: () => false }, 80_000],
    ["a game for two", reply, { ...sides, update: brief }, 1e6],
  ])("%s keeps under 100 MB of states", async (_, start, more, bytesEach) => {
    const { update, ...rules } = { ...gridRules, ...more };
    const made = [];
    const watched = (state, event) => {
      const next = update(state, event);
      made.push(new WeakRef(next));
      return next;
    };
    const work = start(goGame({}, { ...rules, update: watched })[GAME]);
    while (made.length < 2000 && !work.next().done) {
      // A WeakRef holds its target until the end of the task that made it.
      await new Promise(setImmediate);
    }
    collectGarbage();
    expect(made.length).toBeGreaterThan(300);
    expect(made.filter((each) => each.deref()).length * bytesEach).toBeLessThan(100e6);
    work.return();
  });

  test("a puzzle that outgrows its memory is guided by its score, and not called proven", () => {
    const update = (state, event) => {
      const next = gridRules.update(state, event);
      return next.path === "3333333" ? { ...next, status: "won" } : next;
    };
    const score = ({ path }) => path.split("3").length;
    const game = goGame({}, { ...gridRules, update, score })[GAME];
    expect(runToCompletion(game.solve(game.init({})))).toEqual({
      events: Array(7).fill(go(3)),
      isProven: false,
      fewestMoves: 5,
    });
  });
});
