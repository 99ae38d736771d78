// What earlier releases kept in Web Storage moves into the database whole. The fixtures in test/release
// were captured from those releases' builds. test/browser/release-*stored.test.ts opens some in a browser.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { asyncScheduler } from "rxjs";
import { describe, expect, test, vi } from "vitest";
import { hexHash } from "../../../src/core/game/hash.js";
import { colourMe, snakePit } from "../../../src/core/index.js";
import * as kit from "../../../src/core/kit.js";
import { toRuns } from "../../../src/core/log/events.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { linesOf } from "../../../src/core/log/tree.js";
import { migrate } from "../../../src/effects/history/migration/migrate.js";
import third from "../../release/46b77c0/stored.json";
import second from "../../release/e52722c/stored.json";
import first from "../../release/stored.json";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness, harness, memoryStorage, newBrowser } from "../../support/harness.js";
import { declarationOf } from "../../support/session.js";
import { advance, visit, wholeGames } from "./support.js";

/** Runs a release's games.js with no DOM, and gives the game of each tag. */
const gamesIn = (release: string, query = "") => {
  const source = readFileSync(`test/release/${release}/games.js`, "utf8")
    .replace(/^import .*$|^export /gm, "")
    .replace("import.meta.url", JSON.stringify(`file:///games.js${query}`));
  const games = {};
  const scope = { ...kit, defineElement: (tag, game) => (games[tag] = game) };
  new Function(...Object.keys(scope), source)(...Object.values(scope));
  return games;
};

const GAMES = {
  ...{ "colour-me": colourMe, "snake-pit": snakePit },
  ...gamesIn("e52722c"),
  ...gamesIn("46b77c0"),
};
const SECOND_SUM = gamesIn("46b77c0", "?version=2")["sum-game"];

const fill = (storage, values: object = {}) => {
  for (const [key, text] of Object.entries(values)) storage.setItem(key, text);
  return storage;
};
const tabWith = (values?: object) => fill(memoryStorage(), values);
const browserWith = (values: object) => {
  const browser = newBrowser();
  fill(browser.local, values);
  return browser;
};
const oldKeys = (storage) =>
  storage.keys().filter((key) => !/^rewind-arcade:(journal|resume):/.test(key));

/** Opens the element that a fixture's selector picks from its page. */
const openPage = async ({ path, url = path, html, files = {}, selector }, browser, tab?) => {
  const tags = [...html.matchAll(/<([a-z]+-(?:me|pit|game))\b([^>]*)>/g)];
  const [, number] = /nth-of-type\((\d)\)/.exec(selector) ?? [];
  const [, host] = /^#(\w+) /.exec(selector) ?? [];
  const place = number ? number - 1 : tags.findIndex(([tag]) => tag.includes(" autosave"));
  const [, tag, written] = tags[Math.max(place, 0)];
  const { id = "", ...attributes } = Object.fromEntries(
    [...written.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value = ""]) => [
      name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      value,
    ]),
  );
  const [, recording] = /\.recording = (.*);/.exec(html) ?? [];
  if (recording) attributes.recording = JSON.parse(recording);
  const { pathname, search: query } = new URL(url, "http://localhost");
  const twin = !id && !host && place > 0 ? `(${place + 1})` : "";
  const key = `${tag}:${pathname}:${id}${twin}${host ? ` in ${host}` : ""}`;
  const rules = html.includes("version=2") ? SECOND_SUM : GAMES[tag];
  const { settings, game: declared } = declarationOf(rules);
  for (const [name, { read }] of Object.entries({ ...settings, ...declared.attributes }))
    attributes[name] = read(attributes[name]);
  const game = await harness(rules)(attributes, browser, tab, { key, query }).settle();
  return attributes.src ? game.fetched(files[attributes.src]) : game;
};

const whose = ({ player, opponent, assisted, rewinds }) => [player, opponent, assisted, rewinds];

const expectShown = (game, { recording, snapshot, cursor = game.tree().cursor }) => {
  expect(game.recording()).toMatchObject(recording);
  expect([whose(game.recording()), game.tree().cursor]).toEqual([whose(recording), cursor]);
  // `swing` uses the engine's own Math, so only the browser that played it has the same digits.
  if (recording.game !== "swing") expect(game.snapshot()).toMatchObject(snapshot);
  expect(game.heard("game-error")).toEqual([]);
};

/** Attaches a debugger, which gathers all the lines of the board. */
const inspect = (game) => game.send("inspect", { isInspected: true }).settle();

