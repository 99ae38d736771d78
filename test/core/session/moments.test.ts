import { expect, test } from "vitest";
import { corner, CORNER_WIN, pick, START, stripes, ticks, turn } from "../../support/games.js";
import { colourMeHarness, snakePitHarness } from "../../support/harness.js";

const coiled = { ...corner().setup, snake: [5, 4, 3, 2, 1].map((col) => [6, col]) };

test.each([
  [corner(), CORNER_WIN, [{ type: "ate" }, { type: "ate" }]],
  [corner(), [START, ticks(99)], [{ type: "ate" }, { type: "crashed", into: "wall" }]],
  [
    { ...corner(), setup: coiled },
    [START, ...["up", "left", "down"].flatMap((way) => [turn(way), ticks(1)])],
    [{ type: "crashed", into: "self" }],
  ],
])("the snake's moments: %#", (recording, events, moments) => {
  const game = snakePitHarness({ recording, clock: "manual" });
  game.play(...events);
  expect(game.heard("game-moment")).toEqual(moments);
});

test("a flood's moments come from live play alone", () => {
  const game = colourMeHarness({ recording: stripes(pick(1)) });
  game.play(pick(3), pick(2));
  for (const type of ["undo", "redo"]) game.send(type);
  for (const index of [0, 3]) game.send("seek", { index });
  expect(game.heard("game-moment")).toEqual([0, 2].map((cells) => ({ type: "flooded", cells })));
  expect(game.session().board.move).toBeUndefined();
});
