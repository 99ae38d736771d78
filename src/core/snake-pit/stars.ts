/** Per cent of the autopilot's time that still earns three stars, and two. Any other win earns one. */
const ALLOWANCES = [130, 175];

/** An endless game has no time to beat, so it earns a star at each of these counts of apples. */
const MILESTONES = [15, 30, 60];

export const starsFor = (hasWon: boolean, time: number, par: number): number =>
  hasWon ? 1 + ALLOWANCES.filter((percent) => time * 100 <= par * percent).length : 0;

export const endlessStarsFor = (apples: number): number =>
  MILESTONES.filter((count) => apples >= count).length;
