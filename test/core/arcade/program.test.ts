import { right } from "fp-ts/Either";
import { afterEach, describe, expect, it, vi } from "vitest";
import { refuse } from "../../../src/core/game/problem.js";
import { snakePit } from "../../../src/core/index.js";
import { performer } from "../../../src/effects/arcade/commands.js";
import { changed, formatMemory, NO_MEMORY, parseMemory } from "../../../src/core/arcade/memory.js";
import { boardOf, fits } from "../../../src/core/arcade/outcome.js";
import { findPreset } from "../../../src/core/arcade/presets.js";
import { rightOf } from "../../support/either.js";
import { DAILY, DAILY_WIN, followLink, HOME, OTHER, pageAt, TODAY, upTo, WIN } from "./rig.js";

afterEach(() => vi.unstubAllGlobals());

describe("a game counts as opened", () => {
  it.each([
    ["another seed and as many events", OTHER, 3],
    ["the same seed and more events", WIN, 9],
  ])("if a file with %s opens in the past and is taken live", (_, file, count) => {
    const page = pageAt("");
    page.show(upTo(WIN, 3), "resume");
    page.show(upTo(WIN, 3), "seek", 2);
    page.show(upTo(file, count), "open", 1);
    page.show(upTo(file, count), "seek");
    expect(page.finish(file).entry.aid).toBe("opened");
  });

  it.each([
    ["opened", (page) => page.show(upTo(WIN, 3), "resume")],
    [undefined, (page) => page.play(upTo(WIN, 1))],
  ])("after a restart as %s, by whether its moves are brought back or played", (aid, next) => {
    const page = pageAt("");
    page.show(upTo(WIN, 3));
    page.show(boardOf(WIN), "restart");
    next(page);
    expect(page.finish(WIN).entry.aid).toBe(aid);
  });

  it("not after a look at its own past", () => {
    const page = pageAt("");
    page.show(boardOf(WIN));
    page.play(upTo(WIN, 3));
    for (const cursor of [2, 0, 3]) page.show(upTo(WIN, 3), "seek", cursor);
    expect(page.finish(WIN).entry).toMatchObject({ preset: "classic", aid: undefined });
  });

  it.each([
    ["opened", "open", 0],
    [undefined, "resume", 2],
  ])("by its own stage alone, so the aid on a daily stays %s", (aid, cause, onLink) => {
    const page = pageAt(DAILY);
    page.show(upTo(DAILY_WIN, 3), cause);
    followLink(page, DAILY_WIN, "race");
    page.show(upTo(DAILY_WIN, onLink));
    page.visit(DAILY);
    page.show(upTo(DAILY_WIN, 3), "resume");
    expect(page.finish(DAILY_WIN).entry).toMatchObject({ daily: TODAY, aid });
  });
});

it("a setup with a field that the preset does not deal is not the preset's", () => {
  const preset = findPreset("snake-pit", "classic-apples-normal");
  const setup = rightOf(snakePit.deal("a"));
  const recording = { format: 1, game: "snake-pit", seed: "a", setup, events: [] };
  expect(fits(preset, recording)).toBe(true);
  expect(fits(preset, { ...recording, setup: { ...setup, respawn: "x" } })).toBe(false);
});

it("a preset says when a file has taken its place", () => {
  const page = pageAt("?preset=small-fair");
  page.show(WIN);
  expect(page.current().isOffBoard).toBe(true);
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
  page.show(boardOf(OTHER), "deal");
  page.show(upTo(WIN, 3), "resume");
  expect(page.last("identify")).toBeDefined();
  page.send({ type: "identified", shown: { storageKey: "arcade:link:race" } });
  expect(page.finish(WIN).entry.preset).toBeUndefined();
});

it("a game that ends as the page goes is stored at once, and entered on the next visit", () => {
  const page = pageAt("");
  page.send({ type: "ended", recording: WIN, at: 1 });
  const memory = parseMemory(formatMemory(changed(NO_MEMORY, page.last("store").change)));
  const next = pageAt("");
  next.send({ type: "started", href: HOME, memory });
  expect(next.last("enter")).toEqual(page.last("enter"));
  next.send({ type: "entered", entry: { ...next.last("enter").game.entry, packed: "1.x" } });
  expect(next.current().memory).toMatchObject({ games: [{ status: "won" }], unpacked: [] });
});

