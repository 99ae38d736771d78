import { right } from "fp-ts/Either";
import { describe, expect, it } from "vitest";
import {
  findDailyResult,
  dailyResultsOf,
  mergeDailyResults,
  costOverPar,
  streakOf,
} from "../../../src/core/arcade/days.js";
import {
  applyPlayerDataChange,
  formatPlayerData,
  EMPTY_PLAYER_DATA,
  parsePlayerData,
} from "../../../src/core/arcade/player-data.js";
import { boardOnlyRecording } from "../../../src/core/arcade/link.js";
import { boardKey } from "../../../src/core/arcade/loaded-game.js";
import { shownResult, isNewBest, resultIfRated } from "../../../src/core/arcade/scoring.js";
import { dailyShareText } from "../../../src/view/arcade/words.js";
import stored from "../../release/stored.json";
import { rightOf } from "../../support/either.js";
import {
  DAILY,
  DAILY_WIN,
  entry,
  followLink,
  linkOf,
  OTHER,
  ourSite,
  pageAt,
  RULES,
  slowed,
  TODAY,
  upTo,
  WIN,
} from "./rig.js";

const tryOn = (daily: string, when = `${daily}T12:00Z`, fields = {}) =>
  entry(Date.parse(when), { preset: undefined, daily, ...fields });

const resultOn = (page) => findDailyResult(page.current().playerData.days, "colour-me", TODAY);

describe("a streak", () => {
  const streak = (tries, today: string) =>
    streakOf(mergeDailyResults(dailyResultsOf(tries)), "colour-me", today);
  const run = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map((date) => tryOn(date));

  it("counts days in a row, and lasts until a whole day is missed", () => {
    expect(["01", "02", "03"].map((day) => streak(run, `2027-01-${day}`))).toEqual([3, 3, 0]);
  });

  it("is neither mended nor broken by a later go at an old board", () => {
    const late = ["2026-12-29", "2026-12-31"].map((date) =>
      tryOn(date, "2027-01-02T13:00Z", { cost: 1 }),
    );
    expect(streak([...run, ...late], "2027-01-02")).toBe(3);
  });

  it("outlasts the recordings of its days", () => {
    const dates = Array.from(
      { length: 31 },
      (_, day) => `2027-01-${String(day + 1).padStart(2, "0")}`,
    );
    const playerData = dates.reduce(
      (each, date) => applyPlayerDataChange(each, { type: "games", games: [tryOn(date)] }),
      EMPTY_PLAYER_DATA,
    );
    const { games, days } = rightOf(parsePlayerData(formatPlayerData(playerData)));
    expect([games.length, streakOf(days, "colour-me", TODAY)]).toEqual([10, 31]);
  });
});

it("the daily results that the first release stored become days", () => {
  const { days } = rightOf(parsePlayerData(stored.page.storage["rewind-arcade:page"]));
  expect(days).toMatchObject([
    { game: "snake-pit", daily: TODAY, score: 70 },
    { game: "colour-me", daily: TODAY, cost: 21 },
  ]);
});

it("a result is told against par, in squares that name no move", () => {
  const [day] = dailyResultsOf([tryOn(TODAY, undefined, { par: 21, splits: "3333222111" })]);
  const days = dailyResultsOf(["28", "29", "30", "31"].map((date) => tryOn(`2027-01-${date}`)));
  const model = pageAt("?game=colour-me", { playerData: { ...EMPTY_PLAYER_DATA, days } }).current();
  const textOf = (each) => dailyShareText(model, ourSite().gameNamed(), each);
  expect(textOf({ ...day, aid: "assisted" })).not.toContain("★");
  expect(textOf(day).split("\n")).toEqual([
    "ColourMe daily 2027-01-31",
    "Won in 24 turns · par 21 turns · 4-day streak",
    "🟩🟩🟩🟩🟨🟨🟨🟧🟧🟧 ★☆☆",
    "https://example.org/?game=colour-me&daily=2027-01-31",
  ]);
  const snake = { ...day, game: "snake-pit", cost: 13_500, par: 10_000 };
  expect([
    costOverPar(day, false),
    costOverPar(snake, true),
    costOverPar({ ...day, status: "lost" }, false),
  ]).toEqual([3, 35, undefined]);
});

