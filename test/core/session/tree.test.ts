// Undo, redo, Restart and forks, on the core's reducer alone: there is no history, nor any other feature.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { recordingOf } from "../../../src/core/log/tree-file.js";
import { findLine, linesOf, newTree } from "../../../src/core/log/tree.js";
import { clockCommandAction, edit } from "../../../src/core/session/actions.js";
import { finishedLineLeftBehind } from "../../../src/core/session/navigation.js";
import { newSession } from "../../../src/core/session/session.js";
import { update } from "../../../src/core/session/update.js";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness } from "../../support/harness.js";
import { declarationOf } from "../../support/session.js";
import { add, rules } from "../../support/sums.js";

const [UNDO, REDO, RESTART, TO_END] = ["undo", "redo", "restart", "toEnd"].map((type) => ({
  type,
}));
const HINT = edit({ type: "addHelp", kind: "hint" });
const TICK = { type: "play", event: { type: "tick" }, by: "clock" };
const seek = (index: number) => ({ type: "seek", index });

/** A number stands for the move that adds it. */
const after = (session, ...steps) =>
  steps
    .map((step) => (typeof step === "number" ? { type: "input", event: add(step) } : step))
    .reduce((before, action) => update(before, action).session, session);

const newBoard = (defined = rules()) => {
  const declaration = declarationOf(defined);
  const tree = newTree("t", declaration.game, { goal: 10 });
  return after(newSession(declaration), { type: "open", arrival: { tree, cause: "deal" } });
};

const ticking = () =>
  newBoard(rules({ tickMs: () => 100, update: (state) => ({ ...state, total: state.total + 1 }) }));

const treeAfter = (...steps) => after(newBoard(), ...steps).board.tree;
const textOf = (log) => [...eventsOf(log)].map(({ amount = "t" }) => amount).join("");
const logsOf = (tree) => linesOf(tree).map(({ log }) => textOf(log));

test.each([
  ["undo", [UNDO], "12", ["123"]],
  ["redo", [UNDO, UNDO, REDO], "12", ["123"]],
  ["a move after an undo", [UNDO, 4], "124", ["123", "124"]],
  ["a move in the past", [seek(1), 4], "14", ["123", "14"]],
  ["Restart", [RESTART], "", ["123", ""]],
  ["a move after Restart", [RESTART, 4], "4", ["123", "4"]],
  ["Undo after Restart", [RESTART, UNDO], "123", ["123"]],
  ["Undo after two Restarts", [RESTART, RESTART, UNDO], "123", ["123"]],
  ["Redo after Restart", [RESTART, REDO], "1", ["123"]],
  ["a move that retraces an undo", [UNDO, 3, UNDO, 4], "124", ["123", "124"]],
  ["Undo after such a move and Restart", [UNDO, 3, RESTART, UNDO], "123", ["123", "123"]],
])("%s moves the head within one tree", (_, steps, head, logs) => {
  const tree = treeAfter(1, 2, 3, ...steps);
  expect([tree.id, textOf(tree.timeline), logsOf(tree)]).toEqual(["t", head, logs]);
});

test("a fork is part of the same game, and Restart begins another", () => {
  const { gameId } = treeAfter(1).line;
  const isSameGame = (...steps) => treeAfter(1, ...steps).line.gameId === gameId;
  expect([isSameGame(UNDO, 2), isSameGame(RESTART), isSameGame(RESTART, UNDO)]).toEqual([
    true,
    false,
    true,
  ]);
});

