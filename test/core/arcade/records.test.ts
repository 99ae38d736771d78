import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findDailyResult, streakOf } from "../../../src/core/arcade/days.js";
import {
  applyPlayerDataChange,
  formatPlayerData,
  EMPTY_PLAYER_DATA,
  parsePlayerData,
} from "../../../src/core/arcade/player-data.js";
import { isNewBest } from "../../../src/core/arcade/scoring.js";
import {
  bestResultPerPreset,
  bestTryPerRecentDate,
  mergeResults,
  recentResults,
} from "../../../src/core/arcade/records.js";
import { rightOf } from "../../support/either.js";
import { DAILY, DAILY_WIN, entry, OTHER, pageAt, slowed, TODAY, WIN } from "./rig.js";

const dailyResult = (games, game, date) =>
  bestTryPerRecentDate(games, game).find(({ daily }) => daily === date);

describe("records", () => {
  it("rank by score, then cost, then age, and leave out aided games and other boards", () => {
    const games = [
      entry(1, { status: "lost", score: 190, cost: 5 }),
      entry(2, { cost: 22 }),
      entry(3, { cost: 22 }),
      entry(4, { cost: 18, aid: "assisted" }),
      entry(5, { cost: 18, aid: "opened" }),
      entry(6, { cost: 1, preset: undefined }),
    ];
    expect(bestResultPerPreset(games, "colour-me")).toEqual([games[1]]);
  });

  it("keep a best and the day's result long after they have left the recent games", () => {
    const [best, daily] = [
      entry(0, { cost: 20 }),
      entry(1, { preset: undefined, daily: "2027-01-31" }),
    ];
    const later = Array.from({ length: 30 }, (_, index) => [entry(index + 2)]);
    const kept = later.reduce((all, next) => mergeResults(all, next), [best, daily]);
    expect(kept).toHaveLength(12);
    expect(recentResults(kept, "colour-me")).toHaveLength(10);
    expect(bestResultPerPreset(kept, "colour-me")).toEqual([best]);
    expect(dailyResult(kept, "colour-me", "2027-01-31")).toEqual(daily);
  });

  it("keep the bests of the 7 dates last played, whichever dates are later", () => {
    const daily = (at: number, day: number, cost = 24) =>
      entry(at, { preset: undefined, daily: `2027-01-${day}`, cost });
    const games = [
      daily(0, 10, 20),
      ...[11, 12, 13, 14, 15, 16].map((day) => daily(day, day)),
      daily(20, 10),
      ...Array.from({ length: 10 }, (_, index) => entry(30 + index)),
      daily(40, 17),
    ];
    const kept = games.reduce((all, next) => mergeResults(all, [next]), []);
    const bestAt = (day: number) => dailyResult(kept, "colour-me", `2027-01-${day}`)?.at;
    expect([10, 11, 12, 17].map(bestAt)).toEqual([0, undefined, 12, 40]);
  });

  it("come out the same however two tabs' games are merged", () => {
    const fields = fc.record({
      game: fc.constantFrom("colour-me", "snake-pit"),
      cost: fc.nat(5),
      stars: fc.constantFrom(1, 2, 3, undefined),
      preset: fc.constantFrom("a", "b", undefined),
      daily: fc.constantFrom("2027-01-01", "2027-01-02", undefined),
      aid: fc.constantFrom("assisted", "hinted", undefined),
      order: fc.constantFrom(30, 100, undefined),
      gameId: fc.constantFrom("x", "y", undefined),
    });
    const games = fc.array(fc.tuple(fields, fc.boolean()), { maxLength: 60, size: "max" });
    const property = fc.property(games, (drawn) => {
      const all = drawn.map(([each], at) => entry(at, each));
      const [a, b] = [true, false].map((tab) => all.filter((_, at) => drawn[at][1] === tab));
      expect(mergeResults(mergeResults(b), mergeResults(a), a)).toEqual(mergeResults(all));
    });
    fc.assert(property, { seed: 1 });
  });
});

const NOW = Date.parse(`${TODAY}T12:00Z`);
const AHEAD = NOW + 365 * 86_400_000;

/** The player's data as the next visit would read it. */
const storedBy = (page) => rightOf(parsePlayerData(formatPlayerData(page.current().playerData)));

describe("after games with the clock a year ahead", () => {
  it("new games are kept and listed first, with their true time", () => {
    const early = pageAt("?game=colour-me");
    for (let game = 0; game < 10; game++) early.finish(WIN, { at: AHEAD + game });
    const page = pageAt("?game=colour-me", { playerData: storedBy(early) });
    for (const at of [NOW, NOW + 1]) page.finish(slowed(WIN, 1), { at });
    const times = recentResults(storedBy(page).games, "colour-me").map(({ at }) => at);
    expect(times.slice(0, 3)).toEqual([NOW + 1, NOW, AHEAD + 9]);
  });

  it("a tie does not take the record", () => {
    const page = pageAt("?game=colour-me");
    page.finish(WIN, { at: AHEAD });
    expect(isNewBest(page.current(), page.finish(WIN, { at: NOW }).entry)).toBe(false);
    expect(bestResultPerPreset(storedBy(page).games, "colour-me")).toMatchObject([{ at: AHEAD }]);
  });

  it("the first try after a hint still stands", () => {
    const page = pageAt(DAILY);
    page.show(DAILY_WIN, { help: ["hint"] });
    page.finish(slowed(DAILY_WIN, 1), { at: AHEAD });
    page.finish(DAILY_WIN, { at: NOW });
    expect(findDailyResult(storedBy(page).days, "colour-me", TODAY).at).toBe(AHEAD);
  });

  it("today's board is the first of the daily results, and starts a streak", () => {
    const games = [1, 2, 3, 4, 5, 6, 7].map((day) =>
      entry(Date.parse(`2028-02-0${day}`), { preset: undefined, daily: `2028-02-0${day}` }),
    );
    const page = pageAt(DAILY, {
      playerData: applyPlayerDataChange(EMPTY_PLAYER_DATA, { type: "games", games }),
    });
    page.finish(DAILY_WIN, { at: NOW });
    const playerData = storedBy(page);
    expect(bestTryPerRecentDate(playerData.games, "colour-me")[0]).toMatchObject({
      daily: TODAY,
      at: NOW,
    });
    expect(streakOf(playerData.days, "colour-me", TODAY)).toBe(1);
  });
});

it("a game that is rewound and ends ten times is one recent game, and its first end a best", () => {
  const page = pageAt("?game=colour-me");
  page.finish({ ...OTHER, assisted: true }, { gameId: "before" });
  const first = page.finish(WIN, { gameId: "run" }).entry;
  for (let rewinds = 1; rewinds <= 10; rewinds++)
    page.finish({ ...WIN, assisted: true, rewinds }, { gameId: "run" });
  const { games } = storedBy(page);
  expect(recentResults(games, "colour-me")).toMatchObject([
    { gameId: "run", rewinds: 10 },
    { gameId: "before" },
  ]);
  expect(bestResultPerPreset(games, "colour-me")).toMatchObject([{ at: first.at }]);
});
