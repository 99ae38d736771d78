import { type } from "arktype";
import * as t from "io-ts";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { checkGame, defineGame, draw, object, seeded, variants } from "../../src/core/kit.js";
import { list, wholeNumber } from "../../src/core/kit.js";
import { leftOf, rightOf } from "../support/either.js";

const add = (amount: number) => ({ type: "add", amount });

const rules = {
  name: "tally",
  setup: object({ goal: wholeNumber(1) }),
  event: variants({ add: { amount: wholeNumber(0, 9) }, pass: {} }),
  defaults: { least: 10 },
  deal: (random, { least }) => ({ goal: least + random.below(10) }),
  init: ({ goal }) => ({ status: "playing", goal, score: 0 }),
  update: (state, { amount = 0 }) => {
    const score = state.score + amount;
    if (state.status !== "playing" || amount === 0) return state;
    return { ...state, score, status: score < state.goal ? "playing" : "won" };
  },
};

const tallyWith = (changes = {}) => defineGame({ ...rules, ...changes });
const recordingOf = (...events) => ({ format: 1, game: "tally", setup: { goal: 9 }, events });

describe.each([
  ["the kit's codecs", rules],
  [
    "io-ts",
    {
      setup: t.type({ goal: t.number }),
      event: t.union([
        t.type({ type: t.literal("pass") }),
        t.type({ type: t.literal("add"), amount: t.number }),
      ]),
    },
  ],
  [
    "Zod",
    {
      setup: z.strictObject({ goal: z.number() }),
      event: z.strictObject({ type: z.literal("add"), amount: z.number() }),
    },
  ],
  [
    "Valibot",
    {
      setup: v.strictObject({ goal: v.number() }),
      event: v.strictObject({ type: v.literal("add"), amount: v.number() }),
    },
  ],
  [
    "ArkType",
    { setup: type({ goal: "number" }), event: type({ type: "'add'", amount: "number" }) },
  ],
])("with %s", (_, { setup, event }) => {
  const game = tallyWith({ setup, event, tickMs: () => 100 });

  test("a file is written, read, verified, compared and shrunk", () => {
    const played = recordingOf({ ...add(1), times: 2 }, { type: "tick", times: 3 }, add(7));
    const read = rightOf(game.parseRecording(game.formatRecording(played)));
    expect(read).toMatchObject(played);
    expect(rightOf(game.verify(read, { setup: { goal: 9 } }))).toMatchObject({ status: "won" });
    expect(leftOf(game.verify(read, { setup: { goal: 8 } })).code).toBe("wrong-setup");
    expect(game.firstDifference(read, recordingOf(add(1), add(2))).value).toBe(2);
    expect(game.shrink(read, (each) => game.replay(each).score > 6).events).toEqual([add(7)]);
  });

  test.each([
    [recordingOf(add(1), add("x")), /^events\[1\]\.amount [^\n]+\.$/],
    [{ ...recordingOf(), setup: { goal: null } }, /^setup\.goal [^\n]+\.$/],
    [recordingOf(null), /^events\[0\] [^\n]+\.$/],
  ])("a refusal is one sentence that names the place: %#", (file, message) => {
    expect(leftOf(game.parseRecording(JSON.stringify(file))).message).toMatch(message);
  });
});

describe("a deal", () => {
  const game = tallyWith({ options: z.object({ least: z.number().max(50) }) });

  test("is the same for a seed, and takes options over the defaults", () => {
    expect(game.deal("a")).toEqual(game.deal("a", { least: 10 }));
    expect(rightOf(game.deal("a", { least: 30 })).goal).toBe(rightOf(game.deal("a")).goal + 20);
  });

  test.each(["ten", 51, NaN])("refuses least = %j by name", (least) => {
    expect(leftOf(game.deal("a", { least })).message).toMatch(/^least /);
  });

  test("gives mid-game chance a seed, whose generator is a value", () => {
    const random = seeded(
      rightOf(
        tallyWith({ setup: t.type({ seed: t.string }), deal: ({ seed }) => ({ seed }) }).deal("a"),
      ).seed,
    );
    const [first, next] = draw(random, 1e9);
    expect([draw(random, 1e9)[0], draw(next, 1e9)[0] === first]).toEqual([first, false]);
  });
});

describe("a version", () => {
  const [first, second] = [tallyWith({ version: 1 }), tallyWith({ version: 2 })];
  const file = second.formatRecording({ ...recordingOf(), version: 2 });

  test("is written, and refuses a recording made under other rules", () => {
    expect(rightOf(second.parseRecording(file)).version).toBe(2);
    expect(leftOf(first.parseRecording(file))).toMatchObject({ code: "wrong-version" });
  });

  test("is 1 in a recording that has none", () => {
    expect(rightOf(first.verify(recordingOf())).score).toBe(0);
    expect(leftOf(second.parseRecording(JSON.stringify(recordingOf()))).message).toMatch(
      /"1".*"2"/,
    );
  });
});

test.each([
  [{ update: undefined }, "update must be a function, but it is missing."],
  [{ name: 7 }, /^name must be text/],
  [{ event: {} }, /^event must be an io-ts codec or a Standard Schema/],
  [{ tickMs: 100 }, /^tickMs must be a function/],
  [{ event: v.objectAsync({}) }, /^event must be a synchronous schema/],
  [{ setup: z.object({ goal: z.number().refine(async () => true) }) }, /^setup must be a sync/],
  [{ options: z.object({}).refine(async () => true) }, /^options must be a synchronous/],
  [{ options: z.object({ least: z.number().max(1) }) }, /^least is not valid/],
])("a bad definition fails at once: %#", (changes, message) => {
  expect(() => tallyWith(changes)).toThrow(message);
});