const expectBranches = async (game, branches) => {
  const lines = linesOf((await inspect(game)).tree());
  expect(lines).toHaveLength(branches.length);
  for (const [place, { events, restores, summary }] of branches.entries()) {
    const { log, skipped } = lines[place];
    if (summary) expect(log.length).toBe(parseInt(summary));
    if (events) expect(toRuns(eventsOf(log))).toEqual(events);
    if (!restores) continue;
    const restored = [...eventsOf(log)].toSpliced(skipped[0].index, 0, skipped[0].event);
    expect(toRuns(restored)).toEqual(restores);
  }
};

/** A save that was played on from loads with help, so the fixtures' saves are read without their autosaves. */
const savesIn = (values: object) =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !key.includes(":autosave:")));

describe("release d6d1629", () => {
  test.for(first.elements)("$name resumes, and loads its save", async (each) => {
    const browser = browserWith(each.storage);
    const game = await openPage(each, browser);
    expectShown(game, each.autosave);
    expect(oldKeys(browser.local)).toEqual([]);
    await game.send("load").settle();
    expect(game.recording()).toMatchObject(each.save.recording);
    expect(game.tree().line.help).toContain("undo");
    const untouched = await openPage(each, browserWith(savesIn(each.storage)));
    expectShown(await untouched.send("load").settle(), each.save);
  });
});

describe("release e52722c", () => {
  const cases = second.elements.flatMap((each) => each.games.map((it) => ({ ...each, ...it })));

  test.for(cases)("$name: $selector", async (each) => {
    const browser = browserWith(each.localStorage);
    expectShown(await openPage(each, browser), each.newTab ?? each.autosave);
    // The tab that played it comes after the other tab has migrated what they share.
    const tab = tabWith(each.sessionStorage);
    const game = await (await openPage(each, browser, tab)).reload();
    expectShown(game, each.autosave);
    expect(oldKeys(tab)).toEqual([]);
    // A save with the very moves of its autosave has no row of its own.
    const stored = [each.autosave, each.newTab, each.previous, each.save].filter(Boolean);
    const rows = new Set(stored.map(({ recording }) => JSON.stringify(recording)));
    expect(await game.history()).toHaveLength(rows.size * each.games.length);
    if (each.previous) expectShown(await game.send("bringBack").settle(), each.previous);
    if (each.rival) expect(game.play(...each.rival.toTie).context().race.verdict).toBe("tied");
    if (!each.save) return;
    const untouched = await openPage(each, browserWith(savesIn(each.localStorage)));
    expectShown(await untouched.send("load").settle(), each.save);
  });

  test.for(second.branches)("$name has the branches of two games", async (each) => {
    const game = await openPage(each, browserWith(each.localStorage), tabWith(each.sessionStorage));
    expectShown(game, each.current);
    await expectBranches(game, each.current.branches);
    expectShown(await game.send("bringBack").settle(), each.replaced);
    await expectBranches(game, each.replaced.branches);
  });
});

describe("release 46b77c0", () => {
  const visits = third.elements.flatMap(({ visits: all, ...scenario }) =>
    all.map((each) => ({ ...scenario, ...each, name: `${scenario.name} ${each.name ?? ""}` })),
  );

  test.for(visits)("$name", async (each) => {
    const [browser, tab] = [browserWith(each.localStorage), tabWith(each.sessionStorage)];
    let game = await openPage(each, browser, tab);
    if (each.resumes) expectShown(game, each.resumes);
    else await game.history();
    expect([...oldKeys(browser.local), ...oldKeys(tab)]).toEqual([]);
    game.close();
    game = await openPage(each, browser, tab);
    if (each.resumes) expectShown(game, each.resumes);

    for (const count of each.redo ?? [])
      expect(game.send("redo").tree().timeline).toHaveLength(count);
    if (each.redo) expect(game.send("redo").recording().events).toEqual(each.redone);
    if (each.branches) await expectBranches(game, each.branches);
    if (each.finish) {
      await game.play(...each.finish.events).settle();
      const endings = game
        .heard("game-over")
        .map(({ snapshot, help = [] }) => [snapshot.status, help]);
      expect(endings).toEqual([[each.finish.status, each.finish.help]]);
      if (each.finish.verdict) expect(game.context().race.verdict).toBe("tied");
    }
    if (each.save) expectShown(await game.send("load").settle(), each.save);
    for (const { status, eventCount, recording } of each.earlier ?? []) {
      const wanted = [status, eventCount, recording.setup];
      const { id } = (await game.history()).find((row) =>
        isDeepStrictEqual([row.status, row.eventCount, row.setup], wanted),
      );
      await game.send("bringBack", { id }).settle();
      expect(game.recording()).toMatchObject(recording);
      if (status !== "playing") expect(whose(game.recording())).toEqual(whose(recording));
    }
  });
});

