// The package's `kit` entry: all that a game's rules and their tests need. It is pure, and runs in plain Node.

export * from "./rules-kit.js";
export { checkGame } from "./testing/check-game.js";
export type { CheckOptions } from "./testing/options.js";
