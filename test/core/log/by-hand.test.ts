// Recordings and arguments that a caller has written, and that no parser has seen.

import { describe, expect, test } from "vitest";
import * as core from "../../../src/core/index.js";
import { leftOf, rightOf } from "../../support/either.js";
import { stripes } from "../../support/games.js";
import { add, byHand, overshootWith } from "../../support/small-rules.js";

describe("a recording of another version", () => {
  const [first, second] = [overshootWith({ version: 1 }), overshootWith({ version: 2 })];
  const today = { ...byHand(add(1)), version: 2 };

  test.each([[byHand(add(1))], [{ ...today, version: 3 }]])("is not replayed: %#", (other) => {
    expect(() => second.replay(other)).toThrow(/made under version "[13]"/);
    expect(() => second.firstDifference(today, other)).toThrow(/made under version/);
  });

  test("keeps its version in a file, and gets no checks from other rules", () => {
    const file = second.formatRecording(byHand(add(1)));
    expect(JSON.parse(file)).toEqual({ ...byHand(add(1)), version: 1, edition: 2 });
    expect(leftOf(second.parseRecording(file)).code).toBe("wrong-version");
    expect(rightOf(first.verify(rightOf(first.parseRecording(file)))).total).toBe(1);
  });
});

describe("verify", () => {
  const game = overshootWith();

  test.each([
    ["a bare setup", (setup) => setup, "unknown-option"],
    ["a seed as an option", () => ({ seed: "a" }), "unknown-option"],
    ["a bare seed", () => "a", "invalid-option"],
    ["a deal that was not unwrapped", () => game.deal("a"), "unknown-option"],
    ["the setup of a deal that failed", () => ({ setup: undefined }), "wrong-setup"],
  ])("refuses %s", (_, optionsFor, code) => {
    expect(leftOf(game.verify(byHand(), optionsFor(byHand().setup))).code).toBe(code);
    expect(leftOf(core.verify(stripes(), optionsFor(stripes().setup))).code).toBe(code);
  });

  test.each([[undefined], [{}], [{ setup: { goal: 5 } }]])("takes the options %j", (options) => {
    expect(rightOf(game.verify(byHand(add(5)), options)).status).toBe("won");
  });
});

describe.each([["x"], [-3], [1.5], [0], [null], [Infinity]])("a `times` of %j", (times) => {
  const pick = { type: "pick", colour: 1 };
  const MESSAGE = /^events\[1\]\.times must be a whole number, 1 or more/;

  test.each([
    ["a kit game", overshootWith(), byHand(add(1), { ...add(1), times })],
    ["one of ours", core, { ...stripes(), events: [pick, { ...pick, times }] }],
  ])("is refused by every tool of %s", (_, tools, recording) => {
    expect(leftOf(tools.verify(recording)).message).toMatch(MESSAGE);
    expect(() => tools.replay(recording)).toThrow(MESSAGE);
    expect(() => tools.formatRecording(recording)).toThrow(MESSAGE);
    expect(() => tools.firstDifference(recording, recording)).toThrow(MESSAGE);
    expect(() => tools.shrink(recording, () => true)).toThrow(MESSAGE);
    expect(() => tools.eventsOf(recording)).toThrow(MESSAGE);
  });
});

test.each([
  [undefined, /^events must be a list/],
  [[null], /^events\[0\] must be an object/],
])("a log of %j is refused", (events, message) => {
  expect(leftOf(overshootWith().verify({ ...byHand(), events })).message).toMatch(message);
});
