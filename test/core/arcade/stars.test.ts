import { describe, expect, it } from "vitest";
import { courseProgressOf, nextUnfinishedLevel } from "../../../src/core/arcade/course.js";
import { EMPTY_PLAYER_DATA } from "../../../src/core/arcade/player-data.js";
import { bestResultPerPreset, mergeResults } from "../../../src/core/arcade/records.js";
import { isNewBest, nextResultToRate } from "../../../src/core/arcade/scoring.js";
import { refuse } from "../../../src/core/game/problem.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { replay, snakePit } from "../../../src/core/index.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { GAME } from "../../../src/core/game/definition.js";
import { solveAndPlayFromSetup } from "../../../src/core/search/solving.js";
import { rightOf } from "../../support/either.js";
import { ATE_SOONER, CRASHED_SOONER, corner, START, ticks } from "../../support/games.js";
import { mergeDailyResults } from "../../../src/core/arcade/days.js";
import { right } from "fp-ts/Either";
import { snakePitWin } from "../../support/wins.js";
import {
  entry,
  GAMES,
  OTHER,
  outcomeOf,
  pageAt,
  presetOf,
  rated,
  ratingOf,
  slowed,
  upTo,
  WIN,
} from "./rig.js";

const flown = (options: object) => {
  const setup = rightOf(snakePit.deal("a", options));
  const { timeline } = runToCompletion(
    solveAndPlayFromSetup(snakePit[GAME], snakePit[GAME].solve, setup),
  );
  return { format: 1, game: "snake-pit", setup, events: [...eventsOf(timeline)] };
};

describe("a rating", () => {
  it.each([
    [0, 3, "3333333333"],
    [2, 2, "2222222222"],
    [3, 1, "1111111111"],
  ])("of ColourMe, %i turns over par, is %i stars", (over, stars, splits) => {
    expect(ratingOf(slowed(WIN, over))).toEqual({ stars, splits, par: WIN.events.length });
  });

  it("of a loss has no stars, and splits for as far as it got", () => {
    const lost = slowed(upTo(WIN, 12), 13);
    const { stars, splits, par } = ratingOf(lost);
    expect([stars, par]).toEqual([0, WIN.events.length]);
    expect(splits).toBe("1".repeat(Math.floor(replay(lost).connected / 19.6)).padEnd(10, "0"));
  });

  it("of SnakePit goes by the autopilot's time, or in an endless game by apples", () => {
    const best = flown({ rows: 18, cols: 18, apples: 10, tickMs: 170 });
    expect(ratingOf(best)).toEqual({
      stars: 3,
      splits: "3333333333",
      par: replay(best).ticks * 170,
    });
    expect(ratingOf(snakePitWin()).stars).toBe(1);
    const endless = flown({ rows: 9, cols: 9, length: 2, endless: true });
    expect(replay(endless).applesEaten).toBeGreaterThanOrEqual(30);
    expect(ratingOf(endless, {}).stars).toBe(2);
  });

  it("of a win whose recording is damaged is one star", () => {
    expect(rated(entry(1, { stars: undefined }), refuse("unreadable", "Cut.")).stars).toBe(1);
  });

  it("is worked out for the stored wins of the game on show, one by one", () => {
    const games = [
      entry(4, { stars: 0, status: "lost", scoredAt: 9 }),
      entry(3, { stars: undefined, game: "snake-pit" }),
      entry(2, { stars: undefined }),
      entry(1, { stars: undefined }),
    ];
    const page = pageAt("?game=colour-me", { playerData: { ...EMPTY_PLAYER_DATA, games } });
    const order = [];
    for (let next; (next = nextResultToRate(page.current())); order.push(next.at)) {
      page.send({ type: "rated", entry: { ...next, stars: 2 } });
    }
    expect(order).toEqual([2, 1]);
    expect(mergeResults(page.current().playerData.games, games)).toEqual(
      page.current().playerData.games,
    );
  });
});

describe("of two losses with one score", () => {
  const loss = (at: number, ...events) => {
    const recording = corner(START, ...events, ticks(99));
    return { recording, entry: entry(at, { game: "snake-pit", ...outcomeOf(recording) }) };
  };
  const ateSooner = loss(1, ...ATE_SOONER);
  const crashedSooner = loss(2, ...CRASHED_SOONER);
  const bestOf = (...entries) => bestResultPerPreset(mergeResults(entries), "snake-pit")[0].at;

  it("the best is the one that reached it sooner, though it crashed later", () => {
    expect(ateSooner.entry.score).toBe(crashedSooner.entry.score);
    expect(ateSooner.entry.cost).toBeGreaterThan(crashedSooner.entry.cost);
    expect(bestOf(crashedSooner.entry, { ...ateSooner.entry, at: 3 })).toBe(3);
  });

  it("one that was stored without that time gets it from its recording", () => {
    const stored = { ...crashedSooner.entry, scoredAt: undefined };
    const later = { ...ateSooner.entry, at: 3 };
    const text = right(JSON.stringify(crashedSooner.recording));
    expect([bestOf(stored, later), bestOf(stored, later, rated(stored, text))]).toEqual([2, 3]);
  });

  it("a day's result, which has no recording, keeps its place", () => {
    const day = (each) => ({ ...each, daily: "2027-01-31", isOnTime: true });
    const stored = day({ ...crashedSooner.entry, scoredAt: undefined });
    expect(mergeDailyResults([stored], [day({ ...ateSooner.entry, at: 3 })])).toEqual([stored]);
  });
});

it("a win with help has no stars", () => {
  expect(ratingOf(WIN, { aid: "assisted", daily: "2027-01-31" })).toMatchObject({
    stars: 0,
    par: WIN.events.length,
  });
});

describe("the course", () => {
  const from = presetOf("colour-me", "medium-fair").words;

  it("keeps the most stars won unaided on each board, though a quicker game had fewer", () => {
    const games = [
      entry(1, { cost: 22, stars: 3 }),
      entry(2, { cost: 20, stars: 1 }),
      entry(3, { preset: "small-relaxed", stars: 2 }),
      entry(4, { preset: "small-fair", stars: 1 }),
      entry(5, { preset: "large-fair", stars: 3, aid: "assisted" }),
      ...Array.from({ length: 20 }, (_, index) => entry(10 + index)),
    ];
    const course = courseProgressOf(GAMES[0], mergeResults(games), from);
    expect(course.map(({ preset, stars }) => [preset.id, stars])).toEqual([
      ["small-fair", 2],
      ["medium-fair", 0],
      ["classic", 3],
      ["large-fair", 0],
    ]);
    expect(nextUnfinishedLevel(course, "medium").name).toBe("large");
    expect(nextUnfinishedLevel(course, "large").name).toBe("small");
  });
});

it("a new best is a win that beats the last, and not a first loss", () => {
  const page = pageAt("?game=colour-me");
  const isCheered = (recording) => {
    const { entry } = page.finish(recording);
    return isNewBest(page.current(), entry);
  };
  const lost = slowed(upTo(OTHER, 0), 25);
  expect([lost, slowed(WIN, 1), slowed(WIN, 2), WIN].map(isCheered)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

it("Next deals a new game where the next board has a finished one", () => {
  const page = pageAt("?preset=medium-fair");
  const route = { is: "preset", preset: presetOf("colour-me", "classic") };
  page.send({ type: "go", route, isRetry: true });
  page.show(WIN);
  expect(page.last("deal")).toBeDefined();
});
