import fc from "fast-check";
import { none, some } from "fp-ts/Option";
import { describe, expect, test } from "vitest";
import { countEvents } from "../../../src/core/log/events.js";
import {
  firstDifference,
  formatRecording,
  replay,
  shrink,
  snakePit,
  verify,
} from "../../../src/core/index.js";
import {
  colourMeRecordings,
  recordings,
  SEEDED,
  snakePitRecordings,
} from "../../support/arbitraries.js";
import { leftOf, rightOf } from "../../support/either.js";
import {
  corner,
  CORNER_WIN,
  PAUSE,
  START,
  stripes,
  ticks,
  treadmill,
  turn,
} from "../../support/games.js";

const checked = (recording) => JSON.parse(formatRecording(recording));

test("replay counts events with `times` written out, and clamps to the log", () => {
  const ticksAt = (upTo) => replay(corner(...CORNER_WIN), upTo).ticks;
  expect([-1, 0, 1, 2, 3, 4, 5, 7, 99, undefined].map(ticksAt)).toEqual([
    0, 0, 0, 1, 2, 2, 3, 5, 5, 5,
  ]);
});

describe("verify", () => {
  test("says between which events the replay parts from the checks", () => {
    const file = checked(treadmill(START, ticks(400), turn("up"), ticks(228)));
    file.events[2].direction = "down";
    expect(leftOf(verify(file))).toEqual({
      code: "check-failed",
      message: "The replay parts from the recording's checks between events 400 and 410.",
    });
  });

  test("notices a changed setup and a log cut short", () => {
    const file = checked(corner(...CORNER_WIN));
    expect(leftOf(verify({ ...file, setup: treadmill().setup })).message).toMatch(
      /setup, before any event/,
    );
    expect(leftOf(verify({ ...file, events: file.events.slice(0, 3) })).message).toMatch(
      /log ends after 4/,
    );
  });

  test("holds a claimed score to the setup that was dealt, however that is written", () => {
    const won = corner(...CORNER_WIN);
    const rewritten = {
      ...won.setup,
      growth: 2,
      wrap: false,
      apples: won.setup.apples.toReversed(),
    };
    expect(rightOf(verify(won, { setup: rewritten })).score).toBe(20);
    for (const setup of [
      { ...won.setup, tickMs: 50 },
      { ...won.setup, respawn: "" },
      stripes().setup,
      null,
    ]) {
      expect(leftOf(verify(won, { setup })).code).toBe("wrong-setup");
    }
  });

  test("refuses a log past the limit without replaying it", () => {
    expect(leftOf(verify(treadmill(START, ticks(1e12)))).code).toBe("too-large");
  });
});

describe("firstDifference", () => {
  const naive = (a, b) => {
    for (let upTo = 0; upTo <= Math.max(countEvents(a.events), countEvents(b.events)); upTo++) {
      if (JSON.stringify(replay(a, upTo)) !== JSON.stringify(replay(b, upTo))) return some(upTo);
    }
    return none;
  };

  test.each([[colourMeRecordings], [snakePitRecordings]])(
    "agrees with comparing every snapshot, after an edit: %#",
    (games) => {
      fc.assert(
        fc.property(games, games, fc.nat(40), fc.nat(2), (a, donor, at, count) => {
          const b = { ...a, events: a.events.toSpliced(at, count, ...donor.events.slice(0, 1)) };
          expect(firstDifference(a, b)).toEqual(naive(a, b));
        }),
        SEEDED,
      );
    },
  );

  test("agrees where the setups differ in what no snapshot shows", () => {
    const hidden = fc.constantFrom(
      { respawn: "other" },
      { respawn: undefined },
      { growth: 5 },
      { wrap: true },
      { walls: [] },
      { cols: 15 },
    );
    fc.assert(
      fc.property(snakePitRecordings, hidden, (a, change) => {
        const b = { ...a, setup: { ...a.setup, ...change } };
        expect(firstDifference(a, b)).toEqual(naive(a, b));
      }),
      SEEDED,
    );
  });

  test("two different games differ from the start", () => {
    expect(firstDifference(corner(), stripes())).toEqual(some(0));
  });

  test("gets through a long log on the largest field", () => {
    const { apples, ...rest } = rightOf(
      snakePit.deal("big", { rows: 100, cols: 100, apples: 5000, wrap: true }),
    );
    const setup = { ...rest, apples: apples.filter(([row]) => row !== 50) };
    const a = { ...corner(START, ticks(300_000), turn("up")), setup };
    expect(firstDifference(a, { ...a, events: [START, ticks(300_000), turn("down")] })).toEqual(
      some(300_002),
    );
  });
});

describe("shrink", () => {
  const isLost = (recording) => replay(recording).status === "lost";
  const lap = ["up", "left", "down", "right"].flatMap((way) => [turn(way), ticks(1)]);

  test("cuts laps and pauses out of a long game, and drops the checks", () => {
    const wandering = Array.from({ length: 2000 }, () => [...lap, PAUSE, START]).flat();
    const small = shrink(
      checked({ ...corner(START, ...wandering, ticks(30)), player: "P" }),
      isLost,
    );
    expect([isLost(small), small.player, "checks" in small]).toEqual([true, "P", false]);
    expect(countEvents(small.events)).toBeLessThanOrEqual(9);
  });

  test("keeps what the failure needs", () => {
    const isWon = (recording) => replay(recording).status === "won";
    expect(
      shrink(corner(START, ...lap, ...lap, PAUSE, ...CORNER_WIN, ticks(9)), isWon).events,
    ).toEqual(CORNER_WIN);
  });

  test("gives a log that still fails, from which no single event can go", () => {
    fc.assert(
      fc.property(recordings, (recording) => {
        const { status } = replay(recording);
        const fails = (candidate) => replay(candidate).status === status;
        const small = shrink(recording, fails);
        const events = small.events.flatMap(({ times = 1, ...event }) => Array(times).fill(event));
        expect(fails(small)).toBe(true);
        expect(
          events.filter((_, at) => fails({ ...small, events: events.toSpliced(at, 1) })),
        ).toEqual([]);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test("where nothing can be cut, its work still grows only in step with the log", () => {
    const events = Array.from({ length: 25_000 }, () => [START, PAUSE]).flat();
    let handed = 0;
    const same = shrink(corner(...events), (candidate) => {
      const count = countEvents(candidate.events);
      handed += count;
      return count === 50_000;
    });
    expect(same.events).toHaveLength(50_000);
    expect(handed).toBeLessThan(10_000_000 + 35 * 50_000);
  });

  test("a recording that does not fail comes back whole", () => {
    expect(shrink(corner(...CORNER_WIN), isLost)).toEqual(corner(...CORNER_WIN));
  });
});
