import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  finishesIn,
  NO_PLAYER_DATA,
  parsePlayerData,
} from "../../../src/core/arcade/player-data.js";
import { pageStorage } from "../../../src/effects/arcade/memory.js";
import { entry } from "../../core/arcade/rig.js";
import { advance, visit } from "../../core/history/support.js";
import { leftOf, rightOf } from "../../support/either.js";

const MEMORY_KEY = "rewind-arcade:page";

type Items = Map<string, string>;

const put = (items: Items, key: string, text: string | null) =>
  text === null ? items.delete(key) : items.set(key, text);

/** A tab that reads `items`. It writes to those, and to any others that it is given. */
const tabOn = (items: Items, { now = 0, hasRoom = (key: string) => !!key, also = items } = {}) =>
  pageStorage(
    {
      keys: () => [...items.keys()],
      getItem: (key: string) => items.get(key) ?? null,
      removeItem: (key: string) => [items, also].forEach((each) => put(each, key, null)),
      setItem: (key: string, text: string) => {
        if (!hasRoom(key)) throw new DOMException("", "QuotaExceededError");
        [items, also].forEach((each) => put(each, key, text));
      },
    },
    MEMORY_KEY,
    () => now,
  );

const games = (...list) => ({ type: "games", games: list });
const mainOf = (items: Items) => rightOf(parsePlayerData(items.get(MEMORY_KEY)));

it("a result that meets full storage takes the room of an old game", () => {
  const { storage } = advance(visit(), 3);
  storage.quota = storage.size();
  const page = pageStorage(
    { ...storage, setItem: storage.setItem.bind(storage) },
    MEMORY_KEY,
    () => 0,
  );
  rightOf(page.store(games(entry(1))));
  expect([mainOf(storage.values).games, storage.keys().join()]).toEqual([
    [entry(1)],
    expect.not.stringContaining("history"),
  ]);
});

it("the stored playerData takes changes from two tabs", () => {
  const items = new Map();
  const [a, b] = [tabOn(items), tabOn(items)];
  a.store(games(entry(1)));
  b.store(games(entry(2)));
  a.store({ type: "player", player: "Ann" });
  const expected = { ...NO_PLAYER_DATA, player: "Ann", games: [entry(2), entry(1)] };
  expect([rightOf(b.recall()), mainOf(items)]).toEqual([expected, expected]);
});

it.each(["{broken", '{"format":2}', '{"format":1,"player":"","opened":[],"games":[{"at":-1}]}'])(
  "the page keeps %s, and writes beside it",
  (stored) => {
    const copy = `${MEMORY_KEY}:results:0:00000000`;
    const items = new Map([MEMORY_KEY, copy].map((key) => [key, stored]));
    const playerData = tabOn(items, { now: 1e9 });
    expect(leftOf(playerData.recall()).message).toMatch(/has been kept/);
    playerData.store(games(entry(1)));
    expect([items.get(MEMORY_KEY), items.get(copy)]).toEqual([stored, stored]);
    expect(rightOf(playerData.recall()).games).toEqual([entry(1)]);
  },
);

it("what met full storage is written by the next store that finds room", () => {
  const items = new Map();
  let isFull = true;
  const tab = tabOn(items, { hasRoom: () => !isFull });
  expect(leftOf(tab.store(games(entry(1)), { type: "hinted", board: "a" })).code).toBe("storage");
  expect(tab.isBehind()).toBe(true);
  isFull = false;
  rightOf(tab.store({ type: "player", player: "Ann" }));
  expect(mainOf(items)).toMatchObject({ player: "Ann", games: [entry(1)], hinted: ["a"] });
  expect(tab.isBehind()).toBe(false);
});

it("a tab with no room for its copy puts back a result that was written over", () => {
  const items = new Map();
  const tab = tabOn(items, { hasRoom: (key) => key === MEMORY_KEY });
  rightOf(tab.store(games(entry(1))));
  items.clear();
  expect(tab.isBehind()).toBe(true);
  tab.store();
  expect(mainOf(items).games).toEqual([entry(1)]);
});

describe("tabs that read stale values", () => {
  const hashesIn = (playerData) =>
    finishesIn(playerData)
      .map(({ hash }) => hash)
      .sort();

  it("lose no result of one millisecond, however their writes and new visits fall", () => {
    const step = fc.tuple(fc.nat(2), fc.constantFrom("end", "pack", "catchUp", "visit"));
    const property = fc.property(fc.array(step, { minLength: 6, maxLength: 18 }), (steps) => {
      const disk = new Map();
      const caches = [new Map(), new Map(), new Map()];
      const tabs = caches.map((cache) => tabOn(cache, { also: disk }));
      const ended = [[], [], []];
      for (const [index, [tab, action]] of steps.entries()) {
        if (action === "visit") tabOn(disk).gather();
        else if (action === "pack") tabs[tab].store(games(...ended[tab]));
        else if (action === "catchUp") {
          caches[tab].clear();
          disk.forEach((text, key) => caches[tab].set(key, text));
        } else if (ended[tab].length < 3) {
          const result = entry(5, { hash: `${index}` });
          ended[tab].push(result);
          const game = { entry: { ...result, packed: undefined }, json: "{}" };
          tabs[tab].store({ type: "unpacked", game });
        }
      }
      const all = hashesIn({ games: ended.flat() });
      expect(hashesIn(rightOf(tabOn(disk).recall()))).toEqual(all);

      // A later visit leaves them all in the one value.
      tabOn(disk, { now: 61_000 }).store();
      expect([[...disk.keys()], hashesIn(mainOf(disk))]).toEqual([[MEMORY_KEY], all]);
    });
    fc.assert(property, { seed: 1 });
  });

  it("keep their copies for as long as the main value cannot take them", () => {
    const disk = new Map();
    for (const at of [1, 2]) tabOn(new Map(), { also: disk }).store(games(entry(at)));
    const later = tabOn(disk, { now: 61_000, hasRoom: () => false });
    later.gather();
    expect(rightOf(later.recall()).games).toEqual([entry(2), entry(1)]);
  });
});
