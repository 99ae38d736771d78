import { VirtualAction, VirtualTimeScheduler } from "rxjs";
import { expect, test } from "vitest";
import { dealInTime } from "../../../src/effects/rooms/server/chores.js";
import { MAX_DEALING_MS } from "../../../src/effects/rooms/server/limits.js";
import { createWorkQueue } from "../../../src/effects/rooms/server/work-queue.js";

test("deals that never end are refused in time, and meanwhile hold up no other job", () => {
  const scheduler = new VirtualTimeScheduler(VirtualAction, Infinity);
  const services = { scheduler, runWork: createWorkQueue(scheduler) };
  const ended = [];
  /** Each step takes 10 ms, which is more than a slice. */
  const deal = (name, steps) =>
    dealInTime(function* () {
      for (let step = 0; step < steps; step++) yield void (scheduler.frame += 10);
      return { _tag: "Right" };
    }, services).subscribe(({ left }) => ended.push([name, left?.code, scheduler.now()]));
  for (let count = 0; count < 5; count++) deal("endless", Infinity);
  deal("quick", 0);
  deal("short", 3);
  scheduler.flush();
  expect(ended.slice(0, 2)).toEqual([
    ["quick", undefined, 50],
    ["short", undefined, expect.toSatisfy((ms) => ms < 300)],
  ]);
  const refusal = ["endless", "too-large", expect.toSatisfy((ms) => ms < MAX_DEALING_MS + 200)];
  expect(ended.slice(2)).toEqual(Array(5).fill(refusal));
});
