import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "../../../src/core/game/equality.js";
import { parseRecording, trace } from "../../../src/core/index.js";
import { rightOf } from "../../support/either.js";
import { add, byHand, overshoot, overshootWith } from "../../support/small-rules.js";

const linesOf = (changes, events, options?) =>
  overshootWith(changes)
    .trace(byHand(...events), options)
    .trimEnd()
    .split("\n");

/** The line of an event that turns the field `x` from one value into another. */
const change = (was, is): string => {
  const rules = {
    init: () => ({ status: "playing", x: was }),
    update: () => ({ status: "playing", x: is }),
    describe: () => "set",
  };
  return linesOf(rules, [add(1)])[1].replace("1 set: ", "");
};

test("a line for each event has its number, its words and what it changed", () => {
  expect(overshootWith().trace(byHand({ ...add(2), times: 2 }, add(0), add(1)))).toBe(
    `0 setup: status "playing", goal 5, total 0
1 add amount 2: total 0 → 2
2 add amount 2: total 2 → 4
3 add amount 0: no change
4 add amount 1: status "playing" → "won", total 4 → 5
`,
  );
});

test("a run of events that change none of the chosen fields is one line", () => {
  const events = [{ ...add(1), times: 3 }, add(2), add(1), add(2)];
  expect(linesOf({}, events, { fields: ["status"] })).toEqual([
    '0 setup: status "playing"',
    "1-3: no change",
    '4 add amount 2: status "playing" → "won"',
    "5-6: no change",
  ]);
});

test.each([
  [() => "one\ntwo", "1 one two: total 0 → 1"],
  [() => JSON.parse("{"), "1 add amount 1: total 0 → 1"],
  [() => "long ".repeat(50), expect.stringMatching(/^1 (long ){5}long… #\w{8}: total 0 → 1$/)],
])("the game's own words are kept to one short line: %#", (describe, line) => {
  expect(linesOf({ describe }, [add(1)]).slice(1)).toEqual([line]);
});

const upTo = (length: number, from = 0) => Array.from({ length }, (_, at) => from + at);

test.each([
  [{ a: { b: [1, 2] } }, { a: { b: [1, 3] } }, "x.a.b[1] 2 → 3"],
  [{ a: 1 }, { b: null }, "x.a removed 1, x.b added null"],
  [{}, { constructor: 1 }, "x.constructor added 1"],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, "no change"],
  [undefined, 1, "x added 1"],
  [[], {}, "x [] → {}"],
  [[0, 1, 0, 0], [0, 0, 1, 0], "x[1] 1 → 0, x[2] 0 → 1"],
  [upTo(500, 1), upTo(500), "x[0] added 0, x[499] removed 500"],
  [upTo(500), upTo(500, 1), "x[0] removed 0, x[499] added 500"],
  [upTo(50), [0, ...upTo(47, 3)], "x[1] removed 1, x[2] removed 2"],
  [[0, 2, 6, 8], [1, 2, 3, 6, 8], "x [0,2,6,8] → [1,2,3,6,8]"],
  ["cat", "cot", 'x "cat" → "cot"'],
  [".".repeat(30), `${".".repeat(29)}#`, 'x[29] "." → "#"'],
  [upTo(100), upTo(100, 200), expect.stringMatching(/^x\[0\] 0 → 200 and 99 more #\w{8}$/)],
])("a change is named by its path: %#", (was, is, expected) => {
  expect(change(was, is)).toEqual(expected);
});

test("two different changes never read the same, and none is long", () => {
  const bits = fc.array(fc.nat(1), { maxLength: 6 });
  const long = fc.nat(99).map((at) => `${"0".repeat(at)}1`.padEnd(100, "0"));
  const grid = fc.array(bits, { maxLength: 4 });
  const record = fc.dictionary(fc.constantFrom("a", "b"), fc.oneof(bits, long));
  const triples = [bits, long, grid, record, fc.oneof(bits, long)].map((kind) =>
    fc.tuple(kind, kind, kind),
  );
  const property = fc.property(fc.oneof(...triples), ([was, one, other]) => {
    const line = change(was, one);
    expect(line === change(was, other)).toBe(canonicalJson(one) === canonicalJson(other));
    expect(line.length).toBeLessThan(200);
  });
  fc.assert(property, { seed: 26, numRuns: 1000 });
});

test("after a change of the rules, the checks fail and the first line to differ is the event's", () => {
  const before = overshootWith();
  const file = before.formatRecording(byHand(add(1), add(1), add(2), add(-1)));
  const recording = rightOf(before.parseRecording(file));
  const update = (state, { amount }) => overshoot.update(state, add(Math.min(amount, 1)));
  const after = overshootWith({ update });
  expect(after.verify(recording).left.code).toBe("check-failed");
  const [was, is] = [before, after].map((game) => game.trace(recording).split("\n"));
  expect(is.find((line, at) => line !== was[at])).toBe("3 add amount 2: total 2 → 3");
});

const boom = () => {
  throw new RangeError("too\nfar");
};

test.each([
  [
    { update: (state, { amount }) => (amount ? boom() : state) },
    ["1-2: no change", "3 add amount 1: throws RangeError: too far"],
  ],
  [{ init: boom }, ["0 setup: throws RangeError: too far"]],
])("a trace ends where the rules throw: %#", (rules, last) => {
  expect(linesOf(rules, [add(0), add(0), add(1), add(2)]).slice(-2)).toEqual(last);
});

test("a reducer that mutates its state hides nothing", () => {
  const init = () => ({ status: "playing", seen: [] });
  const update = (state, { amount }) => (state.seen.push(amount), state);
  expect(linesOf({ init, update }, [add(7)])[1]).toBe("1 add amount 7: seen[0] added 7");
});

test("a field that the snapshot gains later may be chosen", () => {
  const update = (state) => ({ ...state, winner: "Ann" });
  expect(linesOf({ update }, [add(1)], { fields: ["winner"] })).toEqual([
    "0 setup:",
    '1 add amount 1: winner added "Ann"',
  ]);
});

test("a recording is traced under its own edition", () => {
  const played = (edition) => overshootWith().trace({ ...byHand(add(5), add(1)), edition });
  expect(played(1)).toContain('2 add amount 1: status "won" → "lost"');
  expect(played(2)).toContain("2 add amount 1: no change");
});

test.each([
  [{}, { fields: ["totl"] }, 'no field "totl"; choose from "status", "goal" or "total".'],
  [{}, { fields: "total" }, "fields must be a list"],
  [{}, { field: ["total"] }, 'trace has no option "field"'],
  [{ version: 2 }, {}, 'made under version "1"'],
  [{ name: "other" }, {}, 'game is "overshoot"'],
])("a mistake in the call throws: %j %j", (rules, options, message) => {
  const call = () => linesOf(rules, [add(1)], options);
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test("our own games take fields too", () => {
  const loss = rightOf(parseRecording(readFileSync("test/recordings/snake-pit-loss.json", "utf8")));
  expect(trace(loss, { fields: ["status"] })).toBe(`0 setup: status "ready"
1 start: status "ready" → "playing"
2-18: no change
19 pause: status "playing" → "paused"
20 start: status "paused" → "playing"
21-70: no change
71 tick: status "playing" → "lost"
`);
});

test("a field that JSON cannot hold ends the trace, since its changes would not show", () => {
  const game = overshootWith({ snapshot: ({ status }) => ({ status, seen: new Set() }) });
  expect(game.trace(byHand(add(1)))).toMatch(/throws TypeError: snapshot.seen must be plain JSON/);
  expect(game.trace(byHand(add(1)), { fields: ["status"] })).toContain("no change");
});
