import { EMPTY, of, VirtualTimeScheduler } from "rxjs";
import { expect, test } from "vitest";
import { inSlices, jobs } from "../../src/effects/jobs.js";
import { run } from "../../src/effects/runtime.js";
import { firstValueFrom } from "rxjs";

test("a synchronous reply reaches every subscriber after its cause", () => {
  const runtime = run(
    { init: "", update: (model, msg) => [model + msg, msg === "a" ? ["b", "c"] : []] },
    (command) => of(command),
  );
  const seen = [[], []];
  for (const log of seen) runtime.model$.subscribe((model) => log.push(model));
  runtime.send("a");
  expect(seen).toEqual([
    ["", "a", "ab", "abc"],
    ["", "a", "ab", "abc"],
  ]);
});

test("the model outlives a connection, and an unchanged model is not sent again", () => {
  const runtime = run({ init: 0, update: (model, msg) => [model + msg, []] }, () => EMPTY);
  const seen = [];
  runtime.model$.subscribe((model) => seen.push(model));
  runtime.connect([() => of(2, 0)]).unsubscribe();
  runtime.send(3);
  expect(seen).toEqual([0, 2, 5]);
});

test("long work gives the thread back between slices, and stops when it is unsubscribed", () => {
  const scheduler = new VirtualTimeScheduler();
  let steps = 0;
  function* work() {
    for (; ; steps++, scheduler.frame++) yield;
  }
  const subscription = inSlices(work(), scheduler).subscribe();
  scheduler.schedule(() => subscription.unsubscribe(), 20);
  scheduler.flush();
  expect(steps).toBe(24);
});

test("a job whose code cannot be loaded is reported", async () => {
  const load = () => Promise.reject(new TypeError("offline"));
  const msg = await firstValueFrom(
    of("model").pipe(jobs(() => "job", load, new VirtualTimeScheduler())),
  );
  expect(msg).toMatchObject({ type: "jobFailed", problem: { code: "network" } });
});