describe("the daily board", () => {
  it("gives way to a file until the player goes back to it", () => {
    const page = pageAt(DAILY);
    page.show(boardOf(DAILY_WIN));
    page.show(OTHER, "open", 1);
    expect([page.current().isOffBoard, page.last("open")]).toEqual([true, undefined]);
    page.send({
      type: "historyRead",
      games: [{ ...DAILY_WIN, id: "own", storageKey: `arcade:daily:${TODAY}` }],
    });
    expect([page.last("bringBack").id, page.last("open")]).toEqual(["own", undefined]);
    page.send({ type: "historyRead", games: [{ ...OTHER, id: "other" }] });
    expect(page.last("open").recording).toEqual(boardOf(DAILY_WIN));
  });

  it("takes the place of another board that was autosaved in its slot", () => {
    const page = pageAt(`${DAILY}&game=snake-pit`);
    const setup = rightOf(snakePit.deal("a"));
    page.show(
      { format: 1, game: "snake-pit", seed: `snake-pit-${TODAY}`, setup, events: [] },
      "resume",
    );
    expect(page.last("readHistory")).toBeDefined();
    page.send({ type: "historyRead", games: [] });
    page.show(page.last("open").recording);
    expect(page.current().isOffBoard).toBe(false);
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
    expect(page.last("replace")).toEqual({ type: "replace", address, guest: "Ann" });
    expect(page.last("store")).toBeUndefined();
    expect(pageAt("", { guest: "Ann" }).current().player).toBe("Ann");
    page.send({ type: "named", name: "Bo" });
    expect(page.last("replace")).toEqual({ type: "replace", address });
  });

  it("stays on moves that are watched or opened, but not on their board", () => {
    const [watching, opening] = [pageAt("?player=Bo"), pageAt("?player=Bo")];
    followLink(watching, byAnn, "watch");
    [boardOf(OTHER), byAnn].forEach((recording) => opening.show(recording));
    for (const page of [watching, opening]) {
      expect([signature(page, "board"), signature(page, "game")]).toEqual(["Bo", undefined]);
    }
    opening.send({ type: "named", name: "" });
    expect(signature(opening, "game")).toBe("");
  });
});

it("the page carries on when the browser refuses an address", () => {
  const refuse = vi.fn(() => {
    throw new DOMException("", "SecurityError");
  });
  vi.stubGlobal("history", { pushState: refuse, replaceState: refuse });
  vi.stubGlobal("document", { querySelector: () => null });
  vi.stubGlobal("scrollTo", () => {});
  const page = pageAt("", { perform: performer({ store: () => right(null) }) });
  page.send({ type: "go", route: { is: "preset", preset: findPreset("colour-me", "small-fair") } });
  page.send({ type: "named", name: "Ann" });
  page.send({ type: "dated", today: "2027-02-01" });
  expect([refuse.mock.calls.length, page.current().today]).toEqual([1, "2027-02-01"]);
});

it("a link that was copied goes once the game moves on", () => {
  const page = pageAt("");
  page.show(boardOf(WIN));
  page.send({ type: "copied", copied: { what: "link", text: "x", worked: true } });
  expect(page.current().copied.text).toBe("x");
  page.show(boardOf(OTHER));
  expect(page.current().copied).toBeUndefined();
});

it("a bad preset falls back on the game that was asked for", () => {
  const { route, trouble } = pageAt("?game=snake-pit&preset=small").current();
  expect([route.preset.id, trouble]).toEqual([
    "classic-apples-normal",
    expect.stringContaining("small"),
  ]);
});

it("a damaged link falls back on the game that it names, inside or in its address", () => {
  const gameAfter = (address: string, game?: string) => {
    const page = pageAt(address);
    page.send({ type: "unpacked", linked: refuse("unreadable", "Cut."), game });
    return [page.current().route.preset.game, page.current().trouble];
  };
  expect(gameAfter("#1.x", "snake-pit")).toEqual(["snake-pit", "Cut."]);
  expect(gameAfter("?game=snake-pit#1.x")).toEqual(["snake-pit", "Cut."]);
});

it("a setting is stored when it is chosen, and not when an element echoes it", () => {
  const page = pageAt("");
  page.send({ type: "set", settings: { palette: "accessible", sound: false } });
  expect(page.last("store")).toBeUndefined();
  page.send({ type: "set", settings: { sound: true } });
  page.send({ type: "set", settings: { symbols: "off" } });
  expect(page.current().memory.settings).toEqual({ sound: true, symbols: "off" });
});

it("persistent storage is asked for once, when there is a game to keep", () => {
  const page = pageAt("");
  const asked = () => page.commands.filter(({ type }) => type === "persist").length;
  expect(asked()).toBe(0);
  [WIN, OTHER].forEach((win) => page.finish(win));
  expect(asked()).toBe(1);
});
