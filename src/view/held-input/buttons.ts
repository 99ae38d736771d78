// Buttons on the screen for a game's held keys. They are drawn before the feature has loaded, so that the page does not jump.

import { html } from "lit";
import type { FeatureSlots } from "../element/feature.js";
import { heldKeysByControl, heldKeysOf } from "../element/held-keys.js";
import { line } from "../element/parts.js";
import type { Props } from "../element/props.js";

const ARROW_GLYPHS: Readonly<Record<string, string>> = {
  Left: "←",
  Up: "↑",
  Right: "→",
  Down: "↓",
};

/** A button is named after its key, unless there is a message with the key's name. */
export const heldKeyButtons = ({ session, definition, say }: Props): FeatureSlots => {
  const controls = heldKeysByControl(heldKeysOf({ session, definition }));
  if (controls.length === 0) return {};
  const button = ([key = ""]: readonly string[]): unknown => {
    const given: unknown = Reflect.get(say, key);
    const own = key.replace(/^(Arrow|Key)/, "").replace(" ", "Space");
    const name = typeof given === "string" ? given : own.replace(/^.$/, own.toUpperCase());
    const face = ARROW_GLYPHS[own] ?? name;
    return html`<button data-holds-key=${key} aria-label=${name}>${line(face)}</button>`;
  };
  return { panel: html`<div data-held>${controls.map(button)}</div>` };
};
