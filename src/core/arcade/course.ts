// A game's course is its list of boards, easiest first. This works out the player's progress on each.

import { hasWon } from "../log/outcome.js";
import { MAX_STARS } from "../search/stars.js";
import {
  BOARD_KEY,
  findPreset,
  presetForChoices,
  type GameListing,
  type Preset,
  type DialChoices,
} from "./presets.js";
import { bestResultPerPreset, mostStarsPerPreset, type RecordedResult } from "./records.js";

export interface CourseLevel {
  readonly name: string;
  /** The preset for this board with the current settings of the dials. */
  readonly preset: Preset;
  /** The most stars that the player has won on this board, at any setting of the dials. */
  readonly stars: number;
  /** Whether it has been won without help. */
  readonly isWon: boolean;
}

export const courseProgressOf = (
  game: GameListing,
  entries: readonly RecordedResult[],
  words: DialChoices,
): CourseLevel[] => {
  const records = [
    ...mostStarsPerPreset(entries, game.name),
    // Either ranking puts a win first, which is all that matters here.
    ...bestResultPerPreset(entries, game.name, "score"),
  ];
  return Object.keys(game.boards).map((name) => {
    const own = records.filter(({ preset }) => findPreset(game, preset)?.words[BOARD_KEY] === name);
    return {
      name,
      preset: presetForChoices(game, { ...words, [BOARD_KEY]: name }),
      stars: Math.max(0, ...own.map(({ stars = 0 }) => stars)),
      isWon: own.some(hasWon),
    };
  });
};

/** Every clean win earns a star if the game has stars, so a win with none means that there are none to earn. */
const hasNothingLeftToWin = ({ stars, isWon }: CourseLevel): boolean =>
  stars === MAX_STARS || (isWon && stars === 0);

/** The next board that still has something to win, going round from the last to the first. */
export const nextUnfinishedLevel = (
  course: readonly CourseLevel[],
  board?: string,
): CourseLevel | undefined => {
  const here = course.findIndex(({ name }) => name === board);
  return [...course.slice(here + 1), ...course.slice(0, here)].find(
    (level) => !hasNothingLeftToWin(level),
  );
};
