// A game's boards, easiest first, and how far the player has got with each.

import { hasWon } from "../log/outcome.js";
import { MAX_STARS } from "../search/stars.js";
import { BOARD, findPreset, presetWith, type Listing, type Preset, type Words } from "./presets.js";
import { bestsOf, starredOf, type Entry } from "./records.js";

export interface Level {
  readonly name: string;
  /** This board, with the dials as they are. */
  readonly preset: Preset;
  /** The most won on this board, however the dials were set. */
  readonly stars: number;
  /** Whether it has been won without help. */
  readonly isWon: boolean;
}

export const courseOf = (game: Listing, entries: readonly Entry[], words: Words): Level[] => {
  const records = [...starredOf(entries, game.name), ...bestsOf(entries, game.name)];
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

/** A win that earned no star was on a board that has none to give. */
const isDone = ({ stars, isWon }: Level): boolean => stars === MAX_STARS || (isWon && stars === 0);

/** The next board that still has something to win, going round from the last to the first. */
export const nextLevel = (course: readonly Level[], board?: string): Level | undefined => {
  const here = course.findIndex(({ name }) => name === board);
  return [...course.slice(here + 1), ...course.slice(0, here)].find((level) => !isDone(level));
};
