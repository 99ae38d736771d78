import type { Chosen } from "../../../core/games/colour-me/deal.js";
import { colourMe, type ColourMe } from "../../../core/games/colour-me/game.js";
import { defineElement, type ElementClass, type KitElement, type Translation } from "../../kit.js";
import { advice } from "./advice.js";
import { view } from "./board.js";
import { settings, type Settings } from "./context.js";
import { messages } from "./messages.js";
import { actions, announce, keys, outcome, panel, stats } from "./parts.js";
import { review } from "./review.js";
import { styles } from "./styles.js";
import { hostSymbols, NO_ARTWORK, type Artworks } from "./symbols.js";

/**
 * A whole translation of `<colour-me>`.
 * @example
 * const messages: Partial<ColourMeMessages> = { undo: "Zurück" };
 */
export type ColourMeMessages = Translation<
  typeof messages,
  | "boardName"
  | "earlierLength"
  | "earlierScore"
  | "wonToSpare"
  | "parMeans"
  | "gains"
  | "lead"
  | "start"
  | "pause"
  | "resume"
  | "paused"
  | "playAgain"
>;

/**
 * Flood the board with one colour before the turns run out.
 *
 * @tag colour-me
 *
 * @key 1 to 9, 0 - Picks a colour.
 * @key Space, or Enter - Plays again, after the end.
 * @key N - Deals a new game.
 * @key R - Restarts this board.
 * @key U, Y - Undo and redo.
 * @key S, L - Saves, and loads the last save.
 * @key H - Shows a hint.
 * @key Escape - Stops Show me.
 *
 * @csspart colours - The row of colour buttons.
 * @csspart colour - Each colour button.
 * @csspart advice - Par and the hint.
 * @csspart review - The chart of the moves, after the game.
 *
 * @cssprop --colour-me-0 - The first colour; `--colour-me-1` to `--colour-me-9` are the others.
 * @cssprop --colour-me-art-0 - A `url()` or a quoted emoji, in place of the first colour's symbol; and so on to `--colour-me-art-9`.
 * @cssprop --colour-me-symbol - The symbols. By default black or white, to suit each colour.
 * @cssprop --colour-me-edge - The line around the flood.
 * @cssprop --colour-me-halo - The border of that line, and the dot on the start corner.
 */
export interface ColourMeElement extends KitElement<ColourMe, ColourMeMessages, Settings, Chosen> {}

/**
 * The class of `<colour-me>`. Importing it registers the tag.
 * @example
 * document.body.append(new ColourMeElement());
 */
export const ColourMeElement: ElementClass<ColourMeElement> = defineElement("colour-me", colourMe, {
  view,
  // A tall board stands in a square, so that the card does not grow with it.
  aspectRatio: ({ setup, options }) =>
    Math.max(1, (setup ?? options).cols / (setup ?? options).rows),
  // A screen reader must stay free to read the board's rows.
  role: "group",
  stats,
  panel,
  outcome,
  advice,
  review,
  announce,
  keys,
  actions,
  settings,
  local: { init: NO_ARTWORK, update: (_: Artworks, artworks: Artworks) => artworks },
  subscriptions: hostSymbols,
  loadSolver: async () => (await import("../../../core/games/colour-me/solver/solve.js")).solve,
  sounds: { flooded: [392, 523], won: [523, 659, 784, 1047], lost: [294, 247, 196] },
  styles,
  messages,
});

declare global {
  interface HTMLElementTagNameMap {
    "colour-me": ColourMeElement;
  }
}
