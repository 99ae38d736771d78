import { asyncScheduler } from "rxjs";
import type { ColourMe } from "../../core/colour-me/game.js";
import { ownSettings } from "../../core/colour-me/model.js";
import { colourMeAtPar, type attributes } from "../../core/colour-me/par.js";
import { program } from "../../core/colour-me/program.js";
import { subscriptions } from "../../effects/colour-me/subscriptions.js";
import { defineElement } from "../element/define-element.js";
import type { GameElement } from "../element/game-element.js";
import type { Translation } from "../element/messages.js";
import type { ElementClass, OptionsOf, SettingsOf } from "../element/properties.js";
import { view } from "./board.js";
import { actions, announce, keys, layout } from "./layout.js";
import { messages } from "./messages.js";
import { styles } from "./styles.js";
import { hostSymbols } from "./symbols.js";

export type ColourMeMessages = Translation<
  typeof messages,
  | "wonToSpare"
  | "parMeans"
  | "gains"
  | "tryFromHere"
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
 * @fires game-hint - The player asked for a hint, or to be shown a move.
 *
 * @key 1 to 9, 0 - Picks a colour.
 * @key Space, or Enter - Plays again, after the end.
 * @key N - Deals a new game.
 * @key R - Restarts this board.
 * @key U, Y - Undo and redo.
 * @key S, L - Saves, and loads the last save.
 * @key H - Shows a hint.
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
export interface ColourMeElement
  extends
    GameElement<ColourMe, ColourMeMessages>,
    OptionsOf<typeof attributes>,
    SettingsOf<typeof ownSettings> {}

export const ColourMeElement: ElementClass<ColourMeElement> = defineElement(
  "colour-me",
  colourMeAtPar,
  {
    view,
    keys,
    sounds: { flooded: [392, 523], won: [523, 659, 784, 1047], lost: [294, 247, 196] },
    styles,
    messages,
    extension: {
      program,
      settings: ownSettings,
      layout,
      actions,
      announce,
      subscriptions: (root, rendered$) => [
        ...subscriptions(asyncScheduler),
        () => hostSymbols(root, rendered$),
      ],
    },
  },
);

declare global {
  interface HTMLElementTagNameMap {
    "colour-me": ColourMeElement;
  }
}
