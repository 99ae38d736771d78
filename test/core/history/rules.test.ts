// A stored game knows the rules that it was played under, and whatever is stored can be read.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EVENTS_PER_ROW } from "../../../src/core/history/serialise.js";
import { defineGame, object, text, wholeNumber } from "../../../src/core/kit.js";
import { harness } from "../../support/harness.js";
import { add, WAIT } from "../../support/tiny-game.js";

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

const open = (rules, browser?) => harness(counting(rules))({ autosave: true }, browser).settle();
const countOf = (game) => game.snapshot().pieces[0].count;

const savedAtFour = async (rules = {}) =>
  (
    await (
      await open(rules)
    )
      .play({ ...add(1), times: 4 })
      .send("save")
      .settle()
  ).browser;

test("a snapshot that has only gained fields resumes in silence", async () => {
  const game = await open({ more: { colour: "red" } }, await savedAtFour());
  expect([game.said(), countOf(game)]).toEqual(["resumed", 4]);
});

describe.each([
  ["a step", { step: 3 }, 12],
  ["the version", { version: 2 }, 4],
])("after a change of %s", (_, rules, countToday) => {
  test.each([[[]], [["load"]]])(
    "%j says so, keeps the game as it is, and offers to open it",
    async (types) => {
      const browser = await savedAtFour();
      const stored = await browser.all("lines");
      const game = await open(rules, browser);
      for (const type of types) await game.send(type).settle();
      expect([game.said(), countOf(game), game.heard("game-error")]).toEqual([
        "rulesChanged",
        0,
        [],
      ]);
      await game.press("openUnderNewRules").settle();
      expect([game.said(), countOf(game)]).toEqual(["openedUnderNewRules", countToday]);
      const again = await game.reload();
      expect([again.said(), countOf(again)]).toEqual(["resumed", countToday]);
      expect(await browser.all("lines")).toEqual(expect.arrayContaining(stored));
    },
  );

  test("a debugger opens the game at once", async () => {
    const game = await open(rules, await savedAtFour());
    expect(countOf(await game.send("inspect", { isInspected: true }).settle())).toBe(countToday);
  });

  test("the old rules still load the game, whatever was played meanwhile", async () => {
    const browser = await savedAtFour();
    await (await open(rules, browser)).play(add(1)).settle();
    const game = await (await open({}, browser)).send("load").settle();
    expect([game.said(), countOf(game)]).toEqual(["loaded", 4]);
  });
});

test.each([
  ["a schema that refuses a stored event", { event: object({ type: text, by: wholeNumber(0) }) }],
  ["rules that throw", { update: () => JSON.parse("") }],
])("%s is a change of the rules, and then a reason not to open the game", async (_, rules) => {
  const game = await open(rules, await savedAtFour());
  expect(game.said()).toBe("rulesChanged");
  await game.press("openUnderNewRules").settle();
  expect([game.heard("game-error").length, (await game.history()).length]).toEqual([1, 1]);
});

test("a third version speaks of the second's save", async () => {
  const browser = await savedAtFour({ version: 1 });
  await (
    await open({ version: 2 }, browser)
  )
    .play({ ...add(1), times: 7 })
    .send("save")
    .settle();
  const third = await (await open({ version: 3 }, browser)).send("load").settle();
  expect(countOf(await third.press("openUnderNewRules").settle())).toBe(7);
});

describe("a long game", () => {
  const long = async (events: number) => {
    let updates = 0;
    const rules = { update: ({ count }) => (updates++, { count: count + 1 }), endings: [] };
    const game = await open(rules);
    await game
      .open({ ...game.recording(), events: Array.from({ length: events }, (_, at) => add(at % 7)) })
      .settle();
    return { game, rules, updates: () => updates };
  };

  test("costs no more to store a move in than a short one", async () => {
    const [short, longer] = await Promise.all(
      [100, 100 + 200 * EVENTS_PER_ROW].map(async (events) => {
        const { game } = await long(events);
        const before = new Set((await game.browser.all("rows")).map(({ id }) => id));
        await game.play(add(9)).settle();
        const [rows, [line]] = await Promise.all(["rows", "lines"].map(game.browser.all));
        return JSON.stringify([rows.filter(({ id }) => !before.has(id)), line]).length;
      }),
    );
    expect(longer / short).toBeLessThan(1.1);
  });

  test("is replayed once when it resumes, however many branches it has", async () => {
    const { game, rules, updates } = await long(50_000);
    for (let fork = 0; fork < 20; fork++) game.send("undo").play(WAIT, add(fork));
    await game.settle();
    const before = updates();
    const again = await open(rules, game.browser);
    expect([again.recording(), again.tree().others.length]).toEqual([game.recording(), 20]);
    expect((updates() - before) / 50_000).toBeLessThan(1.15);
  });
});

