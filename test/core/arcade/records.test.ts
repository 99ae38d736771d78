import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pageStorage, MEMORY_KEY } from "../../../src/effects/arcade/memory.js";
import { NO_MEMORY } from "../../../src/core/arcade/memory.js";
import { bestsOf, dailiesOf, merge, recentOf } from "../../../src/core/arcade/records.js";
import { leftOf, rightOf } from "../../support/either.js";
import { entry } from "./rig.js";

const dailyResult = (games, game, date) =>
  dailiesOf(games, game).find(({ daily }) => daily === date);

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
    expect(bestsOf(games, "colour-me")).toEqual([games[1]]);
  });

  it("keep a best and the day's result long after they have left the recent games", () => {
    const [best, daily] = [
      entry(0, { cost: 20 }),
      entry(1, { preset: undefined, daily: "2027-01-31" }),
    ];
    const later = Array.from({ length: 30 }, (_, index) => [entry(index + 2)]);
    const kept = later.reduce((all, next) => merge(all, next), [best, daily]);
    expect(kept).toHaveLength(12);
    expect(recentOf(kept, "colour-me")).toHaveLength(10);
    expect(bestsOf(kept, "colour-me")).toEqual([best]);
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
    const kept = games.reduce((all, next) => merge(all, [next]), []);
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
    });
    const games = fc.array(fc.tuple(fields, fc.boolean()), { maxLength: 60, size: "max" });
    const property = fc.property(games, (drawn) => {
      const all = drawn.map(([each], at) => entry(at, each));
      const [a, b] = [true, false].map((tab) => all.filter((_, at) => drawn[at][1] === tab));
      expect(merge(merge(b), merge(a), a)).toEqual(merge(all));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the stored memory", () => {
  const storageOf = (items: Map<string, string>) => () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  });

  it("takes changes from two tabs", () => {
    const storage = storageOf(new Map());
    const [a, b] = [pageStorage(storage), pageStorage(storage)];
    a.store({ type: "games", games: [entry(1)] });
    b.store({ type: "games", games: [entry(2)] });
    a.store({ type: "player", player: "Ann" });
    expect(rightOf(b.recall())).toEqual({
      ...NO_MEMORY,
      player: "Ann",
      games: [entry(2), entry(1)],
    });
  });

  it.each(["{broken", '{"format":2}', '{"format":1,"player":"","opened":[],"games":[{"at":-1}]}'])(
    "keeps %s, and writes beside it",
    (stored) => {
      const items = new Map([[MEMORY_KEY, stored]]);
      const memory = pageStorage(storageOf(items));
      expect(leftOf(memory.recall()).message).toMatch(/has been kept/);
      memory.store({ type: "games", games: [entry(1)] });
      expect(items.get(MEMORY_KEY)).toBe(stored);
      expect(rightOf(memory.recall()).games).toEqual([entry(1)]);
    },
  );
});
