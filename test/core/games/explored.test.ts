// Our two games under `checkGame`, read only through their snapshots.

import { expect, test } from "vitest";
import { colourMe } from "../../../src/core/games/colour-me/game.js";
import { snakePit } from "../../../src/core/games/snake-pit/game.js";
import "../../../src/effects/vitest/index.js";

/** Each condition is given the snapshot, which is worked out once for a state. */
const ofSnapshots = (game, conditions: Record<string, (snapshot) => boolean>) => {
  let [last, snapshot] = [undefined, undefined];
  const snapshotOf = (state) =>
    state === last ? snapshot : (snapshot = game.snapshot((last = state)));
  return Object.fromEntries(
    Object.entries(conditions).map(([name, holds]) => [name, (state) => holds(snapshotOf(state))]),
  );
};

test("ColourMe keeps its invariants, up to a win on the final turn", () => {
  expect(colourMe).toPassCheckGame({
    events: [0, 1, 2, 3, 4, 5].map((colour) => ({ type: "pick", colour })),
    games: 5,
    steps: 50_000,
    invariants: ofSnapshots(colourMe, {
      "one colour wins": ({ status, cells }) => (status === "won") === /^(.)\1*$/.test(cells),
      "play stops with the turns": ({ status, turnsRemaining }) =>
        turnsRemaining > 0 || status !== "playing",
    }),
    goals: ofSnapshots(colourMe, {
      "the final turn wins": ({ status, turnsRemaining }) =>
        status === "won" && turnsRemaining === 0,
    }),
  });
});

test.for([{}, { wrap: true }, { endless: true }])(
  "SnakePit keeps its invariants with %o",
  (more) => {
    const places = (cells) => new Set(cells.map(String));
    expect(snakePit).toPassCheckGame({
      events: ["up", "right", "down", "left"].map((direction) => ({ type: "turn", direction })),
      options: { rows: 10, cols: 10, apples: 6, length: 3, ...more },
      games: 2,
      steps: 30_000,
      invariants: ofSnapshots(snakePit, {
        "nothing overlaps": ({ snake, apples }) =>
          places([...snake, ...apples]).size === snake.length + apples.length,
        "each apple adds two cells": ({ snake, growing, applesEaten }) =>
          snake.length + growing === 3 + 2 * applesEaten,
        "the last apple wins": ({ status, apples }) => (status === "won") === (apples.length === 0),
      }),
      goals: ofSnapshots(snakePit, {
        "six apples are eaten": ({ applesEaten }) => applesEaten === 6,
      }),
    });
  },
);
