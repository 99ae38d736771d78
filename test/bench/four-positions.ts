// Positions of four-in-a-row with their exact values. A line has the columns played, from 1; "win" or
// "draw" for the side to move; and the columns that keep that value.

import { dice } from "../../src/core/game/random.js";
import { dropped, EMPTY_RACK, safeColumns, solve } from "./four-solver.js";

/** A position after so many moves, each at random among those that do not lose at once. */
const lineFor = (seed: string, length: number): string | undefined => {
  const random = dice(seed);
  let [rack, played] = [EMPTY_RACK, ""];
  while (played.length < length) {
    const safe = safeColumns(rack);
    if (safe.length === 0) return undefined;
    const column = safe[random.below(safe.length)];
    [rack, played] = [dropped(rack, column), played + (column + 1)];
  }
  const safe = safeColumns(rack).sort();
  const values = safe.map((column) => -solve(dropped(rack, column)));
  const best = Math.max(...values);
  const keeping = safe.filter((_, index) => values[index] === best).map((column) => column + 1);
  // A position tells nothing if it is lost, or if a look two moves ahead is enough to keep its value.
  if (best < 0 || keeping.length === safe.length) return undefined;
  return `${played} ${best > 0 ? "win" : "draw"} ${keeping.join("")}`;
};

/** Always the same positions, with 14 to 33 discs. */
export const generatePositions = (count: number): string[] => {
  const lines: string[] = [];
  for (let seed = 0; lines.length < count; seed++) {
    const line = lineFor(String(seed), 14 + (lines.length % 20));
    if (line) lines.push(line);
  }
  return lines;
};