describe("checkGame", () => {
  const events = [add(1), add(2), add(7), { type: "pass" }];
  /** The fault shows only on a 7 that follows some score. */
  const onSeven = (fault) => ({
    update: (state, event) =>
      rules.update(event.amount === 7 && state.score > 0 ? fault(state) : state, event),
  });
  let calls = 0;

  test("passes a lawful game, and says how much it played", () => {
    const { games, events: played } = rightOf(checkGame(tallyWith(), { events }));
    expect([games, played > 500]).toEqual([100, true]);
  });

  test.each([
    ["immutable", /mutates/, (state) => Object.assign(state, { score: 0 })],
    ["deterministic", /Math\.random/, (state) => ({ ...state, luck: Math.random() })],
    ["deterministic", /time/, (state) => ({ ...state, at: Date.now() })],
    ["deterministic", /time/, (state) => ({ ...state, at: new Date().getTime() })],
    ["deterministic", /time/, (state) => ({ ...state, at: performance.now() })],
    ["deterministic", /two results/, (state) => ({ ...state, call: calls++ })],
    ["total", /throws.*SyntaxError/, () => JSON.parse("{")],
    ["json", /Set/, (state) => ({ ...state, seen: new Set() })],
    ["json", /NaN/, (state) => ({ ...state, mean: [0 / 0] })],
    ["json", /function/, (state) => ({ ...state, next: () => {} })],
  ])("finds a breach of %s, %s, in two events", (law, message, fault) => {
    const real = [Math.random, Date, Date.now, performance.now];
    expect(leftOf(checkGame(tallyWith(onSeven(fault)), { events }))).toMatchObject({
      law,
      message: expect.stringMatching(message),
      recording: {
        game: "tally",
        events: expect.toSatisfy((log) => log.at(-1).amount === 7 && log.length <= 2),
      },
    });
    expect([Math.random, Date, Date.now, performance.now]).toEqual(real);
  });

  test("sees a change inside a Map or a typed array that the snapshot hides", () => {
    for (const make of [() => new Map(), () => new Uint8Array(9)]) {
      const game = tallyWith({
        init: (setup) => ({ ...rules.init(setup), cache: make() }),
        snapshot: ({ status }) => ({ status }),
        ...onSeven(
          (state) => (
            state.cache instanceof Map ? state.cache.set(1, 1) : state.cache.fill(1),
            state
          ),
        ),
      });
      expect(leftOf(checkGame(game, { events })).law).toBe("immutable");
    }
  });

  test("allows a date that is given, an undefined field, and text that looks like a mark", () => {
    const harmless = (state) => ({
      ...state,
      year: new Date(0).getUTCFullYear(),
      no: undefined,
      note: '"<Map>',
    });
    expect(checkGame(tallyWith(onSeven(harmless)), { events })._tag).toBe("Right");
  });

  test("ticks a game with a clock, and checks the deal", () => {
    const update = (state, event) => (event.type === "tick" ? state.no.such : state);
    expect(leftOf(checkGame(tallyWith({ update, tickMs: () => 9 }), { events })).law).toBe("total");
    const deal = () => ({ goal: Math.ceil(Math.random() * 9) });
    expect(leftOf(checkGame(tallyWith({ deal }), { events })).message).toMatch(
      /deal depends on Math/,
    );
  });

  test.each([[[]], [[add(10)]]])("refuses the samples %j", (samples) => {
    expect(leftOf(checkGame(tallyWith(), { events: samples })).message).toMatch(/^events/);
  });
});

test.each([
  [() => object({ goal: z.number() }), /^goal must be one of the kit's codecs/],
  [() => variants({ add: { amount: wholeNumber } }), /^add\.amount must be/],
  [() => list(wholeNumber(0)), /greatest length must be/],
  [() => seeded(undefined), /^The seed must be text/],
  [() => draw("abc", 6), /seeded/],
  [() => draw(seeded("a")), /^The bound of a draw/],
  [() => tallyWith({ tickMs: () => 0 }).init({ goal: 1 }), /tickMs must be a number, 1 or more/],
  [() => tallyWith({ init: () => ({}) }).init({ goal: 1 }), /status must be text/],
])("a wrong argument is named: %#", (call, message) => {
  expect(call).toThrow(message);
});

test.each([
  [t.string, "left"],
  [t.type({ type: t.string }), { type: "add", times: 3 }],
])("an event that a file could not give back is refused: %#", (event, sample) => {
  expect(leftOf(checkGame(tallyWith({ event }), { events: [sample] })).message).toMatch(
    /^events\[0\]/,
  );
});

test("checkGame stops shrinking a fault that needs a long game", () => {
  let calls = 0;
  const update = (state) => (
    calls++,
    state.score < 400 ? { ...state, score: state.score + 1 } : undefined
  );
  const { message } = leftOf(checkGame(tallyWith({ update }), { events: [add(1), add(2)] }));
  expect([message, calls < 200_000]).toEqual([
    expect.stringMatching(/event 401 .*returns nothing/),
    true,
  ]);
});
