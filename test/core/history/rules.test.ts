// A stored game knows the rules that it was played under, and whatever is stored can be read.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defineGame, object, text, wholeNumber } from "../../../src/core/kit.js";
import { wholeOf } from "../../../src/core/log/playthrough.js";
import { harness, memoryStorage } from "../../support/harness.js";
import { add, WAIT } from "../../support/tiny-game.js";
import { rig } from "../time-travel/rig.js";
import { sessionOf } from "../../support/session.js";

const counting = ({ step = 1, more = {}, ...changes } = {}) =>
  defineGame({
    name: "count",
    setup: object({ goal: wholeNumber(1) }),
    event: object({ type: text }, { amount: wholeNumber(0) }),
    deal: () => ({ goal: 10 }),
    init: () => ({ count: 0 }),
    update: ({ count }) => ({ count: count + step }),
    snapshot: ({ count }) => ({
      status: count > 10 ? "lost" : "playing",
      ...more,
      pieces: [{ count, ...more }],
    }),
    ...changes,
  });

const open = (rules, storage?) => harness(counting(rules))({ autosave: true }, storage);
const countOf = (game) => game.snapshot().pieces[0].count;

const savedAtFour = (rules = {}) => {
  const game = open(rules);
  game.play({ ...add(1), times: 4 });
  game.send("save");
  return game.storage;
};

test("a snapshot that has only gained fields resumes in silence", () => {
  const game = open({ more: { colour: "red" } }, savedAtFour());
  expect([game.said(), countOf(game)]).toEqual(["resumed", 4]);
});

describe.each([
  ["a step", { step: 3 }, 12],
  ["the version", { version: 2 }, 4],
])("after a change of %s", (_, rules, countToday) => {
  test.each([[[]], [["load"]]])(
    "%j says so, keeps the game as it is, and offers to open it",
    (types) => {
      const storage = savedAtFour();
      const stored = new Map(storage.values);
      const game = open(rules, storage);
      types.forEach((type) => game.send(type));
      expect([game.said(), countOf(game), game.heard("game-error")]).toEqual([
        "rulesChanged",
        0,
        [],
      ]);
      game.send("openOutdated", { key: game.model().notice.outdated });
      expect([game.said(), countOf(game)]).toEqual(["openedUnderNewRules", countToday]);
      expect([game.reload().said(), countOf(game.reload())]).toEqual(["resumed", countToday]);
      for (const [key, value] of stored) expect(storage.getItem(key)).toBe(value);
    },
  );

  test("a debugger opens the game at once", () => {
    const { playthrough } = rig(sessionOf(counting(rules)), { autosave: true }, savedAtFour());
    expect(playthrough().state.count).toBe(countToday);
  });

  test("the old rules still resume the game, whatever was played meanwhile", () => {
    const storage = savedAtFour();
    open(rules, storage).play(add(1));
    const game = open({}, storage);
    game.send("load");
    expect([game.said(), countOf(game)]).toEqual(["loaded", 4]);
  });
});

test.each([
  ["a schema that refuses a stored event", { event: object({ type: text, by: wholeNumber(0) }) }],
  ["rules that throw", { update: () => JSON.parse("") }],
])("%s is a change of the rules, and then a reason not to open the game", (_, rules) => {
  const game = open(rules, savedAtFour());
  expect(game.said()).toBe("rulesChanged");
  game.send("openOutdated", { key: game.model().notice.outdated });
  expect([game.heard("game-error").length, game.history().length]).toEqual([1, 1]);
});

test("a third version speaks of the second's save", () => {
  const storage = savedAtFour({ version: 1 });
  const second = open({ version: 2 }, storage);
  second.play({ ...add(1), times: 7 });
  second.send("save");
  const third = open({ version: 3 }, storage);
  third.send("load");
  third.send("openOutdated", { key: third.model().notice.outdated });
  expect([countOf(third), storage.keys().filter((key) => key.includes("#"))]).toEqual([7, []]);
});

