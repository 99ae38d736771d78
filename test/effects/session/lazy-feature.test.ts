// The controller, with features whose code arrives, or fails to, when the test says so.

import { VirtualTimeScheduler } from "rxjs";
import { describe, expect, test } from "vitest";
import { snakePit } from "../../../src/core/index.js";
import { hasEvents } from "../../../src/core/log/tree.js";
import { loadFromFeatureAction } from "../../../src/core/session/actions.js";
import { treeOf } from "../../../src/core/session/session.js";
import { createController } from "../../../src/effects/session/controller.js";
import { runFeature } from "../../../src/effects/session/feature.js";
import { bindFeatureEntry } from "../../../src/view/element/feature.js";
import { FEATURES } from "../../../src/view/features.js";
import { corner, PAUSE, START, ticks } from "../../support/games.js";
import { declarationOf } from "../../support/session.js";
import { add, rules } from "../../support/sums.js";

const microtasks = () => new Promise(setImmediate);

const boom = () => {
  throw new Error("boom");
};

/** An entry whose `load` waits for the test to call `arrive` or `fail`. */
const delayed = (entry) => {
  const attempts = [];
  return {
    ...entry,
    attempts,
    load: () =>
      new Promise((resolve, reject) => attempts.push({ resolve, reject })).then(entry.load),
    arrive: async () => (attempts.at(-1).resolve(), microtasks()),
    fail: async () => (attempts.at(-1).reject(new TypeError("Failed to fetch")), microtasks()),
  };
};

/** A feature that is needed from the first move, and notes each message with the cursor at that time. */
const spy = (name = "spy", changes = {}) => {
  const seen = [];
  const feature = {
    init: undefined,
    command: (command) => ({ type: command.name }),
    update: (model, msg, session) => {
      seen.push(`${msg.action?.type ?? msg.type} ${treeOf(session)?.cursor}`);
      return [model, []];
    },
    ...changes,
  };
  const isNeeded = (session) => Boolean(treeOf(session) && hasEvents(treeOf(session)));
  return delayed({ name, seen, isNeeded, load: () => (core) => runFeature(feature, core)[0] });
};

const start = (
  entries,
  defined = rules(),
  attributes = {},
  scheduler = new VirtualTimeScheduler(),
) => {
  const errors = [];
  const controller = createController({
    ...{ declaration: declarationOf(defined), entries, scheduler },
    emit: ({ name, detail }) => name === "game-error" && errors.push(detail.code),
    logFault: () => {},
  });
  controller.connection$.subscribe();
  const set = (more) =>
    controller.send({ type: "configure", attributes: { ...attributes, ...more } });
  set({});
  return {
    ...{ ...controller, errors, set },
    tree: () => treeOf(controller.core.current()),
    play: (...runs) =>
      runs.forEach(({ times, ...event }) =>
        controller.call({ type: "play", event, times, by: "host" }),
      ),
    ask: (name: string, feature = "spy") => controller.call({ feature, name }),
  };
};

describe("while a feature loads", () => {
  test("dispatch, undo, redo and seek are synchronous", async () => {
    const entry = spy();
    const game = start([entry]);
    expect([entry.attempts.length, game.isBusy()]).toEqual([0, false]);
    game.play(add(1), add(2));
    const totals = [game.tree().state.total];
    for (const action of [{ type: "undo" }, { type: "redo" }, { type: "seek", index: 0 }]) {
      game.call(action);
      totals.push(game.tree().state.total);
    }
    expect([totals, entry.attempts.length, game.isBusy()]).toEqual([[3, 1, 3, 0], 1, true]);
    await entry.arrive();
    expect(game.isBusy()).toBe(false);
  });

  test("commands wait in order, and each meets the position in which it was given", async () => {
    const entry = spy();
    const game = start([entry]);
    game.ask("first");
    game.play(add(1), add(2));
    game.ask("second");
    game.ask("third");
    game.play(add(3));
    expect(entry.seen).toEqual([]);
    await entry.arrive();
    expect(entry.seen).toEqual(["open 0", "first 0", "play 2", "second 2", "third 2", "play 3"]);
  });

  test("100,000 events do not pile up, but a change of game is kept", async () => {
    const entry = spy();
    const game = start([entry], rules(), { goal: 1e6 });
    for (let left = 100_000; left > 0; left--) game.play(add(1));
    game.ask("save");
    game.send({ type: "load", request: { deal: "random" } });
    game.play(add(1), add(1));
    await entry.arrive();
    expect(entry.seen).toEqual(["play 100000", "save 100000", "open 0", "play 2"]);
  });
});

