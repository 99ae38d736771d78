import { of, take, Subscription } from "rxjs";
import { describe, expect, test } from "vitest";
import { clock } from "../../src/effects/clock.js";

const FRAME = 1000 / 60;

interface Conditions {
  period?: number;
  /** When a timer that is set for `time` really fires, once `sent` ticks have been sent. */
  firesAt?: (time: number, sent: number) => number;
  /** What is added to the time of day. */
  shift?: (sent: number) => number;
  /** How long the game takes over each tick. */
  tickCost?: number;
}

/** The time of each tick, and how many ticks each timer sent. */
const runClock = (count: number, conditions: Conditions) => {
  const { period = 100, firesAt = (time) => time, shift = () => 0, tickCost = 0 } = conditions;
  const times: number[] = [];
  const bursts: number[] = [];
  let [now, timer] = [0, undefined];
  const scheduler = {
    now: () => now + shift(times.length),
    schedule: (work, firstDelay) => {
      const action = new Subscription();
      action.schedule = (_, delay) => {
        timer = { time: now + delay, work, action };
        return action;
      };
      return action.schedule(undefined, firstDelay);
    },
  };
  of("model")
    .pipe(
      clock(() => period, "tick", scheduler),
      take(count),
    )
    .subscribe(() => {
      times.push(now);
      bursts[bursts.length - 1]++;
      now += tickCost;
    });
  while (!timer.action.closed) {
    now = firesAt(Math.max(now, timer.time), times.length);
    bursts.push(0);
    timer.work.call(timer.action);
  }
  return { times, bursts };
};

const tickTimes = (count: number, conditions: Conditions) => runClock(count, conditions).times;

/** The timer that follows this many ticks is late, and no other is. */
const lateAfter = (ticks: number, ms: number) => (time: number, sent: number) =>
  sent === ticks ? time + ms : time;

test("timers that always fire late do not make the clock drift", () => {
  expect(tickTimes(300, { firesAt: (time) => time + 4 })).toEqual(
    Array.from({ length: 300 }, (_, tick) => 104 + 100 * tick),
  );
});

test("a short delay is made up for, with no two ticks within half a period", () => {
  expect(tickTimes(5, { firesAt: lateAfter(1, 90) })).toEqual([100, 290, 340, 400, 500]);
});

test("a quick clock makes up for a slow frame that has cost it several ticks", () => {
  expect(tickTimes(60, { period: FRAME, firesAt: lateAfter(9, 50) }).at(-1)).toBeCloseTo(1000);
});

test("the ticks that a stall has missed are skipped", () => {
  expect(tickTimes(4, { firesAt: lateAfter(1, 1030) })).toEqual([100, 1230, 1330, 1430]);
});

test("after a stall, a quick clock sends 100 ms of ticks and skips the rest", () => {
  const times = tickTimes(8, { period: 20, firesAt: lateAfter(1, 1000) });
  expect(times).toEqual([20, 1040, 1040, 1040, 1040, 1040, 1060, 1080]);
});

test.each([-3_600_000, 3_600_000])("a change of %i ms to the time of day goes unnoticed", (ms) => {
  expect(tickTimes(4, { shift: (sent) => (sent > 1 ? ms : 0) })).toEqual([100, 200, 300, 400]);
});

describe("where timers are aligned to 30 ms", () => {
  /** A timer's callback begins a moment after its turn. */
  const firesAt = (time: number) => Math.ceil(time / 30) * 30 + 1;

  test("a clock of any period keeps time, and no tick is early", () => {
    const periods = [1000 / 120, FRAME, 1000 / 30, ...Array.from({ length: 150 }, (_, n) => n + 1)];
    const astray = periods.filter((period) =>
      tickTimes(300, { period, firesAt }).some((time, tick) => {
        const lateness = time - (tick + 1) * period;
        return lateness < -0.001 || lateness >= 100;
      }),
    );
    expect(astray).toEqual([]);
  });

  test("a game whose ticks take half of the time still runs at full speed", () => {
    const times = tickTimes(600, { period: FRAME, firesAt, tickCost: FRAME / 2 });
    expect(Math.abs(times.at(-1) - 10_000)).toBeLessThan(100);
  });
});

test("a game that cannot keep up lets the page draw and take input between its ticks", () => {
  expect(Math.max(...runClock(100, { period: FRAME, tickCost: 40 }).bursts)).toBe(1);
});
