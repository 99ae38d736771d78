import { expect, test } from "vitest";
import { defineGame, GAME } from "../../../src/core/log/define.js";
import { sharedProgram } from "../../../src/core/program/program.js";
import { delegate } from "../../../src/core/program/wrapping.js";
import { pick } from "../../support/games.js";
import { colourMeHarness, harness } from "../../support/harness.js";
import { add, tallyRules, WAIT } from "../../support/tiny-game.js";

const rules = tallyRules(21);

const tallyWith = (changes) => {
  const game = defineGame({ ...rules, ...changes })[GAME];
  const shared = sharedProgram({ game });
  return harness(game, { init: { shared: shared.init }, update: delegate(shared) })();
};

const throwingOn = (isBad) => (state, event) => {
  if (isBad(event)) throw new RangeError("boom");
  return rules.update(state, event);
};

const codes = (game) => game.heard("game-error").map(({ code }) => code);

test("a reducer that throws leaves the game as it was, and play goes on", () => {
  const game = tallyWith({ update: throwingOn(({ amount }) => amount === 7) });
  game.play(add(1), add(7), add(2));
  expect([codes(game), game.recording().events]).toEqual([["fault"], [add(1), add(2)]]);
});

test("a tick that keeps throwing stops the clock", () => {
  const game = tallyWith({ update: throwingOn(({ type }) => type === "wait") });
  game.send("resume");
  game.wait(10_000);
  expect([codes(game), game.timers()]).toEqual([["fault", "fault"], 0]);
});

test.each([
  ["throws", () => JSON.parse("{"), "fault"],
  ["gives a bad setup", () => ({ goal: 0 }), "invalid"],
])("a deal that always %s gives one error", (_, deal, code) => {
  const game = tallyWith({ deal });
  expect([codes(game), game.pending()]).toEqual([[code], undefined]);
});

test("after the solver has once failed to load, New deals with the host's options", async () => {
  const game = colourMeHarness({ rows: 8, cols: 8, turns: "par" });
  game.send("jobFailed", { problem: { code: "network", message: "Offline." } });
  game.send("newGame");
  await game.settle();
  const { setup } = game.recording();
  const par = game.model().advice.solutions.get(setup.cells).moves.length;
  expect(setup).toMatchObject({ rows: 8, cols: 8, turns: par });
});

test("an option that is set to its default deals nothing", () => {
  const game = colourMeHarness({ seed: "a" });
  game.play(pick(0), pick(1));
  const before = game.recording();
  game.set({ colours: 6, turns: 25 });
  expect(game.recording()).toEqual(before);
});

test("a reducer never sees `times`, in a replay or in live play", () => {
  const seen = [];
  const update = (state, event) => (seen.push(event), rules.update(state, event));
  const game = tallyWith({ update });
  game.play({ ...WAIT, times: 2 });
  game.open(game.recording());
  const defined = defineGame({ ...rules, update });
  defined.replay(game.recording());
  expect(seen).toEqual(Array(6).fill(WAIT));
});
