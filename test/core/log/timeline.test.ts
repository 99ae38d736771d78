import fc from "fast-check";
import { expect, test } from "vitest";
import { game } from "../../../src/core/snake-pit/game.js";
import * as T from "../../../src/core/log/timeline.js";
import { deepFreeze, logsOf, snakePitEvents } from "../../support/arbitraries.js";
import { START, treadmill } from "../../support/games.js";

const { setup } = treadmill();
const empty = T.emptyTimeline(game, { ...setup, growth: 0, respawn: "x" });
const fold = (events) => game.snapshot(events.reduce(game.update, empty.end));

// Long enough to cross several pages, and often exactly on their borders.
const logs = logsOf(snakePitEvents, 3 * T.PAGE_SIZE);
const indexes = fc.oneof(fc.nat(3 * T.PAGE_SIZE), fc.constantFrom(0, 255, 256, 257, 512));

test("after any splice, the log and every state are those of a plain replay, and the original stands", () => {
  fc.assert(
    fc.property(logs, indexes, indexes, logs, indexes, (log, at, removed, inserted, seek) => {
      const original = deepFreeze(T.append(empty, log));
      const from = Math.min(at, log.length);
      const spliced = T.splice(original, from, removed, inserted);
      const expected = log.toSpliced(from, removed, ...inserted);
      expect([...T.eventsOf(spliced)]).toEqual(expected);
      expect(T.eventAt(spliced, seek)).toBe(expected[seek]);
      expect(game.snapshot(T.stateAt(spliced, seek))).toEqual(fold(expected.slice(0, seek)));
      expect(game.snapshot(spliced.end)).toEqual(fold(expected));
      expect([...T.eventsOf(original)]).toEqual(log);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test("walking backwards meets the transitions that walking forwards does", () => {
  fc.assert(
    fc.property(logs, indexes, (log, to) => {
      const timeline = T.append(empty, log);
      const brief = ({ index, event, after }) => [index, event, after.ticks];
      expect([...T.backwards(timeline, to)].reverse().map(brief)).toEqual(
        [...T.forwards(timeline, 0)].slice(0, to).map(brief),
      );
    }),
    { seed: 4, numRuns: 30 },
  );
});

test("live play logs an event only while it changes the state", () => {
  expect(T.play(empty, { type: "tick" }, 5)).toBe(empty);
  expect(T.play(empty, START, 5).length).toBe(1);
  expect(T.append(empty, [START, START]).length).toBe(2);
});
