// The package's `arcade` entry: a whole page for any games, and its links for those who write their own.

export { packLink, unpackLink } from "../../effects/arcade/links.js";
export { defineArcade } from "./define-arcade.js";
export type { ArcadeDefinition, ArcadeGame } from "./definition.js";
export type { ArcadeMessages } from "./messages.js";
