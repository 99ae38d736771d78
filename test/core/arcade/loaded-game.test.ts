import { expect, test } from "vitest";
import { dealPresetBoard, presetDealsBoard } from "../../../src/core/arcade/loaded-game.js";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { object, text, wholeNumber } from "../../../src/core/kit.js";
import { rightOf } from "../../support/either.js";
import { go, goGame } from "../../support/searchable-games.js";

test("a preset deals its own board, though the fit to par adds a field to the middle of the setup", () => {
  const { [GAME]: game } = goGame(
    { at: 0 },
    {
      setup: object({ size: wholeNumber(1) }, { limit: wholeNumber(1), theme: text }),
      deal: () => ({ size: 3, theme: "sea" }),
      update: ({ at }) => ({ at: at + 1, status: at === 1 ? "won" : "playing" }),
      moves: () => [go(0)],
      atPar: () => (setup, par) => ({ ...setup, limit: par }),
    },
  );
  const preset = { id: "only", values: {} };
  const board = rightOf(runToCompletion(dealPresetBoard(game, game.solve, preset, "a")));
  expect([board.setup.limit, presetDealsBoard(game, preset, board)]).toEqual([2, true]);
});
