// The package's `kit/element` entry: all that a game's element needs.

export {
  /**
   * Lit's tag for styles. See https://lit.dev/docs/components/styles/.
   * @example
   * styles: css`.total { font-size: 2em; }`
   */
  css,
  /**
   * Lit's tag for HTML templates. See https://lit.dev/docs/templates/overview/.
   * @example
   * view: ({ snapshot }) => html`<p>${snapshot.total}</p>`
   */
  html,
  /**
   * Lit's value that renders nothing. See https://lit.dev/docs/templates/conditionals/.
   * @example
   * panel: ({ canPlay }) => (canPlay ? html`<p>Your move</p>` : nothing)
   */
  nothing,
  /**
   * Lit's tag for the parts inside an `<svg>` element. See
   * https://lit.dev/docs/api/templates/#svg.
   * @example
   * const dot = svg`<circle r="4" />`;
   */
  svg,
} from "lit";
/**
 * Lit's directive that makes new elements whenever a key changes. See
 * https://lit.dev/docs/templates/directives/#keyed.
 * @example
 * view: ({ cursor }) => keyed(cursor, html`<p class="flash">Moved</p>`)
 */
export { keyed } from "lit/directives/keyed.js";
/**
 * Lit's directive that renders a list, and keeps each item's elements by its key. See
 * https://lit.dev/docs/templates/directives/#repeat.
 * @example
 * view: ({ state }) => repeat(state.tiles, ({ id }) => id, ({ value }) => html`<b>${value}</b>`)
 */
export { repeat } from "lit/directives/repeat.js";
export { defineElement } from "./element/define-element.js";
export { glide } from "./element/glide.js";
export type {
  ElementDefinitionMembers,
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
