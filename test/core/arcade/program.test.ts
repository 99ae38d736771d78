import { afterEach, describe, expect, it, vi } from "vitest";
import { refuse } from "../../../src/core/game/problem.js";
import { colourMe, snakePit } from "../../../src/core/index.js";
import { commandRunner } from "../../../src/effects/arcade/commands.js";
import {
  applyPlayerDataChange,
  formatPlayerData,
  EMPTY_PLAYER_DATA,
  parsePlayerData,
} from "../../../src/core/arcade/player-data.js";
import { boardOnlyRecording } from "../../../src/core/arcade/link.js";
import { presetDealsBoard } from "../../../src/core/arcade/loaded-game.js";
import { lastChosenPreset } from "../../../src/core/arcade/navigation.js";
import { currentDialChoices } from "../../../src/core/arcade/stage.js";
import { hexHash } from "../../../src/core/game/hash.js";
import { rightOf } from "../../support/either.js";
import { wherePlayedText } from "../../../src/view/arcade/words.js";
import { GAMES, ourSite, treeOf, presetOf, presetOfLink, RULES } from "./rig.js";
import { DAILY, DAILY_WIN, followLink, HOME, OTHER, pageAt, TODAY, WIN } from "./rig.js";

afterEach(() => vi.unstubAllGlobals());

it.each([
  ["its element says so", true, [], "opened"],
  [
    "it was stored in format 1, and the page of that time marked it",
    undefined,
    ["colour-me classic a"],
    "opened",
  ],
  ["such a mark is for another stage", undefined, [`colour-me ${TODAY} a`], undefined],
  ["it has been restarted since that mark", false, ["colour-me classic a"], undefined],
])("a game's moves count as opened, or not, where %s", (_, isFromFile, marks, aid) => {
  const page = pageAt("?game=colour-me", {
    playerData: { ...EMPTY_PLAYER_DATA, opened: marks.map(hexHash) },
  });
  expect(page.finish(WIN, { isFromFile }).entry).toMatchObject({ preset: "classic", aid });
});

describe("the dials", () => {
  const [flood, snake] = GAMES;

  it("outlast a board that does not use them, and the visit", () => {
    const page = pageAt("?preset=medium-fair");
    page.choose(presetOf("colour-me", "classic"));
    const playerData = rightOf(parsePlayerData(formatPlayerData(page.current().playerData)));
    for (const each of [page, pageAt("?game=colour-me", { playerData })]) {
      expect(currentDialChoices(each.current(), flood)).toEqual({
        preset: "classic",
        turns: "fair",
      });
    }
  });

  it("are where the player left them at an address with no preset, but Back leads to the board that was there", () => {
    const page = pageAt("?game=colour-me");
    page.choose(presetOf("colour-me", "large-perfect"));
    expect(page.last("replace").address).toBe(`${HOME}?game=colour-me&preset=classic`);
    const { playerData } = page.current();
    expect(pageAt("?game=colour-me", { playerData }).current().route.preset.id).toBe(
      "large-perfect",
    );
    expect(pageAt("?preset=classic", { playerData }).current().route.preset.id).toBe("classic");
  });

  it.each([
    [snakePit, "small-wrap-fierce"],
    [snakePit, "maze-endless-normal"],
    [colourMe, "small-fair"],
    [colourMe, "small-perfect"],
  ])("show the preset of a link's board: %# is %s", (game, id) => {
    const setup = rightOf(game.deal("a", presetOf(game.name, id).values));
    const recording = { format: 1, game: game.name, seed: "a", setup, events: [] };
    const page = pageAt("?game=colour-me");
    followLink(page, recording, "play");
    page.send({ type: "presetFound", preset: presetOfLink(recording) });
    expect(lastChosenPreset(page.current(), game === snakePit ? snake : flood).id).toBe(id);
    expect(presetOfLink({ ...recording, seed: "b" })).toBeUndefined();
  });
});

it("a setup with a field that the preset does not deal is not the preset's", () => {
  const preset = presetOf("snake-pit", "classic-apples-normal");
  const setup = rightOf(snakePit.deal("a"));
  const recording = { format: 1, game: "snake-pit", seed: "a", setup, events: [] };
  expect(presetDealsBoard(RULES["snake-pit"], preset, recording)).toBe(true);
  expect(
    presetDealsBoard(RULES["snake-pit"], preset, {
      ...recording,
      setup: { ...setup, respawn: "x" },
    }),
  ).toBe(false);
});

it("a preset says when a file has taken its place", () => {
  const page = pageAt("?preset=small-fair");
  page.show(WIN);
  expect(page.current().isOtherBoard).toBe(true);
  page.send({ type: "historyRead", games: [{ ...WIN, id: "file" }] });
  expect(page.last("deal")).toBeDefined();
});

