import { WIN_RANKINGS, type WinRanking } from "../game/game.js";
import { hasWon, isPersonal, type Outcome } from "../log/outcome.js";
import { compareOutcomes } from "../log/ranking.js";

/** How a result compares with par. That needs the solver, so it is added some time after the game ends. */
export interface Rating {
  readonly stars: number;
  /** The solver's cost on the same board, where it wins. */
  readonly par?: number;
  /**
   * One digit for each tenth of the solver's score: the stars for the pace to that point, or 0 if it
   * was never reached.
   */
  readonly splits?: string;
}

/**
 * Why a result sets no record: it had help, its moves came from a file, or some try on that daily
 * board had a hint.
 */
export const KINDS_OF_AID = ["assisted", "opened", "hinted"] as const;

/** How a game ended, and on which board. */
export interface GameResult extends Outcome, Partial<Rating> {
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** Used in place of `at` for sorting, if the clock had been set back to before an earlier result. */
  readonly order?: number;
  /** Distinguishes results that ended in the same millisecond. */
  readonly hash?: string;
  /** The element's `gameId`. A game that is rewound or undone can end many times, and so have many results. */
  readonly gameId?: string;
  readonly game: string;
  /** The version of the rules, where the game has one. A result that lacks it gets it from its recording. */
  readonly version?: string;
  /** The preset or the date whose board this is. A board from elsewhere has neither. */
  readonly preset?: string;
  readonly daily?: string;
  readonly seed?: string;
  /** Its `boardKey`. The first release did not store this, so its results are matched by seed. */
  readonly board?: string;
  readonly aid?: (typeof KINDS_OF_AID)[number];
  readonly rewinds?: number;
  /** The texts from the game's own `result` and `share` functions. */
  readonly words?: string;
  readonly picture?: string;
}

/**
 * A result with its recording. The figures are stored separately, so that a list need not decompress
 * anything.
 */
export interface RecordedResult extends GameResult {
  /** The recording, packed as in a link. It is empty if the page closed before a long one was stored. */
  readonly packed: string;
}

export const hasRecording = ({ packed }: RecordedResult): boolean => packed !== "";

const MAX_RECENT_GAMES = 10;
const MAX_RECENT_DATES = 7;
export const MAX_STORED_RESULTS = 10_000;

/** The last moment that a `Date` can hold. */
export const MAX_TIMESTAMP_MS = 8.64e15;

/** Identifies a result. It stays the same when the result is packed, rated, or copied into `days`. */
export const resultKey = ({ game, at, hash = "" }: GameResult): string => `${game} ${at} ${hash}`;

export const isSameResult = (a: GameResult | undefined, b: GameResult): boolean =>
  a?.at === b.at && resultKey(a) === resultKey(b);

const sortTimeOf = ({ at, order = at }: GameResult): number => order;

/** A clock can be set back, so a new result comes after all those known, whatever their times. */
export const orderIfClockIsBehind = (
  known: readonly GameResult[],
  at: number,
): number | undefined => {
  const last = known.reduce((most, each) => Math.max(most, sortTimeOf(each)), -1);
  return at > last ? undefined : Math.min(last + 1, MAX_TIMESTAMP_MS);
};

/** The key settles a tie, so that every tab puts the same results in the same order. */
export const olderFirst = (a: GameResult, b: GameResult): number =>
  sortTimeOf(a) - sortTimeOf(b) ||
  a.at - b.at ||
  Number(resultKey(a) > resultKey(b)) - Number(resultKey(a) < resultKey(b));

export const newerFirst = (a: GameResult, b: GameResult): number => olderFirst(b, a);

/** A record stands until it is beaten, so a tie goes to the earlier game. */
const bestFirst =
  (rankWinsBy: WinRanking) =>
  (a: GameResult, b: GameResult): number =>
    compareOutcomes(a, b, rankWinsBy).order || olderFirst(a, b);

