// Format 1 becomes games of the history. test/browser/release-*-stored.test.ts has what real releases stored.

import { expect, test } from "vitest";
import stored from "../../release/e52722c/stored.json";
import { pick, stripes } from "../../support/games.js";
import { colourMeHarness, memoryStorage } from "../../support/harness.js";
import { advance, branchesOf, visit, wholeGames } from "./support.js";

const [{ localStorage, current, replaced }] = stored.branches;
const PLACE = { key: "colour-me:/games/play.html:one" };
const released = () => memoryStorage(new Map(Object.entries(localStorage)));
const arrive = (storage) => visit({ rows: 6, cols: 6 }, storage, undefined, PLACE);
const oldKeys = (storage) => storage.keys().filter((key) => !key.includes(":history:"));

test("the autosave, the game before it and the branches of both are moved, once", () => {
  const storage = released();
  const tabs = [arrive(storage), arrive(storage)];
  expect(oldKeys(storage)).toEqual([]);
  for (const game of tabs)
    expect([game.recording(), branchesOf(game).length]).toEqual([current.recording, 4]);
  expect(tabs[0].history()).toMatchObject([{ status: "playing" }, { status: "playing" }]);
  tabs[0].send("bringBack");
  expect([tabs[0].recording(), branchesOf(tabs[0]).length]).toEqual([replaced.recording, 4]);
});

test.each([0, 900, 2500])(
  "with room for only %d more characters, nothing old is removed, and all of it opens",
  (room) => {
    const storage = released();
    storage.quota = storage.size() + room;
    const game = arrive(storage);
    expect([game.recording(), branchesOf(game).length]).toEqual([current.recording, 4]);
    expect(game.history()).toHaveLength(2);
    expect(Object.fromEntries(storage.values)).toMatchObject(localStorage);
    storage.quota = Infinity;
    const later = arrive(storage);
    expect([later.recording(), later.history().length, oldKeys(storage)]).toEqual([
      current.recording,
      2,
      [],
    ]);
  },
);

test("branches whose game has gone wait until a debugger meets their board", () => {
  const storage = released();
  storage
    .keys()
    .filter((key) => key.includes(":autosave:"))
    .forEach(storage.removeItem);
  const game = advance(arrive(storage), 1);
  game.open({ ...replaced.recording, events: [] });
  game.send("gather");
  expect(game.model().keeping.tries.games.map(({ branches }) => branches.length + 1)).toEqual([4]);
  expect(game.model().keeping.tries.games[0].help).toEqual(["other"]);
  expect(JSON.parse(storage.getItem(oldKeys(storage)[0])).branches).toHaveLength(4);
});

test("each key of a chain becomes a game, and Load opens the last", () => {
  const storage = memoryStorage();
  const games = [stripes(pick(1)), stripes(pick(2)), stripes(pick(3))];
  ["", "#2", "#3"].forEach((link, at) =>
    storage.setItem(`rewind-arcade:colour-me:save:here${link}`, JSON.stringify(games[at])),
  );
  const game = colourMeHarness({}, storage);
  game.send("load");
  expect([game.recording(), oldKeys(storage)]).toEqual([games[2], []]);
  expect(wholeGames(game)).toEqual(games.toReversed());
});

test("an element in a shadow root finds the game that it stored before its place named its hosts", () => {
  const game = visit({ rows: 6, cols: 6 }, released(), undefined, { key: `${PLACE.key} in card` });
  expect(game.recording()).toEqual(current.recording);
});

const saved = (key: string, recording: object) =>
  memoryStorage(new Map([[`rewind-arcade:colour-me:save:${key}`, JSON.stringify(recording)]]));

test("a host's own key may end like a link of a chain", () => {
  const game = colourMeHarness({ storageKey: "puzzle#2" }, saved("puzzle#2", stripes(pick(1))));
  game.send("load");
  expect(game.recording()).toEqual(stripes(pick(1)));
});

test("an old save does not take the place of one that was made before it was moved", () => {
  const game = colourMeHarness({ recording: stripes(pick(2)) }, saved("here", stripes(pick(1))));
  ["save", "newGame", "load"].forEach((type) => game.send(type));
  expect([game.recording(), game.history().length]).toEqual([stripes(pick(2)), 2]);
});

test("an old save is not marked for a game that was played before it", () => {
  const storage = memoryStorage();
  storage.setItem("rewind-arcade:colour-me:save:here", JSON.stringify(stripes(pick(1))));
  storage.setItem(
    "rewind-arcade:colour-me:autosave:here",
    JSON.stringify({ ...stripes(pick(1)), origin: {}, previous: stripes(pick(2)) }),
  );
  const game = visit({}, storage);
  game.send("load");
  expect([game.said(), game.playthrough().help]).toEqual(["loaded", []]);
});

test("a tab's old copy does not take the place of a later game", () => {
  const storage = memoryStorage(),
    tab = memoryStorage();
  const k = "rewind-arcade:colour-me:autosave:here";
  storage.setItem(k, JSON.stringify({ ...stripes(pick(1), pick(2)), origin: {} }));
  tab.setItem(k, JSON.stringify({ ...stripes(pick(1)), origin: {} }));
  visit({}, storage);
  visit({}, storage, tab);
  expect(visit({}, storage).playthrough().cursor).toBe(2);
});
