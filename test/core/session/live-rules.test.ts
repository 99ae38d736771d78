import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { allBranches } from "../../../src/core/history/branches.js";
import { object, variants, wholeNumber } from "../../../src/core/kit.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { solverRunOf } from "../../../src/core/session/findings.js";
import { hintOf } from "../../../src/core/session/pilot.js";
import { raceOf } from "../../../src/core/session/race.js";
import "../../../src/core/session/live-rules.js";
import { harness } from "../../support/harness.js";
import { add, rules, scoring, throwingAt } from "../../support/sums.js";

beforeEach(() => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  return () => warn.mockRestore();
});

const start = (attributes = {}, defined = rules()) => {
  const game = harness(defined)(attributes);
  const edit = async (next) => {
    game.redefine(next);
    do await game.settle();
    while (game.model().incoming);
  };
  const logs = () => allBranches(game.playthrough()).map(({ timeline }) => [...eventsOf(timeline)]);
  return { ...game, edit, logs, total: () => game.snapshot().total };
};

const doubled = () => scoring((amount) => 2 * amount);

test("the log, the cursor, the branches and the redo stay, under the new rules", async () => {
  const game = start();
  game.play(add(1), add(2), add(3));
  game.send("seek", { index: 1 });
  game.play(add(4), add(5), add(6));
  game.send("undo");
  game.send("seek", { index: 2 });
  const [logs, { id, help }] = [game.logs(), game.playthrough()];
  await game.edit(doubled());

  expect(game.logs()).toEqual(logs);
  expect(game.playthrough()).toMatchObject({ id, help, cursor: 2, state: { total: 10 } });
  expect(game.playthrough().branches[0].timeline.end.state.total).toBe(12);
  expect(game.heard("game-change").at(-1)).toMatchObject({ cause: "edit", eventCount: 3 });
  game.send("redo");
  game.play(add(1));
  expect(game.total()).toBe(34);
});

test("events that an edit makes idle, or puts after the end, are there for the next", async () => {
  const game = start();
  game.play(add(1), add(2), add(3), add(4));
  await game.edit(scoring((amount) => (amount === 1 ? 0 : 500)));
  expect(game.snapshot()).toMatchObject({ status: "won", total: 1000 });
  expect(game.heard("game-over")).toEqual([]);
  await game.edit(rules());
  expect(game.total()).toBe(10);
});

test("a field that one schema drops is there for the next", async () => {
  const game = start();
  game.play(add(7));
  await game.edit(rules({ event: variants({ add: {} }), update: (state) => ({ ...state }) }));
  await game.edit(rules());
  expect(game.total()).toBe(7);
});