it("going back to a preset finds its last game, past a file and a daily board", () => {
  const page = pageAt("?preset=classic");
  const file = { ...WIN, seed: undefined };
  page.show(file);
  const games = [file, DAILY_WIN, OTHER, WIN].map((game, place) => ({
    ...game,
    id: `${place}`,
    storageKey: game === DAILY_WIN ? `arcade:daily:${TODAY}` : "arcade:classic",
  }));
  page.send({ type: "historyRead", games });
  expect([page.last("bringBack").id, page.last("deal")]).toEqual(["2", undefined]);
});

it("a game that is brought back from a link counts for no preset, though it fits one", () => {
  const page = pageAt("?preset=classic");
  page.show(boardOnlyRecording(OTHER));
  expect(page.finish(WIN, { home: "arcade:link:race" }).entry.preset).toBeUndefined();
});

it.each([
  ["chosen", undefined],
  ["another", "chosen"],
])(
  "an earlier game takes the page to its preset, which resumes %j and so brings back %j",
  (gameId, id) => {
    const page = pageAt("?preset=small-fair");
    page.show(WIN, { gameId: "chosen", home: "arcade:classic" });
    expect(page.last("push").address).toContain("preset=classic");
    page.show(WIN, { gameId });
    expect([page.last("bringBack")?.id, page.current().isOtherBoard]).toEqual([id, false]);
  },
);

it.each([
  ["arcade:small-fair", "Small, fair"],
  ["arcade:classic", "Classic"],
  [`arcade:daily:${TODAY}`, "Daily board · 31 Jan"],
  ["arcade:link:race", "From a link"],
  ["arcade:withdrawn", ""],
  ["other:classic", ""],
])("Earlier games calls the place %s %j", (key, text) => {
  const siteGame = ourSite().gameNamed();
  expect(
    wherePlayedText(
      { model: pageAt("?game=colour-me").current(), siteGame, say: siteGame.say },
      key,
    ),
  ).toBe(text);
});

it("a game that ends as the page goes is stored at once, and entered on the next visit", () => {
  const page = pageAt("?game=colour-me");
  page.send({ type: "ended", tree: treeOf(WIN), at: 1 });
  const playerData = parsePlayerData(
    formatPlayerData(applyPlayerDataChange(EMPTY_PLAYER_DATA, page.last("store").change)),
  );
  const next = pageAt("?game=colour-me");
  next.send({ type: "started", href: HOME, data: rightOf(playerData) });
  expect(next.last("pack")).toEqual(page.last("pack"));
  next.send({ type: "packed", entry: { ...next.last("pack").game.entry, packed: "1.x" } });
  expect(next.current().playerData).toMatchObject({ games: [{ status: "won" }], unpacked: [] });
});

it.each([
  ["?game=colour-me", "Ann"],
  ["?game=colour-me&player=Bob", "Bob"],
])(
  "data that loads after the page has started at %j names %s, and leaves the board",
  (address, name) => {
    const page = pageAt(address);
    const { entry } = page.finish(WIN);
    const chosen = { "colour-me": presetOf("colour-me", "small-fair").words };
    page.send({ type: "dataLoaded", data: { ...EMPTY_PLAYER_DATA, player: "Ann", chosen } });
    expect(page.current()).toMatchObject({
      player: name,
      route: { preset: { id: "classic" } },
      playerData: { games: [{ at: entry.at }] },
    });
  },
);

describe("the daily board", () => {
  it("gives way to a file until the player goes back to it", () => {
    const page = pageAt(DAILY);
    page.show(boardOnlyRecording(DAILY_WIN));
    page.show(OTHER);
    expect([page.current().isOtherBoard, page.last("openBoard")]).toEqual([true, undefined]);
    page.send({
      type: "historyRead",
      games: [{ ...DAILY_WIN, id: "own", storageKey: `arcade:daily:${TODAY}` }],
    });
    expect([page.last("bringBack").id, page.last("openBoard")]).toEqual(["own", undefined]);
    page.send({ type: "historyRead", games: [{ ...OTHER, id: "other" }] });
    expect(page.last("openBoard")).toMatchObject({
      preset: { id: "classic" },
      seed: DAILY_WIN.seed,
    });
  });

  it("takes the place of another board that was autosaved in its slot", () => {
    const page = pageAt(`${DAILY}&game=snake-pit`);
    const setup = rightOf(snakePit.deal("a"));
    page.show({ format: 1, game: "snake-pit", seed: `snake-pit-${TODAY}`, setup, events: [] });
    expect(page.last("readHistory")).toBeDefined();
    page.send({ type: "historyRead", games: [] });
    const { preset, seed } = page.last("openBoard");
    page.show({
      format: 1,
      game: "snake-pit",
      seed,
      setup: rightOf(snakePit.deal(seed, preset.values)),
      events: [],
    });
    expect(page.current().isOtherBoard).toBe(false);
  });
});

