import { html } from "lit";
import { Directive, directive } from "lit/directive.js";
import { sameFields } from "../../core/game/equality.js";
import { line, NO_BREAK_SPACE } from "./parts.js";

/**
 * Each text has a live region of its own, so a screen reader says only the one that has changed. If a
 * move changes none, as when a second shot is another "Miss", the first is said again.
 */
class Announcements extends Directive {
  #texts: readonly string[] = [];
  #move: object | undefined;
  #isPadded = false;

  render(texts: readonly string[], move?: object): unknown {
    const isSame = sameFields(texts, this.#texts);
    if (texts[0] !== this.#texts[0]) this.#isPadded = false;
    if (isSame && move && move !== this.#move && texts[0]) this.#isPadded = !this.#isPadded;
    [this.#texts, this.#move] = [texts, move];
    return texts.map((text, index) => {
      const spoken = index === 0 && this.#isPadded ? text + NO_BREAK_SPACE : text;
      return html`<p class="spoken" role="status">${line(spoken)}</p>`;
    });
  }
}

export const announcements: (texts: readonly string[], move?: object) => unknown =
  directive(Announcements);
