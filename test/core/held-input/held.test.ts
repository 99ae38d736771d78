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

const played = () => {
  const session = harness(game, { held: KEYS })();
  const down = new Set<string>();
  const holds = () =>
    Object.entries(KEYS).map(([key, to]) => keyHold(to(true), to(false), down.has(key)));
  const report = () =>
    sendTo(session, "held-input", { type: "held", device: "keys", holds: holds() });
  report();
  const set = (key: string, isDown: boolean) => {
    down[isDown ? "add" : "delete"](key);
    if (isDown) session.send("input", { event: KEYS[key](true) });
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

test("whatever the player does, each tick finds that the log agrees with the keys", async () => {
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
      let last;
      session.controller.core.model$.subscribe(({ board: { move } }) => {
        if (move === last || (last = move)?.event.type !== "tick") return;
        ticks++;
        const ways = [session.down.has("left") && -1, session.down.has("right") && 1].filter(
          Boolean,
        );
        const { fire, way } = move.before;
        if (fire !== session.down.has("fire") || !(ways[0] ? ways : [0]).includes(way))
          disagreements.push(move.before);
      });
      for (const [name, value] of steps) {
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
