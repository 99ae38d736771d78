// One ranking serves bests, races and the words of a result.

import { describe, expect, it } from "vitest";
import { blocks } from "../../../examples/blocks/rules.js";
import { bricks } from "../../../examples/bricks/rules.js";
import { merge } from "../../../examples/merge/rules.js";
import {
  decodePlayerData,
  EMPTY_PLAYER_DATA,
  withResults,
} from "../../../src/core/arcade/player-data.js";
import {
  dailyResultOn,
  isNewBest,
  personalBestFor,
  personalBestsOf,
} from "../../../src/core/arcade/scoring.js";
import { GAME } from "../../../src/core/game/definition.js";
import { defineGame } from "../../../src/core/kit.js";
import { compareOutcomes } from "../../../src/core/log/ranking.js";
import { resolveArcade } from "../../../src/view/arcade/site.js";
import { dailyShareText, outcomeText } from "../../../src/view/arcade/words.js";
import { rightOf } from "../../support/either.js";
import { ATE_SOONER, corner, CRASHED_SOONER, START, ticks } from "../../support/games.js";
import { entry, outcomeOf, pageAt, RULES, TODAY } from "./rig.js";

const rules = { ...RULES, merge: merge[GAME], bricks: bricks[GAME], blocks: blocks[GAME] };
const site = resolveArcade({
  title: "Ranks",
  games: Object.keys(rules).map((name) => ({ tag: `${name}-game`, name })),
});

/** The page's model once these results have been stored, one after another. */
const modelAfter = (...results) =>
  pageAt("", {
    games: site.catalogue,
    rules,
    playerData: results.reduce(
      (data, one) => withResults(data, { games: [one] }),
      EMPTY_PLAYER_DATA,
    ),
  }).current();

const textOf = (result) => {
  const siteGame = site.gameNamed(result.game);
  const format = { model: modelAfter(), siteGame, say: siteGame.say, game: rules[result.game] };
  return outcomeText(format, result);
};

const isLastCheered = (...results) => isNewBest(modelAfter(...results), results.at(-1));

/** Enough games with help to push any other out of the recent ones. */
const tenWithHelp = (game: string, from: number) =>
  Array.from({ length: 10 }, (_, index) => entry(from + index, { game, aid: "assisted" }));

describe("a game that ranks wins by cost", () => {
  const quick = entry(1, { game: "merge", cost: 159, score: 1800, scoredAt: 159 });
  const slow = entry(2, { game: "merge", cost: 216, score: 2900, scoredAt: 216 });

  it("puts the faster win first, though the slower scored more", () => {
    expect([isLastCheered(quick, slow), isLastCheered(slow, { ...quick, at: 3 })]).toEqual([
      false,
      true,
    ]);
    expect(textOf(quick)).toBe("Won in 159 moves");
  });

  it("keeps the faster win once it is no longer recent, and as the day's result", () => {
    const model = modelAfter(slow, { ...quick, at: 3 }, ...tenWithHelp("merge", 4));
    expect(personalBestsOf(model, "merge")).toMatchObject([{ cost: 159 }]);
    const daily = { preset: undefined, daily: TODAY };
    const days = modelAfter({ ...quick, ...daily }, { ...slow, ...daily });
    expect(dailyResultOn(days, "merge", TODAY).cost).toBe(159);
  });

  it("ranks in the same way the results that were stored before it said so", () => {
    const playerData = rightOf(decodePlayerData({ format: 1, player: "", games: [slow, quick] }));
    const model = pageAt("", { games: site.catalogue, rules, playerData }).current();
    expect(personalBestFor(model, "merge", { preset: "classic" }).cost).toBe(159);
  });

  it("cannot ask for a ranking that does not exist", () => {
    expect(() => defineGame({ ...merge[GAME].definition, rankWinsBy: "moves" })).toThrow(
      /rankWinsBy must be/,
    );
  });
});

it("a win that is ranked by its points shows them, in the shared text too", () => {
  const quick = entry(1, { game: "bricks", cost: 53_200, score: 900 });
  const rich = entry(2, { game: "bricks", cost: 55_700, score: 1040 });
  expect(isLastCheered(quick, rich)).toBe(true);
  expect(textOf(rich)).toBe("Won with 1040 points in 55.7 s");
  const shared = dailyShareText(modelAfter(), site.gameNamed("bricks"), { ...rich, daily: TODAY });
  expect(shared).toContain("Won with 1040 points in 55.7 s");
});

it("two losses with one score show when each reached it, and not when each crashed", () => {
  const [ateSooner, crashedSooner] = [ATE_SOONER, CRASHED_SOONER].map((events) => ({
    ...outcomeOf(corner(START, ...events, ticks(99))),
    game: "snake-pit",
  }));
  expect(ateSooner.cost).toBeGreaterThan(crashedSooner.cost);
  expect(compareOutcomes(ateSooner, crashedSooner, "cost")).toEqual({
    order: -1,
    decidedBy: "scoredAt",
  });
  expect([ateSooner, crashedSooner].map(textOf)).toEqual([
    "10 points in 0.2 s",
    "10 points in 0.4 s",
  ]);
});

describe("in a game that cannot be won", () => {
  const run = (at: number, score: number, fields = {}) =>
    entry(at, { game: "blocks", status: "lost", stars: 0, score, scoredAt: 9000, ...fields });

  it("a score that beats the best is a new best, and a first or a lower one is not", () => {
    expect([
      isLastCheered(run(1, 100)),
      isLastCheered(run(1, 100), run(2, 300)),
      isLastCheered(run(1, 100), run(2, 300), run(3, 200)),
      isLastCheered(run(1, 100), run(2, 100)),
      isLastCheered(run(1, 100, { aid: "assisted" }), run(2, 300)),
    ]).toEqual([false, true, false, false, false]);
  });

  it("that holds however long ago the best was set, and on the daily board", () => {
    expect(isLastCheered(run(1, 100), ...tenWithHelp("blocks", 2), run(20, 300))).toBe(true);
    const daily = { preset: undefined, daily: TODAY };
    expect(isLastCheered(run(1, 100, daily), run(2, 300, daily))).toBe(true);
  });
});
