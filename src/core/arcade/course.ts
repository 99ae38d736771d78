import { DIALS, findPreset, turned, type Preset } from "./presets.js";
import { starredOf, type Entry } from "./records.js";

// A game's boards, easiest first, and the stars won on each.

export const MAX_STARS = 3;

export interface Level {
  readonly name: string;
  /** This board, with the other dials as they are. */
  readonly preset: Preset;
  /** The most won on this board, however the other dials were set. */
  readonly stars: number;
}

export const courseOf = (entries: readonly Entry[], from: Preset): readonly Level[] => {
  const [boards] = DIALS[from.game];
  const starred = starredOf(entries, from.game);
  const starsOn = (name: string): number[] =>
    starred
      .filter(({ game, preset = "" }) => findPreset(game, preset)?.words[0] === name)
      .map(({ stars = 0 }) => stars);
  return boards.words.map((name) => ({
    name,
    preset: turned(from, boards, name),
    stars: Math.max(0, ...starsOn(name)),
  }));
};

/** The next board that still has stars to win, going round from the last to the first. */
export const nextLevel = (entries: readonly Entry[], from: Preset): Level | undefined => {
  const course = courseOf(entries, from);
  const here = course.findIndex(({ name }) => name === from.words[0]);
  const others = [...course.slice(here + 1), ...course.slice(0, here)];
  return others.find(({ stars }) => stars < MAX_STARS);
};
