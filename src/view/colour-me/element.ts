import { property } from "lit/decorators.js";
import type { Model, Msg, Played } from "../../core/colour-me/model.js";
import type { Given } from "../../core/program/settings.js";
import { keyword, numeric } from "../attributes.js";
import { define } from "../define.js";
import { GameElement } from "../game-element.js";
import { gameStyles, theme } from "../styles.js";
import type { ColourMeMessages } from "./messages.js";
import { screen } from "./screen.js";
import { styles } from "./styles.js";

export type { ColourMeMessages };

/**
 * Flood the board with one colour before the turns run out.
 *
 * @tag colour-me
 *
 * @key 1 to 9, 0 - Picks a colour.
 * @key N - Deals a new game.
 * @key R - Restarts this board.
 * @key U, Y - Undo and redo.
 * @key S, L - Saves, and loads the last save.
 * @key H - Shows a hint.
 *
 * @csspart colours - The row of colour buttons.
 * @csspart colour - Each colour button.
 * @csspart advice - Par and the hint.
 * @csspart review - The moves, judged after the game.
 *
 * @cssprop --colour-me-0 - The first colour; `--colour-me-1` to `--colour-me-9` are the others.
 * @cssprop --colour-me-symbol - The symbols. By default black or white, to suit each colour.
 * @cssprop --colour-me-edge - The line around the flood.
 * @cssprop --colour-me-halo - The border of that line, and the dot on the start corner.
 */
export class ColourMeElement extends GameElement<Played, Model, Msg, ColourMeMessages> {
  /** @ignore */
  static override styles = [theme, gameStyles, styles];

  /** 2 to 100; 14 by default. */
  @property({ converter: numeric }) rows?: number;

  /** 2 to 100; 14 by default. */
  @property({ converter: numeric }) cols?: number;

  /** 2 to 10; 6 by default. */
  @property({ converter: numeric }) colours?: number;

  /** 0 to 1,000, or `par` or `par+N` for a board that can always be won. By default 25, scaled to the board. */
  @property({ converter: numeric }) turns?: number | "par" | `par+${number}`;

  /** `accessible`, the default, or `classic`. */
  @property({ useDefault: true }) palette: "accessible" | "classic" = "accessible";

  /** Whether each colour has a symbol: `on`, the default, or `off`. */
  @property({ useDefault: true }) symbols: "on" | "off" = "on";

  constructor() {
    super(screen);
  }

  protected override ownAttributes(): Given {
    return {
      rows: numeric(this.rows),
      cols: numeric(this.cols),
      colours: numeric(this.colours),
      turns: numeric(this.turns),
      palette: keyword(this.palette),
      symbols: keyword(this.symbols),
    };
  }
}

define("colour-me", ColourMeElement);

declare global {
  interface HTMLElementTagNameMap {
    "colour-me": ColourMeElement;
  }
}
