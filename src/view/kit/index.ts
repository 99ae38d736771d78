// The package's `kit/element` entry: all that a game's element needs.

export { css, html, nothing, svg } from "lit";
export { keyed } from "lit/directives/keyed.js";
export { repeat } from "lit/directives/repeat.js";
export { defineElement } from "./define.js";
