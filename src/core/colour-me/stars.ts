/** Turns over par that still earn three stars, and two. Any other win earns one. */
const ALLOWANCES = [0, 2];

export const starsFor = (hasWon: boolean, turns: number, par: number): number =>
  hasWon ? 1 + ALLOWANCES.filter((over) => turns <= par + over).length : 0;
