import { expect, test } from "vitest";
import { defineGame } from "../../../src/core/kit.js";
import { OPPONENT_LEVELS } from "../../../src/core/game/game.js";
import { leftOf, rightOf } from "../../support/either.js";
import { harness } from "../../support/harness.js";
import { add, tallyRules } from "../../support/tiny-game.js";

const tally = defineGame({
  ...tallyRules(9),
  tickMs: undefined,
  turn: () => 0,
  winner: () => undefined,
});
const against = (opponent, events = [add(9)]) =>
  JSON.stringify({ format: 1, game: "tally", setup: { goal: 9 }, events, opponent });

test.each([...OPPONENT_LEVELS, undefined])(
  "the opponent %s is read, written and judged",
  (opponent) => {
    const file = tally.formatRecording(rightOf(tally.parseRecording(against(opponent))));
    expect(JSON.parse(file).opponent).toBe(opponent);
    expect(rightOf(tally.judge(file, { seed: "any" }))).toHaveProperty("opponent", opponent);
  },
);

test("any other opponent is refused", () => {
  expect(leftOf(tally.parseRecording(against("cruel"))).message).toBe(
    'opponent must be "easy", "normal" or "hard", but it is "cruel".',
  );
});

test("the opponent stays through a reload and a save, but a game that has not begun has the element's", async () => {
  const first = await harness(tally)({ autosave: true }).settle();
  first.open(against("hard", [add(1)]));
  await first.send("save").settle();
  const game = await first.reload();
  const seen = [];
  for (const type of [undefined, "restart", "newGame", "load"]) {
    if (type) await game.send(type).settle();
    const { opponent, events } = game.recording();
    seen.push([opponent, events.length]);
  }
  expect(seen).toEqual([
    ["hard", 1],
    [undefined, 0],
    [undefined, 0],
    ["hard", 1],
  ]);
});