describe("the name", () => {
  const byAnn = { ...WIN, player: "Ann" };
  const signature = (page, part: string) => (
    page.send({ type: "share", part }),
    page.last("sendLink").player
  );

  it.each(["Bo", ""])("on a friend's board is the player's own, %j", (name) => {
    const page = pageAt(`?player=${name}`);
    followLink(page, byAnn, "play");
    expect(page.current().linked.board.player).toBeUndefined();
    expect(page.finish(byAnn).recording.player).toBe(name || undefined);
    expect([signature(page, "board"), signature(page, "game")]).toEqual([name, name]);
  });

  it("stays out of the address, where one that came in it lasts as long as the tab", () => {
    const page = pageAt("?player=Ann&preset=small-fair");
    const address = `${HOME}?game=colour-me&preset=small-fair`;
    expect(page.last("replace")).toEqual({ type: "replace", address, tabPlayer: "Ann" });
    expect(page.last("store")).toBeUndefined();
    expect(pageAt("?game=colour-me", { tabPlayer: "Ann" }).current().player).toBe("Ann");
    page.send({ type: "nameChanged", name: "Bo" });
    expect(page.last("replace")).toEqual({ type: "replace", address });
  });

  it("stays on moves that are watched or opened, but not on their board", () => {
    const [watching, opening] = [
      pageAt("?game=colour-me&player=Bo"),
      pageAt("?game=colour-me&player=Bo"),
    ];
    followLink(watching, byAnn, "watch");
    opening.show(byAnn, { isFromFile: true });
    for (const page of [watching, opening]) {
      expect([signature(page, "board"), signature(page, "game")]).toEqual(["Bo", undefined]);
    }
    opening.send({ type: "nameChanged", name: "" });
    expect(signature(opening, "game")).toBe("");
  });
});

it("the page carries on when the browser refuses an address", () => {
  const refuse = vi.fn(() => {
    throw new DOMException("", "SecurityError");
  });
  vi.stubGlobal("history", { pushState: refuse, replaceState: refuse });

  vi.stubGlobal("scrollTo", () => {});
  const page = pageAt("?game=colour-me", {
    perform: commandRunner({
      root: { querySelector: () => null },
      playerStore: { store: () => {} },
    }),
  });
  page.choose(presetOf("colour-me", "small-fair"));
  page.send({ type: "nameChanged", name: "Ann" });
  page.send({ type: "dateChanged", today: "2027-02-01" });
  expect([refuse.mock.calls.length, page.current().today]).toEqual([2, "2027-02-01"]);
});

it("a link that was copied goes once the game moves on", () => {
  const page = pageAt("?game=colour-me");
  page.show(boardOnlyRecording(WIN));
  page.send({ type: "copied", copied: { what: "link", text: "x", worked: true } });
  expect(page.current().copied.text).toBe("x");
  page.show(boardOnlyRecording(OTHER));
  expect(page.current().copied).toBeUndefined();
});

it("a bad preset falls back on the game that was asked for", () => {
  const { route, alert } = pageAt("?game=snake-pit&preset=small").current();
  expect([route.preset.id, alert.problem.message]).toEqual([
    "small-wrap-gentle",
    expect.stringContaining("small"),
  ]);
});

it("a damaged link falls back on the game that it names, inside or in its address", () => {
  const gameAfter = (address: string, game?: string) => {
    const page = pageAt(address);
    page.send({ type: "linkRead", linked: refuse("unreadable", "Cut."), game });
    return [page.current().route.preset.game, page.current().alert.problem.message];
  };
  expect(gameAfter("#1.x", "snake-pit")).toEqual(["snake-pit", "Cut."]);
  expect(gameAfter("?game=snake-pit#1.x")).toEqual(["snake-pit", "Cut."]);
});

it("a setting is stored when it is chosen, and not when an element echoes it", () => {
  const page = pageAt("?game=colour-me");
  for (const settings of [{ sound: true }, { sound: true }, { symbols: "off" }])
    page.send({ type: "set", settings });
  expect(page.commands.filter(({ type }) => type === "store")).toHaveLength(2);
  expect(page.current().playerData.settings).toEqual({ sound: true, symbols: "off" });
});

it("persistent storage is asked for once, when there is a game to keep", () => {
  const page = pageAt("?game=colour-me");
  const asked = () => page.commands.filter(({ type }) => type === "persist").length;
  expect(asked()).toBe(0);
  [WIN, OTHER].forEach((win) => page.finish(win));
  expect(asked()).toBe(1);
});