describe("a long game", () => {
  const long = (events: number) => {
    let updates = 0;
    const update = ({ count }) => (updates++, { count: count + 1 });
    const start = (storage?) =>
      harness(counting({ update, endings: [] }))({ autosave: true }, storage);
    const game = start();
    game.open({
      ...game.recording(),
      events: Array.from({ length: events }, (_, at) => add(at % 7)),
    });
    game.wait(0);
    return { game, start, updates: () => updates };
  };

  test("costs no more to store a move in than a short one", () => {
    const [short, longer] = [100, 50_000].map((events) => {
      const { game } = long(events);
      const before = game.storage.written;
      for (let move = 0; move < 128; move++) game.play(add(move % 7));
      return game.storage.written - before;
    });
    expect(longer / short).toBeLessThan(1.1);
  });

  test("resumes in slices, and is replayed once however many branches it has", () => {
    const { game, start, updates } = long(50_000);
    for (let fork = 0; fork < 20; fork++) {
      game.send("undo");
      game.play(WAIT, add(fork));
    }
    const before = updates();
    const again = start(game.storage);
    expect([again.model().board.is, updates() - before < 5000]).toEqual(["loading", true]);
    again.wait(0);
    expect([again.recording(), again.playthrough().branches.length]).toEqual([
      game.recording(),
      20,
    ]);
    expect((updates() - before) / 50_000).toBeLessThan(1.15);
  });
});

const anyEvent = { "~standard": { version: 1, vendor: "test", validate: (value) => ({ value }) } };

test("whatever is played and saved, Load gives back", () => {
  const wide = fc
    .nat(3)
    .map((round) =>
      Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`field${round}-${at}`, at])),
    );
  const fields = fc.oneof(
    wide,
    fc.dictionary(fc.string({ unit: "binary" }), fc.string({ unit: "binary" })),
  );
  const property = fc.property(
    fc.array(fields, { minLength: 1, maxLength: 6 }),
    fc.constantFrom(1, 70, 720),
    (kinds, count) => {
      const start = harness(counting({ event: anyEvent, endings: [] }));
      const game = start();
      for (let at = 0; at < count; at++)
        game.play({ type: "set", at, fields: { ...kinds[at % kinds.length] } });
      game.send("save");
      const again = start({}, game.storage);
      again.send("load", { isUrgent: true });
      expect(JSON.stringify(again.recording())).toBe(JSON.stringify(game.recording()));
      expect(again.playthrough().cursor).toBe(count);
    },
  );
  fc.assert(property, { seed: 22, numRuns: 12 });
});

test("no damage to what is stored throws, passes off another log, or is written over", () => {
  const first = open({ endings: [] });
  for (let move = 0; move < 80; move++) first.play(add(move % 2));
  const patch = fc.constantFrom("", "9", "-1", "null", "[", "{}", '"', "1e99");
  const property = fc.property(fc.nat(), fc.nat(), fc.nat(3), patch, (which, where, cut, put) => {
    const storage = memoryStorage(new Map(first.storage.values));
    const [key, value] = [...storage.values][which % storage.values.size];
    const at = where % value.length;
    storage.setItem(key, value.slice(0, at) + put + value.slice(at + cut));
    const damaged = storage.getItem(key);
    const game = open({ endings: [] }, storage);
    expect(game.heard("game-error").filter(({ code }) => code === "fault")).toEqual([]);
    if (game.said() === "resumed") expect(wholeOf(game.playthrough()).length).toBe(80);
    else {
      game.play(add(1));
      expect(storage.getItem(key)).toBe(damaged);
    }
  });
  fc.assert(property, { seed: 22, numRuns: 300 });
});

test("a change of the rules is nothing to a deal with no moves", () => {
  const game = open({ version: 2 }, open({}).storage);
  expect([game.said(), game.heard("game-error")]).toEqual([undefined, []]);
});

test("a change that only a branch meets is a change all the same", () => {
  const rules = (bonus: number) => ({
    update: ({ count }, { amount = bonus }) => ({ count: count + amount }),
  });
  const game = open(rules(5));
  game.play({ type: "bonus" });
  game.send("undo");
  game.play(add(1));
  expect([5, 6].map((bonus) => open(rules(bonus), game.storage).said())).toEqual([
    "resumed",
    "rulesChanged",
  ]);
});
