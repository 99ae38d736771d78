// The package's `kit/element` entry: all that a game's element needs.

export { css, html, nothing, svg } from "lit";
export { keyed } from "lit/directives/keyed.js";
export { repeat } from "lit/directives/repeat.js";
export { defineElement } from "./element/define-element.js";
export { glide } from "./element/glide.js";
export type {
  Frame,
  MenuAction,
  Pointer,
  SettingValues,
  ViewContext,
} from "./element/definition.js";
export {
  minutesAndSeconds as clockFace,
  countWithNoun as counted,
  type MessagesWith,
  type Translation,
} from "./element/messages.js";
export type { ElementClass, KitElement } from "./element/properties.js";
