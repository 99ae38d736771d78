// A game's course is its list of boards, easiest first. This works out the player's progress on each.

import { hasWon } from "../log/outcome.js";
import { MAX_STARS } from "../search/stars.js";
import { BOARD, findPreset, presetWith, type Listing, type Preset, type Words } from "./presets.js";
import { bestsOf, bestStarredResults, type Entry } from "./records.js";

export interface Level {
  readonly name: string;
  /** The preset for this board with the current settings of the dials. */
  readonly preset: Preset;
  /** The most stars that the player has won on this board, at any setting of the dials. */
  readonly stars: number;
  /** Whether it has been won without help. */
  readonly isWon: boolean;
}

export const courseOf = (game: Listing, entries: readonly Entry[], words: Words): Level[] => {
  const records = [...bestStarredResults(entries, game.name), ...bestsOf(entries, game.name)];
  return Object.keys(game.boards).map((name) => {
    const own = records.filter(({ preset }) => findPreset(game, preset)?.words[BOARD] === name);
    return {
      name,
      preset: presetWith(game, { ...words, [BOARD]: name }),
      stars: Math.max(0, ...own.map(({ stars = 0 }) => stars)),
      isWon: own.some(hasWon),
    };
  });
};

/** Every clean win earns a star if the game has stars, so a win with none means that there are none to earn. */
const isDone = ({ stars, isWon }: Level): boolean => stars === MAX_STARS || (isWon && stars === 0);

/** The next board that still has something to win, going round from the last to the first. */
export const nextLevel = (course: readonly Level[], board?: string): Level | undefined => {
  const here = course.findIndex(({ name }) => name === board);
  return [...course.slice(here + 1), ...course.slice(0, here)].find((level) => !isDone(level));
};
