import { describe, expect, test } from "vitest";
import { snakePit } from "../../../src/core/index.js";
import { recordingOf } from "../../../src/core/log/tree-file.js";
import { newTree } from "../../../src/core/log/tree.js";
import { clockCommandAction } from "../../../src/core/session/actions.js";
import { isAwaitingPlan, isSteered, nextPlannedEvent } from "../../../src/core/session/plan.js";
import { newSession, planOf } from "../../../src/core/session/session.js";
import { update } from "../../../src/core/session/update.js";
import { corner, PAUSE, START, ticks, turn } from "../../support/games.js";
import { declarationOf } from "../../support/session.js";

const [TICK, UP, LEFT] = [ticks(1), turn("up"), turn("left")];
const play = ({ times, ...event }) => ({ type: "play", event, times, by: "host" });
const plan = (by: string, events?: object[]) => ({ type: "plan", by, events });

/** The session after some actions in a game of SnakePit that has just been started. */
const after = (...actions) => {
  const declaration = declarationOf(snakePit);
  const { setup } = snakePit.parseRecording(JSON.stringify(corner())).right;
  const arrival = { tree: newTree("t", declaration.game, setup), cause: "deal" };
  return [{ type: "open", arrival }, play(START), ...actions].reduce(
    (session, action) => update(session, action).session,
    newSession(declaration),
  );
};

const logOf = (session) => recordingOf(session.board.tree).events.slice(1);

describe("the player's plan", () => {
  test("is played before the next tick, is no help, and never holds the ticks up", () => {
    expect(logOf(after(plan("player", [UP])))).toEqual([]);
    const session = after(plan("player", [UP]), play(ticks(3)));
    expect([logOf(session), session.board.tree.line.help]).toEqual([[UP, ticks(3)], []]);
    expect([isSteered(session), isAwaitingPlan(session)]).toEqual([false, false]);
  });

  test("neither replaces nor withdraws the solver's, which does replace it", () => {
    const steered = [plan("player", [LEFT]), plan("solver", [UP])];
    for (const attempt of [plan("player", [LEFT]), plan("player")])
      expect(nextPlannedEvent(after(...steered, attempt))).toEqual(UP);
    expect(planOf(after(...steered, plan("solver")))).toBeUndefined();
  });
});

describe("a plan that steers", () => {
  const ROUTE = plan("solver", [TICK, UP, TICK, LEFT, TICK]);

  test("is played as far as each tick, and is help only once some of it has been", () => {
    expect(after(ROUTE).board.tree.line.help).toEqual([]);
    const session = after(ROUTE, play(ticks(2)));
    expect([logOf(session), nextPlannedEvent(session)]).toEqual([[TICK, UP, TICK], LEFT]);
    expect(session.board.tree.line.help).toEqual(["solver"]);
  });

  test("makes ticks wait when it runs out, until there is more of it or it is withdrawn", () => {
    const waiting = [plan("solver", [TICK]), play(ticks(3))];
    expect([logOf(after(...waiting)), planOf(after(...waiting)).waitingTicks]).toEqual([[TICK], 2]);
    expect(isAwaitingPlan(after(...waiting))).toBe(true);
    const extended = after(...waiting, plan("solver", [UP, TICK, TICK, TICK]));
    expect([logOf(extended), planOf(extended).waitingTicks]).toEqual([
      [TICK, UP, ticks(2)],
      undefined,
    ]);
    expect(logOf(after(...waiting, plan("solver")))).toEqual([ticks(3)]);
  });

  test("leaves no ticks waiting once the game is over", () => {
    const session = after(plan("solver", [TICK, TICK, UP, TICK, TICK, TICK]), play(ticks(99)));
    expect([session.board.tree.state.status, planOf(session).waitingTicks]).toEqual([
      "won",
      undefined,
    ]);
  });

  test("holds across a pause, in which ticks play none of it", () => {
    const session = after(
      ROUTE,
      play(TICK),
      clockCommandAction("pause"),
      play(TICK),
      play(START),
      play(TICK),
    );
    expect(logOf(session)).toEqual([TICK, PAUSE, START, UP, TICK]);
  });

  test.each([
    ["another move", play(turn("down"))],
    ["a seek", { type: "seek", index: 1 }],
    ["undo", { type: "undo" }],
    ["Restart", { type: "restart" }],
  ])("is dropped by %s", (_, action) => {
    expect(planOf(after(ROUTE, play(TICK), action))).toBeUndefined();
  });

  test("that was made in the past forks the line at the first tick", () => {
    const session = after(
      play(ticks(3)),
      { type: "seek", index: 2 },
      plan("solver", [UP, TICK]),
      play(TICK),
    );
    expect([logOf(session), session.board.tree.others[0].log.length]).toEqual([
      [TICK, UP, TICK],
      4,
    ]);
  });
});
