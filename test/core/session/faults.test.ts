import { expect, test } from "vitest";
import { defineGame } from "../../../src/core/kit.js";
import { pendingLoadOf } from "../../../src/core/session/session.js";
import { pick } from "../../support/games.js";
import { colourMeHarness, harness } from "../../support/harness.js";
import { offline } from "../../support/solver.js";
import { add, tallyRules, WAIT } from "../../support/tiny-game.js";

const rules = tallyRules(21);

const tallyWith = (changes) => harness(defineGame({ ...rules, ...changes }))();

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
  const game = tallyWith({ update: throwingOn(({ type }) => type === "tick") });
  game.send("resume");
  game.wait(10_000);
  expect([codes(game), game.timers()]).toEqual([["fault", "fault"], 0]);
});

test.each([
  ["throws", () => JSON.parse("{"), "fault"],
  ["gives a bad setup", () => ({ goal: 0 }), "invalid"],
])("a deal that always %s gives one error", (_, deal, code) => {
  const game = tallyWith({ deal });
  expect([codes(game), pendingLoadOf(game.session())]).toEqual([[code], undefined]);
});

test("after the solver has once failed to load, New deals with the host's options", async () => {
  const game = colourMeHarness();
  const network = offline(game);
  game.set({ rows: 8, cols: 8, turns: "par" });
  await game.settle();
  expect(codes(game)).toEqual(["network"]);
  network.isOnline = true;
  game.send("newGame");
  await game.settle();
  const { setup } = game.recording();
  const par = game.context().par.events.length;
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

test("game-over comes once, even from a reducer that plays on", () => {
  const game = tallyWith({
    update: (state, { amount }) => ({ ...state, score: state.score + amount }),
  });
  game.play({ ...add(9), times: 3 }, add(1), add(1));
  expect(game.heard("game-over")).toHaveLength(1);
});

test("a host's event in the past does not set a clock going", () => {
  const game = tallyWith({});
  game.play(add(1), add(2));
  game.send("seek", { index: 1 });
  game.play(add(3));
  expect(game.timers()).toBe(0);
});

test("a recording shares no nested field with the log", () => {
  const game = tallyWith({});
  game.play({ ...add(1), to: { x: 1 } });
  game.recording().events[0].to.x = 9;
  expect(game.recording().events[0].to).toEqual({ x: 1 });
});

test("the error about a game's own setting goes when it is mended", () => {
  const game = colourMeHarness({ palette: "neon" });
  game.set({ palette: "classic" });
  expect([codes(game), game.session().notice]).toEqual([["invalid"], undefined]);
});

test("suspended play takes no move from the player until it is resumed", () => {
  const game = tallyWith({});
  for (const type of ["suspend", "input", "away", "input", "resume", "input"])
    game.send(type, { event: add(1) });
  expect(game.recording().events).toEqual([add(1)]);
});
