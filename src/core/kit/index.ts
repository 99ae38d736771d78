// The package's `kit` entry: all that a game's rules need. It is pure, and runs in plain Node.

export { flag, oneOf, text, wholeNumber } from "../game/codec.js";
export type { Problem, ProblemCode } from "../game/problem.js";
export type { Random } from "../game/random.js";
export type { DefinedGame } from "../log/tools.js";
export { defineGame, type TypesOf } from "./define.js";
export { draw, list, object, seeded, variants } from "./guarded.js";
export { checkGame } from "./laws.js";