describe.each([
  ["throw", () => throwingAt(3), "The new rules fail at event 3 (Error: no 3)."],
  [
    "refuse an event",
    () => rules({ event: variants({ add: { amount: wholeNumber(0, 2) } }) }),
    /^The new rules refuse event 3: event\.amount must be/,
  ],
  [
    "cannot make a snapshot",
    () => rules({ snapshot: (state) => (state.total === 6 ? JSON.parse("{") : state) }),
    /^The new rules fail at event 3 \(SyntaxError/,
  ],
])("rules that %s", (_, broken, message) => {
  const played = async () => {
    const game = start({ autosave: true });
    game.play(add(1), add(2), add(3), add(1));
    await game.edit(broken());
    return game;
  };

  test("stop before that event, say so, and give way to the next good edit", async () => {
    const game = await played();
    expect(game.heard("game-error")).toHaveLength(1);
    expect(game.model().notice.problem.message).toMatch(message);
    expect(game.playthrough()).toMatchObject({ cursor: 2, timeline: { length: 4 } });
    game.send("seek", { index: 4 });
    expect(game.total()).toBe(3);
    game.send("seek", { index: 1 });
    await game.edit(broken());
    await game.edit(doubled());
    expect([game.total(), game.model().notice]).toEqual([14, undefined]);
  });

  test("keep the rest as a branch if the player plays on", async () => {
    const game = await played();
    game.play(add(2));
    await game.edit(rules());
    expect(game.logs()).toEqual([[1, 2, 3, 1].map(add), [1, 2, 2].map(add)]);
    expect(game.playthrough().branches[0].timeline.end.state.total).toBe(7);
  });

  test("leave the autosave as it was", async () => {
    const again = (await played()).reload(rules());
    expect([again.said(), again.snapshot().total]).toEqual(["resumed", 7]);
  });
});

test("a fault in another branch is reported, and leaves the board alone", async () => {
  const game = start();
  game.play(add(1), add(3));
  game.send("undo");
  game.play(add(2), add(2));
  await game.edit(throwingAt(3));
  expect(game.model().notice.problem.message).toMatch(/another branch.*event 2/);
  expect(game.total()).toBe(5);
});

test.each([
  [{ setup: object({ goal: wholeNumber(1, 5) }) }, /^The new rules refuse the setup: setup\.goal/],
  [{ init: () => JSON.parse("{") }, /^The new rules fail at the setup \(SyntaxError/],
])("a game that the new rules cannot begin waits for the next (%#)", async (changes, message) => {
  const game = start();
  game.play(add(1), add(2));
  await game.edit(rules(changes));
  expect(game.playthrough()).toBeUndefined();
  expect(game.model().notice.problem.message).toMatch(message);
  await game.edit(doubled());
  expect([game.total(), game.model().notice]).toEqual([6, undefined]);
});

test("rules that could deal nothing are mended by an edit", async () => {
  const game = start({}, rules({ init: () => JSON.parse("{") }));
  await game.edit(rules());
  expect([game.total(), game.model().notice]).toEqual([0, undefined]);
});

test.each([
  ["the results", doubled, 6],
  ["the version", () => rules({ version: 2 }), 3],
  ["a default", () => rules({ defaults: { goal: 50 } }), 3],
])("a reload resumes the game after an edit of %s", async (_, edited, total) => {
  const game = start({ autosave: true });
  game.play(add(5));
  game.send("undo");
  game.play(add(1), add(2));
  await game.edit(edited());
  expect(game.history()).toHaveLength(1);
  const again = game.reload(edited());
  expect([again.said(), again.snapshot().total]).toEqual(["resumed", total]);
  expect(again.playthrough().branches).toHaveLength(1);
});

test("a game that broken rules could not resume comes back with the next edit", async () => {
  const first = start({ autosave: true });
  first.play(add(1), add(3));
  const game = first.reload(throwingAt(3));
  expect(game.said()).toBe("rulesChanged");
  game.redefine(rules());
  while (game.model().incoming) await game.settle();
  expect([game.said(), game.snapshot().total]).toEqual(["resumed", 4]);
});

test("a save that is made under the new rules loads under them", async () => {
  const game = start();
  game.play(add(2));
  await game.edit(doubled());
  game.send("save");
  game.send("newGame");
  game.send("load");
  expect([game.said(), game.total()]).toEqual(["loaded", 4]);
});

describe("a game in real time", () => {
  const ticking = (gain: number) =>
    rules({ tickMs: () => 100, update: (state) => ({ ...state, total: state.total + gain }) });
  const running = () => {
    const game = start({}, ticking(1));
    game.send("playOn");
    game.wait(350);
    return game;
  };

  test("waits for the player after a change", async () => {
    const game = running();
    await game.edit(ticking(2));
    game.wait(1000);
    expect(game.total()).toBe(6);
  });

  test("runs on, in step and in silence, under the same rules", async () => {
    const game = running();
    const heard = game.heard("game-change").length;
    await game.edit(ticking(1));
    expect(game.heard("game-change")).toHaveLength(heard);
    game.wait(50);
    expect([game.total(), game.said(), game.playthrough().help]).toEqual([4, undefined, []]);
  });
});

describe("a long replay", () => {
  /** Each event takes a millisecond of virtual time, and `meanwhile` runs between two slices. */
  const slowly = async (meanwhile) => {
    const game = start();
    game.play({ ...add(1), times: 100 });
    let [now, count] = [0, 0];
    game.scheduler.now = () => now;
    game.redefine(
      scoring((amount) => {
        now++;
        if (++count === 20) game.scheduler.schedule(() => meanwhile(game));
        return 2 * amount;
      }),
    );
    while (game.model().incoming) await game.settle();
    return { game, count };
  };

  test("takes in the moves that are made meanwhile, and plays no event twice", async () => {
    let seen;
    const { game, count } = await slowly((each) => (each.play(add(5)), (seen = each.total())));
    expect([seen, game.total(), count]).toEqual([105, 210, 101]);
  });

  test("gives way to a second edit", async () => {
    const { game, count } = await slowly((each) => each.redefine(scoring((amount) => 3 * amount)));
    expect(game.total()).toBe(300);
    expect(count).toBeLessThan(100);
  });
});

test("a new view of the very same game replays nothing", async () => {
  const defined = rules();
  const game = start({}, defined);
  game.play(add(1));
  const before = game.playthrough();
  await game.edit(defined);
  expect(game.playthrough()).toBe(before);
});

test("an edit waits for a file that is on its way, and then plays it", async () => {
  const game = start({ src: "game.json" });
  game.redefine(doubled());
  await game.settle();
  game.fetched({ format: 1, game: "sums", setup: { goal: 9 }, events: [add(4)] });
  while (game.model().incoming) await game.settle();
  expect(game.total()).toBe(8);
});

test("a ghost runs under the new rules, and par is worked out again", async () => {
  const solving = (amount: number) => ({
    *solve() {
      yield;
      return { events: [add(amount)], isProven: false };
    },
  });
  const ghost = { format: 1, game: "sums", setup: { goal: 18 }, events: [add(4)] };
  const game = start({ ghost }, rules(solving(9)));
  game.play(add(1));
  await game.settle();
  await game.edit(scoring((amount) => 2 * amount, solving(9)));
  expect(raceOf(game.model()).lead).toBe(-6);
  expect(solverRunOf(game.model()).timeline.length).toBe(1);
  await game.edit(scoring((amount) => 2 * amount, solving(3)));
  expect(solverRunOf(game.model()).timeline.length).toBe(3);
});

test("a new option takes its default, and asks for a reload", async () => {
  const game = start();
  await game.edit(rules());
  expect(game.said()).toBeUndefined();
  await game.edit(
    rules({ defaults: { goal: 1000, extra: 5 }, deal: (_, { extra }) => ({ goal: extra }) }),
  );
  expect(game.said()).toBe("needsReload");
  expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/of sums: extra\.$/));
  game.send("newGame");
  expect(game.playthrough().timeline.setup).toEqual({ goal: 5 });
});