describe("a try", () => {
  const afterHelp = { ...boardOnlyRecording(DAILY_WIN), assisted: true };

  it("after a hint does not displace an earlier one after a hint", () => {
    const page = pageAt(DAILY);
    page.show(boardOnlyRecording(DAILY_WIN));
    page.show(afterHelp, { help: ["hint"] });
    const { entry } = page.finish(slowed(DAILY_WIN, 2));
    page.show(afterHelp);
    page.finish(DAILY_WIN);
    expect(resultOn(page).at).toBe(entry.at);
  });

  it.each([
    ["a link", (page) => followLink(page, DAILY_WIN, "play"), DAILY_WIN, "hinted"],
    ["a file", () => {}, DAILY_WIN, "hinted"],
    ["a file with only its seed", () => {}, { ...WIN, seed: DAILY_WIN.seed }, undefined],
  ])("after a hint on the day's board from %s", (_, arrive, recording, aid) => {
    const page = pageAt("?preset=small-fair");
    arrive(page);
    page.show(boardOnlyRecording(recording), { help: ["hint"] });
    page.visit(DAILY);
    expect(page.finish(DAILY_WIN).entry).toMatchObject({ daily: TODAY, aid });
  });

  it.each([DAILY_WIN.seed, boardKey(RULES["colour-me"], DAILY_WIN.setup)])(
    "after a hint that a release stored as %s says so",
    (mark) => {
      const page = pageAt(DAILY, { playerData: { ...EMPTY_PLAYER_DATA, hinted: [mark] } });
      expect(page.finish(DAILY_WIN).entry.aid).toBe("hinted");
    },
  );

  it("without help outranks a better one with it", () => {
    const page = pageAt(DAILY);
    page.show(boardOnlyRecording(DAILY_WIN));
    page.finish({ ...DAILY_WIN, assisted: true });
    const { entry } = page.finish(slowed(DAILY_WIN, 1));
    expect(resultOn(page)).toMatchObject({ at: entry.at, aid: undefined });
  });

  it.each([undefined, true])(
    "after a hint leaves the result as it is (assisted: %s)",
    (assisted) => {
      const page = pageAt(DAILY);
      page.show(boardOnlyRecording(DAILY_WIN));
      page.finish({ ...slowed(DAILY_WIN, 2), assisted });
      const before = resultOn(page);
      page.show(afterHelp, { help: ["hint"] });
      page.show(afterHelp);
      followLink(page, DAILY_WIN, "play");
      expect(page.finish(DAILY_WIN).entry).toMatchObject({ daily: TODAY, aid: "hinted" });
      expect(resultOn(page)).toEqual(before);
    },
  );

  it.each([
    [true, DAILY_WIN, true],
    [true, upTo(DAILY_WIN, 3), false],
    [false, DAILY_WIN, false],
  ])("is begun by Try again (%s) only over a finished game", (isRetry, saved, restarts) => {
    const page = pageAt("?game=colour-me");
    page.send({ type: "go", route: { is: "daily", game: "colour-me", date: TODAY }, isRetry });
    page.show(saved);
    expect(page.last("restart") !== undefined).toBe(restarts);
  });

  it("keeps its result through a look at its past, and a reload", () => {
    const page = pageAt(DAILY);
    const { entry } = page.finish(DAILY_WIN);
    page.show(DAILY_WIN, { cursor: 2 });
    const reloaded = pageAt(DAILY, { playerData: page.current().playerData });
    reloaded.show(DAILY_WIN);
    expect([page, reloaded].map(({ current }) => shownResult(current()).at)).toEqual([
      entry.at,
      entry.at,
    ]);
  });
});

describe("a race", () => {
  it.each([
    ["?game=colour-me", WIN, { preset: "classic" }],
    [DAILY, DAILY_WIN, { daily: TODAY }],
  ])("against the player's own game from %j can set a record", (address, win, board) => {
    const page = pageAt(address);
    const rival = slowed(win, 1);
    page.finish(rival);
    followLink(page, rival, "race", page.current().playerData.games[0].packed);
    const { entry } = page.finish(win);
    expect(entry).toMatchObject({ ...board, aid: undefined });
    expect(isNewBest(page.current(), entry)).toBe(true);
  });

  it("against a friend sets none", () => {
    const page = pageAt("?game=colour-me");
    page.finish(OTHER);
    followLink(page, slowed(WIN, 1), "race");
    expect(page.finish(WIN).entry.preset).toBeUndefined();
  });

  it.each([
    ["under way", upTo(WIN, 3), false],
    ["finished", WIN, true],
  ])("goes on from a resumed game only if it is under way: %s", (_, resumed, isRestarted) => {
    const page = pageAt("?to=race#1.x");
    page.send({ type: "linkRead", linked: right({ ...linkOf(WIN), packed: "1.x" }) });
    page.show(resumed);
    expect(page.last("restart") !== undefined).toBe(isRestarted);
    expect(page.finish(WIN).entry.aid).toBeUndefined();
  });
});

it("a link to the day's board counts for the day, unless only its seed is the day's", () => {
  const page = pageAt("?game=colour-me");
  const forged = { ...WIN, seed: DAILY_WIN.seed };
  followLink(page, boardOnlyRecording(forged), "play", "1.forged");
  expect(page.finish(forged).entry.daily).toBeUndefined();
  followLink(page, boardOnlyRecording(DAILY_WIN), "play");
  expect(page.finish(DAILY_WIN).entry).toMatchObject({ daily: TODAY, aid: undefined });
  expect(streakOf(page.current().playerData.days, "colour-me", TODAY)).toBe(1);
});

it.each([
  [{ stars: 2 }, (entry) => ({ type: "rated", entry: { ...entry, stars: 2 } })],
  [{ status: "won" }, () => ({ type: "ratingFailed" })],
])("a result that is shared at once waits for the solver's answer, %j", (wanted, answer) => {
  const page = pageAt(DAILY);
  const { entry } = page.finish(DAILY_WIN);
  expect(resultIfRated(page.current(), entry)).toBeUndefined();
  page.send(answer(page.current().playerData.games[0]));
  expect(resultIfRated(page.current(), entry)).toMatchObject(wanted);
});
