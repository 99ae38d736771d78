// The page's program, with games that are unlike ours.

import { right } from "fp-ts/Either";
import { describe, expect, test } from "vitest";
import { four } from "../../../examples/four/rules.js";
import { dailyResultsOf } from "../../../src/core/arcade/days.js";
import { boardKey } from "../../../src/core/arcade/loaded-game.js";
import { listingForLink, readLinkDetails } from "../../../src/core/arcade/link.js";
import {
  formatPlayerData,
  EMPTY_PLAYER_DATA,
  parsePlayerData,
} from "../../../src/core/arcade/player-data.js";
import { buildListing } from "../../../src/core/arcade/presets.js";
import { bestResultPerPreset } from "../../../src/core/arcade/records.js";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { defineGame, object, variants, wholeNumber } from "../../../src/core/kit.js";
import { rightOf } from "../../support/either.js";
import { DAILY, entry, pageAt, TODAY } from "./rig.js";

const golf = (score = ({ strokes }) => -strokes) =>
  defineGame({
    name: "golf",
    setup: object({ holes: wholeNumber(1, 9) }),
    event: variants({ putt: {} }),
    defaults: { holes: 1 },
    deal: (_, { holes }) => ({ holes }),
    init: ({ holes }) => ({ status: "playing", holes, strokes: 0 }),
    update: ({ holes, strokes }) => ({
      status: strokes + 1 < holes ? "playing" : "done",
      holes,
      strokes: strokes + 1,
    }),
    endings: ["done"],
    tickMs: () => 1000 / 60,
    score,
  });

const round = (holes: number, seed?: string) => ({
  format: 1,
  game: "golf",
  seed,
  setup: { holes },
  events: [{ type: "putt", times: holes }],
});

const pageOf = (defined, presets) => {
  const listing = buildListing(defined.name, { tag: "a-b", presets });
  const page = pageAt("", { games: [listing], rules: { [defined.name]: defined[GAME] } });
  const follow = (recording, packed = "1.link") => {
    page.visit(`?to=play#${packed}`);
    const linked = rightOf(runToCompletion(readLinkDetails(listing, defined[GAME], recording)));
    page.send({ type: "linkRead", linked: right({ ...linked, packed }) });
  };
  return { ...page, follow };
};

describe.each(["hint", "solver"])("help from the %s", (kind) => {
  const LEVELS = { one: { setup: { holes: 2 } } };
  const [level, daily] = [round(2), round(2, `golf-${TODAY}`)];

  test("on a level costs only that try, and leaves the daily board with its setup clean", () => {
    const page = pageOf(golf(), LEVELS);
    expect(page.finish(level, { help: [kind] }).entry.aid).toBe("assisted");
    expect(page.finish(level).entry).toMatchObject({ preset: "one", aid: undefined });
    page.follow(level);
    expect(page.finish(level).entry).toMatchObject({ preset: "one", aid: undefined });
    page.visit(DAILY);
    expect(page.finish(daily).entry).toMatchObject({ daily: TODAY, aid: undefined });
  });

  test("on the daily board marks that day, but not its level or another day", () => {
    const page = pageOf(golf(), LEVELS);
    page.visit(DAILY);
    page.show(daily, { help: [kind] });
    expect(page.finish(daily).entry.aid).toBe("hinted");
    page.visit("?preset=one");
    expect(page.finish(level).entry).toMatchObject({ preset: "one", aid: undefined });
    page.visit("?daily=2027-02-01");
    expect(page.finish(round(2, "golf-2027-02-01")).entry).toMatchObject({
      daily: "2027-02-01",
      aid: undefined,
    });
  });
});

test("an earlier release's mark on a level's setup counts only for a day whose result had a hint", () => {
  const hinted = [boardKey(golf()[GAME], { holes: 2 })];
  const days = dailyResultsOf([entry(1, { game: "golf", daily: TODAY, aid: "hinted" })]);
  const page = pageOf(golf(), { one: { setup: { holes: 2 } } });
  page.send({ type: "dataLoaded", data: { ...EMPTY_PLAYER_DATA, hinted, days } });
  expect(page.finish(round(2)).entry.aid).toBeUndefined();
  const aids = [TODAY, "2027-02-01"].map((date) => {
    page.visit(`?daily=${date}`);
    return page.finish(round(2, `golf-${date}`)).entry.aid;
  });
  expect(aids).toEqual(["hinted", undefined]);
});

test("two presets with one seed share neither their hints nor their records", () => {
  const page = pageOf(golf(), { a: { holes: 2, seed: "1" }, b: { holes: 3, seed: "1" } });
  page.finish(round(2, "1"), { help: ["hint"] });
  page.visit("?preset=b");
  expect(page.finish(round(3, "1")).entry).toMatchObject({ preset: "b", aid: undefined });
  page.follow(round(2, "1"));
  expect(page.finish(round(2, "1")).entry.preset).toBe("a");
});

test.each([
  [({ strokes }) => -strokes, -1],
  [({ strokes }) => strokes / 4, 0.25],
  [({ strokes }) => (strokes ? NaN : 0), 0],
])(
  "an ending of the game's own is a best that can be read back, whatever its score: %#",
  (score, stored) => {
    const page = pageOf(golf(score), { a: {} });
    page.finish(round(1, "s"));
    const { games } = rightOf(parsePlayerData(formatPlayerData(page.current().playerData)));
    expect(bestResultPerPreset(games, "golf")).toMatchObject([{ status: "done", score: stored }]);
  },
);

test("a link counts only for the preset that has its opponent", () => {
  const page = pageOf(four, { easy: { opponent: "easy" }, hard: { opponent: "hard" } });
  const events = [0, 1, 0, 1, 0, 1, 0].map((column) => ({ type: "drop", column }));
  const win = (opponent) => ({ format: 1, game: "four", seed: "s", opponent, setup: {}, events });
  page.finish(win("easy"));
  page.visit("?preset=hard");
  page.finish(win("hard"));
  page.follow(win("easy"));
  expect(page.finish(win("easy")).entry.preset).toBe("easy");
});

test("a link opens in the listing that its address names, only if that has the same rules", () => {
  const games = [
    ["golf", "a-b"],
    ["zen", "a-b"],
    ["other", "c-d"],
  ].map(([name, tag]) => buildListing(name, { tag }));
  const opened = ["zen", "other", undefined].map(
    (name) => listingForLink(games, round(1), name).name,
  );
  expect(opened).toEqual(["zen", "golf", "golf"]);
});

test("the levels of a pack take turns as the daily board", () => {
  const presets = { one: { setup: { holes: 1 } }, two: { setup: { holes: 2 } } };
  expect(buildListing("golf", { presets }).daily.map(({ id }) => id)).toEqual(["one", "two"]);
});
