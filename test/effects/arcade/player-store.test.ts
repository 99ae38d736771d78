import "fake-indexeddb/auto";
import { forceCloseDatabase, IDBFactory } from "fake-indexeddb";
import { deleteDB, openDB } from "idb";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { allResults, formatPlayerData } from "../../../src/core/arcade/player-data.js";
import { EMPTY_PLAYER_DATA, parsePlayerData } from "../../../src/core/arcade/player-data.js";
import { DATABASE_NAME } from "../../../src/effects/arcade/database.js";
import { playerStore, DATABASE_TIMEOUT_MS } from "../../../src/effects/arcade/player-store.js";
import { entry } from "../../core/arcade/rig.js";
import second from "../../release/e52722c/stored.json";
import first from "../../release/stored.json";
import { rightOf } from "../../support/either.js";

const OLD_KEY = "rewind-arcade:page";
const JOURNAL = "rewind-arcade:records-journal:1-page:arcade";
const UNREADABLE = ["{broken", '{"format":2}', '{"format":1,"player":"","games":[{"at":-1}]}'];

/** Like the real one, it has its entries as its own properties. */
class LocalStorage {
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, text: string) {
    this[key] = text;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

const stores = [];

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", new LocalStorage());
});

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await Promise.all(stores.splice(0).map((store) => store.close()));
});

const openTab = async (storageKey = "arcade") => {
  const tab = { ...playerStore(storageKey), last: undefined };
  tab.stored$.subscribe((stored) => (tab.last = stored));
  stores.push(tab);
  await tab.sync();
  return tab;
};

const inDatabase = async (use) => {
  const database = await openDB(DATABASE_NAME, 1, {
    upgrade: (db) => db.createObjectStore("records"),
  });
  return use(database).finally(() => database.close());
};
const textAt = (key) => inDatabase((database) => database.get("records", key));
const committed = async (key = "arcade") => rightOf(parsePlayerData(await textAt(key)));

const games = (...list) => ({ type: "games", games: list });
const ended = (json: string) => ({
  type: "unpacked",
  game: { entry: entry(1, { packed: undefined }), json },
});

const failing = (target, method: string, name: string) =>
  vi.spyOn(target, method).mockImplementation(() => {
    throw new DOMException("", name);
  });

/** What `localStorage` holds at the moment of a change is all that a page that closes then leaves behind. */
const closeDuring = async (change) => {
  const tab = await openTab();
  tab.store(change);
  const left = { ...localStorage };
  await tab.close();
  vi.stubGlobal("indexedDB", new IDBFactory());
  Object.assign(localStorage, left);
  return left;
};

it("tabs that write at once keep and hear of each other's changes, but not another arcade's", async () => {
  failing(LocalStorage.prototype, "setItem", "SecurityError");
  const [a, b, idle, other] = await Promise.all([openTab(), openTab(), openTab(), openTab("b")]);
  a.store(games(entry(1)));
  b.store(games(entry(2)));
  a.store({ type: "player", player: "Ann" });
  const data = { ...EMPTY_PLAYER_DATA, player: "Ann", games: [entry(2), entry(1)] };
  await expect.poll(() => [a.last, b.last, idle.last]).toEqual([{ data }, { data }, { data }]);
  await other.sync();
  expect([await committed(), other.last.data]).toEqual([data, EMPTY_PLAYER_DATA]);
});

