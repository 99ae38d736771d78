// The package's `kit` entry: all that a game's rules need. It is pure, and runs in plain Node.

export { flag, oneOf, text, wholeNumber } from "./game/codec.js";
export { draw, list, object, seeded, variants } from "./game/guarded.js";
export type { Problem, ProblemCode } from "./game/problem.js";
export type { Random } from "./game/random.js";
export { defineGame, type DefinedGame, type TypesOf } from "./log/define.js";
export { checkGame } from "./log/laws.js";
