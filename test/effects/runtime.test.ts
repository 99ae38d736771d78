import { EMPTY, map, of, queueScheduler, Subject } from "rxjs";
import { VirtualTimeScheduler } from "rxjs";
import { describe, expect, test, vi } from "vitest";
import { inSlices } from "../../src/effects/jobs.js";
import { run } from "../../src/effects/runtime.js";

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

test("a message is handled at once, even from inside a task of RxJS's shared queue", () => {
  const runtime = run({ init: 0, update: (model, msg) => [model + msg, []] }, () => EMPTY);
  let seen;
  queueScheduler.schedule(() => {
    runtime.send(1);
    seen = runtime.current();
  });
  expect(seen).toBe(1);
});

describe("a fault", () => {
  const boom = () => {
    throw new Error("boom");
  };
  /** Counts its messages, lists its problems, and passes each message on as a command. */
  const counter = {
    init: { count: 0, problems: [] },
    update: (model, msg) =>
      msg.type === "failed"
        ? [{ ...model, problems: [...model.problems, msg.problem] }, []]
        : [{ ...model, count: model.count + (msg === "bad reducer" ? boom() : 1) }, [msg]],
  };
  const BOOM = { code: "fault", message: expect.stringContaining("boom") };

  test.each([
    ["bad reducer", 1],
    ["bad command", 2],
  ])("in a %s is reported, and the fold goes on", (bad, count) => {
    const runtime = run(counter, (command) => (command === "bad command" ? boom() : EMPTY));
    [bad, "good"].forEach(runtime.send);
    expect(runtime.current()).toEqual({ count, problems: [BOOM] });
  });

  test("in a subscription is reported, and that one starts again while the others go on", () => {
    const [flaky$, steady$] = [new Subject(), new Subject()];
    const runtime = run(counter, () => EMPTY);
    runtime.connect([() => flaky$.pipe(map((msg) => msg ?? boom())), () => steady$]);
    flaky$.next(undefined);
    for (const each of [steady$, flaky$]) each.next("good");
    expect(runtime.current()).toEqual({ count: 2, problems: [BOOM] });
  });

  test("in a subscription that can never start is reported once", () => {
    const runtime = run(counter, () => EMPTY);
    runtime.connect([boom]);
    ["good", "good"].forEach(runtime.send);
    expect(runtime.current()).toEqual({ count: 2, problems: [BOOM] });
  });

  test("in reporting a fault does not loop", () => {
    const update = vi.fn(boom);
    const first = (model, msg) => (msg === "go" ? [model, [1, 2]] : update());
    run({ init: 0, update: first }, boom).send("go");
    expect(update).toHaveBeenCalledTimes(2);
  });
});