describe("Restart is a clean try", () => {
  test.each([
    ["a hint", [1, HINT]],
    ["a hint before the first move", [HINT]],
    ["a hint before the first move of a second try", [1, RESTART, HINT]],
    ["the solver's move", [{ type: "play", event: add(1), by: "solver" }]],
    ["undoing every move", [1, UNDO]],
    ["a fork at the very start", [1, seek(0), clockCommandAction("playOn")]],
  ])("after %s", (_, steps) => {
    expect(treeAfter(...steps).line.help).not.toEqual([]);
    const tree = treeAfter(...steps, RESTART, 5, 5);
    expect([tree.state.status, tree.line.help]).toEqual(["won", []]);
  });

  test("after a rewind to the very start", () => {
    const rewound = after(
      ticking(),
      TICK,
      clockCommandAction("rewind"),
      clockCommandAction("beat"),
    );
    expect(recordingOf(rewound.board.tree)).toMatchObject({ events: [], rewinds: 1 });
    expect(recordingOf(after(rewound, RESTART).board.tree)).toEqual(
      recordingOf(ticking().board.tree),
    );
  });

  test("which does not offer the end of the try before it", () => {
    expect(
      finishedLineLeftBehind(treeAfter(5, 5, seek(0), clockCommandAction("playOn"), RESTART)),
    ).toBeUndefined();
  });

  test("but the try before it keeps its help, if Undo or Redo goes back to it", () => {
    expect(treeAfter(1, HINT, RESTART, UNDO).line.help).toEqual(["hint"]);
    expect(treeAfter(1, HINT, RESTART, REDO).line.help).toEqual(["hint", "undo"]);
  });
});

describe("a finished line", () => {
  test.each([
    ["no help", [5, 5], []],
    ["a hint", [5, HINT, 5], ["hint"]],
  ])(
    "that ended with %s still has just that after the player has tried other moves",
    (_, win, help) => {
      for (const detour of [
        [seek(1), HINT, 1],
        [UNDO, HINT, 1],
        [UNDO, 1, UNDO, 2],
      ]) {
        expect(treeAfter(...win, ...detour).line.help).toContain("undo");
        const tree = treeAfter(...win, ...detour, TO_END);
        expect([textOf(tree.timeline), tree.line.help]).toEqual(["55", help]);
      }
    },
  );

  test("is still offered by Back to the end after a fork has been played to another ending", () => {
    const game = colourMeHarness({ recording: stripes() }).play(pick(1), pick(2), pick(3));
    game.send("seek", { index: 1 }).send("playOn").play(pick(0), pick(1), pick(0));
    expect([
      game.snapshot().status,
      textOf(finishedLineLeftBehind(game.tree()).log).length,
    ]).toEqual(["lost", 3]);
    game.send("toEnd");
    expect(game.recording()).toEqual(stripes(pick(1), pick(2), pick(3)));
    expect([linesOf(game.tree()).length, finishedLineLeftBehind(game.tree())]).toEqual([
      2,
      undefined,
    ]);
  });
});

test.each([
  ["of turns", newBoard],
  ["with a clock", ticking],
])("no action loses an event from the tree of a game %s", (_, start) => {
  const commands = ["playOn", "toggle", "rewind", "holdRewind", "releaseRewind", "beat", "suspend"];
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(2, 3, ...(start === ticking ? [TICK] : [])) },
    {
      weight: 3,
      arbitrary: fc.constantFrom(UNDO, UNDO, REDO, RESTART, TO_END, HINT, { type: "away" }),
    },
    fc.nat(5).map(seek),
    fc.constantFrom(...commands).map(clockCommandAction),
    // As a debugger does, this goes to one of the lines that the tree has.
    fc.nat().map((which) => (tree) => {
      const line = linesOf(tree)[which % linesOf(tree).length];
      return edit({ type: "adopt", log: line.log, lineage: line, cursor: Infinity });
    }),
  );
  let mostLines = 0;
  const property = fc.property(fc.array(step, { maxLength: 80, size: "max" }), (steps) => {
    let session = start();
    for (const each of steps) {
      const before = session.board.tree;
      session = after(session, typeof each === "function" ? each(before) : each);
      const { tree } = session.board;
      const [lines, logs] = [linesOf(tree), logsOf(tree)];
      expect({
        lost: logsOf(before).filter((old) => !logs.some((log) => log.startsWith(old))),
        orphans: lines.filter(({ parent }) => parent && !findLine(tree, parent)).length,
        ids: new Set(lines.map(({ id }) => id)).size,
        head: textOf(tree.timeline),
        help: each === RESTART ? [tree.line.help, tree.line.rewinds] : [[], undefined],
      }).toEqual({
        lost: [],
        orphans: 0,
        ids: lines.length,
        head: textOf(tree.line.log).slice(0, tree.line.head),
        help: [[], undefined],
      });
      mostLines = Math.max(mostLines, lines.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(mostLines).toBeGreaterThan(8);
});
