import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { GAME } from "../../../src/core/game/definition.js";
import { snakePit } from "../../../src/core/games/snake-pit/game.js";
import { recordingFileText } from "../../../src/core/log/tree-file.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { transitionsBackwards, transitionsForwards } from "../../../src/core/log/transitions.js";
import { spliceLog } from "../../../src/core/time-travel/log.js";
import * as T from "../../../src/core/log/timeline.js";
import { deepFreeze, logsOf, snakePitEvents } from "../../support/arbitraries.js";
import { START, treadmill } from "../../support/games.js";

const game = snakePit[GAME];

const { setup } = treadmill();
const empty = T.emptyTimeline(game, { ...setup, growth: 0, respawn: "x" });
const fold = (events) => game.snapshot(events.reduce(game.update, empty.end.state));

// Long enough for pages of one event and of several, and often exactly on their borders.
const logs = logsOf(snakePitEvents, 768);
const indexes = fc.oneof(fc.nat(768), fc.constantFrom(0, 128, 129, 130, 131));

test("after any splice, the log and every state are those of a plain replay, and the original stands", () => {
  fc.assert(
    fc.property(logs, indexes, indexes, logs, indexes, (log, at, removed, inserted, seek) => {
      const original = deepFreeze(T.append(empty, log));
      const from = Math.min(at, log.length);
      const spliced = runToCompletion(spliceLog(original, from, removed, inserted));
      const expected = log.toSpliced(from, removed, ...inserted);
      expect([...T.eventsOf(spliced)]).toEqual(expected);
      expect(T.eventAt(spliced, seek)).toBe(expected[seek]);
      expect(game.snapshot(T.stateAt(spliced, seek))).toEqual(fold(expected.slice(0, seek)));
      expect(game.snapshot(spliced.end.state)).toEqual(fold(expected));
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
      expect([...transitionsBackwards(timeline, to)].reverse().map(brief)).toEqual(
        [...transitionsForwards(timeline, 0)].slice(0, to).map(brief),
      );
    }),
    { seed: 4, numRuns: 30 },
  );
});

test("live play logs an event only while it changes the state", () => {
  expect(T.playAndLogEvent(empty, { type: "tick" }, 5)).toBe(empty);
  expect(T.playAndLogEvent(empty, START, 5).length).toBe(1);
  expect(T.append(empty, [START, START]).length).toBe(2);
});

test("two logs have in common what a plain comparison finds, wherever their pages end", () => {
  fc.assert(
    fc.property(logs, indexes, logs, fc.constantFrom(16, 128), (log, at, tail, density) => {
      const other = [...log.slice(0, at), ...tail];
      const differs = log.findIndex(
        (event, i) => JSON.stringify(event) !== JSON.stringify(other[i]),
      );
      const ours = T.append(empty, log);
      const forked = T.append(T.truncate(ours, at), tail);
      for (const theirs of [forked, T.append({ ...empty, density }, other)]) {
        expect(T.countSharedEvents(ours, theirs)).toBe(differs < 0 ? log.length : differs);
      }
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("the tally counts the ticks that were played, and a ghost is found by them", () => {
  fc.assert(
    fc.property(logs, indexes, (log, steps) => {
      const timeline = T.append(empty, log);
      const { state, tally } = timeline.end;
      expect([tally.steps, tally.score]).toEqual([state.ticks, game.snapshot(state).score]);
      expect(T.checkpointAfterSteps(timeline, steps).state.ticks).toBe(
        Math.min(steps, state.ticks),
      );
    }),
    { seed: 6, numRuns: 40 },
  );
});

describe("checkpoints", () => {
  /** A game that counts its reducer's calls, with a snapshot of about this many characters. */
  const counting = (size: number, length: number) => {
    const update = vi.fn((count: number) => count + 1);
    const counter = {
      definition: {},
      init: () => 0,
      update,
      isMove: () => true,
      snapshot: () => ({ status: "x".repeat(size) }),
    };
    const timeline = T.playAndLogEvent(T.emptyTimeline(counter, {}), START, length);
    update.mockClear();
    return { timeline, replayed: () => update.mock.calls.length };
  };

  test("leave nothing to replay for a seek in a short game", () => {
    const { timeline, replayed } = counting(10_000, 117);
    for (let index = 0; index <= 117; index++) expect(T.stateAt(timeline, index)).toBe(index);
    expect(replayed()).toBe(0);
  });

  test.each([10, 200_000])(
    "keep a file's checks under one replay, for a state of size %i",
    (size) => {
      const { timeline, replayed } = counting(size, 5000);
      recordingFileText({ timeline, line: { help: [], seats: [] } });
      expect(replayed()).toBeLessThan(5000);
    },
  );

  test("grow slowly in number, and are fewer where states are large", () => {
    expect(counting(10, 20_000).timeline.full.length).toBeLessThan(800);
    expect(counting(200_000, 20_000).timeline.full.length).toBeLessThan(160);
  });
});
