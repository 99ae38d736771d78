import type { Rated } from "../../kit.js";

/** Turns over par that still earn three stars, and two. Any other win earns one. */
const ALLOWANCES = [0, 2];

export const stars = ({ hasWon, cost, par }: Rated<unknown>): number | undefined =>
  hasWon ? 1 + ALLOWANCES.filter((over) => cost <= par + over).length : undefined;