const rowsOf = async (game) =>
  (await game.history()).map(({ status, eventCount }) => `${status} ${eventCount}`);

/** Migrates as a page would, with no element to go on and write anything. */
const migrateIn = (world) => migrate(world, declarationOf(colourMe).game, { now: () => 0 });

describe("format 1", () => {
  const [{ localStorage, current, replaced, ...page }] = second.branches;
  const [AUTOSAVE, SAVE] = ["autosave", "save"].map((it) => `rewind-arcade:colour-me:${it}:here`);
  const picks = (...colours: number[]) => stripes(...colours.map(pick));
  const autosave = (colours: number[], more = {}) => ({
    [AUTOSAVE]: JSON.stringify({ ...picks(...colours), origin: {}, ...more }),
  });
  const save = (colours: number[], link = "") => ({
    [SAVE + link]: JSON.stringify(picks(...colours)),
  });

  test("two tabs that migrate at once make each game once", async () => {
    const browser = browserWith(localStorage);
    await Promise.all([0, 1].map(() => migrateIn(browser.worldOf(memoryStorage()))));
    expect([oldKeys(browser.local), (await browser.all("lines")).length]).toEqual([[], 8]);
    const game = await openPage(page, browser);
    expect([game.recording(), await rowsOf(game)]).toEqual([
      current.recording,
      ["playing 4", "playing 4"],
    ]);
  });

  test("values that release 46b77c0 had migrated too make each game once", async () => {
    const migrated = third.elements.find(({ name }) => name.startsWith("format 1 with branches"));
    const browser = browserWith({ ...localStorage, ...migrated.localStorage });
    const game = await openPage(page, browser);
    expect([game.recording(), (await browser.all("lines")).length]).toEqual([current.recording, 8]);
  });

  test("branches whose game has gone wait until a debugger meets their board", async () => {
    const browser = browserWith(savesIn(localStorage));
    const game = advance(await openPage(page, browser), 1);
    await inspect(game.open({ ...replaced.recording, events: [], assisted: undefined }));
    const gathered = game.tree().others.map(({ help }) => help);
    expect(gathered).toEqual([["other"], ["other"], ["other"], ["other"]]);
    expect(JSON.parse(browser.local.getItem(oldKeys(browser.local)[0])).branches).toHaveLength(4);
  });

  test("an autosave that comes again without its branches is the same game", async () => {
    const browser = browserWith(localStorage);
    await migrateIn(browser.worldOf(memoryStorage()));
    fill(browser.local, localStorage).removeItem(oldKeys(browser.local)[1]);
    const game = await openPage(page, browser);
    expect([game.recording(), (await browser.all("lines")).length]).toEqual([current.recording, 8]);
    await expectBranches(game, current.branches);
  });

  test("each key of a chain becomes a game, and Load opens the last", async () => {
    const browser = browserWith({ ...save([1]), ...save([2], "#2"), ...save([3], "#3") });
    const game = await colourMeHarness({}, browser).send("load").settle();
    expect([game.recording(), oldKeys(browser.local)]).toEqual([picks(3), []]);
    expect(await wholeGames(game)).toEqual([picks(3), picks(2), picks(1)]);
  });

  test("a host's own key may end like a link of a chain", async () => {
    const game = colourMeHarness({ storageKey: "here#2" }, browserWith(save([1], "#2")));
    expect((await game.send("load").settle()).recording()).toEqual(picks(1));
  });

  test("an element in a shadow root finds the game from before its place named its hosts", async () => {
    const game = await visit({}, browserWith(autosave([1])), undefined, { key: "here in card" });
    expect(game.recording()).toEqual(picks(1));
  });

  test("an old save does not take the place of one that was made before it was migrated", async () => {
    const game = await colourMeHarness({ recording: picks(2) }, browserWith(save([1]))).settle();
    for (const type of ["save", "newGame", "load"]) await game.send(type).settle();
    expect([game.recording(), (await game.history()).length]).toEqual([picks(2), 2]);
  });

  test.for([
    ["untouched", autosave([1], { previous: picks(2) }), [], 2],
    ["played on from", autosave([1, 2]), ["undo"], 2],
    ["played on from, and left", autosave([], { previous: picks(1, 2) }), ["undo"], 2],
  ])("a save that is %s loads with the help that it should", async ([, values, help, rows]) => {
    const game = await visit({}, browserWith({ ...save([1]), ...values }));
    await game.send("load").settle();
    expect([game.said(), game.tree().cursor, game.tree().line.help]).toEqual(["loaded", 1, help]);
    expect(await game.history()).toHaveLength(rows);
  });

  test("a tab's old copy does not take the place of a later game", async () => {
    const browser = browserWith(autosave([1, 2]));
    await visit({}, browser);
    expect((await visit({}, browser, tabWith(autosave([1])))).recording()).toEqual(picks(1));
    expect((await visit({}, browser)).recording()).toEqual(picks(1, 2));
  });

  test("a game that an old tab plays on, and then replaces, is still one game", async () => {
    const browser = browserWith(autosave([1]));
    const { gameId } = (await visit({}, browser)).tree().line;
    fill(browser.local, autosave([1, 2]));
    const game = await visit({}, browser, tabWith(autosave([1, 2])));
    expect([game.recording(), game.tree().line.gameId]).toEqual([picks(1, 2), gameId]);
    fill(browser.local, autosave([1], { previous: picks(1, 2, 3) }));
    expect((await rowsOf(game)).sort()).toEqual(["playing 1", "won 3"]);
  });

  test("a value that cannot be read stays and is reported, and the others are migrated", async () => {
    const unread = {
      [SAVE]: '{"format":1,"ga',
      "rewind-arcade:colour-me:branches:here": "[]",
      "rewind-arcade:page": "{}",
    };
    const game = await visit({}, browserWith({ ...unread, ...autosave([1]) }));
    await game.send("load").settle();
    expect(game.recording()).toEqual(picks(1));
    expect(game.heard("game-error")).toMatchObject([{ code: "unreadable" }]);
    expect(Object.fromEntries(game.browser.local.values)).toEqual(unread);
  });

  test("values that cannot be read are parsed only once, until one of them changes", async () => {
    const browser = browserWith({ [SAVE]: "{" });
    const world = browser.worldOf(memoryStorage());
    const problems = await migrateIn(world);
    expect(problems).toMatchObject([{ kind: "save", place: "here" }]);
    expect(await migrateIn(world)).toBe(problems);
    fill(browser.local, save([1]));
    expect([await migrateIn(world), oldKeys(browser.local)]).toEqual([[], []]);
  });

  test("a game that today's rules refuse is stored as it was", async () => {
    const { localStorage: values, ...dice } = second.elements.find(({ html }) => /dice/.test(html));
    const browser = browserWith(values);
    const later = kit.defineGame({
      ...{ name: "dice", version: 3, setup: kit.object({}), event: kit.variants({ pass: {} }) },
      ...{ defaults: { least: 40 }, deal: () => ({}), init: () => ({ status: "playing" }) },
      update: (state) => state,
    });
    const place = { key: "dice-game:/games/play.html:one" };
    const game = await harness(later)({ autosave: true }, browser, undefined, place).settle();
    expect([game.said(), oldKeys(browser.local)]).toEqual(["rulesChanged", []]);
    expect(await rowsOf(game)).toEqual(["unknown 5", "unknown 3"]);
    const earlier = await openPage(dice, browser);
    await earlier.send("bringBack", { id: (await game.history())[0].id }).settle();
    expect(earlier.recording()).toMatchObject(dice.games[0].autosave.recording);
  });

  test("a long log is converted in slices, and can be played on", async () => {
    const events = Array.from({ length: 1000 }, (_, at) => ({
      type: "add",
      times: 2 + (at % 3),
    })).flatMap((run) => [run, { type: "subtract", times: 2 * run.times }]);
    const recording = { format: 1, game: "overshoot", setup: { goal: 100 }, events };
    const browser = browserWith({
      "rewind-arcade:overshoot:autosave:here": JSON.stringify({ ...recording, origin: {} }),
    });
    const rules = GAMES["overshoot-game"];
    const game = harness(rules)({}, browser);
    // Every step of the work seems to take a whole slice.
    let time = 0;
    const schedule = vi.fn((...args) => asyncScheduler.schedule(...args));
    const now = vi.fn(() => (time += 5));
    await migrate(browser.worldOf(game.tab), declarationOf(rules).game, { now, schedule });
    expect([schedule.mock.calls.length > 0, now.mock.calls.length > 50]).toEqual([true, true]);
    const resumed = await harness(rules)({ autosave: true }, browser).settle();
    await resumed.play({ type: "add" }).settle();
    expect((await resumed.reload()).recording().events).toEqual([...events, { type: "add" }]);
  });
});