test("any play and any edits end as the last rules would have played those logs", async () => {
  const EDITS = [doubled, () => throwingAt(3), () => scoring((amount) => amount % 2), rules];
  const step = fc.tuple(fc.constantFrom("play", "play", "undo", "seek", "edit"), fc.nat(3));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const game = start({ autosave: true });
      for (const [type, n] of steps) {
        const logs = game.logs();
        if (type === "play") game.play(add(n + 1));
        else if (type !== "edit") game.send(type, { index: n });
        else expect((await game.edit(EDITS[n]()), game.logs())).toEqual(logs);
      }
      await game.edit(doubled());
      const totals = game.logs().map((log) => log.reduce((sum, each) => sum + 2 * each.amount, 0));
      for (const each of [game, game.reload(doubled())]) {
        const branches = allBranches(each.playthrough());
        expect(branches.map(({ timeline }) => timeline.end.state.total)).toEqual(totals);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("to look through a game under rules that break does not spoil its autosave", async () => {
  const game = start({ autosave: true });
  await game.settle();
  game.play(add(1), add(2), add(3), add(4));
  await game.edit(throwingAt(3));
  game.send("seek", { index: 1 });
  game.send("keep");
  const later = game.reload(rules());
  await later.settle();
  expect([later.said(), later.snapshot().total]).toEqual(["resumed", 10]);
});

test("a hint is worked out again, even if the position is as it was", async () => {
  const moves = () => [add(1), add(2)];
  const game = start({ goal: 2 }, rules({ moves }));
  game.send("hint");
  await game.settle();
  expect(hintOf(game.model()).events).toEqual([add(2)]);
  await game.edit(scoring((amount) => (amount === 1 ? 2 : 0), { moves }));
  await game.settle();
  expect(hintOf(game.model()).events).toEqual([add(1)]);
});

test("the computer waits after an edit that hands it the move", async () => {
  const sides = (turn) => rules({ moves: () => [add(1), add(2)], turn, winner: () => undefined });
  const game = start(
    { opponent: "easy" },
    sides(() => 0),
  );
  game.play(add(1));
  await game.edit(sides(({ total }) => (total === 1 ? 1 : 0)));
  game.wait(5000);
  expect(game.logs()).toEqual([[add(1)]]);
  game.send("playOn");
  game.wait(5000);
  expect(game.logs()[0]).toHaveLength(2);
});
