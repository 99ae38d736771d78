import { betterFirst, type Outcome } from "./outcome.js";
import { GAMES, type GameName } from "./presets.js";

/** A finished game. Its outcome is beside its recording so that a list need inflate nothing. */
export interface Entry extends Outcome {
  readonly status: "won" | "lost";
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly game: GameName;
  /** The recording, packed as in a link. */
  readonly packed: string;
  /** The preset or the date whose board this is. A board from elsewhere has neither. */
  readonly preset?: string;
  readonly daily?: string;
  /** Why the game is not all the player's own work. */
  readonly aid?: "assisted" | "opened";
}

const RECENT = 10;
const RECENT_DATES = 7;

const newerFirst = (a: Entry, b: Entry): number => b.at - a.at;

/** A record stands until it is beaten, so a tie goes to the earlier game. */
const ranked = (entries: readonly Entry[]): readonly Entry[] =>
  entries.toSorted((a, b) => betterFirst(a, b) || a.at - b.at);

export const recentOf = (entries: readonly Entry[], game: GameName): readonly Entry[] =>
  entries
    .filter((entry) => entry.game === game)
    .sort(newerFirst)
    .slice(0, RECENT);

/** The best game of each preset, the newest record first. */
export const bestsOf = (entries: readonly Entry[], game: GameName): readonly Entry[] =>
  ranked(entries.filter((each) => each.game === game && each.preset && !each.aid && each.score > 0))
    .filter((entry, index, all) => all.findIndex(({ preset }) => preset === entry.preset) === index)
    .sort(newerFirst);

/** The best game on a date's board; an aided one only where there is no other. */
export const dailyResult = (
  entries: readonly Entry[],
  game: GameName,
  date: string | undefined,
): Entry | undefined => {
  const tries = ranked(entries.filter((each) => each.game === game && date && each.daily === date));
  return tries.find(({ aid }) => !aid) ?? tries[0];
};

/** For each of the dates last played: its best game, and its last, which says when that was. */
const dailiesOf = (entries: readonly Entry[], game: GameName): readonly Entry[] =>
  entries
    .filter((entry) => entry.game === game && entry.daily)
    .sort(newerFirst)
    .filter((entry, index, all) => all.findIndex(({ daily }) => daily === entry.daily) === index)
    .slice(0, RECENT_DATES)
    .flatMap((last) => [last, dailyResult(entries, game, last.daily) ?? last]);

const worthKeeping = (entries: readonly Entry[], game: GameName): readonly Entry[] =>
  [recentOf, bestsOf, dailiesOf].flatMap((chosen) => chosen(entries, game));

/** Neither the order of the lists nor a repeat matters, so a tab can store all that it knows. */
export const merge = (...lists: readonly (readonly Entry[])[]): readonly Entry[] => {
  const all = [...new Map(lists.flat().map((each) => [each.at + each.packed, each])).values()];
  return [...new Set(GAMES.flatMap((game) => worthKeeping(all, game)))].sort(newerFirst);
};