describe("a page that closes before the commit", () => {
  it("leaves its result to the next visit, which then clears the journal", async () => {
    await closeDuring(ended("{}"));
    await openTab();
    expect((await committed()).unpacked).toEqual([ended("{}").game]);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  it("leaves a long game's result without its recording, in under 20 kB", async () => {
    const left = await closeDuring(ended("x".repeat(20_000)));
    expect(2 * JSON.stringify(left).length).toBeLessThan(20_000);
    expect((await openTab()).last.data.games).toEqual([entry(1, { packed: "" })]);
  });
});

describe("where nothing can be committed", () => {
  const sizes = () => Object.entries(localStorage).map(([key, text]) => 2 * (key + text).length);
  const endedAt = (at: number) => ({
    type: "unpacked",
    game: { entry: entry(at, { packed: undefined }), json: "x".repeat(3800) },
  });

  it("each page has one journal, and together they stay within 18 kB", async () => {
    const blocked = failing(indexedDB, "open", "SecurityError");
    for (const at of [1, 2, 3]) {
      const tab = await openTab();
      tab.store({ type: "settings", settings: { [`setting${at}`]: true } });
      tab.store(endedAt(at));
      await tab.close();
    }
    expect(sizes()).toHaveLength(3);
    expect(sizes().reduce((a, b) => a + b)).toBeLessThanOrEqual(18_000);
    blocked.mockRestore();
    expect((await openTab("other")).last.data).toEqual(EMPTY_PLAYER_DATA);
    const { data } = (await openTab()).last;
    expect(allResults(data).map(({ at }) => at)).toEqual([1, 2, 3]);
    expect([Object.keys(data.settings).length, sizes()]).toEqual([3, []]);
  });

  it("a page keeps its last journal if there is no room for the next", async () => {
    const blocked = failing(indexedDB, "open", "SecurityError");
    const tab = await openTab();
    tab.store(games(entry(1)));
    failing(LocalStorage.prototype, "setItem", "QuotaExceededError");
    tab.store(games(entry(2)));
    await tab.close();
    blocked.mockRestore();
    expect((await openTab()).last.data.games).toEqual([entry(1)]);
  });
});

it("a long game whose page stays open is stored once, with its recording", async () => {
  const tab = await openTab();
  tab.store(ended("x".repeat(20_000)));
  await tab.sync();
  expect(allResults(await committed())).toHaveLength(1);
  const whole = entry(1, { packed: "x".repeat(20_000) });
  tab.store(games(whole));
  await tab.sync();
  expect(allResults(await committed())).toEqual([whole]);
});

it("a file of records does not replace the player's name", async () => {
  const tab = await openTab();
  tab.store({ type: "player", player: "Ann" });
  await tab.sync();
  tab.store({ type: "imported", data: { ...EMPTY_PLAYER_DATA, player: "Bob" } });
  await tab.sync();
  expect((await committed()).player).toBe("Ann");
});

it.each([...UNREADABLE, { format: 2 }])("%j is kept, and written beside", async (value) => {
  await inDatabase((database) => database.put("records", value, "arcade"));
  localStorage[JOURNAL] = "{broken";
  const tab = await openTab();
  expect(tab.last.problem.message).toMatch(/has been kept/);
  tab.store(games(entry(1)));
  await tab.sync();
  expect([await textAt("arcade"), localStorage[JOURNAL]]).toEqual([value, "{broken"]);
  expect((await openTab()).last).toEqual({ data: { ...EMPTY_PLAYER_DATA, games: [entry(1)] } });
});

it.each([
  ["is blocked", () => failing(indexedDB, "open", "SecurityError")],
  ["is full", () => failing(IDBObjectStore.prototype, "put", "QuotaExceededError")],
])("where storage %s, changes wait in memory for a later sync", async (words, fail) => {
  failing(LocalStorage.prototype, "setItem", "QuotaExceededError");
  const failure = fail();
  const tab = await openTab();
  tab.store(games(entry(1)));
  await tab.sync();
  expect(tab.last.problem.message).toContain(words);
  expect(tab.last.data.games).toEqual([entry(1)]);
  failure.mockRestore();
  await tab.sync();
  expect([tab.last.problem, (await committed()).games]).toEqual([undefined, [entry(1)]]);
});

it("a database that is slow is not waited for, and its data comes later", async () => {
  const text = formatPlayerData({ ...EMPTY_PLAYER_DATA, player: "Ann" });
  await inDatabase((database) => database.put("records", text, "arcade"));
  const holder = await openDB(DATABASE_NAME);
  let isHeld = true;
  const { store } = holder.transaction("records", "readwrite");
  void (async () => {
    while (isHeld) await store.get("arcade");
  })();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const [tab, seen] = [playerStore("arcade"), []];
  stores.push(tab);
  tab.stored$.subscribe(({ data, problem }) => seen.push([data.player, problem?.message]));
  const synced = tab.sync();
  await vi.advanceTimersByTimeAsync(DATABASE_TIMEOUT_MS);
  isHeld = false;
  await synced;
  expect(seen).toEqual([
    ["", expect.stringContaining("is not answering")],
    ["Ann", undefined],
  ]);
});

describe("the connection", () => {
  it.each([
    ["another tab deletes the database", () => deleteDB(DATABASE_NAME)],
    ["the browser closes it", (connection) => forceCloseDatabase(connection)],
    ["it is closed with no event", (connection) => connection.close()],
  ])("is opened again after %s", async (_, lose) => {
    const opens = vi.spyOn(indexedDB, "open");
    const tab = await openTab();
    await lose(opens.mock.results[0].value.result);
    tab.store(games(entry(1)));
    await tab.sync();
    expect([tab.last.problem, (await committed()).games]).toEqual([undefined, [entry(1)]]);
  });

  it("gives way to a newer version, and says so", async () => {
    const tab = await openTab();
    (await openDB(DATABASE_NAME, 2)).close();
    await tab.sync();
    expect(tab.last.problem.message).toContain("newer version");
  });
});

describe("what a release left in localStorage", () => {
  const valueOf = (fields) => formatPlayerData({ ...EMPTY_PLAYER_DATA, ...fields });

  it.each([
    ["d6d1629", first.page.storage],
    ["e52722c", second.page.localStorage],
  ])("opens whole: %s", async (_, values) => {
    Object.assign(localStorage, values);
    await openTab();
    const { [OLD_KEY]: text, ...others } = values;
    const expected = { unpacked: [], ...rightOf(parsePlayerData(text)) };
    expect({ unpacked: [], ...(await committed()) }).toEqual(expected);
    expect({ ...localStorage }).toEqual(others);
  });

  it.each(UNREADABLE)("is merged from successors and copies, and %s stays", async (text) => {
    const kept = { [OLD_KEY]: text, [`${OLD_KEY}:classic:page`]: valueOf({ games: [entry(9)] }) };
    Object.assign(localStorage, kept, {
      [`${OLD_KEY}:results:5:0a1b2c3d`]: valueOf({ games: [entry(2)] }),
      [`${OLD_KEY}#2`]: valueOf({ player: "Ann", games: [entry(1)] }),
    });
    await openTab();
    expect(await committed()).toMatchObject({ player: "Ann", games: [entry(2), entry(1)] });
    expect({ ...localStorage }).toEqual(kept);
  });

  it("is shown, and stays, until a transaction has committed it", async () => {
    localStorage[OLD_KEY] = valueOf({ player: "Ann" });
    const { put } = IDBObjectStore.prototype;
    const aborting = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
      ...args
    ) {
      const request = put.apply(this, args);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    });
    const tab = await openTab();
    expect([tab.last.data.player, Object.keys(localStorage)]).toEqual(["Ann", [OLD_KEY]]);
    aborting.mockRestore();
    await tab.sync();
    expect([(await committed()).player, Object.keys(localStorage)]).toEqual(["Ann", []]);
  });

  it("is merged again if an old tab writes it during the transaction", async () => {
    localStorage[OLD_KEY] = valueOf({ games: [entry(1)] });
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(function (...args) {
      localStorage[OLD_KEY] = valueOf({ games: [entry(2)] });
      return put.apply(this, args);
    });
    await (await openTab()).sync();
    expect((await committed()).games).toEqual([entry(2), entry(1)]);
  });
});