describe("format 2", () => {
  const PREFIX = "rewind-arcade:history:colour-me:";
  const TAB = "rewind-arcade:tab:colour-me:here";
  const scenario = (name: string) => third.elements.find((each) => each.name === name);
  const heading = JSON.stringify(stripes());
  const after = `0.${hexHash(heading)}`;

  /** The values that release 46b77c0 wrote for a game with one branch. */
  const entry = (id: string, order: number, colours: number[], more = {}) => ({
    [`${PREFIX}${id}:log:${after}`]: heading,
    [`${PREFIX}${id}:game:at${order}`]: JSON.stringify({
      ...{
        format: 2,
        id,
        order,
        playedOrder: order,
        heading: after,
        branches: [],
        isMovedIn: true,
      },
      ...{ eventCount: colours.length, cursor: colours.length, isBorrowed: false },
      current: {
        id: 1,
        cause: "original",
        at: 0,
        skipped: [],
        help: [],
        log: { after, events: colours.map(pick) },
      },
      visits: [{ place: "here", options: {}, order }],
      ...more,
    }),
  });
  const asSave = { visits: [], save: { place: "here", query: "" }, playedOrder: undefined };
  const coloursOf = (game) => [...eventsOf(game.tree().timeline)].map(({ colour }) => colour);

  test("games keep their ids, and share their board with a game that is played on it now", async () => {
    const { localStorage, visits } = scenario("a win and a fork from it");
    const browser = browserWith(localStorage);
    const game = await openPage(visits[0], browser);
    const [win, fork] = await browser.all("lines");
    expect([win.summary, fork.board]).toMatchObject([
      { status: "won", isOver: true, cost: win.length },
      win.board,
    ]);
    expect(await game.history()).toMatchObject([{ id: "myehsjvqiwku9t_1" }, { status: "won" }]);
    await advance(game.open({ ...game.recording(), events: [] }), 1).settle();
    expect((await browser.all("lines")).map(({ board }) => board)).toEqual(
      Array(3).fill(win.board),
    );
  });

  test("a game against the computer keeps its opponent", async () => {
    const browser = browserWith(entry("a", 1, [1], { opponent: "hard" }));
    await migrateIn(browser.worldOf(memoryStorage()));
    expect(await browser.all("lines")).toMatchObject([{ line: { seats: ["human", "hard"] } }]);
  });

  test("if the database refuses, everything stays, and is migrated once it has room", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const values = { ...entry("a", 1, [1]), ...entry("b", 2, [2, 1]) };
    const [browser, tab] = [browserWith(values), tabWith({ [TAB]: '["a"]' })];
    browser.refuses = () => new DOMException("Full.", "QuotaExceededError");
    const game = await visit({}, browser, tab);
    expect([Object.fromEntries(browser.local.values), oldKeys(tab)]).toEqual([values, [TAB]]);
    expect(logged).toHaveBeenCalled();
    logged.mockRestore();
    browser.refuses = undefined;
    expect(await rowsOf(game)).toEqual(["playing 2", "playing 1"]);
    expect([...oldKeys(browser.local), ...oldKeys(tab)]).toEqual([]);
  });

  test("a page that closes before it has removed the values makes no game twice", async () => {
    const { localStorage, visits } = scenario("tries before and after Restart");
    const browser = browserWith(localStorage);
    const world = browser.worldOf(memoryStorage());
    await migrateIn({ ...world, local: { ...world.local, removeItem: () => {} } });
    const stores = () => Promise.all(["lines", "rows", "pointers", "counters"].map(browser.all));
    const before = await stores();
    await migrateIn(world);
    expect([await stores(), oldKeys(browser.local)]).toEqual([before, []]);
    expectShown(await openPage(visits[0], browser), visits[0].resumes);
  });

  test("an entry that an old tab replaces during the migration is migrated as it is now", async () => {
    const browser = browserWith(entry("a", 1, [1]));
    browser.refuses = () => {
      browser.refuses = undefined;
      fill(browser.local, entry("a", 2, [1, 2])).removeItem(`${PREFIX}a:game:at1`);
    };
    const game = await visit({}, browser);
    expect([coloursOf(game), await rowsOf(game)]).toEqual([[1, 2], ["playing 2"]]);
    expect(oldKeys(browser.local)).toEqual([]);
  });

  test("a longer version of a migrated game extends it, and a shorter one changes nothing", async () => {
    const browser = browserWith(entry("a", 2, [1]));
    await visit({}, browser);
    for (const values of [entry("a", 3, [1, 2]), entry("a", 1, [])]) {
      fill(browser.local, values);
      const game = await visit({}, browser);
      expect([coloursOf(game), await rowsOf(game)]).toEqual([[1, 2], ["playing 2"]]);
    }
  });

  test("a game that both releases play on keeps both lines, and the newer pointer", async () => {
    const browser = browserWith(entry("a", 1, [1]));
    await (await visit({}, browser)).play(pick(2)).settle();
    fill(browser.local, entry("a", 2, [1, 3]));
    await visit({}, browser);
    fill(browser.local, entry("a", 3, [1, 3, 2]));
    const game = await visit({}, browser);
    expect([coloursOf(game), await rowsOf(game)]).toEqual([
      [1, 2],
      ["playing 2", "playing 3"],
    ]);
  });

  test("a tab resumes its own game after another tab has migrated it", async () => {
    const browser = browserWith({ ...entry("a", 1, [1]), ...entry("b", 2, [2]) });
    expect(coloursOf(await visit({}, browser))).toEqual([2]);
    const game = await visit({}, browser, tabWith({ [TAB]: '["gone","a","b"]' }));
    expect([coloursOf(game), oldKeys(game.tab)]).toEqual([[1], []]);
  });

  test("a tab resumes its own game where two tabs went on from the host's recording", async () => {
    const board = hexHash(declarationOf(colourMe).game.setupKey(stripes().setup));
    const from = (order: number) => ({
      visits: [{ place: "here", options: {}, order, given: `${board}12345678` }],
    });
    const values = { ...entry("a", 1, [1, 2], from(1)), ...entry("b", 2, [1, 3], from(2)) };
    const tab = tabWith({ [TAB]: '["a"]' });
    const game = await visit({ recording: stripes(pick(1)) }, browserWith(values), tab);
    expect(coloursOf(game)).toEqual([1, 2]);
  });

  test("an untouched save loads clean, even if its game was autosaved after it", async () => {
    const game = await visit(
      {},
      browserWith({ ...entry("a", 1, [1], asSave), ...entry("a", 2, [1]) }),
    );
    await game.send("load").settle();
    expect([game.said(), game.tree().line.help]).toEqual(["loaded", []]);
    expect(await rowsOf(game)).toEqual(["playing 1"]);
  });

  test("the copies that Load made get no rows", async () => {
    const copy = { isMovedIn: false, playedOrder: undefined };
    const copies = [2, 3, 4].map((order) => entry(`copy${order}`, order, [1], copy));
    const game = await visit({}, browserWith(Object.assign(entry("a", 1, [1], asSave), ...copies)));
    expect([coloursOf(game), await game.history()]).toMatchObject([[1], [{ id: "a" }]]);
  });

  test("a game whose rules have changed keeps its checksum and its status", async () => {
    const { localStorage, visits } = scenario("a hint");
    const changed = Object.entries(localStorage).map(([key, text]) => [
      key,
      text.replace(/"hash":"\w+"/, '"hash":"00000000"'),
    ]);
    const game = await openPage(visits[0], browserWith(Object.fromEntries(changed)));
    expect([game.said(), await rowsOf(game)]).toEqual(["rulesChanged", ["playing 2"]]);
  });

  test("a damaged game and one from a later release stay, and do not stop the others", async () => {
    const unread = {
      ...entry("b", 2, [2]),
      [`${PREFIX}b:log:${after}`]: heading.replace("0123", "3210"),
      [`${PREFIX}a:game:later`]: '{"format":3}',
    };
    const game = await visit({}, browserWith({ ...entry("a", 1, [1]), ...unread }));
    expect([coloursOf(game), await rowsOf(game)]).toEqual([[1], ["playing 1"]]);
    const left = Object.fromEntries(game.browser.local.values);
    expect(left).toEqual({ ...unread, [`${PREFIX}a:log:${after}`]: heading });
  });
});
