// A recording that `checkGame` has shrunk can be written to a file and opened, whichever law it breaks.

import { describe, expect, test } from "vitest";
import { checkGame } from "../../../src/core/kit.js";
import { driftOfCurrentLog } from "../../../src/core/time-travel/model.js";
import { leftOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";
import { add, byHand, overshoot, overshootWith } from "../../support/small-rules.js";
import { importOf, rig } from "../time-travel/rig.js";

const boom = () => {
  throw new RangeError("boom");
};

/** Rules that go wrong once the total would reach `total`. */
const wrongAt = (total: number, wrong) => ({
  update: (state, event) => {
    const next = overshoot.update(state, event);
    return next.total === total ? wrong(next, state) : next;
  },
});

const breachOf = (rules) => {
  const game = overshootWith(rules);
  const { law, recording } = leftOf(checkGame(game, { events: [add(1)] }));
  return { game, law, recording, file: game.formatRecording(recording) };
};

const imported = (game, file: string) => {
  const debug = rig(game, {});
  debug.act(importOf(file));
  return debug;
};

let calls = 0;

describe.each([
  ["immutable", wrongAt(3, (next, state) => Object.assign(state, next))],
  ["immutable", { update: (state, event) => Object.assign(state, overshoot.update(state, event)) }],
  ["deterministic", wrongAt(3, (next) => ({ ...next, name: "a".toLocaleUpperCase() }))],
  ["json", wrongAt(3, (next) => ({ ...next, seen: new Set() }))],
  ["replayable", { summary: () => ({ status: "playing" }) }],
])("a breach of the law %s (%#)", (expected, rules) => {
  const { game, law, recording, file } = breachOf(rules);

  test("opens in an element and in the debugger", () => {
    const element = harness(game)();
    element.open(file);
    expect([law, element.said()]).toEqual([expected, "opened"]);
    expect(element.recording().events).toEqual(recording.events);
    expect(imported(game, file).log()).toEqual([...game.eventsOf(recording)]);
  });
});

test("rules that never play alike open in the debugger, and with no checks in an element", () => {
  const { game, law, recording, file } = breachOf(wrongAt(3, (next) => ({ ...next, n: calls++ })));
  const { debug, log } = imported(game, file);
  expect([law, log().length]).toEqual(["deterministic", 3]);
  expect(driftOfCurrentLog(debug.current())).toMatchObject({ from: 2, to: 3 });
  expect(harness(game)({ recording }).tree().cursor).toBe(3);
});

test("an init that mutates the setup does not change the file", () => {
  const { law, file } = breachOf({ init: (setup) => (setup.goal++, overshoot.init(setup)) });
  expect([law, JSON.parse(file).setup]).toEqual(["immutable", { goal: 5 }]);
});

describe.each([
  ["update throws", 3, wrongAt(3, boom)],
  ["update throws at once", 1, wrongAt(1, boom)],
  ["update returns nothing", 3, wrongAt(3, () => undefined)],
  [
    "snapshot throws",
    3,
    { summary: (state) => state, snapshot: (state) => (state.total >= 3 ? boom() : state) },
  ],
])("where %s", (_, at, rules) => {
  const { game, law, recording, file } = breachOf(rules);
  const problem = {
    code: "fault",
    message: expect.stringContaining(`The rules throw at event ${at} of the recording`),
  };

  test("the file has every event, and checks up to the last", () => {
    const { events, checks } = JSON.parse(file);
    expect([law, events, checks.length]).toEqual(["total", recording.events, at]);
  });

  test("the debugger opens it just before that event, which it lists as skipped", () => {
    const { debug, tree } = imported(game, file);
    expect(driftOfCurrentLog(debug.current()).problem).toEqual(problem);
    expect(tree()).toMatchObject({
      cursor: at - 1,
      line: { skipped: [{ index: at - 1, event: add(1) }] },
    });
  });

  test("an element says where, and opens it if a debugger is attached", () => {
    expect(harness(game)({ recording }).heard("game-error")).toEqual([problem]);
    const attached = rig(game, { recording });
    attached.scheduler.flush();
    expect(driftOfCurrentLog(attached.debug.current())).toMatchObject({ from: at - 1, to: at });
  });

  test("a longer log names the first event that throws", () => {
    const longer = byHand({ ...add(1), times: 4 });
    expect(harness(game)({ recording: longer }).heard("game-error")).toEqual([problem]);
  });
});
