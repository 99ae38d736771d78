// The package's `vite` entry. It runs in Node, at build time, and no player loads any of it.

import type { FilterPattern, Plugin } from "vite";
import { checkMaths } from "./check-maths.js";
import { keepMathCalls } from "./keep-math-calls.js";
import { liveRules } from "./live-rules.js";

export { licences } from "./licences.js";

/** The options of {@link rewindArcade}. */
export interface RewindArcadeOptions {
  /**
   * Files that no game's rules use, and whose maths is therefore not checked.
   * @defaultValue Every file is checked.
   * @example
   * exclude: ["src/particles.js"]
   */
  readonly exclude?: FilterPattern;
}

/**
 * The Vite plugin. It keeps a minifier from changing a game's maths, reports maths that differs
 * between engines, and turns on live rules in development.
 * @example
 * export default { plugins: [rewindArcade()] };
 */
export const rewindArcade = ({ exclude }: RewindArcadeOptions = {}): Plugin[] => [
  keepMathCalls(),
  checkMaths(exclude),
  liveRules(),
];
