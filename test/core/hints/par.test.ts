// The search for par, which nobody asks for: how long it may take, and how its result is kept.

import { describe, expect, test } from "vitest";
import { defineGame, draw, seeded } from "../../../src/core/kit.js";
import { corner, CORNER_WIN, pick, stripes } from "../../support/games.js";
import { colourMeHarness, harness, snakePitHarness } from "../../support/harness.js";
import { go, goGame } from "../../support/searchable-games.js";
import { add, climb, climbRules, offline } from "../../support/solver.js";

/** A game on a virtual clock that moves only when its rules `spend` time. */
const onVirtualClock = (rulesFor) => {
  const clock = { ms: 0 };
  const watch = (game) => {
    game.scheduler.now = () => game.scheduler.frame + Math.floor(clock.ms);
    return game;
  };
  const rules = rulesFor((ms: number) => void (clock.ms += ms));
  const open = harness(rules);
  const reload = (game) => {
    game.close();
    return watch(open({ autosave: true }, game.browser, game.tab)).settle();
  };
  return { clock, reload, start: () => watch(open({ autosave: true })).settle() };
};

/** A lock of nine digits, each of which must be 3. Its search takes about a million updates. */
const slowLock = (spend) =>
  goGame(
    { code: "" },
    {
      update: ({ code }, { to }) => {
        spend(0.5);
        return { status: code + to === "333333333" ? "won" : "playing", code: code + to };
      },
      moves: () => [0, 1, 2, 3, 4].map(go),
    },
  );

/** A solver that takes 5 s, as ColourMe's does for a large board on a slow phone. */
const slowSolver = (spend) =>
  defineGame({
    ...climbRules,
    *solve() {
      for (let left = 5000; left > 0; left--) yield spend(1);
      return { events: [add(3), add(3), add(1)], isProven: true };
    },
  });

/** Settles, and says whether the view was ever told that the game is thinking. */
const everThinks = async (game): Promise<boolean> => {
  let hasThought = game.context().isThinking;
  const watching = game.controller.updated$.subscribe(() => {
    hasThought ||= game.controller.features.some(
      ({ running }) => running()?.context(game.session()).isThinking,
    );
  });
  await game.settle();
  watching.unsubscribe();
  return hasThought;
};

describe("with an update of 0.5 ms", () => {
  test("the search stops after 2 s with no par, in silence, and is not made again", async () => {
    const { clock, start, reload } = onVirtualClock(slowLock);
    const game = await start();
    expect(await everThinks(game.play(go(3)))).toBe(false);
    expect(clock.ms).toBeGreaterThan(2000);
    expect(clock.ms).toBeLessThan(2100);
    expect([game.context().par, game.heard("game-error"), game.timers()]).toEqual([
      undefined,
      [],
      0,
    ]);
    await game.play(go(3)).send("restart").play(go(3)).settle();
    expect((await reload(game)).snapshot().code).toBe("3");
    expect(clock.ms).toBeLessThan(2200);
  });

  test("a win is given longer, once, and has one star if that is not enough", async () => {
    const { clock, start, reload } = onVirtualClock(slowLock);
    const game = await (await start()).play({ ...go(3), times: 9 }).settle();
    expect([Math.round(clock.ms / 1000), game.stars()]).toEqual([15, 1]);
    expect([(await reload(game)).stars(), Math.round(clock.ms / 1000)]).toEqual([1, 15]);
  });
});

test("on a slow device, a par that play had no time for comes with the win's stars", async () => {
  const { start, reload } = onVirtualClock(slowSolver);
  const begun = await (await start()).play(add(3)).settle();
  expect(begun.slots().par).toBeUndefined();
  const game = await (await reload(begun)).play(add(3), add(1)).settle();
  expect([game.slots().par, game.stars()]).toEqual([3, 3]);
});

test("a hint is asked for, so it shows its thinking and takes as long as it needs", async () => {
  const game = await onVirtualClock(slowSolver).start();
  expect(await everThinks(game.send("hint"))).toBe(true);
  expect(game.context().hint.events[0]).toEqual(add(3));
});

test("a game of chance is not searched for par, shows no thinking, and has its own stars", async () => {
  let calls = 0;
  const dice = goGame(
    { rolls: 0, random: seeded("a") },
    {
      update: ({ rolls, random }) => {
        calls++;
        const status = rolls < 5 ? "playing" : "won";
        return { status, rolls: rolls + 1, random: draw(random, 6)[1] };
      },
      moves: () => [go(0), go(1)],
      stars: () => 2,
    },
  );
  const game = await harness(dice)().settle();
  expect(await everThinks(game.play(go(0)))).toBe(false);
  expect(calls).toBeLessThan(100);
  await game.play({ ...go(0), times: 5 }).settle();
  expect([game.context().par, game.stars()]).toEqual([undefined, 2]);
});

