import type { Rated } from "../../kit.js";
import { POINTS_PER_APPLE } from "./rules.js";
import type { Setup } from "./setup.js";

/** Per cent of the autopilot's time that still earns three stars, and two. Any other win earns one. */
const ALLOWANCES = [130, 175];

/** An endless game has no time to beat, so it earns a star at each of these counts of apples. */
const MILESTONES = [15, 30, 60];

export const stars = ({ hasWon, score, cost, par, setup }: Rated<Setup>): number | undefined => {
  if (setup.respawn !== undefined) {
    return MILESTONES.filter((apples) => score >= apples * POINTS_PER_APPLE).length;
  }
  return hasWon
    ? 1 + ALLOWANCES.filter((percent) => cost * 100 <= par * percent).length
    : undefined;
};
