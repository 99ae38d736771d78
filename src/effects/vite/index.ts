// The package's `vite` entry. It runs in Node, at build time, and no player loads any of it.

import type { FilterPattern, Plugin } from "vite";
import { checkMaths } from "./check-maths.js";
import { keepMathCalls } from "./keep-math-calls.js";
import { liveRules } from "./live-rules.js";

export { licences } from "./licences.js";

export interface RewindArcadeOptions {
  /** Files that no game's rules use, and whose maths is therefore not checked. */
  readonly exclude?: FilterPattern;
}

/** Makes a built game compute exactly what its source does, and turns on live rules in development. */
export const rewindArcade = ({ exclude }: RewindArcadeOptions = {}): Plugin[] => [
  keepMathCalls(),
  checkMaths(exclude),
  liveRules(),
];
