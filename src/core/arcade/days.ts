import { WIN_RANKINGS, type WinRanking } from "../game/game.js";
import { hasWon } from "../log/outcome.js";
import { calendarDateCodec } from "./address.js";
import { BOARD_KEY, type GameListing, type Preset } from "./presets.js";
import {
  bestTryFirst,
  firstPerKey,
  ratedFirst,
  type RecordedResult,
  type GameResult,
} from "./records.js";

// The results of the daily boards. They have no recordings, so they are small enough to keep for ever.

/** The best try on one date's board. */
export interface DailyResult extends GameResult {
  readonly daily: string;
  /** Whether some try was finished on the day itself, which is what a streak counts. */
  readonly isOnTime: boolean;
}

export const MAX_DAILY_RESULTS = 10_000;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export const dailySeed = (game: string, date: string): string => `${game}-${date}`;

/** The date whose board this seed deals, if it is such a seed. */
export const dateOfSeed = (game: string, seed = ""): string | undefined => {
  const date = seed.slice(game.length + 1);
  return seed === dailySeed(game, date) && calendarDateCodec.is(date) ? date : undefined;
};

/**
 * The preset that deals the board for a date. If a game lists several, they take turns, a day each. One that
 * was added later is left out of the dates before that, so those keep the boards that they had.
 */
export const dailyPreset = ({ daily, added }: GameListing, date: string): Preset | undefined => {
  const dates = new Map(Object.entries(added));
  const taking = daily.filter(({ words }) => (dates.get(words[BOARD_KEY] ?? "") ?? date) <= date);
  return taking.at((Date.parse(date) / DAY_MS) % taking.length) ?? daily[0];
};

const subtractDays = (date: string, days: number): string =>
  new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);

/**
 * Whether it was this date in any time zone at the time `at`. That allows for travel, and for a game
 * that runs past midnight.
 */
const wasDateInSomeTimeZone = (date: string, at: number): boolean =>
  at >= Date.parse(date) - 14 * HOUR_MS && at < Date.parse(date) + DAY_MS + 12 * HOUR_MS;

export const dailyResultsOf = (entries: readonly RecordedResult[]): readonly DailyResult[] =>
  entries.flatMap((entry) => {
    const { at, order, hash, game, daily, status, score, cost, scoredAt } = entry;
    if (!daily) return [];
    const { aid, rewinds, stars, par, splits, words, picture } = entry;
    const finish = { at, order, hash, game, status, score, cost, scoredAt };
    const notes = { aid, rewinds, stars, par, splits, words, picture };
    return [{ ...finish, ...notes, daily, isOnTime: wasDateInSomeTimeZone(daily, at) }];
  });

const dayKeyOf = ({ game, daily }: DailyResult): string => daily + game;

/**
 * Keeps the best try for each game and date, by either ranking, since the game's rules may not be
 * loaded. The order of the lists does not matter, and nor do duplicates.
 */
export const mergeDailyResults = (
  ...lists: readonly (readonly DailyResult[])[]
): readonly DailyResult[] => {
  const all = lists.flat();
  const onTime = new Set(all.filter(({ isOnTime }) => isOnTime).map(dayKeyOf));
  const bests = WIN_RANKINGS.flatMap((ranking) =>
    firstPerKey(all, dayKeyOf, (a, b) => bestTryFirst(ranking)(a, b) || ratedFirst(a, b)),
  );
  return [...new Set(bests)]
    .map((day) => ({ ...day, isOnTime: onTime.has(dayKeyOf(day)) }))
    .sort((a, b) => (dayKeyOf(a) === dayKeyOf(b) ? 0 : dayKeyOf(a) < dayKeyOf(b) ? 1 : -1))
    .slice(0, MAX_DAILY_RESULTS);
};

export const findDailyResult = (
  days: readonly DailyResult[],
  game: string,
  date: string,
  rankWinsBy: WinRanking,
): DailyResult | undefined =>
  days.filter((day) => day.game === game && day.daily === date).sort(bestTryFirst(rankWinsBy))[0];

/**
 * The number of days in a row on which the board was finished, won or lost. A streak that reached
 * yesterday still counts until today is over.
 */
export const streakOf = (days: readonly DailyResult[], game: string, today: string): number => {
  const dates = new Set(
    days.filter((day) => day.game === game && day.isOnTime).map(({ daily }) => daily),
  );
  const last = dates.has(today) ? today : subtractDays(today, 1);
  let streak = 0;
  while (dates.has(subtractDays(last, streak))) streak++;
  return streak;
};

/** The week that ends today, oldest first. */
export const weekEndingOn = (today: string): readonly string[] =>
  [6, 5, 4, 3, 2, 1, 0].map((days) => subtractDays(today, days));

/** How far a win was over par: in moves or, in a game with a clock, as a percentage of par. */
export const costOverPar = (finish: GameResult, hasClock: boolean): number | undefined => {
  const { cost, par } = finish;
  if (!hasWon(finish) || !par) return undefined;
  return hasClock ? Math.round((100 * (cost - par)) / par) : cost - par;
};