const anyEvent = { "~standard": { version: 1, vendor: "test", validate: (value) => ({ value }) } };

test("whatever is played and saved, Load gives back", async () => {
  const wide = fc
    .nat(3)
    .map((round) =>
      Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`field${round}-${at}`, at])),
    );
  const fields = fc.oneof(
    wide,
    fc.dictionary(fc.string({ unit: "binary" }), fc.string({ unit: "binary" })),
  );
  const property = fc.asyncProperty(
    fc.array(fields, { minLength: 1, maxLength: 6 }),
    fc.constantFrom(1, 70, 1100),
    async (kinds, count) => {
      const start = harness(counting({ event: anyEvent, endings: [] }));
      const game = start();
      for (let at = 0; at < count; at++)
        game.play({ type: "set", at, fields: { ...kinds[at % kinds.length] } });
      await game.send("save").settle();
      const again = await start({}, game.browser).send("load").settle();
      expect(JSON.stringify(again.recording())).toBe(JSON.stringify(game.recording()));
      expect([again.said(), again.tree().cursor]).toEqual(["loaded", game.tree().cursor]);
    },
  );
  await fc.assert(property, { seed: 22, numRuns: 8 });
});

test("no damage to a stored row throws, passes off a log of another length, or is written over", async () => {
  const patch = fc.constantFrom("", "9", "-1", "null", "[", "{}", '"', "1e99");
  const property = fc.asyncProperty(
    fc.nat(),
    fc.nat(),
    fc.nat(3),
    patch,
    async (which, where, cut, put) => {
      const first = await open({ endings: [] });
      for (let move = 0; move < 600; move++) first.play(add(move % 2));
      const { browser } = await first.settle();
      const [key, damaged] = await browser.database.use(async (database) => {
        const keys = await database.getAllKeys("rows");
        const chosen = keys[which % keys.length];
        const row = await database.get("rows", chosen);
        const at = where % row.text.length;
        const text = row.text.slice(0, at) + put + row.text.slice(at + cut);
        await database.put("rows", { ...row, text });
        return [chosen, { ...row, text }];
      });
      const game = await open({ endings: [] }, browser);
      expect(game.heard("game-error").filter(({ code }) => code === "fault")).toEqual([]);
      if (game.said() === "resumed") return void expect(game.tree().line.log.length).toBe(600);
      // A tree's heading can be worked out from the board, so that alone is mended by play on it.
      const again = await game.play(add(1)).reload();
      expect(countOf(again)).toBe(1);
      if (damaged.previous)
        expect(await browser.database.use((database) => database.get("rows", key))).toEqual(
          damaged,
        );
    },
  );
  await fc.assert(property, { seed: 22, numRuns: 30 });
});

test("a change of the rules is nothing to a deal with no moves", async () => {
  const game = await open({ version: 2 }, (await open({})).browser);
  expect([game.said(), game.heard("game-error")]).toEqual([undefined, []]);
});

test("a change that only a branch meets is a change all the same", async () => {
  const rules = (bonus: number) => ({
    update: ({ count }, { amount = bonus }) => ({ count: count + amount }),
  });
  const { browser } = await (
    await open(rules(5))
  )
    .play({ type: "bonus" })
    .send("undo")
    .play(add(1))
    .settle();
  expect([(await open(rules(5), browser)).said(), (await open(rules(6), browser)).said()]).toEqual([
    "resumed",
    "rulesChanged",
  ]);
});