const helpRankOf = ({ aid }: GameResult): number => (aid === "hinted" ? 2 : aid ? 1 : 0);

/**
 * Ranks the tries on one daily board: clean ones, then those with help, then those after a hint. Among
 * tries after a hint, the earliest wins, since the player then knew the answer.
 */
export const bestTryFirst =
  (rankWinsBy: WinRanking) =>
  (a: GameResult, b: GameResult): number =>
    helpRankOf(a) - helpRankOf(b) ||
    (a.aid === "hinted" && olderFirst(a, b)) ||
    bestFirst(rankWinsBy)(a, b);

export const ratedFirst = (a: GameResult, b: GameResult): number =>
  Number(a.stars === undefined) - Number(b.stars === undefined) ||
  Number(a.scoredAt === undefined) - Number(b.scoredAt === undefined) ||
  Number(a.people === undefined) - Number(b.people === undefined) ||
  Number(a.version === undefined) - Number(b.version === undefined);

/** Of the items that share a key, the first in this order. */
export const firstPerKey = <A>(
  items: readonly A[],
  keyOf: (item: A) => unknown,
  order: (a: A, b: A) => number,
): A[] => {
  const firsts = new Map<unknown, A>();
  for (const item of items.toSorted(order)) {
    if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
  }
  return [...firsts.values()];
};

/** The most recent games. One that ended more than once is listed by its last ending. */
export const recentResults = (
  entries: readonly RecordedResult[],
  game: string,
): readonly RecordedResult[] =>
  firstPerKey(
    entries.filter((entry) => entry.game === game),
    (entry) => entry.gameId ?? entry,
    newerFirst,
  ).slice(0, MAX_RECENT_GAMES);

/**
 * Any result can be a personal best except a loss that never scored. A score can fall back to zero, so
 * `scoredAt` is checked too.
 */
export const canBePersonalBest = ({ status, score, scoredAt = 0 }: GameResult): boolean =>
  status !== "lost" || score > 0 || scoredAt > 0;

const personalBestCandidates = (
  entries: readonly RecordedResult[],
  game: string,
): readonly RecordedResult[] =>
  entries.filter(
    (each) =>
      each.game === game && each.preset && !each.aid && isPersonal(each) && canBePersonalBest(each),
  );

/** The best game of each preset, the newest record first. */
export const bestResultPerPreset = (
  entries: readonly RecordedResult[],
  game: string,
  rankWinsBy: WinRanking,
): readonly RecordedResult[] =>
  firstPerKey(
    personalBestCandidates(entries, game),
    ({ preset }) => preset,
    bestFirst(rankWinsBy),
  ).sort(newerFirst);

/**
 * The best game between people on each preset. It is nobody's record, but an earlier release stored it as
 * one, so it stays in the records file.
 */
const bestSharedGamePerPreset = (
  entries: readonly RecordedResult[],
  game: string,
  rankWinsBy: WinRanking,
): readonly RecordedResult[] =>
  firstPerKey(
    entries.filter((each) => each.game === game && each.preset && !each.aid && !isPersonal(each)),
    ({ preset }) => preset,
    bestFirst(rankWinsBy),
  );

/** The second best game of each preset that has not been won. It shows that the best has beaten something. */
const runnerUpPerPreset = (
  entries: readonly RecordedResult[],
  game: string,
  rankWinsBy: WinRanking,
): readonly RecordedResult[] => {
  const bests = bestResultPerPreset(entries, game, rankWinsBy);
  const isBeaten = (entry: RecordedResult): boolean =>
    bests.some(
      (best) => best.preset === entry.preset && !hasWon(best) && !isSameResult(best, entry),
    );
  return bestResultPerPreset(entries.filter(isBeaten), game, rankWinsBy);
};

/**
 * The result with the most stars for each preset. Each deal has its own par, so this may not be the
 * preset's best game.
 */
