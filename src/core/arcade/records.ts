import { betterFirst, type Outcome } from "../log/outcome.js";

/** A finished game against par. It takes a solver, so it is added some time after the game. */
export interface Rating {
  readonly stars: number;
  /** The solver's cost on the same board, where it wins. */
  readonly par?: number;
  /** A digit for each tenth of the board: the stars for the pace to that point, or 0 if never reached. */
  readonly splits?: string;
}

/** Why a game is not all the player's own work. `hinted` is for a daily board whose answer was seen. */
export const AIDS = ["assisted", "opened", "hinted"] as const;

/** How a game ended, and on which board. */
export interface Finish extends Outcome, Partial<Rating> {
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** Where it comes among the results, if the clock put it before one that was already known. */
  readonly order?: number;
  /** Tells apart the results of one millisecond. */
  readonly hash?: string;
  /** The game that it ended. A game that is rewound or undone can end many times. */
  readonly gameId?: string;
  readonly game: string;
  /** The preset or the date whose board this is. A board from elsewhere has neither. */
  readonly preset?: string;
  readonly daily?: string;
  readonly seed?: string;
  /** Its `boardKey`. A result that was stored in format 1 has only its seed to go by. */
  readonly board?: string;
  readonly aid?: (typeof AIDS)[number];
  readonly rewinds?: number;
  /** What the game itself said of the result, and drew of it for sharing. */
  readonly words?: string;
  readonly picture?: string;
}

/** A finish is beside its recording so that a list need inflate nothing. */
export interface Entry extends Finish {
  /** The recording, packed as in a link. It is empty if the page closed before a long one was stored. */
  readonly packed: string;
}

export const hasRecording = ({ packed }: Entry): boolean => packed !== "";

const RECENT = 10;
const RECENT_DATES = 7;
export const MAX_GAMES = 10_000;

/** The last moment that a `Date` can hold. */
export const MAX_TIME = 8.64e15;

/** A result keeps its key as it is packed and rated, and as it becomes a day's. */
export const resultKey = ({ game, at, hash = "" }: Finish): string => `${game} ${at} ${hash}`;

export const isSameResult = (a: Finish | undefined, b: Finish): boolean =>
  a?.at === b.at && resultKey(a) === resultKey(b);

const orderOf = ({ at, order = at }: Finish): number => order;

/** A clock can be set back, so a new result comes after all those known, whatever their times. */
export const orderAfter = (known: readonly Finish[], at: number): number | undefined => {
  const last = known.reduce((most, each) => Math.max(most, orderOf(each)), -1);
  return at > last ? undefined : Math.min(last + 1, MAX_TIME);
};

/** The key settles a tie, so that every tab puts the same results in the same order. */
export const olderFirst = (a: Finish, b: Finish): number =>
  orderOf(a) - orderOf(b) ||
  a.at - b.at ||
  Number(resultKey(a) > resultKey(b)) - Number(resultKey(a) < resultKey(b));

export const newerFirst = (a: Finish, b: Finish): number => olderFirst(b, a);

/** A record stands until it is beaten, so a tie goes to the earlier game. */
const bestFirst = (a: Finish, b: Finish): number => betterFirst.compare(a, b) || olderFirst(a, b);

const tierOf = ({ aid }: Finish): number => (aid === "hinted" ? 2 : aid ? 1 : 0);

/** Among tries on one daily board, any help ranks below none, and a hint below any other help. After a hint, the first stands. */
export const bestTryFirst = (a: Finish, b: Finish): number =>
  tierOf(a) - tierOf(b) || (a.aid === "hinted" && olderFirst(a, b)) || bestFirst(a, b);

export const ratedFirst = (a: Finish, b: Finish): number =>
  Number(a.stars === undefined) - Number(b.stars === undefined) ||
  Number(a.scoredAt === undefined) - Number(b.scoredAt === undefined);

/** Of the items that share a key, the first in this order. */
export const firstOfEach = <A>(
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

/** The last games, each by the last way in which it ended. */
export const recentOf = (entries: readonly Entry[], game: string): readonly Entry[] =>
  firstOfEach(
    entries.filter((entry) => entry.game === game),
    (entry) => entry.gameId ?? entry,
    newerFirst,
  ).slice(0, RECENT);

/** Any ending will do but a loss in which nothing was scored. A score may fall as well as rise. */
const isWorthABest = ({ status, score, scoredAt = 0 }: Finish): boolean =>
  status !== "lost" || score > 0 || scoredAt > 0;

const eligible = (entries: readonly Entry[], game: string): readonly Entry[] =>
  entries.filter((each) => each.game === game && each.preset && !each.aid && isWorthABest(each));

/** The best game of each preset, the newest record first. */
export const bestsOf = (entries: readonly Entry[], game: string): readonly Entry[] =>
  firstOfEach(eligible(entries, game), ({ preset }) => preset, bestFirst).sort(newerFirst);

/** Each deal has its own par, so a preset's most stars need not be its best game's. */
export const starredOf = (entries: readonly Entry[], game: string): readonly Entry[] =>
  firstOfEach(
    eligible(entries, game).filter(({ stars }) => stars),
    ({ preset }) => preset,
    (a, b) => (b.stars ?? 0) - (a.stars ?? 0) || bestFirst(a, b),
  );

const triesOf = (entries: readonly Entry[], game: string): readonly Entry[] =>
  entries.filter((entry) => entry.game === game && entry.daily);

const lastTries = (entries: readonly Entry[], game: string): readonly Entry[] =>
  firstOfEach(triesOf(entries, game), ({ daily }) => daily, newerFirst).slice(0, RECENT_DATES);

/** The best try on each of the daily boards that were last played. */
export const dailiesOf = (entries: readonly Entry[], game: string): readonly Entry[] => {
  const bests = firstOfEach(triesOf(entries, game), ({ daily }) => daily, bestTryFirst);
  return lastTries(entries, game).flatMap((last) =>
    bests.filter(({ daily }) => daily === last.daily),
  );
};

/** Stars that were won with help count for nothing, though an earlier release stored them. */
export const starsOf = ({ stars = 0, aid }: Finish): number => (aid ? 0 : stars);

/** A loss is ranked by when it reached its score. Where that was not stored, its recording tells. */
export const awaitsRating = (finish: Finish): boolean =>
  finish.stars === undefined || (finish.status === "lost" && finish.scoredAt === undefined);

/** Any of these may yet turn out to have earned stars that count. */
const unratedOf = (entries: readonly Entry[], game: string): readonly Entry[] =>
  [...eligible(entries, game), ...triesOf(entries, game)].filter(awaitsRating);

const WORTH_KEEPING = [recentOf, bestsOf, starredOf, dailiesOf, lastTries, unratedOf];

/** Neither the order of the lists nor a repeat matters, so a tab can store all that it knows. */
export const merge = (...lists: readonly (readonly Entry[])[]): readonly Entry[] => {
  const all = firstOfEach(lists.flat(), (entry) => resultKey(entry) + entry.packed, ratedFirst);
  const names = [...new Set(all.map(({ game }) => game))];
  const kept = names.flatMap((game) => WORTH_KEEPING.flatMap((chosen) => chosen(all, game)));
  return [...new Set(kept)].sort(newerFirst).slice(0, MAX_GAMES);
};