describe("with `autopilot` and a manual clock", () => {
  const piloted = async () => {
    const scheduler = new VirtualTimeScheduler();
    const hints = FEATURES.find(({ name }) => name === "hints");
    await hints.load();
    const entry = delayed(
      bindFeatureEntry({ ...hints }, { scheduler, setProperties: () => {} }, () => ({})),
    );
    const attributes = { recording: corner(), clock: "manual", autopilot: true };
    const game = start([entry], snakePit, attributes, scheduler);
    game.play(START, ticks(3), PAUSE);
    await microtasks();
    expect([game.tree().cursor, game.isBusy()]).toEqual([0, true]);
    const snapshotWhenIdle = async () => {
      while (game.isBusy()) await (scheduler.flush(), microtasks());
      return snakePit.snapshot(game.tree().state);
    };
    return { ...game, entry, snapshotWhenIdle };
  };

  test("the host's ticks wait for the feature, which then steers them", async () => {
    const game = await piloted();
    await game.entry.arrive();
    expect(await game.snapshotWhenIdle()).toMatchObject({
      ticks: 3,
      direction: "up",
      status: "paused",
    });
  });

  test("they go on unsteered if it cannot be loaded, which is reported", async () => {
    const game = await piloted();
    await game.entry.fail();
    expect(await game.snapshotWhenIdle()).toMatchObject({ ticks: 3, direction: "right" });
    expect(game.errors).toEqual(["network"]);
  });
});

describe("a load that fails", () => {
  test("is not reported if nobody asked for the feature, nor tried again at every move", async () => {
    const entry = spy();
    const game = start([entry]);
    game.play(add(1));
    await entry.fail();
    game.play(add(1));
    expect([game.errors, entry.attempts.length, game.isBusy()]).toEqual([[], 1, false]);
  });

  test("is reported if the game cannot be played without the feature", async () => {
    const entry = { ...spy(), isEssential: true };
    const game = start([entry]);
    game.play(add(1));
    await entry.fail();
    expect(game.errors).toEqual(["network"]);
  });

  test("is reported to whoever asked, and is tried again when they ask again", async () => {
    const entry = spy();
    const game = start([entry]);
    game.play(add(1));
    game.ask("first");
    await entry.fail();
    expect([game.errors, game.isBusy()]).toEqual([["network"], false]);
    game.ask("second");
    await entry.arrive();
    expect([game.errors, entry.seen]).toEqual([["network"], ["failed 1", "second 1"]]);
  });

  test("leaves the game playable if it was to find another", async () => {
    const entry = spy();
    const game = start([entry]);
    game.call(loadFromFeatureAction("spy", "save"));
    game.play(add(1));
    await entry.fail();
    expect([game.errors, game.tree().cursor, game.isBusy()]).toEqual([["network"], 1, false]);
  });

  test("is tried again when the attributes change, since they may now call for the feature", async () => {
    const entry = { ...spy(), holdsCalls: ({ settings }) => settings.sound };
    const game = start([entry]);
    game.play(add(1));
    await entry.fail();
    game.set({ player: "Ann" });
    game.set({ sound: true });
    await entry.fail();
    expect([entry.attempts.length, game.errors]).toEqual([2, ["network"]]);
  });
});

describe("a feature that throws", () => {
  test("at every change gives one error for each, and the others go on", async () => {
    const [bad, worse, good] = [
      spy("bad", { update: boom }),
      spy("worse", { update: boom }),
      spy(),
    ];
    const game = start([bad, worse, good]);
    game.play(add(1));
    for (const entry of [good, bad, worse]) await entry.arrive();
    game.errors.length = good.seen.length = 0;
    game.play(add(1));
    expect([game.errors, good.seen]).toEqual([
      ["fault", "fault"],
      ["play 2", "failed 2", "failed 2"],
    ]);
  });

  test("as it starts gives one error, and nothing waits for it", async () => {
    const [bad, good] = [spy("bad", { background: boom }), spy()];
    const game = start([bad, good]);
    game.play(add(1));
    for (const entry of [bad, good]) await entry.arrive();
    game.play(add(1));
    expect([game.errors, good.seen.at(-1), game.isBusy()]).toEqual([["fault"], "play 2", false]);
  });
});
