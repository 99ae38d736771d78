import fc from "fast-check";
import { none } from "fp-ts/Option";
import { describe, expect, test } from "vitest";
import { colourMe, replay, snakePit, verify } from "../../src/core/index.js";
import { eat, move, pitOf } from "../../src/core/games/snake-pit/pit.js";
import cases from "../cases/rules.json";
import * as some from "../support/arbitraries.js";
import { corner, pick, stripes } from "../support/games.js";
import { naiveColourMe } from "../support/naive-colour-me.js";
import { naiveSnakePit } from "../support/naive-snake-pit.js";

// Compared as text, since checks in files depend on the order of the fields.
test.each(cases)("$name", ({ recording, snapshot }) => {
  expect(JSON.stringify(replay(recording))).toBe(JSON.stringify(snapshot));
});

describe.each([
  ["ColourMe", colourMe, naiveColourMe, some.colourMeSetups, some.colourMeEvents, ["won", "lost"]],
  ["SnakePit", snakePit, naiveSnakePit, some.snakePitSetups, some.snakePitEvents, ["won", "lost"]],
])("%s", (_, game, naive, setups, events, outcomes) => {
  const games = (check) =>
    fc.assert(fc.property(setups, some.logsOf(events, 150), check), some.SEEDED);

  test("agrees with the naive model after every event", () => {
    const reached = new Set();
    games((setup, log) => {
      const model = naive(setup);
      log.reduce((before, event) => {
        const was = JSON.stringify(model.snapshot());
        const state = game.update(before, event);
        model.play(event);
        const now = JSON.stringify(model.snapshot());
        expect(JSON.stringify(game.snapshot(state))).toBe(now);
        expect(state === before, "the same object exactly when nothing changed").toBe(now === was);
        reached.add(model.snapshot().status);
        return state;
      }, game.init(setup));
    });
    expect([...reached]).toEqual(expect.arrayContaining(outcomes));
  });

  test("never changes a state, a setup or an event", () => {
    games((setup, log) => {
      // A write to any of these would throw.
      const states = [some.deepFreeze(game.init(some.deepFreeze(setup)))];
      const seen = [JSON.stringify(game.snapshot(states[0]))];
      for (const event of some.deepFreeze(log)) {
        states.push(some.deepFreeze(game.update(states.at(-1), event)));
        seen.push(JSON.stringify(game.snapshot(states.at(-1))));
      }
      expect(states.map((state) => JSON.stringify(game.snapshot(state)))).toEqual(seen);
    });
  });
});

test("a flood that winds through the largest board does not overflow the stack", () => {
  const rowAt = (row: number) =>
    row % 2 === 0 ? "0".repeat(100) : row % 4 === 1 ? `${"1".repeat(99)}0` : `0${"1".repeat(99)}`;
  const cells = Array.from({ length: 100 }, (_, row) => rowAt(row)).join("");
  const state = colourMe.init({ rows: 100, cols: 100, colours: 2, turns: 1, cells });
  expect(colourMe.snapshot(state).connected).toBe(5050);
  expect(colourMe.snapshot(colourMe.update(state, pick(1))).status).toBe("won");
});

test("eating where no apple lies, and moving into the body, are error values", () => {
  const pit = pitOf({
    ...corner().setup,
    snake: [
      [6, 5],
      [6, 4],
      [6, 3],
    ],
  });
  expect(eat(pit)).toBe(none);
  expect(move(pit, "left")).toBe(none);
});

test("an endless game is won when the snake fills the field", () => {
  const walls = Array.from({ length: 20 }, (_, n) => [1 + Math.floor(n / 5), n % 5]);
  const setup = {
    rows: 5,
    cols: 5,
    snake: [
      [0, 1],
      [0, 0],
    ],
    apples: [
      [0, 2],
      [0, 3],
      [0, 4],
    ],
    walls,
    growth: 1,
    wrap: true,
    respawn: "",
  };
  const events = [{ type: "start" }, { type: "tick", times: 9 }];
  expect(replay({ format: 1, game: "snake-pit", setup, events })).toMatchObject({
    status: "won",
    applesEaten: 4,
    snake: { length: 5 },
  });
});

test.each([
  [snakePit, corner({ type: "start" }), { type: "turn", direction: "UP" }],
  [snakePit, corner({ type: "start" }), { type: "turn" }],
  [snakePit, corner({ type: "start" }), { type: "turn", direction: "constructor" }],
  [colourMe, stripes(), { type: "turn", colour: 1 }],
  [colourMe, stripes(), pick("1")],
])("a bad event changes nothing: %#", (game, { setup, events }, bad) => {
  const state = events.reduce(game.update, game.init(setup));
  expect(game.update(state, bad)).toBe(state);
});

test("a snake in pieces still gives a snapshot", () => {
  const setup = {
    ...corner().setup,
    snake: [
      [1, 1],
      [5, 5],
    ],
  };
  expect(snakePit.snapshot(snakePit.init(setup)).snake).toHaveLength(2);
});

test("a recording of an unknown game, or with a bad setup, is not played", () => {
  const chess = { ...corner(), game: "chess" };
  expect(verify(chess).left.code).toBe("wrong-game");
  expect(() => replay(chess)).toThrow(/game is "chess", where "colour-me" or "snake-pit"/);
  expect(verify({ ...corner(), setup: { ...corner().setup, rows: 1e9 } }).left.code).toBe(
    "invalid",
  );
});
