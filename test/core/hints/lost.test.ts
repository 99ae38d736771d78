// What Hint says where the solver finds no win.

import { describe, expect, test } from "vitest";
import { boxes } from "../../../examples/boxes/rules.js";
import { GAME } from "../../../src/core/game/definition.js";
import { defineGame } from "../../../src/core/kit.js";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness, harness } from "../../support/harness.js";
import { go, goGame } from "../../support/searchable-games.js";
import { letRun } from "../../support/solver.js";

const WAYS = { l: "left", u: "up", d: "down", r: "right" };
const steps = (ways: string) => [...ways].map((way) => ({ type: "step", to: WAYS[way] }));
const room = (plan: string, ways: string, attributes = {}) =>
  harness(boxes)({ plan, ...attributes }).play(...steps(ways));

const HALL = "-----/@$-.-/-----";
const said = (game) => game.slots().announcement;
const waysBack = (game) => game.buttons().filter(({ label }) => /^Back \d/.test(label));
const offers = (game) => waysBack(game).map(({ label }) => label);
const goBack = (game) => game.controller.perform(waysBack(game)[0].intent);

describe("a game that can no longer be won", () => {
  test.each([
    ["urd", 1],
    ["urdrr", 3],
    ["udududurdrlrlrlrlrlr", 12],
  ])("says so after %s, and goes back to the last position that could", async (ways, count) => {
    const game = await room(HALL, ways).send("hint").settle();
    expect([said(game), offers(game)]).toEqual([
      "This game can no longer be won.",
      [count === 1 ? "Back 1 move" : `Back ${count} moves`],
    ]);
    goBack(game);
    expect([game.tree().cursor, game.tree().line.help, offers(game)]).toEqual([
      ways.length - count,
      ["hint", "undo"],
      [],
    ]);
    expect(said(await game.send("hint").settle())).toMatch(/^Hint: Step/);
    expect(game.send("redo").tree().cursor).toBe(ways.length - count + 1);
  });

  test("says so to Show me too, and again after another move", async () => {
    const game = room(HALL, "urd").send("startPilot");
    await letRun(game, 2);
    expect([offers(game), game.tree().cursor, game.timers()]).toEqual([["Back 1 move"], 3, 0]);
    expect(said(await game.play(...steps("r")).settle())).toBe("");
    expect(offers(await game.send("hint").settle())).toEqual(["Back 2 moves"]);
  });

  test("offers no way back where the host offers no undo", async () => {
    const game = await room(HALL, "urd", { controls: "hint" }).send("hint").settle();
    expect([said(game), offers(game)]).toEqual(["This game can no longer be won.", []]);
  });

  test("offers the way back in ColourMe, beside its own hint", async () => {
    const game = colourMeHarness({ recording: stripes(pick(2), pick(3)) });
    await game.send("hint").settle();
    expect([game.context().hint.events[0], offers(game)]).toEqual([pick(1), ["Back 1 move"]]);
  });
});

test("a level that never could be won says that", async () => {
  const game = await room("$-@/-$./--.", "l").send("hint").settle();
  expect([said(game), offers(game)]).toEqual(["This game cannot be won, even from its start.", []]);
});

test("a game that has no win is still advised for its score", async () => {
  const update = (_, { to }) => ({ status: "lost", points: to });
  const rules = { update, moves: () => [2, 9].map(go), score: ({ points }) => points };
  expect(
    said(
      await harness(goGame({ points: 0 }, rules))()
        .send("hint")
        .settle(),
    ),
  ).toBe("Hint: go 9");
});

test("a search that gives up says so, and has a guess even with no better score in sight", async () => {
  const { search, definition } = boxes[GAME];
  const hurried = defineGame({ ...definition, solve: (state) => search(state, { steps: 8 }) });
  const game = harness(hurried)({ plan: "---------/@-$-----./---------" });
  await game.send("hint").settle();
  expect([said(game), offers(game)]).toEqual([
    expect.stringMatching(/^The search gave up\. Best guess: Step \w+$/),
    [],
  ]);
});

test("a game that is played for its score is not called lost, though its start is too large to prove", async () => {
  const update = ({ path }, { to }) => ({
    status: path.length < 7 ? "playing" : "drawn",
    path: path + to,
  });
  const { search, definition } = goGame(
    { path: "" },
    { update, moves: () => [1, 2].map(go), score: ({ path }) => Number(path) },
  )[GAME];
  const hurried = defineGame({ ...definition, solve: (state) => search(state, { steps: 100 }) });
  const game = await harness(hurried)()
    .play({ ...go(1), times: 6 })
    .send("hint")
    .settle();
  expect([said(game), offers(game)]).toEqual(["Hint: go 2", []]);
});

test("a stuck box is named even in a room that is too large to win", async () => {
  const { search, definition } = boxes[GAME];
  const hurried = defineGame({ ...definition, solve: (state) => search(state, { steps: 200 }) });
  const plan = "-----------/@$-------.-/-$-------.-/-----------";
  const game = await harness(hurried)({ plan })
    .play(...steps("drdrru"))
    .send("hint")
    .settle();
  expect(said(game)).toMatch(/gave up/);
  await game
    .play(...steps("rul"))
    .play(...steps("ll"))
    .send("hint")
    .settle();
  expect([said(game), offers(game)]).toEqual(["This game can no longer be won.", ["Back 1 move"]]);
});
