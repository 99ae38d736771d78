import fc from "fast-check";
import { expect, test } from "vitest";
import { keyHold } from "../../../src/core/held-input/holds.js";
import { defineGame, flag, object, variants, wholeNumber } from "../../../src/core/kit.js";
import { harness } from "../../support/harness.js";
import { sendTo } from "../../support/messages.js";

/** `steer` is two keys that share their release. A game that is stunned ignores both. */
const game = defineGame({
  name: "held",
  setup: object({}),
  event: variants({
    tick: {},
    stun: {},
    fire: { isDown: flag },
    steer: { way: wholeNumber(-1, 1) },
  }),
  deal: () => ({}),
  init: () => ({ status: "playing", fire: false, way: 0, stunned: 0, ticks: 0 }),
  update: (state, { type, isDown, way }) => {
    if (type === "tick")
      return { ...state, ticks: state.ticks + 1, stunned: Math.max(state.stunned - 1, 0) };
    if (type === "stun") return { ...state, stunned: 3 };
    if (state.stunned) return state;
    return type === "fire" ? { ...state, fire: isDown } : { ...state, way };
  },
  tickMs: () => 100,
});

const KEYS = {
  fire: (isDown) => ({ type: "fire", isDown }),
  left: (isDown) => ({ type: "steer", way: isDown ? -1 : 0 }),
  right: (isDown) => ({ type: "steer", way: isDown ? 1 : 0 }),
};

const played = (rules = game, attributes = {}) => {
  const session = harness(rules, { held: KEYS })(attributes);
  const down = new Set<string>();
  const holds = () =>
    Object.entries(KEYS).map(([key, to]) => keyHold(to(true), to(false), down.has(key)));
  const report = () =>
    sendTo(session, "held-input", { type: "held", device: "keys", holds: holds() });
  report();
  const set = (key: string, isDown: boolean) => {
    down[isDown ? "add" : "delete"](key);
    if (isDown) {
      sendTo(session, "held-input", { type: "pressing", event: KEYS[key](true) });
      session.send("input", { event: KEYS[key](true) });
    }
    report();
  };
  return { ...session, down, press: (key) => set(key, true), release: (key) => set(key, false) };
};

test("after a rewind into a held key, the count is whole and the release comes before the next tick", () => {
  const { press, release, wait, send, snapshot, session, recording } = played();
  press("fire");
  wait(2000);
  release("fire");
  send("rewind");
  wait(1500);
  expect([snapshot().fire, session().board.clock.is]).toEqual([true, "countingIn"]);
  wait(1000);
  expect(recording().events.map(({ isDown = "tick" }) => isDown)).toEqual([
    true,
    "tick",
    false,
    "tick",
  ]);
});

test("a tap within one tick is held for that tick, and a second tap has its own press", () => {
  const { press, release, wait, recording } = played();
  const log = () => recording().events.map(({ isDown = "tick" }) => isDown);
  press("fire");
  release("fire");
  wait(100);
  expect(log()).toEqual([true, "tick", false]);
  for (const work of [press, release, press, release]) work("fire");
  wait(100);
  expect(log().slice(3)).toEqual([true, false, true, "tick", false]);
});

test("a release leaves the past, an undo and an opened file as they are", () => {
  const { press, release, wait, send, open, recording, session } = played();
  for (const leave of [
    () => send("seek", { index: 2 }),
    () => send("undo"),
    () => open(recording()),
  ]) {
    press("fire");
    press("left");
    wait(300);
    leave();
    const { tree, clock } = session().board;
    release("fire");
    release("left");
    wait(1000);
    expect(session().board.tree).toBe(tree);
    expect(session().board.clock).toBe(clock);
  }
});

test("a release in a pause is logged, and does not end the pause", () => {
  const { press, release, wait, send, snapshot } = played();
  press("fire");
  send("toggle");
  release("fire");
  wait(5000);
  expect(snapshot()).toMatchObject({ fire: false, ticks: 0 });
});

test("a release that the game ignores is played when it listens again", () => {
  const { press, release, wait, play, snapshot } = played();
  press("fire");
  play({ type: "stun" });
  release("fire");
  wait(300);
  expect(snapshot().fire).toBe(false);
});

