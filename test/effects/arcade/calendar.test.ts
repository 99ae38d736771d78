import { afterEach, expect, it, vi } from "vitest";
import { midnightTimer, today } from "../../../src/effects/arcade/calendar.js";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it("the date turns at each local midnight, across a change of the clocks too", () => {
  vi.stubEnv("TZ", "Europe/London");
  vi.useFakeTimers({ now: Date.parse("2027-03-27T23:59:00Z") });
  const turns = [];
  const subscription = midnightTimer().subscribe(() =>
    turns.push([today(), new Date().getHours()]),
  );
  vi.advanceTimersByTime(48 * 3_600_000);
  subscription.unsubscribe();
  expect(turns).toEqual(["2027-03-28", "2027-03-29", "2027-03-30"].map((date) => [date, 0]));
});
