import { of, VirtualTimeScheduler } from "rxjs";
import { expect, test } from "vitest";
import { clock } from "../../src/effects/clock.js";

/** Each timer fires as late as `lateness` says, and `shift` is added to the time of day. */
const tickTimes = (
  count: number,
  lateness: (tick: number) => number,
  shift = () => 0,
  period = 100,
): number[] => {
  const scheduler = new VirtualTimeScheduler();
  const times: number[] = [];
  let lastDelayed = -1;
  scheduler.now = () => {
    if (scheduler.frame > 0 && lastDelayed < times.length) {
      scheduler.frame += lateness((lastDelayed = times.length));
    }
    return scheduler.frame + shift(times.length);
  };
  const subscription = of("model")
    .pipe(clock(() => period, "tick", scheduler))
    .subscribe(() => times.push(scheduler.frame) === count && subscription.unsubscribe());
  scheduler.flush();
  return times;
};

test("timers that always fire late do not make the clock drift", () => {
  expect(tickTimes(300, () => 4)).toEqual(
    Array.from({ length: 300 }, (_, tick) => 104 + 100 * tick),
  );
});

test("a short delay is made up for, with no two ticks within half a period", () => {
  expect(tickTimes(5, (tick) => (tick === 1 ? 90 : 0))).toEqual([100, 290, 340, 400, 500]);
});

test("a quick clock makes up for a slow frame that has cost it several ticks", () => {
  expect(tickTimes(60, (tick) => (tick === 9 ? 50 : 0), undefined, 1000 / 60).at(-1)).toBeCloseTo(
    1000,
  );
});

test("the ticks that a stall has missed are skipped", () => {
  expect(tickTimes(4, (tick) => (tick === 1 ? 1030 : 0))).toEqual([100, 1230, 1330, 1430]);
});

test.each([-3_600_000, 3_600_000])("a change of %i ms to the time of day goes unnoticed", (ms) => {
  const shift = (tick: number) => (tick > 1 ? ms : 0);
  expect(tickTimes(4, () => 0, shift)).toEqual([100, 200, 300, 400]);
});
