// `checkGame` fails a game for reading chance, the time or the locale only if that changes a result.

import { Box, Circle, World } from "planck";
import { describe, expect, test, vi } from "vitest";
import { checkGame } from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";
import { add, overshoot, overshootWith } from "../../support/small-rules.js";

const options = { events: [add(1), add(2)], games: 20 };

const discarding = (read) =>
  overshootWith({ update: (state, event) => (read(), overshoot.update(state, event)) });

const keeping = (read) =>
  overshootWith({
    update: (state, event) => ({ ...overshoot.update(state, event), kept: read() }),
  });

const [collator, numbers] = [new Intl.Collator(), new Intl.NumberFormat()];

const spiedOn = () => [
  ...[Intl, Intl.Collator.prototype, performance].map(Object.getOwnPropertyDescriptors),
  ...[Math.random, Date, Date.now, String.prototype.localeCompare],
];

/** A budget of time, which on any machine lets the loop run. */
const roundsWithin = (ms: number): number => {
  let rounds = 0;
  for (const end = performance.now() + ms; rounds < 3 && performance.now() < end;) rounds++;
  return rounds;
};

// Nearly all of these give the same answer twice in a row, so only other answers can show them up.
describe.each([
  ["Math.random", () => Math.random() < 1e-9],
  ["Math.random", () => Math.random() > 1 - 1e-9],
  ["the time (Date.now)", () => Math.floor(Date.now() / 86_400_000)],
  ["the time (Date.now)", () => Date.now() - Date.now() < -60_000],
  ["the time (Date)", () => new Date().getUTCMonth() === 11],
  ["the time (Date)", () => Date().slice(0, 3)],
  ["the time (performance.now)", () => roundsWithin(60_000)],
  ["the locale (localeCompare)", () => "a".localeCompare("ä") < 0],
  ["the locale (localeCompare)", () => "a".localeCompare("A", "en", { sensitivity: "base" }) === 0],
  ["the locale (toLocaleUpperCase)", () => "i".toLocaleUpperCase()],
  ["the locale (toLocaleString)", () => (1000).toLocaleString().length],
  ["the locale (toLocaleDateString)", () => new Date(0).toLocaleDateString()],
  ["the locale (Intl.PluralRules's select)", () => new Intl.PluralRules("en").select(1)],
  ["the locale (Intl.Collator's compare)", () => ["b", "a"].sort(collator.compare)],
  ["the locale (Intl.NumberFormat's formatToParts)", () => numbers.formatToParts(1).length],
])("%s (%#)", (source, read) => {
  test("fails a game whose state depends on it, and is then put back", () => {
    const before = spiedOn();
    expect(leftOf(checkGame(keeping(read), options))).toMatchObject({
      law: "deterministic",
      message: expect.stringContaining(`depends on ${source}`),
    });
    expect(spiedOn()).toEqual(before);
  });

  test("fails a deal that depends on it", () => {
    const deal = () => ({ goal: 5, kept: read() });
    const game = overshootWith({ deal, setup: { decode: (right) => ({ _tag: "Right", right }) } });
    expect(leftOf(checkGame(game, options)).message).toContain(`deal depends on ${source}`);
  });
});

test.each([
  ["Math.random", () => Math.random().toString(36)],
  ["a loop that waits for a good draw", () => void [...drawsUntilMiddling()]],
  ["Date.now", () => Date.now()],
  ["Date", () => new Date().toISOString()],
  ["performance.now", () => roundsWithin(1)],
  ["toLocaleString", () => `Total: ${(1000).toLocaleString()}`],
  ["Intl", () => new Intl.NumberFormat().format(1)],
])("a game passes if it only logs or counts with %s", (_, read) => {
  expect(rightOf(checkGame(discarding(read), options)).games).toBe(20);
  const deal = () => (read(), overshoot.deal());
  expect(rightOf(checkGame(overshootWith({ deal }), options)).games).toBe(20);
});

function* drawsUntilMiddling() {
  while (Math.abs(Math.random() - 0.5) > 0.4) yield;
}

test("a game fails if only middling draws change it", () => {
  const game = keeping(() => Math.abs(Math.random() - 0.5) < 0.1);
  // The real draws decide whether a repeated call or the replay is the first to show it.
  expect(["deterministic", "replayable"]).toContain(leftOf(checkGame(game, options)).law);
});

test("the source that matters is named, and not one that was read before it", () => {
  const game = keeping(() => (Date.now(), Math.random()));
  expect(leftOf(checkGame(game, options)).message).toContain("update depends on Math.random");
});

test.each([
  ["alone", () => {}],
  ["beside a harmless reading", () => Date.now()],
])("a cache does not hide a draw, %s", (_, before) => {
  let cached;
  const game = keeping(() => (before(), (cached ??= Math.random())));
  expect(leftOf(checkGame(game, options))).toMatchObject({
    law: "deterministic",
    message: expect.stringContaining("update reads Math.random only the first time"),
  });
});

test("a time that init leaves in a variable for update is found", () => {
  let startedAt;
  const game = overshootWith({
    init: (setup) => ((startedAt = Date.now()), overshoot.init(setup)),
    update: (state, event) => ({ ...overshoot.update(state, event), startedAt }),
  });
  expect(leftOf(checkGame(game, options)).law).toBe("deterministic");
});

describe("a game that steps a planck world", () => {
  const falling = (secondsOf: () => number) =>
    overshootWith({
      init: () => ({ status: "playing", y: 2, dy: -20 }),
      update: ({ y, dy }, { amount }) => {
        const world = new World({ x: 0, y: -10 });
        world.createBody().createFixture(new Box(5, 0.1));
        const [position, linearVelocity] = [y, dy - amount].map((each) => ({ x: 0, y: each }));
        const ball = world.createDynamicBody({ position, linearVelocity, bullet: true });
        ball.createFixture(new Circle(0.2), { density: 1, restitution: 0.9 });
        world.step(secondsOf());
        return { status: "playing", y: ball.getPosition().y, dy: ball.getLinearVelocity().y };
      },
    });
  const brief = { ...options, games: 2, length: 10 };

  test("passes, though planck reads the time to profile itself", () => {
    const game = falling(() => 1 / 30);
    const now = vi.spyOn(Date, "now");
    game.update({ status: "playing", y: 0.5, dy: -20 }, add(1));
    const readings = now.mock.calls.length;
    now.mockRestore();
    expect(readings).toBeGreaterThan(0);
    expect(rightOf(checkGame(game, brief)).events).toBe(20);
  });

  test("fails if the time decides the step", () => {
    const game = falling(() => (Math.floor(Date.now() / 1e9) % 7) / 100);
    expect(leftOf(checkGame(game, brief)).message).toContain("update depends on the time");
  });
});

class Day {
  #day = Math.floor(Date.now() / 86_400_000);
  read = () => this.#day;
}

test.each([
  ["a closure", (day = new Date().getDate()) => ({ read: () => day })],
  ["a private field", () => new Day()],
])("a game fails if its state hides the date in %s", (_, hide) => {
  const game = overshootWith({
    init: () => ({ status: "playing", hidden: hide(), day: 0 }),
    update: (state) => ({ ...state, status: "won", day: state.hidden.read() }),
    snapshot: ({ status, day }) => ({ status, day }),
  });
  expect(leftOf(checkGame(game, options)).message).toContain("depends on the time");
});
