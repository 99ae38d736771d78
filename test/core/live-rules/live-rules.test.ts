import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { object, variants, wholeNumber } from "../../../src/core/kit.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { linesOf } from "../../../src/core/log/tree.js";
import { harness } from "../../support/harness.js";
import { add, rules, scoring, throwingAt } from "../../support/sums.js";

beforeEach(() => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  return () => warn.mockRestore();
});

const start = async (attributes = {}, defined = rules()) => {
  const game = await harness(defined)(attributes).settle();
  const edit = (next) => game.redefine(next).settle();
  const logs = () => linesOf(game.tree()).map(({ log }) => [...eventsOf(log)]);
  return { ...game, edit, logs, total: () => game.snapshot().total };
};

const doubled = () => scoring((amount) => 2 * amount);

test("the log, the cursor, the branches and the redo stay, under the new rules", async () => {
  const game = await start();
  game.play(add(1), add(2), add(3));
  game.send("seek", { index: 1 });
  game.play(add(4), add(5), add(6));
  game.send("undo");
  game.send("seek", { index: 2 });
  const [logs, { id, help }] = [game.logs(), game.tree().line];
  await game.edit(doubled());

  expect(game.logs()).toEqual(logs);
  expect(game.tree()).toMatchObject({ line: { id, help }, cursor: 2, state: { total: 10 } });
  expect(game.tree().others[0].log.end.state.total).toBe(12);
  expect(game.heard("game-change").at(-1)).toMatchObject({ cause: "edit", eventCount: 3 });
  game.send("redo");
  game.play(add(1));
  expect(game.total()).toBe(34);
});

test("events that an edit makes idle, or puts after the end, are there for the next", async () => {
  const game = await start();
  game.play(add(1), add(2), add(3), add(4));
  await game.edit(scoring((amount) => (amount === 1 ? 0 : 500)));
  expect(game.snapshot()).toMatchObject({ status: "won", total: 1000 });
  expect(game.heard("game-over")).toEqual([]);
  await game.edit(rules());
  expect(game.total()).toBe(10);
});

test("a field that one schema drops is there for the next", async () => {
  const game = await start();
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
])("rules that %s", async (_, broken, message) => {
  const played = async () => {
    const game = await start({ autosave: true });
    await game.play(add(1), add(2), add(3), add(1)).settle();
    await game.edit(broken());
    return game;
  };

  test("stop before that event, say so, and give way to the next good edit", async () => {
    const game = await played();
    expect(game.heard("game-error")).toHaveLength(1);
    expect(game.session().notice.problem.message).toMatch(message);
    expect(game.tree()).toMatchObject({ cursor: 2, timeline: { length: 4 } });
    game.send("seek", { index: 4 });
    expect(game.total()).toBe(3);
    game.send("seek", { index: 1 });
    await game.edit(broken());
    await game.edit(doubled());
    expect([game.total(), game.session().notice]).toEqual([14, undefined]);
  });

  test("keep the rest as a branch if the player plays on", async () => {
    const game = await played();
    game.play(add(2));
    await game.edit(rules());
    expect(game.logs()).toEqual([[1, 2, 3, 1].map(add), [1, 2, 2].map(add)]);
    expect(game.tree().others[0].log.end.state.total).toBe(7);
  });

  test("leave the autosave as it was", async () => {
    const again = await (await played()).reload(rules());
    expect([again.said(), again.snapshot().total]).toEqual(["resumed", 7]);
  });
});

test("a fault in another branch is reported, and leaves the board alone", async () => {
  const game = await start();
  game.play(add(1), add(3));
  game.send("undo");
  game.play(add(2), add(2));
  await game.edit(throwingAt(3));
  expect(game.session().notice.problem.message).toMatch(/another branch.*event 2/);
  expect(game.total()).toBe(5);
});

