// `dist/cdn/kit.js`: both halves of the kit in one script. Players fetch all of it, so `checkGame` has a script of its own.

export * from "../core/rules-kit.js";
export * from "./kit.js";
