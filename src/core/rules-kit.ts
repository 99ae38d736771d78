// All that a game's rules need as they are played.

export { defineGame, type DefinedGame, type TypesOf } from "./define-game.js";
export { accepting, checked, decode, flag, oneOf, text, wholeNumber } from "./game/codec.js";
export type { Codec } from "./game/codec.js";
export type { Definition, DefinitionOf } from "./game/definition.js";
export type { Moment, Rated, Side, Solution } from "./game/game.js";
export { draw, list, object, seeded, variants } from "./game/guarded.js";
export { math } from "./game/math/math.js";
export { quoted, refuse, type Problem, type ProblemCode, type Result } from "./game/problem.js";
export type { Dice, Random } from "./game/random.js";
export type { Work } from "./game/work.js";
