// An arcade's results in a game for several.

import { right } from "fp-ts/Either";
import { expect, test } from "vitest";
import { four } from "../../../examples/four/rules.js";
import {
  EMPTY_PLAYER_DATA,
  formatPlayerData,
  parsePlayerData,
} from "../../../src/core/arcade/player-data.js";
import { buildListing } from "../../../src/core/arcade/presets.js";
import { bestResultPerPreset, mergeResults } from "../../../src/core/arcade/records.js";
import { isNewBest, nextResultToRate } from "../../../src/core/arcade/scoring.js";
import { GAME } from "../../../src/core/game/definition.js";
import { rightOf } from "../../support/either.js";
import { entry, pageAt, rated } from "./rig.js";

const presets = { easy: { opponent: "easy" }, second: { seats: "easy human" }, friend: {} };
const pageOf = (preset, games = []) =>
  pageAt(`?preset=${preset}`, {
    games: [buildListing("four", { tag: "a-b", presets })],
    rules: { four: four[GAME] },
    playerData: { ...EMPTY_PLAYER_DATA, games },
  });

const played = (columns: string, fields = {}) => ({
  ...{ format: 1, game: "four", seed: "s", setup: {}, ...fields },
  events: [...columns].map((column) => ({ type: "drop", column: Number(column) })),
});
const [RED_WINS, YELLOW_WINS] = ["0101010", "01010161"];

test.each([
  [RED_WINS, 0],
  [YELLOW_WINS, 1],
])("between two people, %s names the winner and sets no record", (columns, winner) => {
  const page = pageOf("friend");
  const { entry: result } = page.finish(played(columns));
  const { playerData } = page.current();
  expect(rightOf(parsePlayerData(formatPlayerData(playerData))).games).toMatchObject([
    { status: "won", winner, people: 2, cost: 4 },
  ]);
  expect([
    isNewBest(page.current(), result),
    bestResultPerPreset(playerData.games, "four"),
  ]).toEqual([false, []]);
});

test("a win from the second seat is the player's, in their own moves", () => {
  const page = pageOf("second");
  const { entry: result } = page.finish(played(YELLOW_WINS, { seats: ["easy", "human"] }));
  expect(result).toMatchObject({ status: "won", cost: 4, preset: "second" });
  expect(isNewBest(page.current(), result)).toBe(true);
});

const old = (at, fields) => entry(at, { game: "four", score: 0, scoredAt: 0, stars: 0, ...fields });

test.each([
  [
    { preset: "easy", status: "won", cost: 7 },
    played(RED_WINS, { opponent: "easy" }),
    { status: "won", cost: 4, people: 1 },
  ],
  [
    { preset: "friend", status: "lost", cost: 8 },
    played(YELLOW_WINS),
    { status: "won", cost: 4, people: 2, winner: 1 },
  ],
  [{ preset: "easy", status: "won", cost: 7 }, "damaged", { status: "won", cost: 7 }],
])(
  "a result that an earlier release stored is worked out again, once: %#",
  (fields, recording, expected) => {
    const page = pageOf("easy", [old(1, fields)]);
    const again = rated(
      nextResultToRate(page.current()),
      right(JSON.stringify(recording)),
      four[GAME],
    );
    page.send({ type: "rated", entry: again });
    expect(page.current().playerData.games).toMatchObject([expected]);
    expect(nextResultToRate(page.current())).toBeUndefined();
  },
);

test("an old best is not dropped for a new result before its moves have been counted alike", () => {
  const best = old(1, { preset: "easy", cost: 7 });
  const newer = Array.from({ length: 12 }, (_, at) =>
    old(at + 2, { preset: "easy", cost: 6, people: 1 }),
  );
  expect(mergeResults([best], newer)).toContain(best);
});

test("an old best between friends is kept, though it is no longer a record", () => {
  const best = old(1, { preset: "friend", cost: 4, people: 2, winner: 0 });
  const newer = Array.from({ length: 12 }, (_, at) =>
    old(at + 2, { preset: "friend", cost: 9, people: 2, winner: 0 }),
  );
  expect(mergeResults([best], newer)).toContain(best);
});
