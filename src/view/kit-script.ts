// `dist/cdn/kit.js`: both halves of the kit in one script.

export * from "../core/kit.js";
export * from "./kit.js";