describe("par is stored with the board", () => {
  /** The same tab again, in which the solver cannot be fetched. */
  const reloadOffline = async (open, game, attributes = {}) => {
    game.close();
    const next = open({ autosave: true, ...attributes }, game.browser, game.tab);
    offline(next);
    return next.settle();
  };

  test("so a reload needs no solver, after a restart too", async () => {
    const game = await colourMeHarness({ autosave: true }).settle();
    await game.open(stripes()).play(pick(3)).settle();
    const { par } = game.context();
    expect(par.events).toHaveLength(3);
    await game.send("restart").play(pick(1)).settle();
    expect((await reloadOffline(colourMeHarness, game)).context().par).toEqual(par);
  });

  test("in a game with a clock, and for a solver that is asked many times", async () => {
    const snake = await snakePitHarness({ autosave: true }).settle();
    await snake
      .open(corner())
      .play(...CORNER_WIN)
      .settle();
    expect((await reloadOffline(snakePitHarness, snake)).stars()).toBe(3);
    const game = await (await climb({}, { autosave: true }).settle()).play(add(1)).settle();
    expect((await reloadOffline(harness(defineGame(climbRules)), game)).slots().par).toBe(3);
  });

  test("that is dealt at par, before its first move", async () => {
    let searches = 0;
    const rules = defineGame({
      ...climbRules,
      solve: (state) => (searches++, climbRules.solve(state)),
      atPar: () => (setup) => setup,
    });
    const game = await harness(rules)({ autosave: true }).settle();
    searches = 0;
    expect([(await game.reload()).slots().par, searches]).toEqual([3, 0]);
  });

  test("as neither a move nor help", async () => {
    const game = await climb({}, { autosave: true }).settle();
    game.play(add(1));
    const before = [game.recording(), game.heard("game-change"), game.tree().line.help];
    await game.settle();
    expect(game.tree().line.notes).toHaveProperty("hints");
    expect([game.recording(), game.heard("game-change"), game.tree().line.help]).toEqual(before);
  });

  test("but a game that is only looked at is not stored for it", async () => {
    const game = await colourMeHarness({ autosave: true, recording: stripes(pick(3)) }).settle();
    expect(game.slots().par).toBe(3);
    game.close();
    expect(await colourMeHarness({}, game.browser).history()).toEqual([]);
  });

  test("and one that is only resumed keeps it, without becoming the latest game", async () => {
    const unnoted = await colourMeHarness({ autosave: true, controls: "undo" }).settle();
    await unnoted.open(stripes()).play(pick(3)).settle();
    const later = await colourMeHarness({ autosave: true }, unnoted.browser).settle();
    await later.open(stripes()).play(pick(2), pick(3)).settle();
    unnoted.close();
    const resumed = await colourMeHarness(
      { autosave: true },
      unnoted.browser,
      unnoted.tab,
    ).settle();
    expect((await reloadOffline(colourMeHarness, resumed)).slots().par).toBe(3);
    const fresh = await colourMeHarness({ autosave: true }, unnoted.browser).settle();
    expect([
      fresh.tree().cursor,
      (await fresh.history()).map(({ eventCount }) => eventCount),
    ]).toEqual([2, [2, 1]]);
  });

  test.each([7, { rules: "", answers: [{ events: [add(9)], isProven: true }] }])(
    "and a damaged note, %j, is passed over",
    async (value) => {
      const game = await climb().settle();
      await game
        .send("edit", { edit: { type: "note", name: "hints", value } })
        .play(add(1))
        .settle();
      expect([game.slots().par, game.heard("game-error")]).toEqual([3, []]);
    },
  );
});

describe("a stored par does not outlive its rules", () => {
  /** Steps of 1 and 2 to a goal of 12. Move 3 does nothing, unless `leap` says where it leads. */
  const walk = (leap = (at: number) => at, more = {}) =>
    goGame(
      { at: 0 },
      {
        update: (state, { to }) => {
          const at = to < 3 ? state.at + to : leap(state.at);
          return at === state.at ? state : { status: at >= 12 ? "won" : "playing", at };
        },
        moves: () => [1, 2, 3].map(go),
        ...more,
      },
    );
  const begun = async (rules) => {
    const game = await harness(rules)({ autosave: true }).settle();
    return game.play(go(1)).settle();
  };

  test("that change between two visits, even if its route still wins", async () => {
    const game = await begun(walk());
    expect(game.slots().par).toBe(6);
    expect((await game.reload(walk((at) => (at === 4 ? 12 : at)))).slots().par).toBe(3);
  });

  const solvedBy = (...steps) => ({
    *solve() {
      yield;
      return { events: steps.map(go), isProven: true };
    },
  });
  const [slow, quick] = [solvedBy(...Array(12).fill(1)), solvedBy(...Array(6).fill(2))];

  test("that get a new version", async () => {
    const game = await begun(walk(undefined, { ...slow, version: 1 }));
    const next = await game.reload(
      walk(undefined, { ...quick, version: 2, migrate: (old) => old }),
    );
    expect([next.tree().timeline.length, next.slots().par]).toEqual([1, 6]);
  });

  test("that are defined again while the page is open", async () => {
    const game = await begun(walk(undefined, slow));
    expect(game.slots().par).toBe(12);
    const rules = walk(undefined, quick);
    await game.redefine(rules).settle();
    expect([game.slots().par, (await game.reload(rules)).slots().par]).toEqual([6, 6]);
  });
});