test.each([
  [{ setup: object({ goal: wholeNumber(1, 5) }) }, /^The new rules refuse the setup: setup\.goal/],
  [{ init: () => JSON.parse("{") }, /^The new rules fail at the setup \(SyntaxError/],
])("a game that the new rules cannot begin waits for the next (%#)", async (changes, message) => {
  const game = await start();
  game.play(add(1), add(2));
  await game.edit(rules(changes));
  expect(game.tree()).toBeUndefined();
  expect(game.session().notice.problem.message).toMatch(message);
  await game.edit(doubled());
  expect([game.total(), game.session().notice]).toEqual([6, undefined]);
});

test("rules that could deal nothing are mended by an edit", async () => {
  const game = await start({}, rules({ init: () => JSON.parse("{") }));
  await game.edit(rules());
  expect([game.total(), game.session().notice]).toEqual([0, undefined]);
});

test.each([
  ["the results", doubled, 6],
  ["the version", () => rules({ version: 2 }), 3],
  ["a default", () => rules({ defaults: { goal: 50 } }), 3],
])("a reload resumes the game after an edit of %s", async (_, edited, total) => {
  const game = await start({ autosave: true });
  game.play(add(5));
  game.send("undo");
  game.play(add(1), add(2));
  await game.edit(edited());
  expect(await game.history()).toHaveLength(1);
  const again = await game.reload(edited());
  expect([again.said(), again.snapshot().total]).toEqual(["resumed", total]);
  expect(again.tree().others).toHaveLength(1);
});

test("a game that broken rules could not resume comes back with the next edit", async () => {
  const first = await start({ autosave: true });
  first.play(add(1), add(3));
  const game = await first.reload(throwingAt(3));
  expect(game.said()).toBe("rulesChanged");
  game.redefine(rules());
  await game.settle();
  expect([game.said(), game.snapshot().total]).toEqual(["resumed", 4]);
});

test("a save that is made under the new rules loads under them", async () => {
  const game = await start();
  game.play(add(2));
  await game.edit(doubled());
  game.send("save");
  game.send("newGame");
  await game.send("load").settle();
  expect([game.said(), game.total()]).toEqual(["loaded", 4]);
});

describe("a game in real time", () => {
  const ticking = (gain: number) =>
    rules({ tickMs: () => 100, update: (state) => ({ ...state, total: state.total + gain }) });
  const running = async () => {
    const game = await start({}, ticking(1));
    game.send("playOn");
    game.wait(350);
    return game;
  };

  test("waits for the player after a change", async () => {
    const game = await running();
    await game.edit(ticking(2));
    game.wait(1000);
    expect(game.total()).toBe(6);
  });

  test("runs on, in step and in silence, under the same rules", async () => {
    const game = await running();
    const heard = game.heard("game-change").length;
    await game.edit(ticking(1));
    expect(game.heard("game-change")).toHaveLength(heard);
    game.wait(50);
    expect([game.total(), game.said(), game.tree().line.help]).toEqual([4, undefined, []]);
  });
});

describe("a long replay", () => {
  /** Each event takes a millisecond of virtual time, and `meanwhile` runs between two slices. */
  const slowly = async (meanwhile) => {
    const game = await start();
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
    await game.settle();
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
  const game = await start({}, defined);
  game.play(add(1));
  const before = game.tree();
  await game.edit(defined);
  expect(game.tree()).toBe(before);
});

test("an edit waits for a file that is on its way, and then plays it", async () => {
  const game = await start({ src: "game.json" });
  game.redefine(doubled());
  await game.settle();
  await game.fetched({ format: 1, game: "sums", setup: { goal: 9 }, events: [add(4)] });
  await game.settle();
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
  const game = await start({ ghost }, rules(solving(9)));
  game.play(add(1));
  await game.settle();
  await game.edit(scoring((amount) => 2 * amount, solving(9)));
  expect(game.context().race.lead).toBe(-6);
  expect(game.slots().par).toBe(1);
  await game.edit(scoring((amount) => 2 * amount, solving(3)));
  expect(game.slots().par).toBe(3);
});

test("a new option takes its default, and asks for a reload", async () => {
  const game = await start();
  await game.edit(rules());
  expect(game.said()).toBeUndefined();
  await game.edit(
    rules({ defaults: { goal: 1000, extra: 5 }, deal: (_, { extra }) => ({ goal: extra }) }),
  );
  expect(game.said()).toBe("needsReload");
  expect(console.warn).toHaveBeenCalledWith(expect.stringMatching(/of sums: extra\.$/));
  game.send("newGame");
  expect(game.tree().timeline.setup).toEqual({ goal: 5 });
});

test("any play and any edits end as the last rules would have played those logs", async () => {
  const EDITS = [doubled, () => throwingAt(3), () => scoring((amount) => amount % 2), rules];
  const step = fc.tuple(fc.constantFrom("play", "play", "undo", "seek", "edit"), fc.nat(3));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const game = await start({ autosave: true });
      for (const [type, n] of steps) {
        const logs = game.logs();
        if (type === "play") game.play(add(n + 1));
        else if (type !== "edit") game.send(type, { index: n });
        else expect((await game.edit(EDITS[n]()), game.logs())).toEqual(logs);
      }
      await game.edit(doubled());
      const totals = game.logs().map((log) => log.reduce((sum, each) => sum + 2 * each.amount, 0));
      for (const each of [game, await game.reload(doubled())]) {
        const branches = linesOf(each.tree());
        expect(branches.map(({ log }) => log.end.state.total)).toEqual(totals);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("to look through a game under rules that break does not spoil its autosave", async () => {
  const game = await start({ autosave: true });
  await game.play(add(1), add(2), add(3), add(4)).settle();
  await game.edit(throwingAt(3));
  game.send("seek", { index: 1 });
  await game.settle();
  const later = await game.reload(rules());
  expect([later.said(), later.snapshot().total]).toEqual(["resumed", 10]);
});

test("a hint is worked out again, even if the position is as it was", async () => {
  const moves = () => [add(1), add(2)];
  const game = await start({ goal: 2 }, rules({ moves }));
  game.send("hint");
  await game.settle();
  expect(game.context().hint.events).toEqual([add(2)]);
  await game.edit(scoring((amount) => (amount === 1 ? 2 : 0), { moves }));
  await game.settle();
  expect(game.context().hint.events).toEqual([add(1)]);
});

test("the computer waits after an edit that hands it the move", async () => {
  const sides = (turn) => rules({ moves: () => [add(1), add(2)], turn, winner: () => undefined });
  const game = await start(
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