test("a bot may hold a key that the player is not holding", () => {
  const { play, send, wait, snapshot } = played();
  send("playOn");
  play(KEYS.fire(true));
  wait(500);
  expect(snapshot()).toMatchObject({ fire: true, ticks: 5 });
});

test("whatever the player does, each tick finds in the log the keys that are down or have just been tapped", async () => {
  const key = fc.constantFrom(...Object.keys(KEYS));
  const commands = ["toggle", "undo", "redo", "rewind", "restart", "save", "load", "away"];
  const step = fc.oneof(
    fc.tuple(fc.constantFrom("press", "release"), key),
    fc.tuple(fc.constant("send"), fc.constantFrom(...commands)),
    fc.tuple(fc.constant("wait"), fc.constantFrom(100, 700, 2500)),
  );
  let ticks = 0;
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 40, size: "max" }),
    async (steps) => {
      const session = played();
      const disagreements = [];
      const tapped = new Set<string>();
      let last;
      session.controller.core.model$.subscribe(({ board: { move } }) => {
        if (move === last || (last = move)?.event.type !== "tick") return;
        ticks++;
        const { fire, way } = move.before;
        const logged = [fire && "fire", way < 0 && "left", way > 0 && "right"].filter(Boolean);
        const isStuck = logged.some((name) => !session.down.has(name) && !tapped.has(name));
        const isLost = [...session.down].some((name) => !(name === "fire" ? fire : way));
        if (isStuck || isLost) disagreements.push(move.before);
        tapped.clear();
      });
      for (const [name, value] of steps) {
        if (name === "press") tapped.add(value);
        session[name](value);
        if (value === "save" || value === "load") await session.settle();
      }
      expect(disagreements).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(ticks).toBeGreaterThan(1000);
});

test("after a jump, a bot's own press stands, and a key that nobody holds is let go", () => {
  const { play, send, snapshot } = played();
  play(KEYS.left(true), { type: "tick", times: 5 });
  send("seek", { index: 3 });
  play(KEYS.fire(true));
  expect(snapshot()).toMatchObject({ fire: true, way: 0 });
});

/** Each `pass` gives the turn to the other seat, as does the release of `fire`. */
const duel = (members = {}) =>
  defineGame({
    name: "duel",
    setup: object({}),
    event: variants({
      tick: {},
      pass: {},
      fire: { isDown: flag },
      steer: { way: wholeNumber(-1, 1) },
    }),
    deal: () => ({}),
    init: () => ({ status: "playing", seat: 0, way: 0, ticks: 0 }),
    update: (state, { type, isDown, way }) => {
      if (type === "tick") return { ...state, ticks: state.ticks + 1 };
      if (type === "steer") return { ...state, way };
      return { ...state, seat: isDown ? state.seat : 1 - state.seat };
    },
    tickMs: () => 100,
    moves: () => [{ type: "pass" }],
    turn: ({ seat }) => seat,
    winner: () => undefined,
    ...members,
  });

test.for([
  ["the computer's turn", duel(), { seats: "human easy" }],
  ["the cover", duel({ playerView: (state) => state }), { seats: "human human" }],
] as const)("a release waits out %s", async ([, rules, attributes]) => {
  const session = played(rules, attributes);
  const { press, release, wait, play, send, snapshot, recording } = session;
  await session.settle();
  send("uncover");
  press("left");
  wait(100);
  play({ type: "pass" });
  release("left");
  wait(100);
  expect(snapshot()).toMatchObject({ seat: 1, way: -1, ticks: 2 });
  play({ type: "pass" });
  send("uncover");
  expect(recording().events.at(-1)).toEqual({ type: "steer", way: 0 });
});

test("of the releases that are planned for a tick, none follows one that ends the turn", async () => {
  const session = played(duel(), { seats: "human easy" });
  const { press, release, wait, send, snapshot } = session;
  await session.settle();
  press("fire");
  press("left");
  wait(300);
  send("seek", { index: 3 });
  release("fire");
  release("left");
  session.play({ type: "tick" });
  expect(snapshot()).toMatchObject({ seat: 1, way: -1 });
});
