import { describe, expect, test } from "vitest";
import { checkGame, defineGame } from "../../../src/core/kit.js";
import { reportOn } from "../../../src/core/report/report.js";
import { leftOf, rightOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";
import { add, tallyRules } from "../../support/tiny-game.js";
import { importOf, rig } from "../time-travel/rig.js";

const rules = tallyRules(21);
const TICK = { type: "tick" };

/** It throws on a 7, and on the third tick. */
const faulty = defineGame({
  ...rules,
  update: (state, event) => {
    const beats = (state.beats ?? 0) + Number(event.type === "tick");
    if (event.amount === 7 || beats === 3) throw new RangeError("boom");
    return { ...rules.update(state, event), beats };
  },
});

const reportOf = (game) => reportOn(game.session(), { page: "https://example.org/", browser: "B" });
const eventsIn = (report: string) => [...faulty.eventsOf(rightOf(faulty.parseRecording(report)))];
const isOffered = (game) => game.buttons().some(({ label }) => label === "Report a problem");

test.each([
  [undefined, false],
  ["files", false],
  ["report", true],
  ["all", true],
])("with the controls %s, a report is offered before a fault: %s", (controls, expected) => {
  const game = harness(faulty)({ controls });
  expect([isOffered(game), isOffered(game.play(add(7)))]).toEqual([expected, true]);
});

describe("a report", () => {
  const game = harness(faulty)({ player: "Ada", seed: "a b `c`" }).play(add(1), add(2), add(7));
  const report = reportOf(game);

  test("names the fault and the place, and not the player", () => {
    expect(report).toContain(
      "Problem: The game met a fault (RangeError: boom).\nPage: https://example.org/\n",
    );
    expect(report).not.toContain("Ada");
  });

  test.each([
    ["as it is", (text) => text],
    ["inside a message", (text) => `Hello {friend},\n\n${text}\nThanks :-}`],
    ["without its fence", (text) => text.replace(/```\w*/g, "")],
    ["with Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["wrapped and quoted by a mail program", (text) => text.replace(/.{1,40}/g, "> $&\n")],
  ])("is read %s, with the event that threw", (_, sent) => {
    expect(eventsIn(sent(report))).toEqual([add(1), add(2), add(7)]);
    expect(rightOf(faulty.parseRecording(sent(report))).seed).toBe("a b `c`");
  });

  test("that was cut short says so", () => {
    expect(leftOf(faulty.parseRecording(report.slice(0, -30))).message).toMatch(/cut short/);
  });

  test("opens in the debugger just before the fault", () => {
    const debug = rig(faulty, {});
    debug.act(importOf(report));
    expect(debug.tree()).toMatchObject({ cursor: 2, line: { skipped: [{ event: add(7) }] } });
  });

  test("fails checkGame, which cuts it down", () => {
    const breach = leftOf(checkGame(faulty, { events: [add(1)], recordings: { report } }));
    expect([breach.source, breach.recording.events]).toEqual(["report", [add(7)]]);
  });
});

test("a fault in the past, or in a run of ticks after a plan, has the events that led to it", () => {
  const past = harness(faulty)().play(add(1), add(2)).send("seek", { index: 1 }).play(add(7));
  expect(eventsIn(reportOf(past))).toEqual([add(1), add(7)]);
  const planned = harness(faulty)().send("plan", { by: "player", events: [add(1)] });
  expect(eventsIn(reportOf(planned.play({ ...TICK, times: 3 })))).toEqual([
    add(1),
    TICK,
    TICK,
    TICK,
  ]);
});