export const mostStarsPerPreset = (
  entries: readonly RecordedResult[],
  game: string,
): readonly RecordedResult[] =>
  firstPerKey(
    personalBestCandidates(entries, game).filter(({ stars }) => stars),
    ({ preset }) => preset,
    (a, b) => (b.stars ?? 0) - (a.stars ?? 0) || olderFirst(a, b),
  );

const dailyTriesOf = (
  entries: readonly RecordedResult[],
  game: string,
): readonly RecordedResult[] => entries.filter((entry) => entry.game === game && entry.daily);

const lastTryPerRecentDate = (
  entries: readonly RecordedResult[],
  game: string,
): readonly RecordedResult[] =>
  firstPerKey(dailyTriesOf(entries, game), ({ daily }) => daily, newerFirst).slice(
    0,
    MAX_RECENT_DATES,
  );

/** The best try on each of the daily boards that were last played. */
export const bestTryPerRecentDate = (
  entries: readonly RecordedResult[],
  game: string,
  rankWinsBy: WinRanking,
): readonly RecordedResult[] => {
  const bests = firstPerKey(
    dailyTriesOf(entries, game),
    ({ daily }) => daily,
    bestTryFirst(rankWinsBy),
  );
  return lastTryPerRecentDate(entries, game).flatMap((last) =>
    bests.filter(({ daily }) => daily === last.daily),
  );
};

/** Stars that were won with help count for nothing, though an earlier release stored them. */
export const unaidedStarsOf = ({ stars = 0, aid }: GameResult): number => (aid ? 0 : stars);

/**
 * Whether `rating` has something to add: the stars, or for an old loss the `scoredAt` by which losses
 * are ranked.
 */
export const awaitsRating = (finish: GameResult): boolean =>
  finish.stars === undefined || (finish.status === "lost" && finish.scoredAt === undefined);

/**
 * Results that are not rated yet. They are kept because they may turn out to have the most stars. So are
 * those of a game for several that do not yet count the player's own moves, as its other results do.
 */
const unratedResults = (
  entries: readonly RecordedResult[],
  game: string,
): readonly RecordedResult[] => {
  const hasSeats = entries.some((each) => each.game === game && each.people !== undefined);
  return [...personalBestCandidates(entries, game), ...dailyTriesOf(entries, game)].filter(
    (each) => awaitsRating(each) || (hasSeats && each.people === undefined),
  );
};

/** Results under different rules cannot be compared, so each version keeps its own. */
const inEachVersion =
  (select: typeof bestResultPerPreset): typeof bestResultPerPreset =>
  (entries, game, rankWinsBy) =>
    [...new Set(entries.map(({ version }) => version))].flatMap((version) =>
      select(
        entries.filter((each) => each.version === version),
        game,
        rankWinsBy,
      ),
    );

const KEPT_RESULT_SELECTORS = [
  recentResults,
  inEachVersion(bestResultPerPreset),
  bestSharedGamePerPreset,
  inEachVersion(runnerUpPerPreset),
  mostStarsPerPreset,
  bestTryPerRecentDate,
  lastTryPerRecentDate,
  unratedResults,
];

/**
 * Joins lists of results, and drops those that the page would not show. Order and duplicates do not
 * matter. A game's rules may not be loaded, and may change, so the bests by either ranking are kept.
 */
export const mergeResults = (
  ...lists: readonly (readonly RecordedResult[])[]
): readonly RecordedResult[] => {
  const all = firstPerKey(lists.flat(), (entry) => resultKey(entry) + entry.packed, ratedFirst);
  const names = [...new Set(all.map(({ game }) => game))];
  const kept = names.flatMap((game) =>
    WIN_RANKINGS.flatMap((ranking) =>
      KEPT_RESULT_SELECTORS.flatMap((chosen) => chosen(all, game, ranking)),
    ),
  );
  return [...new Set(kept)].sort(newerFirst).slice(0, MAX_STORED_RESULTS);
};
